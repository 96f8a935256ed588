"""What the check of a log or of a count answers."""

from typing import Literal, TypedDict

from halfway.messages import InputError, Message, listed, sentences
from halfway.search.planning.plan import Plan
from halfway.teaching.checking.referee import RANKS
from halfway.teaching.checking.rules import Rules, can_lose

Verdict = Literal["right", "wrong", "unfinished", "unknown"]


class LogLine(TypedDict):
    line: int
    text: str
    step: int | None
    """The first step that was read on this line, from 1. Null if the line was passed over."""
    states: list[str]


class Check(TypedDict):
    verdict: Verdict
    reason: Message
    step: int | None
    """The first illegal expansion, from 1."""
    rules: list[Rules]
    """The sets of options that give exactly this."""
    taken: str | None
    """The state that the illegal step took."""
    due: str | None
    """A state that was due at the illegal step, or where an unfinished log stops."""
    cost: float | None
    """The cost of the path that the log's search ends with, or would end with if it stopped with the log."""
    cheapest: float | None
    range: list[int] | None
    """For a count: the least and the most that right programs give."""
    lines: list[LogLine]
    """How the log was read. Of a long log: its first lines, its last, and those around the illegal step."""
    notes: list[Message]


def new_check(verdict: Verdict, reason: list[Message], notes: list[Message]) -> Check:
    return {
        "verdict": verdict,
        "reason": sentences(*reason),
        "step": None,
        "rules": [],
        "taken": None,
        "due": None,
        "cost": None,
        "cheapest": None,
        "range": None,
        "lines": [],
        "notes": notes,
    }


def checkable(plan: Plan) -> Plan:
    """A student's program seldom has a parity test, so the search is made in any case."""
    if plan.options.algorithm not in RANKS:
        raise InputError("algorithm", "not_checkable", choices=", ".join(RANKS))
    return plan._replace(options=plan.options._replace(exhaust=True))


def rules_in_words(plan: Plan, rules: list[Rules]) -> list[Message]:
    """The first set in words, and a warning unless one of the sets keeps the algorithm's promise."""
    first = next((each for each in rules if not can_lose(plan, each)), rules[0])
    words = listed(
        Message("order_rule", order=value) if name == "order" else Message(f"rule_{name}_{value}")
        for name, value in first.items()
    )
    options = ", ".join(f"{name}={value}" for name, value in first.items())
    named = [Message("rules_found", words=words, options=options)]
    named += [Message("other_rules", count=len(rules) - 1)] * (len(rules) > 1)
    culprit = f"repeats={first['repeats']}" if "repeats" in first else "alternate=node"
    return named + [Message("can_lose", rules=culprit)] * can_lose(plan, first)
