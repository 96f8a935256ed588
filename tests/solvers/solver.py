"""A student's solver for AcWing 845: `solver.py METHOD [VARIANT]`. Most variants are bugs."""

import heapq
import sys
from collections import deque
from itertools import count

METHOD, VARIANT = [*sys.argv[1:], ""][:2]
GOAL = "12345678x"


def children(board):
    blank = board.index("x")
    for step in (3, -1, 1) if VARIANT == "missing" else (-3, 3, -1, 1):
        cell = blank + step
        if 0 <= cell < 9 and (abs(step) == 3 or cell // 3 == blank // 3):
            yield board.translate(str.maketrans("x" + board[cell], board[cell] + "x"))


def blind(start):
    frontier, seen = deque([(start, 0, {start.index("x")})]), {start}
    while frontier:
        board, depth, cells = frontier.pop() if VARIANT == "stack" else frontier.popleft()
        if board == GOAL:
            return depth
        for child in children(board):
            if VARIANT == "cells" and child.index("x") not in cells:
                frontier.append((child, depth + 1, cells | {child.index("x")}))
            elif VARIANT != "cells" and (child not in seen or VARIANT == "unvisited"):
                seen.add(child)
                frontier.append((child, depth + 1, cells))
    return -1


def both_ends(start):
    if start == GOAL:
        return 0
    sides = [([end], {} if VARIANT == "roots" else {end: 0}) for end in (start, GOAL)]
    while sides[0][0]:
        (layer, near), (_, far) = sides
        grown = []
        for board in layer:
            for child in children(board):
                if child not in near:
                    near[child] = near.get(board, 0) + 1
                    grown.append(child)
                    if child in far:
                        return near[child] + (near if VARIANT == "depth" else far)[child]
        sides = [sides[1], (grown, near)]
    return -1


def astar(start):
    def h(board):
        places = [(at, GOAL.index(tile)) for at, tile in enumerate(board) if tile != "x" or VARIANT == "blank"]
        return sum(abs(at // 3 - home // 3) + abs(at % 3 - home % 3) for at, home in places)

    tiles = start.replace("x", "")
    if sum(a > b for at, a in enumerate(tiles) for b in tiles[at:]) % 2:
        return -1
    age = count(0, -1 if VARIANT == "newest" else 1)
    frontier, closed = [(0, 0, start, 0)], set()
    while frontier:
        _, _, board, g = heapq.heappop(frontier)
        if board == GOAL:
            return g
        if board not in closed:
            closed.add(board)
            for child in children(board):
                heapq.heappush(frontier, (g + 1 + h(child), child if VARIANT == "names" else next(age), child, g + 1))
    return -1


print({"blind": blind, "both": both_ends, "astar": astar}[METHOD]("".join(input().split())))
