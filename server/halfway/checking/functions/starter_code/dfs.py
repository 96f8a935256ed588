def search(problem):
    stack = [problem.start]
    parent = {problem.start: None}
    while stack:
        state = stack.pop()
        if problem.is_goal(state):
            return path_to(state, parent)
        for _, child, _ in problem.successors(state):
            # Push a new child, and note its parent.
            if child not in parent:  # ...
                parent[child] = state  # ...
                stack.append(child)  # ...
    return None


def path_to(state, parent):
    path = []
    # Follow the parents back to the start.
    while state is not None:  # ...
        path.append(state)  # ...
        state = parent[state]  # ...
    return path[::-1]
