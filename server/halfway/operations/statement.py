"""Collects the facts that a question must state because its picture does not show them."""

from typing import TYPE_CHECKING, Any

from halfway.documents.parts import is_worked_by_hand
from halfway.messages import InputError
from halfway.search.planning.plan import Plan
from halfway.spaces.graph.space import Graph
from halfway.spaces.words.space import Words

if TYPE_CHECKING:
    from halfway.documents.question import Question

SHORT_WORD_LIST = 60
"""A list of up to this many words is given whole."""


def statement_of(question: "Question") -> dict[str, Any]:
    """Returns the facts that a question's statement needs, such as the order of children and the word list.

    `is_worked` says whether a part asks the student to run the search, and so whether its rules matter.
    """
    plan = question.plan
    is_worked = any(map(is_worked_by_hand, question.parts))
    if plan is None:
        return {"is_worked": False, "children": None, "parents": None, "words": None, "tests_early": False}
    return {
        "is_worked": is_worked,
        "children": _out_of_order(plan, backward=False),
        "parents": _out_of_order(plan, backward=True) if plan.algorithm.sides == 2 else None,
        "words": _word_list(question, plan.space, is_worked) if isinstance(plan.space, Words) else None,
        "tests_early": plan.tests_early,
        "least_cost": plan.space.least_cost,
    }


def _out_of_order(plan: Plan, backward: bool) -> list[list[Any]] | None:
    """Returns [node, neighbours] for each node whose neighbours are not generated in alphabetical order.

    Returns None if the problem is not a graph.
    """
    graph = plan.space
    if not isinstance(graph, Graph):
        return None
    edges, exceptions = graph.edges(plan.options.order or "", backward), []
    for node in graph.network.nodes:
        neighbours = [end for _, end, _ in edges(node)]
        if neighbours != sorted(neighbours, key=graph.sort_key):
            exceptions.append([node, neighbours])
    return exceptions


def _word_list(question: "Question", ladder: Words, is_worked: bool) -> list[str]:
    """Returns the word list to show with a word-ladder question.

    A long list is cut down to the neighbours of the expanded words, on which the search runs exactly the same.
    """
    if len(ladder.words) <= SHORT_WORD_LIST or not is_worked:
        return ladder.words
    try:
        expanded = [node.state for node in question.worked_search.steps]
    except InputError:
        return ladder.words
    neighbours = {word for state in expanded for _, word, _ in ladder.successors(state)}
    return sorted({ladder.start, *ladder.goals, *neighbours})
