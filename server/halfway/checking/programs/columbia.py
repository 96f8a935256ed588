"""Columbia's assignment: a program runs one of three methods, and writes its path and its counts."""

import re
from typing import cast

from halfway.checking.logs.counts import possible_counts
from halfway.checking.programs.cases import Case
from halfway.messages import Message, excerpt
from halfway.search.engine.run import finish
from halfway.search.planning.plan import Plan
from halfway.spaces import read_plan
from halfway.spaces.tiles.board import replay
from halfway.spaces.tiles.presenter import TilesResult

METHODS = {"bfs": "bfs", "dfs": "dfs", "ast": "astar", "ida": "idastar"}
"""Halfway's algorithm for each method that the handout names. Some years have `ida` as well."""
_WORDS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}


def report_of(result: TilesResult) -> dict[str, object]:
    """The lines of the assignment's `output.txt` for a search's result, by name."""
    length = -1 if result["length"] is None else result["length"]
    return {
        "path_to_goal": [_WORDS[move] for move in result["moves"] or ""],
        "cost_of_path": length,
        "nodes_expanded": result["expanded"],
        "search_depth": length,
        "max_search_depth": result["max_depth"],
    }


def columbia_fault(method: str, case: Case, output: str) -> tuple[int | None, Message | None]:
    """Marks an output. Returns the path's length (None for dfs or an invalid path), and why the course would reject it.

    The course fixes the order of moves, so every line of bfs and dfs has one right value. It leaves A*'s ties open.
    """
    shape, start, goal = case.puzzle
    given = dict(re.findall(r"(?m)^\s*(\w+) *: *(.*?)\s*$", output))
    plan = read_plan(list(start), list(goal), algorithm=METHODS[method], course="columbia")
    wanted = report_of(cast(TilesResult, finish(plan)))
    if missing := next((name for name in wanted if name not in given), None):
        return None, Message("line_missing", name=missing)
    words = re.findall(r"\w+", given["path_to_goal"])
    moves = "".join(word[0] for word in words)
    if not set(words) <= {*_WORDS.values()} or replay(shape, start, moves)[len(moves) :] != [goal]:
        return None, Message("not_a_path", text=excerpt(given["path_to_goal"]))
    length = None if method == "dfs" else len(moves)
    if length not in (None, case.distance):
        return length, Message("says_length", length=length, shortest=case.distance)
    given["path_to_goal"] = str(words)
    if method not in ("bfs", "dfs"):
        wanted = {"cost_of_path": length, "search_depth": length}
    for name, value in wanted.items():
        if given[name] != str(value):
            return length, Message("line_differs", name=name, text=excerpt(given[name]), wanted=excerpt(value))
    return length, _count_fault(plan, given["nodes_expanded"]) if method == "ast" else None


def _count_fault(plan: Plan, count: str) -> Message | None:
    """Checks A*'s count of expanded nodes against the range that is provably possible.

    That range does not cover the course's A*, which stores each board once, so the usual tie-breaks are also tried.
    """
    options = plan.options
    low, high = possible_counts(plan._replace(options=options._replace(repeats="reopen"))) or (0, plan.max_states)
    if count.isdecimal() and low <= int(count) <= high:
        return None
    tried = (plan._replace(options=options._replace(ties=ties)) for ties in ("oldest", "newest", "h", "alphabetical"))
    if any(str(finish(each)["expanded"]) == count for each in tried):
        return None
    return Message("line_differs", name="nodes_expanded", text=excerpt(count), wanted=f"{low:,}–{high:,}")
