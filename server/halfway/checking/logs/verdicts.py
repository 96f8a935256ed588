"""Says whether a log is right, what its search costs, and which mistake would explain it."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial
from typing import Literal

from halfway.checking.logs.counts import check_count, count_in
from halfway.checking.logs.hidden_bugs import Lookalike, lookalike_of, shows_costs_of, side_without_a_turn
from halfway.checking.logs.judging import LogJudge, Ruling, refereed, settle
from halfway.checking.logs.listing import log_lines, notes_on_reading
from halfway.checking.logs.mentions import Mention
from halfway.checking.logs.printed.finding import find_answer
from halfway.checking.logs.printed.marking import AnswerMark, AnswerMarker, LogAnswerMarker
from halfway.checking.logs.printed.paths import Total, total_of
from halfway.checking.logs.printed.solutions import is_called_a_solution, logs_beside, solution_alone
from halfway.checking.logs.reading import LogReading, PrintedLog
from halfway.checking.logs.referee import COMMON_ALGORITHMS, ROUNDING, IllegalStep, Referee
from halfway.checking.logs.reports import Check, checkable, new_check, rules_in_words
from halfway.checking.logs.rules import Rules, accepted_repeat_rules, can_lose, rules_that_give
from halfway.checking.logs.variants import are_rules_named, outcome_of_any_variant, variant_in_words
from halfway.messages import InputError, Message, excerpt, listed, sentences
from halfway.search.engine.protocol import Record
from halfway.search.engine.recorder import Recorder
from halfway.search.engine.run import run
from halfway.search.planning.guarantees import worst_ratio
from halfway.search.planning.options import Options
from halfway.search.planning.plan import Plan
from halfway.search.planning.plan import plan as plan_for
from halfway.search.problem.node import Node, State
from halfway.search.trace.records import records


def check_log(plan: Plan, text: str, like: Collection[int] = ()) -> Check:
    """Judges a log. If the text is only a number, it is judged as a count of expansions."""
    plan, count = checkable(plan), count_in(text)
    if count is not None and plan.space.read_state(str(count), 0) != (plan.space.start, len(str(count))):
        return check_count(plan, count)
    judge = LogJudge(plan)
    log, reading, outcome = _read_and_judge(judge, text, like)
    notes = [*plan.notes, *notes_on_reading(log, reading)]
    if solution := _solution(judge, log, reading, outcome):
        check = solution
    elif outcome.verdict == "wrong":
        check = _wrong(judge, reading, outcome, notes)
    elif outcome.verdict == "unfinished":
        check = _unfinished(judge, log, reading, outcome.referee, notes)
    else:
        check = _finished(judge, log, reading, outcome, notes)
    around = reading.steps[check["step"] - 1].line if check["step"] else check["answer_line"]
    return check | {"lines": log_lines(log, reading, around)}


def _read_and_judge(judge: LogJudge, text: str, like: Collection[int]) -> tuple[PrintedLog, LogReading, Ruling]:
    outcome_of = partial(outcome_of_any_variant, judge)
    log = PrintedLog(text, judge.plan, like)
    reading, outcome = settle(log, outcome_of)
    if solution_alone(log, reading, outcome.verdict == "right") and (others := logs_beside(log, reading)):
        # A search that goes straight to the goal prints a log that is no longer than its solution.
        return log, others[0], outcome_of(others[0].states)
    is_path_below = bool(log.path) and log.path[0].begin > reading.steps[-1].begin
    if outcome.verdict == "unfinished" and is_path_below and not are_rules_named(judge.plan):
        # The last steps of a tree search may spell a path, and so have been left out as the printed solution.
        whole = LogReading(reading.steps + log.path)
        if (
            log.path[0].shape == reading.steps[-1].shape
            and (other_outcome := outcome_of(whole.states)).verdict == "right"
        ):
            return log, whole, other_outcome
    return log, reading, outcome


def _solution(judge: LogJudge, log: PrintedLog, reading: LogReading, outcome: Ruling) -> Check | None:
    """The verdict on a text that holds a path and no log. A path can be wrong, but it cannot show a right search."""
    path = solution_alone(log, reading, outcome.verdict == "right")
    if not path:
        return None
    answer = find_answer(log, reading.steps)._replace(paths=[path])
    mark = _marker_without_log(judge, total_of(log.space, path.states)).mark(answer)
    is_meant_as_path = is_called_a_solution(log, reading) or re.search("->|→", log.line(reading.steps[0].line))
    if mark.verdict == "wrong" and outcome.verdict == "wrong" and not is_meant_as_path:
        return None  # It is wrong as a path and as a log, and the log says more about why.
    reason = (
        [*mark.reason, Message("only_a_path")] if mark.verdict == "wrong" else [Message("only_a_path"), *mark.reason]
    )
    reason.append(Message("print_expanded"))
    check = new_check("wrong" if mark.verdict == "wrong" else "unknown", reason, judge.plan.notes.copy())
    return check | {"cost": mark.cost, "cheapest": judge.cheapest, "answer_line": mark.line, "is_path": True}


def _marker_without_log(judge: LogJudge, otherwise: Total | None, step_count: int = 0) -> AnswerMarker:
    """Returns a marker that compares a printed answer with the result of Halfway's own search.

    `otherwise` is used as the best cost and length if Halfway's own search finds no path within its budget.
    """
    cost, edges = judge.own_result
    return AnswerMarker(judge, otherwise if cost is None or edges is None else Total(cost, edges), step_count)


def _finished(judge: LogJudge, log: PrintedLog, reading: LogReading, outcome: Ruling, notes: list[Message]) -> Check:
    """Returns the verdict on a log whose steps are all legal and whose search has ended.

    The verdict then depends on what the steps do not show, such as the printed answer.
    """
    plan, referee = judge.plan, outcome.referee
    steps = reading.steps[: referee.judged or 1]
    states = [mention.state for mention in steps]
    cheapest = referee.cost if referee.cost is None or worst_ratio(referee.plan) == 1 else judge.cheapest
    if one_sided := side_without_a_turn(plan, referee, states):
        return new_check("wrong", [one_sided], notes) | {"cheapest": cheapest}
    answer, marker = find_answer(log, steps), LogAnswerMarker(judge, referee, reading.states)
    mark, lookalike = marker.mark(answer), lookalike_of(judge, referee, states)
    if lookalike and mark.verdict == "wrong" and not marker.tells_apart(answer, lookalike.total):
        mark.reason.append(lookalike.bug)
    if lookalike and mark.verdict == "right" and not marker.tells_apart(answer, lookalike.total):
        mark = _unless_costs_tell(log, steps, referee, lookalike, mark)

    rules, in_words = list[Rules](), variant_in_words(plan, referee)
    if mark.verdict != "wrong":
        rules, in_words = _rules_seen(plan, outcome, states)
    if mark.verdict != "right":
        reason = [*mark.reason, Message("order_is_legal")]
    else:
        reason = [Message("all_legal", count=len(states))]
        reason += mark.reason or [Message("no_answer_printed" if referee.found else "ends_without_path")]
        if mark.cost is not None and cheapest is not None and mark.cost > cheapest * (1 + ROUNDING):
            reason.append(Message("cheapest_is", cheapest=cheapest))
        if len(steps) < len(reading.steps) and not answer.paths:
            reason.append(Message("after_goal", count=len(reading.steps) - len(steps)))
    check = new_check(mark.verdict, reason + in_words, notes)
    return check | {"rules": rules, "cost": mark.cost, "cheapest": cheapest, "answer_line": mark.line}


def _unless_costs_tell(
    log: PrintedLog, steps: list[Mention], referee: Referee, lookalike: Lookalike, mark: AnswerMark
) -> AnswerMark:
    """Returns `mark` if the costs beside the steps fit only the correct search, or else an `unknown` mark."""
    reason = [Message("order_is_not_enough"), lookalike.bug]
    if isinstance(referee.found, Node) and lookalike.goal:
        weight = referee.plan.options.weight
        fits_correct, fits_bug = (shows_costs_of(log, steps, goal, weight) for goal in (referee.found, lookalike.goal))
        if fits_correct and not fits_bug:
            return mark
        if fits_bug and not fits_correct:
            reason.append(Message("numbers_fit_bug"))
    return AnswerMark("unknown", reason)


def _rules_seen(plan: Plan, outcome: Ruling, states: list[State]) -> tuple[list[Rules], list[Message]]:
    """The sets of options that give exactly this log, and the sentences that say which variant it is."""
    referee = outcome.referee
    variant = variant_in_words(plan, referee)
    if referee.variant:
        return [], variant
    repeats = referee.plan.options.repeats
    is_usual = repeats in accepted_repeat_rules(plan)
    rules = [outcome.rules] if outcome.rules else rules_that_give(plan if is_usual else referee.plan, states)
    if rules:
        in_words = rules_in_words(plan, rules)
        return rules, in_words if is_usual else variant + in_words
    reason = [*variant, Message("own_ties")]
    if can_lose(plan, {"repeats": repeats or ""}):
        reason.append(Message("can_lose", rules=Message("setting", name="repeats", value=repeats)))
    return [], reason


def _unfinished(judge: LogJudge, log: PrintedLog, reading: LogReading, referee: Referee, notes: list[Message]) -> Check:
    """Returns the verdict on a log whose steps are legal but stop before the search ends.

    A program that stops too soon is wrong if it prints an answer that a finished search would not.
    """
    expected, cost, cheapest = judge.plan.space.text(referee.expected), referee.cost, judge.cheapest
    reason = [Message("log_unfinished", count=referee.judged, due=excerpt(expected, 60))]
    if cost is None:
        reason.append(Message("stops_without_path"))
    else:
        reason.append(Message("stops_dearer" if cost > (cheapest or cost) else "stops_at", cost=cost))
    if cheapest is not None:
        reason.append(Message("cheapest_is", cheapest=cheapest))
    if cost is not None:
        reason.append(Message("mistake_early"))
    reason += variant_in_words(judge.plan, referee)
    if len(reading.steps) > 1:
        reason += _right_for_others(judge.plan, reading.states)
    check = new_check("unfinished", reason, notes) | {"due": expected, "cost": cost, "cheapest": cheapest}
    answer = find_answer(log, reading.steps)
    if any(answer) and judge.plan.algorithm.finds != "any path" and judge.own_result[0] is not None:
        mark = _marker_without_log(judge, None, len(reading.steps)).mark(answer)
        if mark.verdict == "wrong":
            return check | {"verdict": "wrong", "reason": sentences(*mark.reason, *reason), "answer_line": mark.line}
    return check


def _wrong(judge: LogJudge, reading: LogReading, outcome: Ruling, notes: list[Message]) -> Check:
    plan, fault, suboptimal_run = judge.plan, outcome.referee.fault, outcome.suboptimal_run
    theirs = suboptimal_run or outcome.referee
    with suppress(InputError):  # What the search would cost is only a remark.
        theirs = suboptimal_run or refereed(theirs.plan, reading.states, follows=True, variant=theirs.variant)
    cost = theirs.cost if theirs.has_ended and theirs.judged == len(reading.steps) else None
    reason = [why_illegal(plan, fault, reading.steps[fault.step - 1].line)] if fault else []
    if cost is not None:
        reason.append(Message("order_costs", cost=cost))
        if judge.cheapest is not None and cost > judge.cheapest:
            reason.append(Message("cheapest_is", cheapest=judge.cheapest))
    if suboptimal_run:
        reason.append(Message(f"mistake_{suboptimal_run.plan.options.repeats or 'turns'}"))
    else:
        if fault and fault.is_goal_just_generated:
            reason.append(Message("mistake_early"))
        if outcome.referee.variant or outcome.referee.plan.options.repeats not in accepted_repeat_rules(plan):
            reason += variant_in_words(plan, outcome.referee)
        reason += _right_for_others(plan, reading.states)
    check = new_check("wrong", reason, notes) | {"cost": cost, "cheapest": None if cost is None else judge.cheapest}
    if fault:
        check["step"], check["taken"] = fault.step, plan.space.text(fault.taken)
        check["due"] = None if fault.expected is None else plan.space.text(fault.expected)
    return check


def why_illegal(plan: Plan, fault: IllegalStep, line: int | None = None) -> Message:
    """Returns the message that explains why a step is illegal.

    `line` is the step's line in a log. In code, the line that takes a step is seldom the one at fault.
    """
    taken = excerpt(plan.space.text(fault.taken), 60)
    expected = taken if fault.expected is None else excerpt(plan.space.text(fault.expected), 60)
    in_log = "" if line is None else Message("line_of_step", line=line)
    place = {"step": fault.step, "in_log": in_log, "taken": taken}
    if fault.kind == "never":
        return Message("not_the_start" if fault.step == 1 else "never_generated", **place, due=expected)
    if fault.kind in ("pruned", "absent"):
        return Message(f"was_{fault.kind}", **place)
    if fault.kind == "twice":
        return Message("expanded_twice", **place, earlier=fault.earlier)
    theirs, ours = (f"{rank:g}" for rank in fault.ranks)
    if fault.measure != "depth":
        code = "lower_waited"
    else:
        code = "deeper_waited" if fault.ranks[1] > fault.ranks[0] else "shallower_waited"
    return Message(code, **place, due=expected, measure=fault.measure, theirs=theirs, ours=ours)


def _right_for_others(plan: Plan, states: list[State]) -> list[Message]:
    """Names the searches for which this log would be correct: with another rule, algorithm or heuristic."""
    space, options = plan.space, plan.options

    def fits(**changes: str) -> bool:
        with suppress(InputError):
            same = Options(options.algorithm, options.heuristic, exhaust=True, max_states=plan.max_states)
            other = plan_for(space, same._replace(**changes))  # type: ignore[arg-type]
            return other.options != options and LogJudge(other).outcome(states).verdict == "right"
        return False

    for repeats in ("reopen", "closed", "path", "allow") if "repeats" in plan.algorithm.rules else ():
        if repeats != options.repeats and fits(repeats=repeats):
            return [Message("other_repeats", words=Message(f"rule_repeats_{repeats}"), repeats=repeats)]
    names = [name for name in COMMON_ALGORITHMS if name != options.algorithm and fits(algorithm=name)]
    names = [name for name in names if name != "bidirectional" or "bfs" not in names]
    said = [Message("other_algorithm", names=listed(Message(f"name_{name}") for name in names))] if names else []
    for name in space.heuristics if options.heuristic else ():
        if name not in ("pattern-database", "zero", options.heuristic) and fits(heuristic=name):
            return [*said, Message("other_heuristic", heuristic=name)]
    return said


def replay(plan: Plan, text: str, corrected: bool, like: Collection[int] = ()) -> Iterator[Record]:
    """The trace of the log's search or, if `corrected`, of a correct search that follows the log as far as it can."""
    plan = checkable(plan)
    _, reading, outcome = _read_and_judge(LogJudge(plan), text, like)
    judged = outcome.referee if corrected else outcome.suboptimal_run or outcome.referee
    if corrected and outcome.verdict != "right" and can_lose(plan, {"repeats": judged.plan.options.repeats or ""}):
        judged = refereed(plan, reading.states)
    # Where the sides met too soon, or one side had no turn, no step is at fault, so the correct search starts again.
    states = reading.states
    if corrected and (outcome.suboptimal_run is outcome.referee or side_without_a_turn(plan, outcome.referee, states)):
        states = []
    after_fault: Literal["correct", "follow"] = "correct" if corrected else "follow"
    referee = Referee(judged.plan, states, after_fault, judged.shows_limit, judged.guesses, judged.variant)
    for record in records(judged.plan, "packed", run(judged.plan, True, Recorder(judged.plan, referee.search))):
        if record["type"] == "start" and not corrected:
            record["method"]["worst_ratio"] = None
        if record["type"] == "end":
            record["result"] |= (
                {"notes": []} if corrected else {"notes": [], "optimal": False, "is_cut_short": not referee.has_ended}
            )
        yield record
