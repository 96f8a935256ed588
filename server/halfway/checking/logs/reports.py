"""The result of checking a log or a count."""

from typing import Literal, TypedDict

from halfway.checking.logs.rules import Rules, can_lose
from halfway.messages import InputError, Message, listed, listed_algorithms, sentences, with_commas
from halfway.search.planning.algorithms import checkable_orders
from halfway.search.planning.plan import Plan
from halfway.search.problem.space import ORDERS

Verdict = Literal["right", "wrong", "unfinished", "unknown"]


class LogLine(TypedDict):
    line: int
    text: str
    step: int | None
    """The number of the first step on this line, counting from 1. Null if the line was ignored."""
    states: list[str]


class Check(TypedDict):
    verdict: Verdict
    reason: Message
    step: int | None
    """The first illegal expansion, from 1."""
    rules: list[Rules]
    """The sets of options that give exactly this log or count."""
    taken: str | None
    """The state that the illegal step expanded."""
    due: str | None
    """A state that could be expanded at the illegal step, or at the point where an unfinished log stops."""
    cost: float | None
    """The cost that the program printed, or that of the path that it printed. For a log with an illegal step, or an
    unfinished one, the cost that a search in its order would stop with."""
    cheapest: float | None
    answer_line: int | None
    """The line of a printed answer that is wrong or unclear."""
    is_path: bool
    """Whether the text is a solution and not a log, so that no order of expansion was judged."""
    range: list[int] | None
    """For a count: the lowest and the highest counts that correct programs give."""
    lines: list[LogLine]
    """How the log was read. A long log lists only its first and last lines, and those around the illegal step."""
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
        "answer_line": None,
        "is_path": False,
        "range": None,
        "lines": [],
        "notes": notes,
    }


def checkable(plan: Plan) -> Plan:
    """Returns the plan to check a log against. Raises InputError if the algorithm's logs cannot be checked.

    A student's program seldom has a parity test, so the search is run even if there is no solution.
    """
    if plan.options.algorithm not in checkable_orders():
        raise InputError("algorithm", "not_checkable", choices=listed_algorithms(checkable_orders()))
    return plan._replace(options=plan.options._replace(exhaust=True))


def rules_in_words(plan: Plan, rules: list[Rules]) -> list[Message]:
    """Describes one of these sets of rules, preferring a set that keeps the algorithm's guarantee.

    Adds a warning if none of the sets keeps it.
    """
    first = next((each for each in rules if not can_lose(plan, each)), rules[0])
    words = listed(
        Message("order_rule", order=value)
        if name == "order" and value not in ORDERS
        else Message(f"rule_{name}_{value}")
        for name, value in first.items()
    )
    options = with_commas(Message("setting", name=name, value=value) for name, value in first.items())
    named = [Message("rules_found", words=words, options=options)]
    if len(rules) > 1:
        named.append(Message("other_rules", count=len(rules) - 1))
    name, value = ("repeats", first["repeats"]) if "repeats" in first else ("alternate", "node")
    if can_lose(plan, first):
        named.append(Message("can_lose", rules=Message("setting", name=name, value=value)))
    return named
