def search(problem):
    if problem.is_goal(problem.start):
        return [problem.start]
    # For each side: its layer, and a path to each state.
    layers = [[problem.start], list(problem.goals)]
    paths = [{s: [s] for s in layer} for layer in layers]
    moves = [problem.successors, problem.predecessors]
    while layers[0] and layers[1]:
        side = int(len(layers[1]) < len(layers[0]))
        near, far = paths[side], paths[1 - side]
        layer, layers[side] = layers[side], []
        for state in layer:
            for _, child, _ in moves[side](state):
                # Put a new child in this side's next layer.
                if child not in near:  # ...
                    near[child] = [*near[state], child]  # ...
                    layers[side].append(child)  # ...
                # If the far side has it, join the two paths.
                if child in far:  # ...
                    back = paths[1][child][::-1]  # ...
                    return paths[0][child] + back[1:]  # ...
    return None
