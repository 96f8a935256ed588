import random
from functools import cache

import halfway
from tests.learn.claims.oracle import depths, solved, within


def meet_in_the_middle(facts):
    meeting = facts.result()["meeting"]
    yield f"{meeting} is {facts.depth('S')[meeting]} edges from the start and {facts.depth('G')[meeting]} from the goal"
    yield f"the path has {facts.depth()['G']} edges"


def the_race(facts):
    one, both = solved(facts.start, facts.goal, "bfs")["reached"], facts.result()["reached"]
    yield f"goal is {facts.distance} moves away"
    yield f"BFS visits {one:,} states"
    yield f"only {both:,} states, so BFS does about {one / both:.0f} times as much work"
    yield f"Both find a path of {facts.result()['length']} moves"


def half_the_depth(facts):
    b, d = 10, 6
    whole, half = b**d, b ** (d // 2)
    yield f"b is {b} and d is {d}, so BFS visits roughly {whole:,} states"
    yield f"visit together? = {2 * half}"
    yield f"if {whole // 2}: Halve the depth"
    yield f"if {half}: That is one side"
    yield f"if {whole}: Each side"
    yield f"to depth {d // 2}"
    yield f"roughly {b} × {b} × {b} states"
    yield f"roughly {half:,}, which is the square root of {whole:,}"
    d = facts.distance
    (near,) = {within(end, d // 2) for end in (facts.start, facts.goal)}
    yield f"{within(facts.start, d):,} states lie within {d} moves of this start, but only {near:,} lie within {d // 2}"
    yield f"as many again within {d // 2} of the goal"


def when_can_it_stop(facts):
    found = facts.result()
    meeting = found["meeting"]
    yield f"met at {meeting}, with a path of {found['length']} edges"
    yield f"D is only {facts.depth()['D']} edge from the start"
    yield f"visited {meeting}: {facts.depth('S')[meeting]} + {facts.depth('G')[meeting]} = {found['length']} edges"
    yield f"if {', '.join(found['path'])}: That is the path that the search found"
    yield f"S, D, B, G has only {facts.cost('SDBG')} edges"


def finish_the_layer(facts):
    yield f"its layer at depth {facts.depth()['D']}"
    yield f"It finds {facts.result()['meeting']}"
    yield f"the path has {facts.result()['length']} edges"


def why_whole_layers_are_enough(facts):
    m, n = 3, 2
    yield f"within {m} moves of the start"
    yield f"within {n} moves of the goal"
    yield f"a path of {m + n} moves?"
    yield f"walking {m} moves along it. You would then be {n} moves from the goal"
    yield f"at least {m} + {n} + 1 = {m + n + 1} moves"
    m = n = 1
    assert all(facts.depth("S")[name] > m or facts.depth("G")[name] > n for name in facts.edges)
    yield f"every state within {m} move of its own end"
    yield f"has covered {m} move"
    yield f"at least how many moves? = {m + n + 1}"
    yield f"if {m + n}: The middle state of such a path would be {m} move from each end"


def how_wrong_can_the_bug_be(facts):
    worst, found = worst_first_contact(), 10
    m, n = facts.depth()["D"], facts.depth("G")["B"]
    yield f"every state at depth {m}"
    yield f"at least {m} + {n} + 1 = {facts.depth()['G']} moves"
    yield f"found A, at depth {facts.depth()['A']}"
    yield f"about to find states at depth {n + 1}"
    yield f"expanded all of depth {m}"
    yield f"at most {m + 1} moves from each end"
    yield f"at most {m + 1} + {n + 1} = {facts.result()['length']} moves"
    yield f"a path of {found} moves"
    yield f"( ) Only {found} (x) {found - worst} or {found} ( ) Anything up to {found}"
    yield f"finds a path of {facts.result()['length']} moves, but the shortest has {facts.depth()['G']}"
    half = found // 2
    yield f"every state at depth {half - 1}, and some at depth {half}"
    yield f"{half} + {half} = {found} moves, but the shortest path has at least {half - 1} + {half - 1} + 1"
    yield f"never out by more than {worst} move"


def why_the_puzzle_hides_the_bug(facts):
    d = facts.distance
    yield f"has {d} moves. Could another path between them have {d + 1}?"
    yield f"one could have {d + 2}"
    yield f"After {d} moves the blank"
    yield f"it is on after {d + 1}"
    yield f"exactly {worst_first_contact()} move too long"
    yield f"exactly {worst_first_contact()} move longer"


@cache
def worst_first_contact():
    """The most edges by which taking turns one state at a time is wrong, on random graphs."""
    chance, errors = random.Random(30), []
    for _ in range(300):
        edges = {state: set() for state in range(30)}
        for _ in range(45):
            one, other = chance.sample(range(30), 2)
            edges[one].add(other)
            edges[other].add(one)
        depth = depths(0, edges.get)
        goal = max(depth, key=depth.get)
        text = "\n".join(f"N{one} -- N{other}" for one in edges for other in edges[one] if one < other)
        if goal:
            found = halfway.solve("N0", f"N{goal}", graph=text, algorithm="bidirectional", alternate="node")
            errors.append(found["length"] - depth[goal])
    return max(errors)


SCENES = [
    meet_in_the_middle,
    the_race,
    half_the_depth,
    when_can_it_stop,
    finish_the_layer,
    why_whole_layers_are_enough,
    how_wrong_can_the_bug_be,
    why_the_puzzle_hides_the_bug,
]
