"""The 8-puzzle, solved by breadth-first search.

Input:  the start and the goal, one per line. A board is written
        row by row, with a dot for the blank: "1234.5678".
Output: the fewest moves, or -1 if the goal cannot be reached.
"""

from collections import deque

# The blank can move up, down, left or right.
DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def neighbours(board: str) -> list[str]:
    """Returns the boards that are one move away."""
    blank = board.index(".")
    boards = []
    for row_step, col_step in DIRECTIONS:
        row = blank // 3 + row_step
        col = blank % 3 + col_step
        if 0 <= row < 3 and 0 <= col < 3:
            cells = list(board)
            cells[blank] = cells[row * 3 + col]
            cells[row * 3 + col] = "."
            boards.append("".join(cells))
    return boards


def bfs(start: str, goal: str) -> int:
    if start == goal:
        return 0
    # A board has been visited if it has a depth.
    depth = {start: 0}
    queue = deque([start])
    while queue:
        board = queue.popleft()
        for neighbour in neighbours(board):
            if neighbour not in depth:
                depth[neighbour] = depth[board] + 1
                queue.append(neighbour)
                if neighbour == goal:
                    return depth[neighbour]
    # Every board that the start can reach has been tried.
    return -1


def main() -> None:
    start = input().strip()
    goal = input().strip()
    print(bfs(start, goal))


if __name__ == "__main__":
    main()
