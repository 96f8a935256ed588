"""Finds misspelt steps in a log, so that a verdict is never based on a log with such a step left out."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import pairwise
from typing import NamedTuple

from halfway.checking.logs.mentions import LONGEST_SHAPE, shape_of
from halfway.checking.logs.reading import JOINERS, WORD, LogReading, PrintedLog, is_path
from halfway.messages import Message, excerpt
from halfway.search.problem.node import State

MIN_SIMILARITY = 0.75
"""The similarity of two four-letter words that differ in one letter."""
MOST_COMPARED = 50
"""Bounds the search for typos: how many earlier steps a line is compared with, and how many lines are compared."""
MOST_BELOW = 20
"""A misspelt path is looked for in this many lines below the last step."""

_PATH = re.compile(r"(?i)\b(?:path|route|solution)\b|路径")


class Typo(NamedTuple):
    line: int
    text: str
    hint: Message | str


def typo_in_list(log: PrintedLog, reading: LogReading) -> Typo | None:
    """Finds a word in a list of states that is not the name of any state."""
    first = reading.steps[0]
    for line, count in Counter(mention.line for mention in reading.steps).items():
        if count > 1 or (len(reading.steps) == 1 and log.rest_of_line(first).lstrip()[:1] in ",-→"):
            row = [mention for mention in log.rows[line] if mention.begin >= first.begin]
            gaps = [log.text[a.end : b.begin] for a, b in pairwise(row)] + [log.rest_of_line(row[-1])]
            if word := _like_a_state(log.text[first.begin : first.end], gaps[:count]):
                return Typo(line, excerpt(word), _hint(log, reading, line + 1, word))
            if typo := _misspelt(log, reading, line, " ".join(gaps[: count - 1])):
                return typo
    return None


def typo_at_ends(log: PrintedLog, reading: LogReading) -> Typo | None:
    """Finds a typo in the printed path, or a misspelt start that made the wrong lines be read as steps."""
    first = reading.steps[0]
    if first.state != log.space.start or reading.steps == log.path:
        for line in range(1, min(first.line, MOST_COMPARED) + 1):
            if -line not in log.like and (typo := _misspelt(log, LogReading([]), line, _beside_states(log, line))):
                return typo
    typos = (_misspelt(log, reading, line, _beside_states(log, line)) for line in _unread_paths(log, reading))
    return next(filter(None, typos), None)


def typo_in_column(log: PrintedLog, reading: LogReading, before: int, has_mistake: bool) -> Typo | None:
    """Finds a line above line `before` that begins like a step, but has no valid state where the steps have one.

    The line is a typo if two of these hold: it is between two steps, it has a step's layout, and it nearly spells a
    state. If `has_mistake` is true, being between two steps is enough, unless the line is a repeated remark.
    """
    first, last = reading.steps[0], reading.steps[-1]
    shape = first.shape.rpartition("\n")[2]
    known = log.lines_with(reading.steps)
    for line in log.rows.keys() - known:
        # A misspelt step may hold other states, as in `pop Sibu from Arad`.
        if not WORD.search(shape) or any(mention.shape == shape for mention in log.rows[line]):
            known.update(log.lines_of(log.rows[line][0]))
    others = {at: shape_of(log.line(at)[:LONGEST_SHAPE]) for at in range(1, before) if at not in known}
    counts = Counter(others.values())
    layouts = {_layout(log.line(mention.line)) for mention in reading.steps[:MOST_COMPARED]}
    hints: dict[str, Message | str] = {}
    for at, own in others.items():
        rest = own[len(shape) :]
        if not own.startswith(shape) or not re.search(r"[\w#]", rest) or own.endswith(":") or -at in log.like:
            continue
        text = log.line(at).strip()
        if text not in hints and len(hints) < MOST_COMPARED:
            hints[text] = _hint(log, reading, at, _beside_states(log, at), skip=len(WORD.findall(shape)))
        is_between, is_near = first.line < at < last.line, bool(hints.get(text))
        is_alike = (counts[own] == 1 or is_near) and (_layout(text) in layouts or bool(WORD.search(shape)))
        is_remark = counts[own] > 1 and WORD.search(rest)
        if sum([is_between, is_alike, is_near]) > 1 or (is_between and has_mistake and not is_remark):
            return Typo(at, excerpt(text), hints.get(text, ""))
    return None


def _unread_paths(log: PrintedLog, reading: LogReading) -> list[int]:
    """Returns the lines below the steps that are labelled as a path, or [] if a valid path was read below the steps."""
    below = range(reading.steps[-1].line + 1, reading.steps[-1].line + 1 + MOST_BELOW)
    named = {line: states for line in below if -line not in log.like and (states := _called_a_path(log, line))}
    is_read = any(mention.line in below for mention in log.path) or any(
        is_path(each, log.space) for each in named.values()
    )
    return [] if is_read else [*named]


def _called_a_path(log: PrintedLog, line: int) -> list[State]:
    """Returns the states on a line that labels them as a path, or [] for any other line.

    The start is put in front, since many programs leave it out. A line that only names the ends is no path.
    """
    row = log.rows.get(line, [])
    if len(row) < 2 or not _PATH.search(row[0].shape):
        return []
    states = [log.space.start, *(mention.state for mention in row)]
    return [] if {*states} <= {log.space.start, *log.space.goals} and "from" in log.line(line).lower() else states


def _beside_states(log: PrintedLog, line: int) -> str:
    """The line without the states that were read on it."""
    row = log.rows.get(line)
    if not row:
        return log.line(line)
    before = log.text[log.text.rfind("\n", 0, row[0].begin) + 1 : row[0].begin]
    return " ".join([before, *(log.text[a.end : b.begin] for a, b in pairwise(row)), log.rest_of_line(row[-1])])


def _misspelt(log: PrintedLog, reading: LogReading, line: int, text: str) -> Typo | None:
    """Finds the first word that occurs once in `text` and nearly matches the name of a state reached by `line`."""
    once = [word for word, count in Counter(WORD.findall(text)).items() if count == 1 and word.lower() not in JOINERS]
    for word in once[:MOST_COMPARED]:
        if len(word) > 2 and (hint := _hint(log, reading, line + 1, word)):
            return Typo(line, excerpt(word), hint)
    return None


def _layout(line: str) -> str:
    return WORD.sub("w", shape_of(line.strip()[:LONGEST_SHAPE]))


def _hint(log: PrintedLog, reading: LogReading, line: int, text: str, skip: int = 0) -> Message | str:
    """Returns a "did you mean" message if a word in `text` nearly matches a state reached above `line`, or else ""."""
    end = bisect_left(reading.steps, line, key=lambda mention: mention.line)
    above = [mention.state for mention in reading.steps[max(0, end - MOST_COMPARED) : end]]
    reached = {log.space.start, *(edge[1] for state in above for edge in log.space.successors(state))}
    names = {name.casefold(): name for name in map(log.space.text, reached) if len(name) > 3}
    for word in re.findall(r"\w+", text[:LONGEST_SHAPE].casefold())[skip : skip + 3]:
        if word not in names and (near := get_close_matches(word, names, 1, MIN_SIMILARITY)):
            return Message("did_you_mean", name=excerpt(names[near[0]]))
    return ""


def _like_a_state(example: str, gaps: Iterable[str]) -> str | None:
    def build(word: str) -> tuple[bool, ...]:
        return word.isdecimal(), word[0].isupper(), word[0].islower(), len(word) == 1 and not word.isupper()

    words = Counter(word for gap in gaps for word in re.findall(r"(?<![\w(=.])(\w+)\b(?! *[:=]| +\d|\.\d)", gap))
    is_name = example.isalnum()
    odd = (word for word, count in words.items() if count == 1 and word.casefold() not in JOINERS)
    return next((word for word in odd if is_name and build(word) == build(example)), None)
