"""Facts and oracles that share no code with the product."""

import json
import os
from functools import cache
from pathlib import Path

import networkx as nx
import pytest
from hypothesis import strategies as st

ROOT = Path(__file__).parents[1]
HARD_4X4 = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0"

# start, goal, length, bfs counts, bidirectional counts
COUNT_TABLE = [
    ("12345678.", "123.46758", 3, (6, 17, 13), (4, 9, 10)),
    ("23415x768", "12345678x", 19, (21_971, 59_085, 31_873), (621, 1_706, 1_030)),
    ("13524678.", "46758123.", 22, (71_040, 194_256, 94_765), (1_341, 3_594, 2_114)),
    ("8672543.1", "12345678.", 31, (181_347, 483_563, 181_439), (9_990, 27_231, 15_828)),
]


def data(name):
    return json.loads((ROOT / "tests" / "data" / name).read_text(encoding="utf-8"))


def outside_boards():
    if not os.environ.get("HALFWAY_BOARDS"):
        pytest.skip("HALFWAY_BOARDS does not name the folder of outside boards (see tests/data/README.md)")
    return Path(os.environ["HALFWAY_BOARDS"])


def outside_problems():
    return outside_boards().with_name("problems")


def swept(*values, **named):
    """A case that is left to CI. Others of the same test must stay in the quick run."""
    return pytest.param(*values, marks=pytest.mark.sweep, **named)


def counts(result):
    return result["expanded"], result["generated"], result["reached"]


def moved(board, cols, move):
    """The board after the blank moves, or None off the edge."""
    row, col = divmod(board.index(0), cols)
    down, right = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}[move]
    if not (0 <= row + down < len(board) // cols and 0 <= col + right < cols):
        return None
    after = list(board)
    other = (row + down) * cols + col + right
    after[row * cols + col], after[other] = after[other], 0
    return tuple(after)


def assert_path_replays(result):
    boards = [tuple(result["start"])]
    for move in result["moves"]:
        boards.append(moved(boards[-1], result["cols"], move))
        assert boards[-1] is not None, "the blank left the board"
    assert list(boards[-1]) == result["goal"]
    assert len(result["moves"]) == result["length"]
    assert result["meeting"] is None or tuple(result["meeting"]) in boards


@cache
def puzzle_graph(goal, cols):
    """Every board that can reach the goal."""
    graph, queue = nx.Graph(), [goal]
    graph.add_node(goal)
    for board in queue:
        for after in filter(None, (moved(board, cols, move) for move in "UDLR")):
            if after not in graph:
                queue.append(after)
            graph.add_edge(board, after)
    return graph


@cache
def distances(goal, cols):
    return nx.single_source_shortest_path_length(puzzle_graph(goal, cols), goal)


def rows_of(board, cols):
    return [list(board[at : at + cols]) for at in range(0, len(board), cols)]


@st.composite
def scrambles(draw, shapes, longest):
    """(start, goal) as nested lists: any goal, and a start at most `longest` moves from it."""
    rows, cols = draw(st.sampled_from(shapes))
    start = goal = tuple(draw(st.permutations(range(rows * cols))))
    before = None
    for pick in draw(st.lists(st.integers(0, 11), min_size=draw(st.integers(0, longest)), max_size=longest)):
        onward = [after for move in "UDLR" if (after := moved(start, cols, move)) not in (None, before)]
        before, start = start, onward[pick % len(onward)]
    return rows_of(start, cols), rows_of(goal, cols)


rules = st.fixed_dictionaries(
    {
        "order": st.permutations("UDLR").map("".join),
        "goal_test": st.sampled_from(["generate", "expand"]),
        "alternate": st.sampled_from(["layer", "node"]),
    }
)


def to_the_end(algorithm):
    """The rules under which an algorithm that is usually a tree search finds a path in any small problem."""
    return {
        "hill-climbing": {"repeats": "first"},
        "beam": {"repeats": "first", "width": 10**6},
        "dfbnb": {"repeats": "reopen"},
    }.get(algorithm, {})
