"""Finds the answer that a program printed with its log. Only what the program itself calls its answer counts."""

import re
from collections.abc import Iterator
from itertools import pairwise

from halfway.search.problem.node import State
from halfway.teaching.checking.logs import LogReading, PrintedLog, is_path

MOST_BELOW = 20
"""An answer is looked for in this many lines below the last step."""

_PATH = re.compile(r"(?i)\b(?:path|route|solution)\b|路径")
_COST = re.compile(r"(?i)\W*(?:(?:total|path|solution|final) )*(?:cost|总?代价)\W*?(\d{1,15}(?:\.\d+)?)\W*")
_NO_PATH = re.compile(r"(?i)\W*(?:no (?:path|solution|route)(?: found| exists)?|无解)\W*")


def printed_costs(log: PrintedLog, reading: LogReading) -> Iterator[tuple[int, float | None]]:
    """For each line that gives an answer, its number and the cost, which is None for "there is no path"."""
    space, last = log.space, reading.steps[-1]

    def cost_of(states: list[State]) -> float:
        return sum(min(cost for _, to, cost in space.successors(a) if to == b) for a, b in pairwise(states))

    if log.path:
        first, states = log.path[0], [spot.state for spot in log.path]
        is_forward = first.state == space.start
        # "Path from S to G: 5" and "Finding a path: S -> G" only name the ends.
        names_ends = re.search(r"(?i)from\W*$|ing\b", first.shape) or re.search(r":\s*[\d.]*\s*$", log.line(first.line))
        is_named = _PATH.search(first.shape) and not (len(states) == 2 and names_ends)
        is_the_goals_own = first.line == last.line and is_forward and first != last and states != reading.states
        if is_named or (is_the_goals_own and last.state in space.goals and reading.steps[0].line != last.line):
            yield first.line, cost_of(states if is_forward else states[::-1])
    for number, line in enumerate(log.lines[last.line : last.line + MOST_BELOW], last.line + 1):
        if is_path(states := _called_a_path(log, number), space):
            yield number, cost_of(states)
        elif cost := _COST.fullmatch(line):
            yield number, float(cost[1])
        elif _NO_PATH.fullmatch(line):
            yield number, None


def unread_paths(log: PrintedLog, reading: LogReading) -> list[int]:
    """The lines below the steps that call some states a path, if no path to the goal can be read there."""
    below = range(reading.steps[-1].line + 1, reading.steps[-1].line + 1 + MOST_BELOW)
    named = {line: states for line in below if -line not in log.like and (states := _called_a_path(log, line))}
    is_read = any(spot.line in below for spot in log.path) or any(is_path(each, log.space) for each in named.values())
    return [] if is_read else [*named]


def _called_a_path(log: PrintedLog, line: int) -> list[State]:
    """The start is put in front, since many programs leave it out. A line that only names the ends is no path."""
    row = log.rows.get(line, [])
    if len(row) < 2 or not _PATH.search(row[0].shape):
        return []
    states = [log.space.start, *(spot.state for spot in row)]
    return [] if {*states} <= {log.space.start, *log.space.goals} and "from" in log.line(line).lower() else states
