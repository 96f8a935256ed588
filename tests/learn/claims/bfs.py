def nearest_first(facts):
    depth = facts.depth()
    first, second = ([name for name in sorted(depth) if depth[name] == layer] for layer in (1, 2))
    yield f"The start has depth {depth['S']}, and its neighbours have depth {depth['A']}"
    yield f"all of depth {depth['A']}, then all of depth {depth['C']}"
    yield f"layer {depth['A']} is the start's neighbours"
    yield f"have depth 2? = {len(second)}"
    yield f"if {len(first)}: {' and '.join(first)} have depth 1"
    yield f"if {len(second) + 1}: D is a neighbour of both A and B"
    yield f"because its depth is {depth['S']}"
    yield "{}, {} and {} have depth 2".format(*second)
    yield f"the goal has depth {depth['G']}"


def wait_your_turn(facts):
    depth = facts.depth()
    yield f"finishes with depth {depth['B']} before it expands anything at depth {depth['C']}"


def never_add_a_state_twice(facts):
    yield "( ) {2}, {0} and {1} ( )".format(*sorted(facts.edges["B"]))


def remember_how_you_got_there(facts):
    yield f"Reversed, that is {', '.join(facts.result()['path'])}."


def now_you_be_the_computer(facts):
    order = ["S"]
    for state in order:
        if "G" in facts.edges[state]:
            break
        order += sorted(facts.edges[state].keys() - set(order))
    yield f"The order is {', '.join(order[: order.index(state) + 1])}. Expanding {state} finds the goal"


def two_depths_at_a_time(facts):
    d = 4
    yield f"( ) {d}, {d + 1}, {d}, {d + 1} (x) {d}, {d}, {d + 1}, {d + 1} ( ) {d}, {d + 1}, {d + 1}, {d + 2}"
    yield f"depth {d + 1} are added while depth {d} is being expanded. By then, every state of depth {d} is"
    yield f"depth {d + 2} is added only when one of depth {d + 1} is expanded. That cannot happen while a {d} is"


def why_the_path_is_a_shortest_one(facts):
    d = facts.depth()["G"]
    yield f"every state that is {facts.depth()['A']} move away"
    yield f"every state that is {facts.depth()['C']} moves away"
    assert all(d - 1 in map(facts.depth().get, facts.edges[name]) for name in "FG")
    yield f"in layer {d} has a neighbour in layer {d - 1}, so expanding all of layer {d - 1} finds all of layer {d}"
    yield f"expanding layer {d - 1}. How do we know that no path to G has only {d - 1} edges?"
    yield f"found while layer {d - 2} was expanded"
    yield f"On a path of {d - 1} edges, the state before G would be in layer {d - 2}"


SCENES = [
    nearest_first,
    wait_your_turn,
    never_add_a_state_twice,
    remember_how_you_got_there,
    now_you_be_the_computer,
    two_depths_at_a_time,
    why_the_path_is_a_shortest_one,
]
