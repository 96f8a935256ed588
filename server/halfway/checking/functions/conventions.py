"""Works out how to call a student's function, and what its returned numbers mean, by trying it on trivial problems."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from time import monotonic
from typing import NamedTuple

from halfway.checking.functions.advice import advice_on
from halfway.checking.functions.calling.signatures import (
    BOARD_FORMATS,
    GRAPH_FORMATS,
    Convention,
    conventions_of,
    likely_functions,
    read_call,
)
from halfway.checking.functions.problems.boards import board_problem, layers_around
from halfway.checking.functions.problems.graphs import GeneratedGraph
from halfway.checking.functions.running import Job, Limits, Run, Runner, Source
from halfway.messages import InputError, Message, listed, sentences
from halfway.search.planning.algorithms import ALGORITHMS
from halfway.search.planning.options import Options
from halfway.search.planning.plan import Plan, plan
from halfway.search.problem.choices import choice
from halfway.spaces.tiles.board import Board, Puzzle, Shape, named_goal
from halfway.spaces.tiles.space import Tiles

QUICK, PATIENT = Limits(0.3, 200, 1000), Limits(5, 200, 1000)
"""The limits for the first try and for a longer try.

The first try is short, because a wrong guess at a board's format or goal can make a solver search the whole puzzle.
"""
PROBING_SECONDS = 8
SOLVED, UNDERSTOOD = 2, 1
"""The scores for a run that returns the right answer, and for a run that fails but shows that the call worked."""
MAX_NODE_COUNT = 19
"""The highest count of nodes on any trivial problem. The last problem's cost is higher, which identifies a cost."""
_FORMAT_ERRORS = re.compile("(Type|Key|Value|Attribute)Error")
"""What a correct search raises if it expects some other kind of graph, such as a matrix."""
_PATHS = ["S G 7"], ["S A 2", "A G 5"], ["S B 1", "S A 20", "S C 1", "B D 1", "A G 50", "C E 1"]


class Probe(NamedTuple):
    """A trivial problem, with the length and the cost of its solution."""

    plan: Plan
    source: Source
    length: int
    cost: float


class CallSetup(NamedTuple):
    """How to call a student's function and read its answer, as learned from the trivial problems."""

    convention: Convention
    meanings: Sequence[str | None] = ()
    """The meaning of each returned number: `cost`, `length`, or None for a number that is not checked."""
    uses_our_names: bool = True
    """Whether the function calls `successors` or `predecessors`, rather than another course's names for them."""
    sees_both_sides: bool = True
    """False for a search from both ends that goes backwards through a reversed copy of the graph."""
    has_answered: bool = True
    """Whether the function has returned a readable answer. If so, a later unreadable answer is the function's fault."""
    goal: Board | None = None
    """For a solver that makes its own moves, the goal with which it worked."""
    miscounts: frozenset[float] = frozenset()
    """The amounts by which the returned length was too high on the trivial problems, if any length was wrong."""


class Attempt(NamedTuple):
    """The runs of one calling convention on the trivial problems."""

    convention: Convention
    probes: list[Probe]
    runs: list[Run]

    @property
    def score(self) -> int:
        return sum(_score(self.convention, *each) for each in zip(self.probes, self.runs, strict=False))

    @property
    def is_perfect(self) -> bool:
        return self.score == SOLVED * len(self.probes)


def find_call_setup(
    runner: Runner,
    algorithm: str | None,
    given: Plan | None,
    call: str | None,
    given_as: str | None,
    is_exercise: bool = False,
) -> CallSetup:
    """Finds a way to call the student's search that works, or raises InputError.

    `given` is the user's own problem, if there is one. An exercise tells the student how the function is called, so
    a crash there is a failure of the search, and not a sign that it expects other arguments.
    """
    if given_as:
        given_as = choice("given_as", given_as, (*GRAPH_FORMATS, *BOARD_FORMATS))
    if call:
        functions = [read_call(call, {each.name: each for each in runner.signatures})]
    else:
        functions = [[*conventions_of(each)] for each in likely_functions(runner.signatures, algorithm)]
    attempts = (_best_attempt(runner, _with_formats(each, given_as, algorithm), algorithm, given) for each in functions)
    tried = [*filter(None, attempts)]
    if not tried:
        raise InputError("given_as", "format_unused", text=given_as) if given_as and functions else _no_function(runner)
    best = max(each.score for each in tried)
    # A search of a `problem` may be written for the user's problem alone, and so fail on the trivial ones.
    working = [
        each for each in tried if each.score == best and (best or (given and each.convention.takes == "problem"))
    ]
    if not working and is_exercise and tried[0].convention.takes != "board" and has_crashed(tried[0].runs[0]):
        working = tried[:1]
    if not working:
        raise cannot_check_error(tried[0].convention, tried[0].runs[0])
    if len(working) > 1:
        names = [each.convention.function for each in working]
        raise InputError("call", "several_functions", names=listed(names), example=names[0])
    return _call_setup(working[0], algorithm)


def has_crashed(run: Run) -> bool:
    """Whether the run failed because of an error in the code, and not because the code cannot run in Halfway."""
    return run.fault is not None and not run.fault.cannot_run


def cannot_check_error(convention: Convention, run: Run) -> InputError:
    """The error that explains why a function cannot be checked."""
    # This fault has its own advice, and is not caused by how the function was called.
    if run.fault and run.fault.cannot_run:
        return InputError("code", run.fault.words.code, **run.fault.words.values)
    if run.fault:
        fault = sentences(run.fault.words, *advice_on(run.fault.words))
        line = {"line": run.fault.line} if run.fault.line else {}
        return InputError(
            "code", "call_failed", fault=fault, call=convention.call, signatures=Message("signatures"), **line
        )
    if run.answer.unreadable:
        why = Message("answer_unreadable", call=convention.call, text=run.answer.unreadable)
    else:
        why = Message("answer_only_printed" if run.printed else "answer_not_found", call=convention.call)
    return InputError("code", "cannot_check", why=why, advice=_advice())


def _no_function(runner: Runner) -> InputError:
    calls = [f"{each.name}({', '.join(each.required)})" for each in runner.signatures[:5]]
    why = Message("no_signature_fits", calls=listed(calls)) if calls else Message("no_functions")
    return InputError("code", "cannot_check", why=why, advice=_advice())


def _advice() -> Message:
    return sentences(Message("signatures"), Message("answer_kinds"))


def _with_formats(conventions: list[Convention], given_as: str | None, algorithm: str | None) -> list[Convention]:
    """Pairs each convention with each format to try. A search that ignores costs is tried with plain names first."""
    formats = [each._replace(given_as=name) for each in conventions for name in each.formats or [None]]
    if algorithm and ALGORITHMS[algorithm].finds != "least cost":
        formats.sort(key=lambda each: each.given_as != "names")
    return [each for each in formats if given_as in (None, each.given_as)]


def _best_attempt(
    runner: Runner, conventions: list[Convention], algorithm: str | None, given: Plan | None
) -> Attempt | None:
    attempts: list[Attempt] = []
    deadline = monotonic() + PROBING_SECONDS
    for attempt in _attempts(runner, conventions, algorithm, given):
        if attempt.is_perfect:
            return attempt
        attempts.append(attempt)
        if monotonic() > deadline and attempt.convention.takes == "board":
            break
    return max(attempts, key=lambda each: (each.score, _progress(each.runs[0])), default=None)


def _progress(run: Run) -> float:
    """Returns the line number at which the run failed: infinity if there was no fault, or 0 if the line is unknown.

    A graph in the wrong format fails as soon as it is read, so the run that gets furthest shows the code's own error.
    """
    if not run.fault:
        return inf
    return run.fault.frames[0][0] if run.fault.frames else 0


def _attempts(
    runner: Runner, conventions: list[Convention], algorithm: str | None, given: Plan | None
) -> Iterator[Attempt]:
    slow = []
    for convention in conventions:
        for probes in _board_probes(given) if convention.takes == "board" else [_graph_probes(algorithm)]:
            yield (attempt := _attempt(runner, convention, probes, QUICK))
            if attempt.runs[0].stopped == "endless_loop" and convention.takes == "board":
                slow.append(attempt)
    for convention, probes, _ in slow[:3]:
        yield _attempt(runner, convention, probes, PATIENT)


def _attempt(runner: Runner, convention: Convention, probes: list[Probe], limits: Limits) -> Attempt:
    runs: list[Run] = []
    for probe in probes:
        runs.append(runner.run(Job(probe.plan, probe.source, convention, limits, resets=None)))
        if runs[-1].stopped == "endless_loop":
            break
    return Attempt(convention, probes, runs)


def _graph_probes(algorithm: str | None) -> list[Probe]:
    options, probes = Options(algorithm or "astar"), []
    for rows, length, cost in zip(_PATHS, (1, 2, 2), (7, 7, 70), strict=True):
        costs = {(a, b): int(price) for a, b, price in map(str.split, rows)}
        is_two_way = not algorithm or ALGORITHMS[algorithm].sides == 2
        graph = GeneratedGraph({**costs}, {node: 0 for pair in costs for node in pair}, is_two_way=is_two_way)
        probes.append(Probe(plan(graph.space(), options), graph, length, cost))
    return probes


def _board_probes(given: Plan | None) -> Iterator[list[Probe]]:
    """Boards that are one, two and three moves from the user's goal, or from each of the usual ones."""
    if given and not isinstance(given.space, Tiles):
        return
    shape, goals = Shape(3, 3), []
    if given and isinstance(given.space, Tiles):
        shape, goals = given.space.puzzle.shape, [given.space.puzzle.goal]
    for goal in goals or [named_goal(name, shape) for name in ("blank-last", "blank-first", "spiral")]:
        yield [
            Probe(
                plan(Tiles(Puzzle(shape, layer[-1], goal)), Options("bfs")),
                board_problem(shape, layer[-1], goal),
                at,
                at,
            )
            for at, layer in enumerate(layers_around(shape, goal, 3)[1:], 1)
        ]


def _score(convention: Convention, probe: Probe, run: Run) -> int:
    """Scores a run on a trivial problem: `SOLVED`, `UNDERSTOOD`, or 0 if the call was probably made wrongly."""
    answer = run.answer
    if answer.states or (answer.numbers and answer.numbers[0] in (probe.length, probe.cost)):
        return SOLVED
    if run.is_unsupported or answer.unreadable:
        return 0
    if convention.takes == "board":
        # A wrong number may be the distance to a different goal, and an invalid path may lead to that goal.
        is_nearly_right = answer.numbers and 0 < answer.numbers[0] <= 2 * probe.length + 1
        has_bad_path = "goal" in convention.roles and answer.fault and answer.fault.code != "path_ends_early"
        return UNDERSTOOD if is_nearly_right or has_bad_path else 0
    if answer.fault or (answer.numbers and run.calls):
        return UNDERSTOOD
    if not run.fault and any("G" in text for _, text in run.printed):
        return 0  # It prints its answer, and returns nothing.
    # A search from both ends can look up the start and the goal without understanding either's neighbours.
    ends = {probe.plan.space.start, *probe.plan.space.goals}
    has_followed_an_edge = any(call.state not in ends for call in run.calls)
    may_be_the_format = run.fault and _FORMAT_ERRORS.search(run.fault.words) and not has_followed_an_edge
    return 0 if convention.takes == "graph" and may_be_the_format else UNDERSTOOD


def _call_setup(attempt: Attempt, algorithm: str | None) -> CallSetup:
    """Works out from the best attempt what the function's numbers mean, and how far its steps can be observed."""
    convention, probes, runs = attempt
    answered = [(probe, run.answer) for probe, run in zip(probes, runs, strict=False) if run.answer.numbers]
    has_path = any(answer.states for _, answer in answered)
    finds_least_cost = bool(algorithm and ALGORITHMS[algorithm].finds == "least cost")
    columns = [*zip(*(answer.numbers for _, answer in answered), strict=False)]
    meanings = [_meaning(column, [probe for probe, _ in answered]) for column in columns]
    if columns and not has_path:  # With no path, the first number must be the answer.
        is_cost = finds_least_cost or (meanings[0] or _guess_meaning(columns[0])) == "cost"
        meanings[0] = "cost" if is_cost else "length"
    elif finds_least_cost and columns and not any(meanings) and convention.takes != "board":
        meanings[0] = None if _is_a_count(columns[0]) else "cost"
    sees_both_sides = not any(run.reads_whole_graph for run in runs)
    has_answered = any(run.answer.states or run.answer.numbers for run in runs)
    goal = probes[0].plan.space.goals[0] if convention.takes == "board" else None
    uses_our_names = any(run.uses_our_names for run in runs)
    miscounts = frozenset(answer.numbers[0] - probe.length for probe, answer in answered)
    if has_path or meanings[:1] != ["length"] or not any(miscounts):
        miscounts = frozenset()
    return CallSetup(convention, meanings, uses_our_names, sees_both_sides, has_answered, goal, miscounts)


def _meaning(numbers: Sequence[float], probes: list[Probe]) -> str | None:
    if [*numbers] == [probe.cost for probe in probes]:
        return "cost"
    return "length" if [*numbers] == [probe.length for probe in probes] else None


def _guess_meaning(numbers: Sequence[float]) -> str:
    return "cost" if max(numbers) > MAX_NODE_COUNT else "length"


def _is_a_count(numbers: Sequence[float]) -> bool:
    """Whether the numbers look like node counts, which grow with the graph, or like timings, which are below 1."""
    is_time = all(0 < number < 1 for number in numbers)
    grows = all(a <= b for a, b in pairwise(numbers)) and numbers[0] < numbers[-1]
    return is_time or (grows and numbers[-1] <= MAX_NODE_COUNT)
