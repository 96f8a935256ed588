"""The searches' speed and memory, each against a yardstick from the same run."""

import os
import subprocess
import sys
from collections import deque
from functools import partial
from itertools import permutations
from pathlib import Path
from tempfile import TemporaryFile
from urllib.request import urlopen

import networkx as nx

import halfway
from halfway.search.engine.recorder import Recorder
from halfway.search.engine.run import finish, run
from halfway.search.trace.records import records
from halfway.spaces import read_plan
from halfway.spaces.tiles.engines import warm_up
from tests.benchmarks.measure import best, ms
from tests.helpers import HARD_4X4, puzzle_graph
from tests.server import serving, warm

GOAL, HARDEST = (1, 2, 3, 4, 5, 6, 7, 8, 0), (8, 6, 7, 2, 5, 4, 3, 0, 1)
NEXT_TO = [[to for to in range(9) if abs(to // 3 - at // 3) + abs(to % 3 - at % 3) == 1] for at in range(9)]


def baseline():
    """The whole 8-puzzle with a dict and a deque, recording nothing."""
    parents, frontier = {GOAL: None}, deque([GOAL])
    while frontier:
        board = frontier.popleft()
        blank = board.index(0)
        for cell in NEXT_TO[blank]:
            tiles = list(board)
            tiles[blank], tiles[cell] = tiles[cell], 0
            if (child := tuple(tiles)) not in parents:
                parents[child] = board
                frontier.append(child)
    assert len(parents) == 181_440


def whole_8_puzzle():
    warm_up()
    whole = read_plan("123456780", "123456870", algorithm="bfs", exhaust=True)

    def kernel():
        *_, result = run(whole, record=True)
        assert result["reached"] == 181_440

    with serving() as (address, _):
        url = f"{address}/api/v1/trace?start=8672543.1&algorithm=bfs&encoding=packed"
        warm(address)
        plain, compiled, served = best(baseline, kernel, lambda: urlopen(url).read(), rounds=15)
        size = len(urlopen(url).read())
    yield f"baseline {ms(plain)}; kernel with recording {ms(compiled)}: {plain / compiled:.0f}x (target 35x)"
    yield f"packed trace over HTTP, request to last byte, {ms(served)}: {plain / served:.0f}x (target 25x)"
    yield f"packed trace {size:,} bytes: {size / 181_439:.2f} a state (target 2)"


def counted_in_python(search):
    return finish(search, engine=Recorder(search))


def traced_in_python(search):
    deque(records(search, "packed", run(search, True, Recorder(search))), 0)


def textbook_forms():
    """The algorithms in Python, with no kernel, on the 31-move board, each against the baseline's time for a state."""
    for algorithm in "bfs", "dfs", "ucs", "astar", "mm":
        search = read_plan("8672543.1", algorithm=algorithm)
        plain, counted, recorded = best(
            baseline, partial(counted_in_python, search), partial(traced_in_python, search), rounds=5
        )
        expanded = finish(search)["expanded"]
        each = [f"{seconds / expanded / (plain / 181_440):.1f}x" for seconds in (counted, recorded)]
        yield f"{algorithm}: a step takes {each[0]} the baseline's time, and {each[1]} with its trace (target 4x)"


def against_networkx():
    warm_up()
    graph = puzzle_graph(GOAL, 3)
    theirs, ours = best(
        lambda: nx.bidirectional_shortest_path(graph, HARDEST, GOAL),
        lambda: halfway.solve("8672543.1", algorithm="bidirectional"),
        rounds=60,
    )
    yield f"networkx on a prebuilt graph {ms(theirs)}; halfway.solve {ms(ours)}: {theirs / ours:.1f}x (target 10x)"


SCALE = """
import re, sys, time, halfway
from halfway.spaces.tiles.engines import warm_up
def memory(name):
    return 1024 * int(re.search(name + r":\\s*(\\d+)", open("/proc/self/status").read())[1])
warm_up()
before, began = memory("VmRSS"), time.perf_counter()
states = halfway.solve(sys.argv[1], algorithm="bidirectional", max_states=sys.argv[2])["reached"]
print((time.perf_counter() - began) / states, (memory("VmHWM") - before) / states)
"""


def fifteen_puzzle_scale():
    """Peak resident memory of a fresh process, as Linux reports it."""
    figures = []
    for states in 1_000_000, 10_000_000:
        runs = [subprocess.check_output([sys.executable, "-c", SCALE, HARD_4X4, str(states)]) for _ in range(5)]
        figures.append(min(tuple(map(float, printed.split())) for printed in runs))
        yield f"{states:,} states: {figures[-1][0] * 1e9:.0f} ns and {figures[-1][1]:.1f} bytes a state (target 40)"
    time, memory = (max(pair) / min(pair) for pair in zip(*figures, strict=True))
    yield f"time within {time:.2f}x, memory within {memory:.2f}x (target 1.5x)"


def command_line():
    program = Path(sys.executable).with_name("halfway")
    usual = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    boards = {"19 moves": "23415x768", "22 moves": "012345678", "31 moves": "8672543.1"}
    boards["31 moves with its counts"] = "8672543.1 --json"
    commands = [
        [sys.executable, "-c", "import click"],
        *([program, "solve", *board.split()] for board in boards.values()),
    ]
    click, *ours = best(*(partial(subprocess.check_output, command, env=usual) for command in commands), rounds=25)
    for name, seconds in zip(boards, ours, strict=True):
        yield f"{name}: {ms(seconds)}, {seconds / click:.2f}x `import click` at {ms(click)} (target 2x)"


def all_arrangements():
    lines = "\n".join(map("".join, permutations("012345678"))).encode()
    with TemporaryFile() as file:
        file.write(lines)

        def batch():
            file.seek(0)
            assert (
                subprocess.check_output([sys.executable, "-m", "halfway", "batch", "-"], stdin=file).count(b",solved,")
                == 181_440
            )

        yield f"halfway batch on all 362,880 arrangements: {best(batch, rounds=3)[0]:.1f} s"
