from heapq import heappop, heappush


def search(problem):
    heap = [(0, [problem.start])]
    g = {problem.start: 0}
    done = {}
    while heap:
        _, path = heappop(heap)
        state = path[-1]
        if problem.is_goal(state):
            return path
        if done.get(state) == g[state]:
            continue  # A cheaper path outdated this entry.
        done[state] = g[state]
        for _, child, cost in problem.successors(state):
            g2 = g[state] + cost
            # Push a new or cheaper path, by g.
            if child not in g or g2 < g[child]:  # ...
                g[child] = g2  # ...
                heappush(heap, (g2, [*path, child]))  # ...
    return None
