from math import factorial

from tests.learn.claims.oracle import board_depths, guesses, inversions, layers, slides, walks


def each_layer_is_larger(facts):
    sizes, depth = layers(facts.start), 12
    yield "hold {}, {}, {}, {} and {} states".format(*(sizes[each] for each in range(5)))
    yield f"at depth {depth}. {guesses(sizes[depth], 50, 750, 50_000)}"
    yield f"there would be only {2**depth:,}"
    yield f"There are {sizes[depth]}."
    yield f"more than {max(sizes.values()) // 10_000 * 10_000:,} states each"


def the_branching_factor(facts):
    depth, b, deeper = 12, 3, 4
    yield f"the first {depth} layers leads to about {layers(facts.start)[depth] ** (1 / depth):.1f} new ones"
    yield f"factor of {b}. How many times larger is layer {5 + deeper} than layer 5? = {b**deeper}"
    yield f"if {b * deeper}: Each extra layer multiplies the size by {b}. So multiply by {b} four times"
    yield f"multiplying {b} by {deeper}"
    yield f"if {deeper**b}: That is {deeper} × {deeper} × {deeper}."
    yield f"the branching factor, {b}."
    yield f"is {b} times larger, and two layers deeper is {b} × {b} times"
    yield f"It is {b} × {b} × {b} × {b} = {b**deeper} times"


def without_the_visited_set(facts):
    first, second = walks(facts.start, 1), walks(facts.start, 2)
    (each,) = {len([*slides(board)]) for board in first}
    yield f"The start has {len(first)} neighbours, and each of those has {each}"
    yield f"at depth 2? = {second.total()}"
    yield f"if {layers(facts.start)[2]}: That is the count with a visited set"
    yield f"if {len(second)}: The start joins the queue twice"
    yield "Both states at depth 1"
    yield f"There are {second.total()}, and {second[facts.start]} of them are the start"
    yield f"at depth 10 there are {walks(facts.start, 10).total():,} instead of {layers(facts.start)[10]}"
    yield f"at depth 22 there are more than {walks(facts.start, 22).total() // 10**9} billion"


def some_boards_cannot_be_solved(facts):
    every, reached = factorial(len(facts.start)), len(board_depths(facts.start))
    assert facts.goal not in board_depths(facts.start)
    yield f"arranged in {every} ways, but our graph had only {reached} states"
    yield f"the other {every - reached}"
    yield f"(x) It visits {reached} states and its queue runs out ( ) It visits all {every} states"
    yield f"it has {factorial(9):,} states, and BFS can reach only {len(board_depths('12345678.')):,}"


def count_the_pairs_that_are_out_of_order(facts):
    pairs, row = inversions(facts.start), facts.start.replace(".", "")
    after = {tile: [second for first, second in pairs if first == tile] for tile in "76"}
    yield f"gives {facts.goal[0]} to {facts.goal[7]} in order"
    (one, other), (same, another) = inversions("312")
    yield f"3 1 2 has two inversions: {one} comes before {other}, and {same} comes before {another}"
    yield f"in the picture have? = {len(pairs)}"
    yield f"if {sum(first + second in row for first, second in pairs)}: You may have counted only tiles that are side"
    yield "Compare 7 with"
    yield f"if {len(after['7'])}: The 7 alone makes {len(after['7'])} inversions. Now check the tiles after 6"
    yield "There are {}: the 7 comes before {}, {} and {}, and the 6 comes before {}.".format(
        len(pairs), *after["7"], *after["6"]
    )


def odd_stays_odd(facts):
    boards = board_depths(facts.goal)
    assert facts.start not in boards
    some = [*boards][::97]
    changes = {len(inversions(after)) - len(inversions(board)) for board in some for after in slides(board)}
    assert changes == {-max(changes), 0, max(changes)}
    yield f"rises by {max(changes)}, falls by {-min(changes)} or stays the same"
    ((second, first),) = inversions(facts.start)
    yield f"with {first} and {second} swapped"
    yield f"it has {len(inversions(facts.start))} inversion and the goal has {len(inversions(facts.goal))}"
    yield f"the goal's count is {len(inversions(facts.goal))}"
    yield f"Swapping the tiles {first} and {second} changes"
    assert 2 * len(boards) == 2 * len(board_depths(facts.start)) == factorial(9)
    yield f"the {len(boards):,} boards in each half"


SCENES = [
    each_layer_is_larger,
    the_branching_factor,
    without_the_visited_set,
    some_boards_cannot_be_solved,
    count_the_pairs_that_are_out_of_order,
    odd_stays_odd,
]
