from tests.learn.claims.oracle import guesses, slides, solved, tile_distances


def f_of(facts, city):
    return facts.cheapest("Arad", city) + facts.h[city]


def no_sense_of_direction(facts):
    assert facts.h["Zerind"] > facts.h["Arad"]
    yield f"It chooses {min(facts.edges['Arad'], key=facts.edges['Arad'].get)}"
    yield f"it expands {facts.result()['expanded']} cities"
    yield f"which costs {facts.cheapest('Arad', 'Bucharest')}"


def follow_the_guess(facts):
    found = facts.result()
    yield f"expands only {found['expanded']} cities"
    yield f"costs {facts.cost(found['path'])} instead of {facts.cheapest('Arad', 'Bucharest')}"


def add_the_two_together(facts):
    yield f"Rimnicu has $f = {f_of(facts, 'Rimnicu')}$, and Fagaras has $f = {f_of(facts, 'Fagaras')}$"
    yield f"the cheapest path, at {facts.cheapest('Arad', 'Bucharest')}"
    yield f"only {facts.result()['expanded']} cities instead of {facts.result(algorithm='ucs')['expanded']}"


def never_overestimate(facts):
    true, found = facts.cheapest("A"), facts.result()["cost"]
    yield f"A is {facts.h['A']} from the goal"
    yield f"which costs {found}, although the path through A costs {facts.cost('SAG')}"
    yield f"still be admissible? = {true}"
    yield f"if {facts.cheapest()}: That is the cost of the whole path"
    yield f"if {true - 1}: That is admissible"
    yield f"The true cost from A is {true}"
    yield f"at most {facts.cost('SA')} + {true} = {facts.cost('SA') + true}"
    yield f"That is less than {found}"


def why_it_finds_a_cheapest_path(facts):
    path, cheapest = facts.result()["path"], facts.cheapest("Arad", "Bucharest")
    found = facts.cost(["Arad", "Sibiu", "Fagaras", "Bucharest"])
    assert facts.cost(path) == cheapest
    yield f"{', '.join(path)}, and it costs {cheapest}"
    yield f"cannot be more than {cheapest}"
    yield f"found Bucharest at a cost of {found}"
    yield f"Bucharest has $f = {found}$"
    yield f"its h is {facts.h['Bucharest']}"
    yield f"Pitesti has $f = {f_of(facts, 'Pitesti')}$"
    yield f"a path that costs more than {cheapest}"


def a_heuristic_for_the_puzzle(facts):
    away = {tile: distance for tile, distance in tile_distances(facts.start, facts.goal).items() if distance}
    total = sum(away.values())
    yield f"of this board? = {total}"
    yield f"if {len(away)}: That is the number of misplaced tiles"
    yield f"so it counts {max(away.values())}"
    yield "Only {}, {} and {} are out of place".format(*sorted(away, key=facts.start.index))
    assert away["7"] == away["4"]
    yield f"The 7 and the 4 are each {away['7']} cell from their places, and the 5 is {away['5']} cells"
    yield f"That makes {total}. The board really takes {facts.distance} moves"


def a_better_guess_saves_work(facts):
    manhattan, misplaced = facts.result()["expanded"], facts.result(heuristic="misplaced")["expanded"]
    yield f"takes {facts.distance} moves"
    yield f"BFS had to expand {solved(facts.start, facts.goal, 'bfs')['expanded']:,} states"
    yield f"A* expands {misplaced:,} states"
    yield guesses(manhattan, 8_000, 2_000, 100)
    yield f"It expands only {manhattan} states"


def write_a_heuristic(facts):
    (with_blank,) = {sum(tile_distances(board, facts.goal, facts.goal).values()) for board in slides(facts.goal)}
    yield "with 0 for the blank"
    yield f"a board that is 1 move from the goal would get an estimate of {with_blank}"


SCENES = [
    no_sense_of_direction,
    follow_the_guess,
    add_the_two_together,
    never_overestimate,
    why_it_finds_a_cheapest_path,
    a_heuristic_for_the_puzzle,
    a_better_guess_saves_work,
    write_a_heuristic,
]
