"""Plain searches that share no code with Halfway's, and the facts of one scene's own problem."""

import re
from collections import Counter, deque
from functools import cache, cached_property
from heapq import heappop, heappush
from itertools import combinations, pairwise
from math import isqrt
from pathlib import Path

import halfway

ROMANIA = (Path(halfway.__file__).parent / "spaces/graph/romania.txt").read_text("utf-8")
FAR_APART = ("13524678.", "46758123.")
"""The pair of boards that the chapters keep coming back to."""


def slides(board):
    width, blank = isqrt(len(board)), board.index(".")
    for cell, tile in enumerate(board):
        if abs(cell // width - blank // width) + abs(cell % width - blank % width) == 1:
            yield board.translate(str.maketrans(tile + ".", "." + tile))


def depths(start, neighbours):
    found, queue = {start: 0}, deque([start])
    while queue:
        state = queue.popleft()
        for neighbour in neighbours(state):
            if neighbour not in found:
                found[neighbour] = found[state] + 1
                queue.append(neighbour)
    return found


@cache
def board_depths(start):
    return depths(start, slides)


def layers(start):
    return Counter(board_depths(start).values())


def within(start, depth):
    return sum(size for each, size in layers(start).items() if each <= depth)


def walks(start, depth):
    """How many walks of that length end at each board, which is what BFS queues when it has no visited set."""
    ends = Counter([start])
    for _ in range(depth):
        before, ends = ends, Counter()
        for board, count in before.items():
            for neighbour in slides(board):
                ends[neighbour] += count
    return ends


def inversions(row):
    return [(first, second) for first, second in combinations(row.replace(".", ""), 2) if first > second]


def tile_distances(board, goal, tiles="12345678"):
    def distance(one, other):
        return abs(one // 3 - other // 3) + abs(one % 3 - other % 3)

    return {tile: distance(board.index(tile), goal.index(tile)) for tile in tiles}


def guesses(true, *offered, unit=""):
    """The options of a guessing question, with the one that is nearest to the truth ticked."""
    nearest = min(offered, key=lambda guess: max(guess / true, true / guess))
    return " ".join(f"({'x' if guess == nearest else ' '}) About {guess:,}{unit}" for guess in offered)


@cache
def solved(start, goal, algorithm, **options):
    """The counts of a large search are those that Explore shows for it."""
    return halfway.solve(start, goal, algorithm=algorithm, **options)


class Facts:
    """The problem of one scene, and the searches that its link stands for."""

    def __init__(self, scene):
        self.link = scene.link
        self.start, self.goal = scene.link.get("start"), scene.link.get("goal")

    def result(self, **changes):
        options = {name: value for name, value in self.link.items() if not re.match("view|picture|versus", name)}
        return halfway.solve(**options | changes)

    @property
    def distance(self):
        return board_depths(self.goal)[self.start]

    @cached_property
    def _graph(self):
        return ROMANIA if self.link["graph"] == "romania" else self.link["graph"]

    @cached_property
    def edges(self):
        edges = {}
        for one, arrow, other, cost in re.findall(r"^(\w+) (--|->) (\w+) ?(\d*)$", self._graph, re.MULTILINE):
            edges.setdefault(one, {})[other] = int(cost or 1)
            edges.setdefault(other, {})
            if arrow == "--":
                edges[other][one] = int(cost or 1)
        return edges

    @cached_property
    def h(self):
        return {name: int(h) for name, h in re.findall(r"^(\w+) h=(\d+)", self._graph, re.MULTILINE)}

    def depth(self, start="S"):
        return depths(start, self.edges.get)

    def cost(self, path):
        return sum(self.edges[one][other] for one, other in pairwise(path))

    def cheapest(self, start="S", goal="G"):
        done, frontier = set(), [(0, start)]
        while True:
            cost, state = heappop(frontier)
            if state == goal:
                return cost
            if state not in done:
                done.add(state)
                for neighbour, step in self.edges[state].items():
                    heappush(frontier, (cost + step, neighbour))
