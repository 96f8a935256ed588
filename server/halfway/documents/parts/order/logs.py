"""Reads an order that was pasted as a program's log, or written as a table, with Check's reader of logs."""

from collections.abc import Collection

from halfway.checking.logs.judging import Ruling, refereed, settle
from halfway.checking.logs.reading import JOINERS, WORD, LogReading, PrintedLog
from halfway.checking.logs.reports import Verdict
from halfway.checking.logs.typos import typo_in_column, typo_in_list
from halfway.documents.parts.reading import Reading, listing, names_in
from halfway.messages import InputError
from halfway.search.planning.algorithms import checkable_orders
from halfway.search.planning.plan import Plan
from halfway.search.problem.node import State
from halfway.search.problem.space import Space


def is_log(space: Space, text: str) -> bool:
    """Whether the text is a pasted log rather than a typed list: several lines, one with more than a state."""
    lines = [names_in(space, line) or [] for line in text.splitlines()]
    return len(lines) > 1 and any(len(pieces) > 1 for pieces in lines)


def read_log(plan: Plan, text: str, like: Collection[int]) -> Reading:
    """Returns the likeliest reading of a log, without using the key. Raises InputError if a step is misspelt."""
    log = PrintedLog(text, plan, like)
    steps = log.readings[0]
    if typo := typo_in_list(log, steps) or typo_in_column(log, steps, len(log.lines) + 1, has_mistake=True):
        raise InputError("log", "unknown_state", **typo._asdict())
    return _reading(log, steps)


def settle_log(plan: Plan, text: str, like: Collection[int], key: list[str], with_goal: list[str]) -> Reading:
    """Chooses the reading of a pasted log to mark, by comparing its possible readings with the key.

    Raises InputError if a step is misspelt, or if the mark depends on a line that may or may not be a step.
    """
    if plan.options.algorithm not in checkable_orders():  # Only the referee can compare two readings.
        return read_log(plan, text, like)

    def outcome_of(states: list[State]) -> Ruling:
        names = [*map(plan.space.text, states)]
        verdict: Verdict = "unfinished" if names == key[: len(names)] else "wrong"
        return Ruling("right" if names in (key, with_goal) else verdict, refereed(plan, states))

    log = PrintedLog(text, plan, like)
    return _reading(log, settle(log, outcome_of)[0])


def _reading(log: PrintedLog, steps: LogReading) -> Reading:
    ends = [0, *(mention.end for mention in steps.steps)]
    beginnings = [*(mention.begin for mention in steps.steps), len(log.text)]
    rest = " ".join(log.text[end:begin] for end, begin in zip(ends, beginnings, strict=True))
    ignored = [word for word in dict.fromkeys(WORD.findall(rest)) if word.casefold() not in JOINERS]
    return listing([*map(log.space.text, steps.states)])._replace(ignored=ignored)
