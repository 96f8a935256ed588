# The sizes of the pancakes, from the top. A flip turns the top few over.
start = "362514"
goal = "123456"


def successors(state):
    for count in range(2, len(state) + 1):
        yield f"flip {count}", state[:count][::-1] + state[count:], 1


def h(state):
    # A flip can close only one gap between neighbours. The plate is size 7.
    sizes = [*map(int, state), len(state) + 1]
    return sum(abs(sizes[i] - sizes[i + 1]) > 1 for i in range(len(state)))
