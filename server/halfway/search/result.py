"""The result of a search, as the API and `--json` give it."""

from itertools import accumulate
from typing import Literal, TypedDict

from halfway.messages import Message
from halfway.puzzle.board import Puzzle, replay
from halfway.puzzle.parity import solvable, ways_out, why_unsolvable
from halfway.search.algorithms import ALGORITHMS
from halfway.search.engine import Ending, Tally
from halfway.search.heuristics import manhattan
from halfway.search.options import Options
from halfway.search.planning import best_method

SIDES = ("forward", "backward")


class Limit(TypedDict):
    budget: Literal["max_states", "max_seconds"]
    at_least: int | None
    """No solution is shorter. None where parity rules out any."""
    suggestion: dict[str, str] | None
    """Options likely to succeed."""


class Result(TypedDict):
    status: Literal["solved", "unsolvable", "limit"]
    algorithm: str
    heuristic: str | None
    rows: int
    cols: int
    start: list[int]
    goal: list[int]
    length: int | None
    moves: str | None
    optimal: bool
    expanded: int
    generated: int
    reached: int
    meeting: list[int] | None
    layers: dict[str, list[int]]
    limit: Limit | None
    notes: list[Message]


def describe(
    puzzle: Puzzle, options: Options, max_states: int, notes: list[Message], ending: Ending, tally: Tally
) -> Result:
    shape, start, goal = puzzle
    moves, notes, limit = ending.moves, notes.copy(), None
    optimal = ALGORITHMS[options.algorithm].optimal
    if moves is not None and not optimal:
        notes.append(Message("not_shortest", algorithm=options.algorithm))
    if ending.reason in ("states", "seconds"):
        limit = _limit(puzzle, options, ending, tally)
        notes += _limit_notes(limit, options, max_states)
    if moves is None and not solvable(puzzle):
        notes += [why_unsolvable(puzzle), *ways_out(puzzle)]
        if not options.exhaust:
            notes.append(Message("try_exhaust"))
    met = None if moves is None or ending.meeting is None else replay(shape, start, moves[: ending.meeting])[-1]
    return {
        "status": "limit" if limit else "unsolvable" if moves is None else "solved",
        "algorithm": options.algorithm,
        "heuristic": options.heuristic,
        "rows": shape.rows,
        "cols": shape.cols,
        "start": list(start),
        "goal": list(goal),
        "length": None if moves is None else len(moves),
        "moves": moves,
        "optimal": moves is not None and optimal,
        "expanded": sum(tally.expanded),
        "generated": sum(tally.generated),
        "reached": sum(tally.reached),
        "meeting": None if met is None else list(met),
        "layers": dict(zip(SIDES, tally.layers, strict=True)),
        "limit": limit,
        "notes": notes,
    }


def _limit(puzzle: Puzzle, options: Options, ending: Ending, tally: Tally) -> Limit:
    possible = solvable(puzzle)
    return {
        "budget": "max_states" if ending.reason == "states" else "max_seconds",
        "at_least": _at_least(puzzle, options, ending, tally) if possible else None,
        "suggestion": _suggestion(puzzle, options) if possible else None,
    }


def _at_least(puzzle: Puzzle, options: Options, ending: Ending, tally: Tally) -> int:
    shape, start, goal = puzzle
    algorithm = ALGORITHMS[options.algorithm]
    bound = tally.bound
    if algorithm.frontier == "queue":
        # A side has reached all of depth d once it has expanded everything shallower.
        sides = list(zip(tally.layers, tally.expanded, strict=True))
        bound = sum(total <= expanded for layers, expanded in sides for total in accumulate(layers))
        # No path is that short, unless a late goal test has yet to look at the deepest complete layer.
        bound += algorithm.sides == 2 or options.goal_test == "generate"
        # A step cut short by the budget may have been the one that seemed to complete a layer.
        ends_layer = [expanded in accumulate(layers) for layers, expanded in sides if expanded]
        bound -= ending.reason == "states" and (any if options.alternate == "node" else all)(ends_layer)
    # Every move changes the Manhattan distance by one, so every solution's length has its parity.
    distance = manhattan(shape, goal)(start)
    return max(distance, bound + (bound - distance) % 2)


def _suggestion(puzzle: Puzzle, options: Options) -> dict[str, str] | None:
    method = best_method(puzzle.shape)
    tried = (options.algorithm, options.heuristic) == (method["algorithm"], method.get("heuristic"))
    return None if tried else method


def _limit_notes(limit: Limit, options: Options, max_states: int) -> list[Message]:
    if limit["budget"] == "max_states":
        notes = [Message("limit_states", states=max_states)]
    else:
        notes = [Message("limit_seconds", seconds=options.max_seconds)]
    if limit["at_least"] is not None:
        notes.append(Message("at_least", moves=limit["at_least"]))
        advice = limit["suggestion"] or {}
        code = "try_method" if "heuristic" in advice else "try_algorithm" if advice else "try_budget"
        notes.append(Message(code, budget=limit["budget"], **advice))
    return notes
