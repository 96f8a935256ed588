from tests.learn.claims.oracle import FAR_APART, guesses, solved


def newest_first(facts):
    yield f"{facts.result()['path'][2]} is on top of the stack"


def any_path_will_do(facts):
    found = facts.result()
    yield f"It returns {', '.join(found['path'])}, which has {found['length']} edges instead of {facts.depth()['G']}"
    yield f"BFS solved in {solved(*FAR_APART, 'bfs')['length']} moves"
    yield f"DFS finds a path of {solved(*FAR_APART, 'dfs')['length']:,}"


def a_little_deeper_each_time(facts):
    d = facts.depth()["G"]
    yield "The first round has a limit of 1"
    yield "a limit of 2, then 3"
    yield f"the limits {d - 2} and {d - 1} fail, so the path of {facts.result()['length']} edges"


def trading_time_for_memory(facts):
    deepening, bfs = facts.result(), facts.result(algorithm="bfs")
    yield f"takes {facts.distance} moves"
    yield f"BFS expands {bfs['expanded']} states"
    yield guesses(deepening["expanded"] / bfs["expanded"], 3, facts.distance, unit=" times as many")
    yield f"There are {facts.distance} rounds"
    yield f"It expands {deepening['expanded']:,} states"
    yield f"never holds more than {deepening['max_frontier']} states"
    yield f"grows to {bfs['max_frontier']}"


def when_edges_have_costs(facts):
    found = facts.result()
    assert facts.cost("SABCG") == facts.cheapest()
    yield f"it returns {', '.join(found['path'])}, which costs {facts.cost(found['path'])}"
    yield f"cost? = {facts.cheapest()}"
    yield f"if {facts.cost(found['path'])}: That path has the fewest edges"
    yield f"if {len('SABCG') - 1}: That is the number of edges"
    yield f"if {facts.cost('SDBCG')}: That is the cost of S, D, B, C, G"
    yield f"S, A, B, C, G costs {facts.cheapest()}"


def cheapest_first(facts):
    yield f"it costs {facts.cheapest(goal='D')} to get there"
    yield f"B has $g = {facts.cheapest(goal='B')}$, and D has $g = {facts.cheapest(goal='D')}$"


def dont_stop_too_early(facts):
    yield f"by way of D, at a cost of {facts.cost('SDG')}"
    yield f"it costs only {facts.cheapest(goal='C')} to get there"
    yield f"less than {facts.cost('SDG')}"
    yield f"a path to G that costs {facts.cheapest()}"


SCENES = [
    newest_first,
    any_path_will_do,
    a_little_deeper_each_time,
    trading_time_for_memory,
    when_edges_have_costs,
    cheapest_first,
    dont_stop_too_early,
]
