"""Checks a student's search, on the user's own problem or on generated ones, and writes the report."""

from typing import Any, NamedTuple

from halfway.checking.functions.calling.signatures import algorithm_of
from halfway.checking.functions.conventions import CallSetup, cannot_check_error, find_call_setup, has_crashed
from halfway.checking.functions.findings import Finding, judge_run, promises_fewest_edges
from halfway.checking.functions.order import variants_in
from halfway.checking.functions.problems.graphs import GeneratedGraph
from halfway.checking.functions.running import Job, Limits, LocalRunner, Runner, functions_in
from halfway.checking.functions.sweeps import Sweep, TriedProblem
from halfway.messages import InputError, Message, listed, listed_algorithms, sentences
from halfway.search.planning.algorithms import ALGORITHMS
from halfway.search.planning.guarantees import worst_ratio
from halfway.search.planning.options import read_options
from halfway.search.planning.plan import Plan
from halfway.spaces import read_plan, space_options
from halfway.spaces.graph.space import Graph
from halfway.spaces.tiles.space import Tiles

SECONDS, MAX_REPEATS, MAX_STEPS = 15, 3000, 250_000
"""The limits for a run on the user's own problem."""

FEWEST_BOARDS = 10
"""A solver that finishes fewer boards in time has not shown that it is right."""


class SearchCheck(NamedTuple):
    report: dict[str, Any]
    watched: list[TriedProblem]
    """The runs to show: one for each of the report's `failures`, or a single run if the search is correct."""


def runner_of(names: dict[str, Any]) -> LocalRunner:
    """Returns a runner for the functions among the globals of a student's code."""
    return LocalRunner(functions_in(names))


def check_search(
    runner: Runner,
    algorithm: str | None,
    call: str | None = None,
    given_as: str | None = None,
    is_exercise: bool = False,
    **asked: Any,
) -> SearchCheck:
    """Checks a student's search, and returns the report.

    With no `algorithm`, only the answer is checked. Raises InputError if the function cannot be called, or its answer
    cannot be read. In an exercise, which says how the function is called, every crash is reported as a failure.
    """
    if algorithm == "auto":
        raise InputError("algorithm", "not_checkable", choices=listed_algorithms(ALGORITHMS))
    is_named = algorithm not in (None, "other")
    asked = {name: value for name, value in asked.items() if value is not None and value is not False}
    asked["algorithm"] = algorithm if is_named else "astar"
    given = read_plan(**asked) if asked.keys() & {"start", "goal", "successors", *space_options()} else None
    name = (given.options if given else read_options(Graph, **asked)).algorithm
    settled = find_call_setup(runner, name if is_named else None, given, call, given_as, is_exercise)
    if given:
        checked = _on_given_problem(runner, settled, given, asked, is_named)
    else:
        checked = _on_generated_problems(runner, settled, asked, is_named, is_exercise)
    function, report = settled.convention.function, checked.report
    if is_named and report["failures"] and algorithm_of(function) not in (None, algorithm_of(name)):
        hint = Message("named_for_another", function=function, algorithm=name)
        for each in report, report["failures"][0]:
            each["reason"] = sentences(hint, each["reason"])
    return checked


def _on_given_problem(
    runner: Runner, settled: CallSetup, given: Plan, asked: dict[str, Any], is_named: bool
) -> SearchCheck:
    if settled.convention.takes == "graph" and len(given.space.goals) != 1:
        raise InputError("goal", "needs_one_goal", call=settled.convention.call)
    searched = given._replace(options=given.options._replace(exhaust=True))
    limits = Limits(searched.options.max_seconds if "max_seconds" in asked else SECONDS, MAX_REPEATS, MAX_STEPS)
    run = runner.run(Job(searched, asked, settled.convention, limits))
    found = judge_run(run, searched, settled, is_named)
    if _is_unsupported(found) or (run.answer.unreadable and not settled.has_answered):
        raise cannot_check_error(settled.convention, run)
    if _ran_out_of_budget(found, settled):
        found = found._replace(kind="unfinished", reason=[Message("out_of_budget")])
    outcome, reason = TriedProblem(asked, found), found.reason
    if found.kind == "right" and found.ruling:
        reason = [*reason, *variants_in(found.judge, run.calls)]
    report = _report(settled, outcome, reason) | {"tried": 1, "wrong": int(found.verdict == "wrong")}
    failures = [] if found.kind == "right" else [_failure(outcome, 1)]
    return SearchCheck(report | {"failures": failures, "notes": given.notes}, [outcome])


def _is_unsupported(found: Finding) -> bool:
    """Whether the run failed only because it needs something that Halfway does not supply.

    Course templates end in a call such as `raiseNotDefined`. Reaching it on a problem with no path is a real crash.
    """
    return found.run.is_unsupported and found.judge.cheapest is not None


def _ran_out_of_budget(found: Finding, settled: CallSetup) -> bool:
    """Whether the run merely used up its budget, as a correct search can on a large problem."""
    run, searched = found.run, found.judge.plan
    if found.step or not run.stopped or run.stopped == "endless_output":
        return False
    if run.stopped == "goes_in_circles":  # A tree search does get to the goal in the end, unless it is depth-first.
        return found.judge.cheapest is not None and (
            searched.algorithm.frontier != "stack" or searched.algorithm.iterative
        )
    return len(run.calls) > 5000 or settled.convention.takes == "board"


def _on_generated_problems(
    runner: Runner, settled: CallSetup, asked: dict[str, Any], is_named: bool, is_exercise: bool
) -> SearchCheck:
    convention = settled.convention
    options = read_options(Tiles if settled.goal else Graph, **asked)
    algorithm = ALGORITHMS[options.algorithm]
    if is_named and algorithm.informed and convention.takes == "graph" and "h" not in convention.roles:
        raise InputError("code", "needs_h", call=convention.call, function=convention.function)
    is_called_tree = "tree" in convention.function.lower() and not {"repeats", "course"} & set(options.stated)
    is_tree_search = is_named and is_called_tree and "repeats" in algorithm.rules
    sweep = Sweep(runner, settled, options._replace(repeats="allow") if is_tree_search else options, is_named)
    outcomes, failures = sweep.outcomes, sweep.failures()
    if not outcomes:
        raise InputError("code", "finishes_nothing")
    if failures and _is_unsupported(failures[0].found) and not (is_exercise and has_crashed(failures[0].found.run)):
        raise cannot_check_error(convention, failures[0].found.run)
    notes = [note for note in outcomes[0].found.judge.plan.notes if note.code.endswith("_unused")]
    counts = {
        "tried": len(outcomes),
        "wrong": sum(each.found.verdict == "wrong" for each in outcomes),
        "notes": [note for note in notes if note.code != "exhaust_unused"],
    }
    if not failures and settled.goal and len(outcomes) < FEWEST_BOARDS:
        report = _report(settled, outcomes[-1], [Message("too_few_boards", count=len(outcomes))])
        return SearchCheck(report | counts | {"verdict": "unknown"}, outcomes[-1:])
    if not failures:
        shown, assumptions = _easiest_to_watch(outcomes), sweep.assumptions()
        reason = _all_right(outcomes, assumptions, is_tree_search)
        return SearchCheck(_report(settled, shown, reason) | counts | {"assumptions": assumptions}, [shown])
    listing = [
        _failure(each, sum(other.found.symptom == each.found.symptom for other in outcomes)) for each in failures
    ]
    report = _report(settled, failures[0], _all_failures(failures, outcomes))
    if failures[0].found.kind != "persists":  # A fault left by an earlier run cannot be shown on one problem.
        report["smallest"] = {key: listing[0][key] for key in ("graph", "start", "goal", "expected", "got")}
    return SearchCheck(report | counts | {"failures": listing}, failures)


def _easiest_to_watch(outcomes: list[TriedProblem]) -> TriedProblem:
    """Picks the run to show: the one with the most expansions on a small solvable graph, or else the middle run."""
    graphs = [(each, each.source) for each in outcomes if isinstance(each.source, GeneratedGraph)]
    drawable = [(each, graph) for each, graph in graphs if graph.is_easy_to_draw and graph.has_path]
    if not drawable:
        return outcomes[len(outcomes) // 2]
    return max(drawable, key=lambda pair: (len(pair[0].found.run.calls), -len(pair[1].costs)))[0]


def _all_right(outcomes: list[TriedProblem], assumptions: list[str], is_tree_search: bool) -> list[Message]:
    """The explanation for a search that was correct on every problem."""
    judged = [each.found for each in outcomes if each.found.ruling]
    is_on_graphs = isinstance(outcomes[0].source, GeneratedGraph)
    reason = [
        Message("all_graphs_right" if is_on_graphs else "all_boards_right", count=len(outcomes)),
        *(_paths_found([each.found for each in outcomes]) if judged else []),
        Message("steps_checked" if judged else "only_answer_checked"),
    ]
    if is_tree_search:
        reason.append(Message("tried_as_tree_search"))
    elif judged:
        small = [found for found in judged if len(found.run.calls) <= 40] or judged
        most = max(small, key=lambda found: len(found.run.calls) - len({call.state for call in found.run.calls}))
        reason += variants_in(most.judge, most.run.calls)
    if assumptions:
        reason.append(Message("relies_on", assumptions=listed(Message(f"assumes_{name}") for name in assumptions)))
    return reason


def _paths_found(runs: list[Finding]) -> list[Message]:
    """The strongest claim that these correct runs support: always shortest, always cheapest, or always a path."""
    solvable = [found for found in runs if found.judge.cheapest is not None]
    if not all(found.path or found.run.answer.numbers for found in solvable):
        return []  # A search with a depth limit may rightly miss a path.
    plans = [found.judge.plan for found in solvable]
    if all(promises_fewest_edges(each) for each in plans):
        return [Message("always_shortest")]
    if all(each.algorithm.finds == "least cost" and worst_ratio(each) == 1 for each in plans):
        return [Message("always_cheapest")]
    return [Message("always_a_path")]


def _all_failures(failures: list[TriedProblem], outcomes: list[TriedProblem]) -> list[Message]:
    first, *others = failures
    reason = _explained(first)
    if first.found.kind != "persists":
        reason.append(Message("smallest_graph" if isinstance(first.source, GeneratedGraph) else "nearest_board"))
    failed = sum(each.found.kind != "right" for each in outcomes)
    if all(each.found.kind != "endless" for each in outcomes):  # Otherwise some problems were left out.
        reason.append(Message("failed_on", wrong=failed, tried=len(outcomes)))
    return reason + [Message("also_fails", reason=sentences(*_explained(each))) for each in others]


def _explained(failure: TriedProblem) -> list[Message]:
    found = failure.found
    if found.run.stopped == "goes_in_circles" and found.kind == "endless" and not found.judge.plan.algorithm.iterative:
        return [*found.reason, Message("needs_visited_set")]
    return [*found.reason]


def _failure(outcome: TriedProblem, count: int) -> dict[str, Any]:
    """One entry of the report's `failures`. `count` is how many problems failed in this way."""
    found, problem = outcome.found, outcome.problem
    searched, numbers = found.judge.plan, found.run.answer.numbers
    got: Any = found.path.cost if found.path else numbers[0] if numbers else None
    expected = found.judge.own_result[0] if searched.algorithm.finds != "least cost" else found.judge.cheapest
    if found.kind in ("not a path", "raises", "endless"):
        got = found.reason[1]
    elif found.kind == "wrong number" and found.path:
        expected, got = found.reason[0].values["true"], found.reason[0].values["given"]  # type: ignore[assignment]
    elif promises_fewest_edges(searched) and not searched.space.equal_costs and (found.path or numbers):
        expected, got = found.judge.own_result[1], len(found.path.states) - 1 if found.path else got
    texts = {
        name: problem.get(name) if isinstance(problem.get(name), str) else None for name in ("graph", "start", "goal")
    }
    return {
        "kind": found.kind,
        "reason": sentences(*_explained(outcome)),
        "count": count,
        **texts,
        "expected": expected,
        "got": got,
        **_step_and_line(found),
    }


def _step_and_line(found: Finding) -> dict[str, int | None]:
    run = found.run
    step = found.step or (len(run.calls) if run.fault else None)
    return {"step": step, "line": run.fault.line if run.fault else run.calls[step - 1].line if step else None}


def _report(settled: CallSetup, shown: TriedProblem, reason: list[Message]) -> dict[str, Any]:
    found, convention = shown.found, settled.convention
    run, space = found.run, found.judge.plan.space
    return {
        "verdict": found.verdict,
        "reason": sentences(*reason),
        "called": convention.described(),
        "call": convention.call,
        "given_as": convention.given_as,
        "formats": [*convention.formats],
        "failures": [],
        "assumptions": [],
        "smallest": None,
        "path": found.path and [space.text(state) for state in found.path.states],
        "cost": found.path and found.path.cost,
        "cheapest": found.judge.cheapest,
        "expanded": len(run.calls),
        **_step_and_line(found),
        "printed": "".join(text for _, text in run.printed),
    }
