"""Random problems for the exam question: list the states in the order that an algorithm expands them.

A seed must give the same questions in every release, so the order of the random draws here cannot change.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from halfway.checking.logs.rules import expansions
from halfway.documents.random_graphs import LONG, SMALL, random_graph
from halfway.search.engine.run import finish
from halfway.search.planning.algorithms import ALGORITHMS
from halfway.search.planning.plan import Plan
from halfway.search.problem.choices import choice
from halfway.spaces import read_plan
from halfway.spaces.tiles.board import Board, Shape, named_goal, write
from halfway.spaces.tiles.distances import boards_at

ON_GRAPHS = ("bfs", "dfs", "ucs", "greedy", "astar")
ONE_SIDED_ALGORITHMS = tuple(name for name, algorithm in ALGORITHMS.items() if algorithm.sides == 1)
GENERATABLE = tuple(ALGORITHMS)
"""The algorithms for which a document's questions can be generated, including bidirectional searches."""
MAX_STEPS_BY_HAND = 16
"""The most steps that a generated question takes."""
MAX_QUESTIONS = 18
"""The most generated questions that fit in the students' link."""
_SHAPE = Shape(3, 3)
_GOAL = named_goal("blank-last", _SHAPE)


class OrderQuestion(NamedTuple):
    """The options of one search, as text. An empty string means that the option does not apply."""

    start: str
    goal: str
    graph: str
    algorithm: str
    heuristic: str
    order: str
    goal_test: str
    ties: str
    repeats: str

    def plan(self) -> Plan:
        return read_plan(**{name: value for name, value in self._asdict().items() if value})


def questions(
    count: int, seed: int, algorithms: Sequence[str] = (), course: str | None = None
) -> Iterator[OrderQuestion]:
    """Yields questions that use the algorithms in turn, each on a new graph.

    If `algorithms` is empty, the questions use the five in `ON_GRAPHS`, and then A* on an easy board.
    """
    random, asked = Random(seed), set[tuple[str, str]]()
    for algorithm in islice(cycle([*algorithms] or [*ON_GRAPHS, None]), count):
        while True:
            question = (
                _on_graph(distinguishing_graph(random, algorithm), algorithm, course)
                if algorithm
                else _on_board(random)
            )
            if (question.start, question.graph) not in asked and _is_short(question):
                break
        asked.add((question.start, question.graph))
        yield question


def other_versions(first: OrderQuestion, count: int, random: Random) -> list[OrderQuestion]:
    """Returns `count` distinct questions with the algorithm and rules of `first`, on other graphs or boards."""
    if count and not first.graph:
        return random.sample([each for each in _near_boards() if each != first], count)
    versions = [first]
    while len(versions) <= count:
        version = first._replace(graph=distinguishing_graph(random, first.algorithm))
        if version not in versions and _is_short(version):
            versions.append(version)
    return versions[1:]


def read_algorithms(text: str | None, choices: Sequence[str] = ONE_SIDED_ALGORITHMS) -> list[str]:
    return [choice("algorithm", name, choices) for name in re.findall(r"[^,\s]+", text or "")]


def _is_short(question: OrderQuestion) -> bool:
    result = finish(question.plan()._replace(max_states=200))
    fewest = 3 if question.algorithm in ONE_SIDED_ALGORITHMS else 5
    return result["status"] == "solved" and fewest <= result["expanded"] <= MAX_STEPS_BY_HAND


def answer(plan: Plan) -> list[str]:
    """The states expanded, and then the goal."""
    return [plan.space.text(state) for state in (*expansions(plan), *plan.space.goals[:1])]


def _on_graph(graph: str, algorithm: str, course: str | None = None) -> OrderQuestion:
    """A question on this graph, under the course's rules.

    If `course` is None, the question uses graph search where that is usual, and breaks every tie alphabetically.
    """
    kind = ALGORITHMS[algorithm]
    has_goal_test = "goal_test" in kind.rules
    question = OrderQuestion("S", "G", graph, algorithm, "given" if kind.informed else "", "", "", "", "")
    if course:
        rules = read_plan("S", "G", graph=graph, algorithm=algorithm, course=course).options
        goal_test = rules.goal_test if has_goal_test else ""
        return question._replace(
            order=rules.order or "", goal_test=goal_test or "", ties=rules.ties or "", repeats=rules.repeats or ""
        )
    question = question._replace(repeats="closed" if algorithm == "dfs" else kind.repeats or "")
    if kind.frontier == "priority":
        return question._replace(ties="alphabetical", order="alphabetical" if kind.sides == 2 else "")
    return question._replace(order="alphabetical", goal_test="expand" if has_goal_test else "")


def distinguishing_graph(random: Random, asked: str) -> str:
    """Returns a random graph on which the algorithms in `ON_GRAPHS` all expand states in different orders.

    If `asked` names a bidirectional search, returns a longer random graph instead, without that guarantee.
    """
    if asked not in ONE_SIDED_ALGORITHMS:
        return random_graph(random, LONG)
    while True:
        graph = random_graph(random, SMALL)
        orders = {name: tuple(answer(_on_graph(graph, name).plan())) for name in ON_GRAPHS}
        is_long = asked not in orders or len(orders[asked]) >= (4 if asked == "greedy" else 6)
        if is_long and len(set(orders.values())) == len(ON_GRAPHS):
            return graph


def _on_board(random: Random) -> OrderQuestion:
    """Returns an A* question that is easy to work by hand, but expands at least one board off the solution path."""
    while True:
        distance = random.choice((4, 5, 6))
        question = _from_board(random.choice(boards_at(_SHAPE, _GOAL, distance)))
        if distance + 1 < len(answer(question.plan())) <= 9:
            return question


@cache
def _near_boards() -> list[OrderQuestion]:
    """Returns the A* questions on boards from which a question's other versions are drawn.

    They may be a little longer than those of `_on_board`, so that there are enough for a class.
    """
    return [
        question
        for distance in range(4, 9)
        for question in map(_from_board, boards_at(_SHAPE, _GOAL, distance))
        if distance + 1 < len(answer(question.plan())) <= 14
    ]


def _from_board(start: Board) -> OrderQuestion:
    boards = write(_SHAPE, start), write(_SHAPE, _GOAL)
    return OrderQuestion(*boards, "", "astar", "misplaced", "UDLR", "", "oldest", "reopen")
