"""Operations on a student's answers to one question of a handed-out document: reading them, and checking practice."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from halfway.documents.parts.reading.states import names_in
from halfway.documents.parts.reading.text import text_of
from halfway.messages import InputError
from halfway.operations.request import Reply, Request, errors_as_replies
from halfway.search.engine.presenter import presenter_of
from halfway.search.planning.plan import Plan
from halfway.search.problem.choices import whole_number
from halfway.search.problem.node import State
from halfway.spaces.graph.space import Graph

if TYPE_CHECKING:
    from halfway.documents.question import Question

MAX_OFFERED_STATES = 200


@errors_as_replies
def read(request: Request) -> Reply:
    """Returns how each answer was parsed. No answer key is used, so this also works for homework.

    `states` lists the states that the student can click. It is empty for a graph, whose picture shows every state.
    """
    question, _ = _question(request)
    answers = _answers(request, question)
    readings = [question.read(place, given) for place, given in enumerate(answers)]
    plan, states = question.plan, []
    if plan and not isinstance(plan.space, Graph):
        # A half-typed word makes an answer unreadable, but the states that the answer names should still be offered.
        named = {name for given in answers for name in names_in(plan.space, text_of(given)) or ()}
        states = _states_to_offer(plan, named)
    return {"readings": readings, "states": states}


@errors_as_replies
def check(request: Request) -> Reply:
    """Marks a practice question.

    A mark for code is `pending`, and holds a job. The page runs the job and repeats the request, with the result in
    `reports` under the part's index.
    """
    question, is_homework = _question(request)
    if is_homework:
        raise InputError("set", "homework_is_not_marked")
    reports, marks = request.values.get("reports"), []
    for place, given in enumerate(_answers(request, question)):
        report = reports.get(str(place)) if isinstance(reports, dict) else None
        run_code = _runner_returning(report) if isinstance(report, dict) else None
        marks.append(question.mark(place, given, run_code, may_retry=True))
    return {"marks": [mark._asdict() for mark in marks]}


def _runner_returning(report: dict[str, Any]) -> Callable[[dict[str, Any]], dict[str, Any]]:
    """Returns a code runner that replies with `report`, for code that the page has already run."""
    return lambda job: report


def _question(request: Request) -> tuple["Question", bool]:
    """The student's version of the question in the scene that is asked for, and whether it is homework."""
    from halfway.documents.copies import read_copy
    from halfway.documents.document import version_for

    document, is_homework = read_copy(request.text("set"))
    scene = document.scenes[whole_number("question", request.text("question") or 1, 1, len(document.scenes)) - 1]
    if not scene.is_question:
        raise InputError("question", "bad_value", name="question", text=request.text("question"))
    return scene.question(version_for(request.text("student"), scene)), is_homework


def _answers(request: Request, question: "Question") -> list[Any]:
    """One answer for each part, with None where none was given."""
    given = request.values.get("answers")
    answers = given if isinstance(given, list) else []
    return [answers[place] if place < len(answers) else None for place in range(len(question.parts))]


def _states_to_offer(plan: Plan, named: set[str]) -> list[dict[str, Any]]:
    """The states to offer for clicking: the search's roots, and the neighbours of the states that an answer names."""
    space = plan.space
    offered: dict[str, State] = {}
    for is_backward in (False, True) if plan.algorithm.sides == 2 else (False,):
        edges = space.edges(plan.options.order or "", is_backward)
        states = list(space.goals) if is_backward else [space.start]
        for state in states:
            if space.text(state) in named and len(states) < MAX_OFFERED_STATES:
                states += [child for _, child, _ in edges(state) if child not in states]
        offered |= {space.text(state): state for state in states}
    presenter = presenter_of(space)
    return [{"name": name, "state": presenter.state(state, 0).get("board", name)} for name, state in offered.items()]
