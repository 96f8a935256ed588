"""Builds the feedback on one practice run of a student's code: one mistake, its line, and details that show it.

Each function returns the fields to add to the reply. `static/js/figures/code-evidence.js` describes `details`.
`is_slip` is true for a line that does nothing, where a hint about the algorithm would not help. `has_crashed` is true
for code that stopped with an error before it could be given a verdict.
"""

from typing import Any, cast

from halfway.checking.functions.advice import advice_on, idle_lines, is_crash
from halfway.checking.functions.findings import Finding, promises_fewest_edges
from halfway.checking.functions.heuristics import compared_with_usual
from halfway.checking.functions.problems.graphs import GeneratedGraph
from halfway.checking.functions.searches import SearchCheck
from halfway.checking.functions.sweeps import TriedProblem
from halfway.messages import InputError, Message, sentences
from halfway.operations.reading import describe_board
from halfway.operations.request import error_reply
from halfway.search.engine.run import finish
from halfway.search.planning.options import Options
from halfway.search.planning.plan import plan
from halfway.search.problem.space import Space
from halfway.spaces.tiles.notation import read_puzzle
from halfway.spaces.tiles.space import Tiles

MAX_PRINTED_CHARACTERS = 2000
"""How many characters of the student's output are shown."""


def on_refusal(code: str, error: InputError) -> dict[str, Any]:
    """The feedback for code that could not be run or called."""
    message = error.message
    line = cast(int | None, message.values.get("line"))
    why = message.values.get("why")
    has_crashed = message.code == "call_failed" or is_crash(message)
    if message.code == "call_failed":
        # The student was given the signature, so the list of other signatures would only hide their error.
        reason = [Message("code_has_an_error"), cast(Message, message.values["fault"])]
    elif has_crashed:
        reason = [Message("code_has_an_error"), message, *advice_on(message)]
    elif isinstance(why, Message) and why.code.startswith("answer_"):
        reason = [why, Message("answer_kinds")]
    else:
        reason = [message, *advice_on(message)]
    reason, line = _with_idle_lines(code, reason, line)
    if has_crashed:
        flags = {"has_crashed": True, "is_slip": bool(idle_lines(code))}
        return {"reason": sentences(*reason), "details": {"line": line}} | flags
    return error_reply(sentences(*reason), error.field) | {"details": {"line": line}}


def _with_idle_lines(code: str, reason: list[Message], error_line: int | None) -> tuple[list[Message], int | None]:
    """Adds feedback on lines of code that do nothing, and returns the reason and the line to highlight.

    Such a line is the likely cause of any error below it, so its feedback replaces the reason for that error.
    """
    idle = idle_lines(code)
    if not idle:
        return reason, error_line
    words = [each.words for each in idle]
    if error_line is None:
        return [*words, *reason], idle[0].line
    if error_line < idle[0].line:
        return [*reason, *words], error_line
    return words, idle[0].line


def on_search(code: str, checked: SearchCheck) -> dict[str, Any]:
    """Returns the feedback on a search function's most informative failure, or an empty dict if no test failed."""
    if not checked.report["failures"]:
        return {}
    # An error or an endless loop has a line to look at, and often causes the wrong answers too.
    failures = checked.watched
    failure = min(failures, key=lambda each: (each.found.kind != "raises", each.found.kind != "endless"))
    found = failure.found
    fault = found.run.fault
    if fault:
        lead = Message("code_has_an_error") if found.kind == "raises" else found.reason[0]
        reason, line = [lead, fault.words, *advice_on(fault.words)], fault.line
    else:
        reason, line = [*found.reason], None
    is_idle = bool(idle_lines(code))
    if is_idle and found.kind == "endless":  # The line on which the run happened to be stopped is not a useful clue.
        reason, line = reason[:1], None
    reason, line = _with_idle_lines(code, reason, line)
    printed = "".join(text for _, text in found.run.printed)[:MAX_PRINTED_CHARACTERS]
    details = {"line": line, "printed": printed, "graph": _failing_graph(failure, checked.report["given_as"])}
    return {"reason": sentences(*reason), "details": details, "is_slip": is_idle}


def _failing_graph(failure: TriedProblem, given_as: str | None) -> dict[str, Any] | None:
    """Returns the graph on which the student's search failed, with the student's answer and the correct answer."""
    from halfway.documents.figures import Figure, open_figure

    graph, found = failure
    if not isinstance(graph, GeneratedGraph) or found.kind == "persists":
        return None
    neighbours: dict[str, list[str]] = {state: [] for state in graph.h}
    for state in neighbours:
        neighbours[state] = [str(child) for _, child, _ in found.judge.plan.space.successors(state)]
    return {
        "figure": open_figure(Figure("graph", {}), {"graph": graph.text()}).described(),
        "start": graph.start,
        "goal": graph.goals[0],
        "neighbours": neighbours if given_as == "names" else None,
        "expanded": [str(call.state) for call in found.run.calls] if found.kind != "endless" else None,
        "yours": _returned(found),
        "right": _best(found),
    }


def _returned(found: Finding) -> dict[str, Any]:
    answer = found.run.answer
    if found.kind in ("raises", "endless", "not a path"):
        return {"failure": found.kind}
    return {"path": found.path and found.path.states, "number": answer.numbers[0] if answer.numbers else None}


def _best(found: Finding) -> dict[str, Any]:
    """A path with the fewest edges if the algorithm promises one, and otherwise a cheapest path."""
    searched = found.judge.plan
    counts_edges = promises_fewest_edges(searched) or searched.space.equal_costs
    result: dict[str, Any] = {**finish(plan(searched.space, Options("bfs" if counts_edges else "ucs")))}
    return {"path": result["path"], "number": result["length" if counts_edges else "cost"], "is_cost": not counts_edges}


def on_heuristic(code: str, report: dict[str, Any], space: Space) -> dict[str, Any]:
    """Returns the feedback on a student's heuristic.

    The feedback shows a line that does nothing, a board whose distance is overestimated, or the search work saved.
    """
    details: dict[str, Any] = {"line": None}
    is_always_zero = not any(h > 0 for _, h, _ in report["points"])
    if is_always_zero and idle_lines(code):
        reason, line = _with_idle_lines(code, [Message("h_is_always_zero")], None)
        return {"reason": sentences(*reason), "details": {"line": line}, "is_slip": True}
    if report["admissible"] is not False and not is_always_zero:
        return {"details": details, "comparison": compared_with_usual(space)}
    smallest = report["smallest"]
    if smallest and "distance" in smallest and isinstance(space, Tiles):
        shape, _, goal = space.puzzle
        board = read_puzzle(smallest["state"], shape=str(shape)).puzzle.start
        boards = {"board": describe_board(shape, board), "goal": describe_board(shape, goal)}
        details["overestimate"] = boards | {"h": smallest["h"], "distance": smallest["distance"]}
    return {"details": details}
