"""The bugs that a log can have although each of its steps is legal."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from halfway.checking.logs.judging import LogJudge, refereed
from halfway.checking.logs.mentions import LONGEST_SHAPE, Mention
from halfway.checking.logs.printed.marking import total_found
from halfway.checking.logs.printed.paths import Total
from halfway.checking.logs.reading import PrintedLog
from halfway.checking.logs.referee import ROUNDING, Referee, edges_of
from halfway.checking.logs.rules import under
from halfway.messages import Message
from halfway.search.planning.plan import Plan
from halfway.search.problem.node import BACKWARD, FORWARD, Node, State


class Lookalike(NamedTuple):
    """A buggy search that expands the same states in the same order, and returns a worse path."""

    bug: Message
    total: Total
    goal: Node | None = None
    """The last node of the buggy search's path, for a search from one end."""


def lookalike_of(judge: LogJudge, referee: Referee, states: Sequence[State]) -> Lookalike | None:
    plan, found = judge.plan, referee.found
    if not found:
        return None
    if plan.algorithm.sides == 2:
        return _stops_at_first_contact(plan, referee, states)
    # With equal costs and no heuristic, the first path to a state is always a cheapest one.
    can_improve = plan.algorithm.informed or not plan.space.equal_costs
    if plan.algorithm.finds != "least cost" or "repeats" not in plan.algorithm.rules or not can_improve:
        return None
    if plan.is_tree_search:
        return None  # A tree search marks no states as reached, so it cannot mark them too early.
    buggy = refereed(under(plan, {"repeats": "first"}), states)
    if buggy.fault or not buggy.has_ended or not isinstance(buggy.found, Node):
        return None
    if buggy.found.g <= found.g * (1 + ROUNDING) or not judge.is_too_expensive(buggy.found.g, buggy.plan):
        return None
    return Lookalike(Message("same_order_marks_on_push", cost=buggy.found.g), total_found(buggy.found), buggy.found)


def _stops_at_first_contact(plan: Plan, referee: Referee, states: Sequence[State]) -> Lookalike | None:
    """Returns the buggy search that stops when its sides first touch, if it gives this log and a longer path.

    Such a search stops when it generates a state of the other side, or else when it removes one.
    """
    if plan.options.alternate == "node" or not referee.contacts or not referee.found:
        return None
    met = {meeting.forward.state for _, meeting in referee.contacts}
    for step, meeting in referee.contacts:
        is_generated_last = step == referee.contacts[0][0] == len(states)
        is_removed_last = meeting.forward.state == states[-1] and met.isdisjoint(states[referee.contacts[0][0] : -1])
        if (is_generated_last or is_removed_last) and edges_of(meeting) > edges_of(referee.found):
            return Lookalike(Message("same_order_first_contact", edges=edges_of(meeting)), total_found(meeting))
    return None


def shows_costs_of(log: PrintedLog, steps: list[Mention], goal: Node, weight: float) -> bool:
    """Whether each state on the path to this goal is printed with the g or the f that it has on that path."""
    places = {mention.state: at for at, mention in enumerate(steps)}
    node: Node | None = goal
    while node:
        if node.state in places:
            numbers = _numbers_beside(log, steps, places[node.state])
            if not any(abs(number - own) < 0.01 for number in numbers for own in (node.g, node.g + weight * node.h)):
                return False
        node = node.parent
    return True


def _numbers_beside(log: PrintedLog, steps: list[Mention], at: int) -> list[float]:
    """Returns the numbers printed beside the state of `steps[at]`, except for a leading step number."""
    mention = steps[at]
    before = log.text[log.text.rfind("\n", 0, mention.begin) + 1 : mention.begin][-LONGEST_SHAPE:]
    if at > 0 and steps[at - 1].line == mention.line:
        before = ""
    after = log.rest_of_line(mention)[: steps[at + 1].begin - mention.end if at + 1 < len(steps) else LONGEST_SHAPE]
    leading, trailing = ([*map(float, re.findall(r"\d+(?:\.\d+)?", text))] for text in (before, after))
    if re.match(r"(?i)\s*(?:step|iter\w*|第|#)? ?\d", before) and leading[0] in (at, at + 1):
        del leading[0]
    return leading + trailing


def side_without_a_turn(plan: Plan, referee: Referee, states: Sequence[State]) -> Message | None:
    """Returns a message if a bidirectional search expanded from only one end when both ends should have had a turn.

    The sides either alternate or let the smaller frontier go first, so a side can go without a turn only for as long as
    the other side's layers are no larger than its own.
    """
    if plan.algorithm.sides != 2 or not states:
        return None
    roots = [[plan.space.start], plan.space.goals]
    step, meeting = referee.contacts[0] if referee.contacts else (len(states), None)
    expanded = set(states[:step])
    for idle, busy in (BACKWARD, FORWARD), (FORWARD, BACKWARD):
        layers = referee.layers[busy][: edges_of(meeting) if meeting else None]
        if expanded.isdisjoint(roots[idle]) and len(expanded) > 1 and max(layers, default=0) > len(roots[idle]):
            return Message("goal_side_idle" if idle == BACKWARD else "start_side_idle")
    return None
