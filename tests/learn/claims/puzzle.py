from tests.learn.claims.oracle import board_depths, guesses, slides, solved


def play_it_first(facts):
    yield f"reach the goal in {facts.distance} moves"
    board, slid = facts.start, []
    while board != facts.goal:
        nearer = min(slides(board), key=board_depths(facts.goal).get)
        slid.append(nearer[board.index(".")])
        board = nearer
    yield "slide {}, then {}, {}, {} and {}.".format(*slid)


def states_and_neighbours(facts):
    corner, side, centre = (len([*slides(board)]) for board in ("12345678.", "1234567.8", "1234.5678"))
    yield f"does that state have? = {corner}"
    yield f"if {centre}: A state has {centre} neighbours when the blank is in the centre"
    yield f"if {side}: A state has {side} neighbours when the blank is in the middle of a side"
    yield f"Only {corner} tiles touch a corner, so there are {corner} neighbours. There are {side} when"
    yield f"and {centre} when it is in the centre"


def draw_every_state(facts):
    long_way = len(board_depths(facts.start)) - facts.distance
    yield f"to the goal? = {facts.distance}"
    yield f"if {long_way}: That is the long way"
    yield f"if {facts.distance + 1}: Count the edges"
    yield f"It takes {facts.distance} moves in one direction and {long_way} in the other"


def find_a_shortest_path(facts):
    assert facts.cost("SBEG") == facts.depth()["G"]
    yield f"S, B, E, G has {facts.depth()['G']} edges"


def too_large_to_draw(facts):
    reached = facts.result()["reached"]
    yield f"the goal is {facts.distance} moves from the start"
    yield guesses(reached, 100, 3_000, 100_000)
    yield f"It finds {reached:,} states"
    yield f"from only {solved(facts.start, facts.goal, 'bidirectional')['reached']:,} states"


SCENES = [play_it_first, states_and_neighbours, draw_every_state, find_a_shortest_path, too_large_to_draw]
