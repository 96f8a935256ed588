"""The 8-puzzle, solved by bidirectional BFS with Cantor ranking.

Input:  the start and the goal, one per line. A board is written
        row by row, with a dot for the blank: "1234.5678".
Output: the fewest moves, or -1 if the goal cannot be reached.
"""

# The blank can move up, down, left or right.
DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
FACTORIAL = [1, 1, 2, 6, 24, 120, 720, 5040, 40320]
BOARD_COUNT = 362880  # 9!
UNVISITED = -1


def neighbours(board: str) -> list[str]:
    """Returns the boards that are one move away."""
    blank = board.index("0")
    boards = []
    for row_step, col_step in DIRECTIONS:
        row = blank // 3 + row_step
        col = blank % 3 + col_step
        if 0 <= row < 3 and 0 <= col < 3:
            cells = list(board)
            cells[blank] = cells[row * 3 + col]
            cells[row * 3 + col] = "0"
            boards.append("".join(cells))
    return boards


def cantor_rank(board: str) -> int:
    """Counts the boards before this one in dictionary order."""
    rank = 0
    for i in range(9):
        smaller = 0
        for j in range(i + 1, 9):
            if board[j] < board[i]:
                smaller += 1
        rank += smaller * FACTORIAL[8 - i]
    return rank


def inversions(board: str) -> int:
    """Counts the pairs of tiles that are out of order."""
    count = 0
    for i in range(9):
        for j in range(i + 1, 9):
            if board[j] != "0" and board[j] < board[i]:
                count += 1
    return count


def bidirectional_bfs(start: str, goal: str) -> int:
    if start == goal:
        return 0
    # No move changes whether the number of inversions is even.
    if inversions(start) % 2 != inversions(goal) % 2:
        return -1

    # Side 0 grows from the start, and side 1 from the goal.
    # depth[side][rank] is a board's distance from that end.
    depth = [[UNVISITED] * BOARD_COUNT, [UNVISITED] * BOARD_COUNT]
    depth[0][cantor_rank(start)] = 0
    depth[1][cantor_rank(goal)] = 0
    frontier = [[start], [goal]]

    while frontier[0] and frontier[1]:
        # Expand one whole layer of the smaller frontier.
        side = 0 if len(frontier[0]) <= len(frontier[1]) else 1
        other = 1 - side
        next_layer = []
        for board in frontier[side]:
            moves = depth[side][cantor_rank(board)] + 1
            for neighbour in neighbours(board):
                rank = cantor_rank(neighbour)
                # The sides take turns by whole layers, so the
                # first meeting is on a shortest path.
                if depth[other][rank] != UNVISITED:
                    return moves + depth[other][rank]
                if depth[side][rank] == UNVISITED:
                    depth[side][rank] = moves
                    next_layer.append(neighbour)
        frontier[side] = next_layer
    return -1


def main() -> None:
    # For ranking, the blank counts as tile 0.
    start = input().strip().replace(".", "0")
    goal = input().strip().replace(".", "0")
    print(bidirectional_bfs(start, goal))


if __name__ == "__main__":
    main()
