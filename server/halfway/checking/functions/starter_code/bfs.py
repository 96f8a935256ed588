from collections import deque


def search(problem):
    queue = deque([[problem.start]])
    seen = {problem.start}
    while queue:
        path = queue.popleft()
        state = path[-1]
        # Return the path if it ends at a goal.
        if problem.is_goal(state):  # ...
            return path  # ...
        for _, child, _ in problem.successors(state):
            # Queue a child only if it is new.
            if child not in seen:  # ...
                seen.add(child)  # ...
                queue.append([*path, child])  # ...
    return None
