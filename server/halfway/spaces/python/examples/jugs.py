# Two jugs hold 4 and 3 litres. Measure out 2 in the first.
start = (0, 0)


def is_goal(state):
    return state[0] == 2


def successors(state):
    a, b = state
    right, left = min(a, 3 - b), min(b, 4 - a)
    moves = [
        ("fill A", (4, b)),
        ("fill B", (a, 3)),
        ("empty A", (0, b)),
        ("empty B", (a, 0)),
        ("A to B", (a - right, b + right)),
        ("B to A", (a + left, b - left)),
    ]
    return [(action, after, 1) for action, after in moves if after != state]
