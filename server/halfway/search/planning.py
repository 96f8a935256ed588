"""Settles everything that a request left to a default, `auto` above all."""

from typing import NamedTuple

from halfway.messages import InputError, Message
from halfway.puzzle.board import Puzzle, Shape
from halfway.puzzle.parity import solvable
from halfway.search.algorithms import ALGORITHMS
from halfway.search.budget import KERNEL_CELLS, SMALL_CELLS, default_states
from halfway.search.options import Options
from halfway.search.selection import textbook_engine

EASY_STATES = 3_000
"""A puzzle that linear conflict solves within this many states is not worth loading a pattern database for."""


class Plan(NamedTuple):
    puzzle: Puzzle
    options: Options
    max_states: int
    notes: list[Message]


def plan(puzzle: Puzzle, options: Options, notes: list[Message] | None = None) -> Plan:
    notes = list(notes or [])
    if options.algorithm == "auto":
        options = _automatic(puzzle, options)
    algorithm = ALGORITHMS[options.algorithm]
    if options.heuristic and not algorithm.informed:
        notes.append(Message("heuristic_unused", algorithm=options.algorithm, heuristic=options.heuristic))
    options = options._replace(heuristic=(options.heuristic or "manhattan") if algorithm.informed else None)
    if options.heuristic == "pattern-database" and puzzle.shape.cells > KERNEL_CELLS:
        raise InputError("heuristic", "tables_too_large", shape=puzzle.shape)
    return Plan(puzzle, options, options.max_states or default_states(algorithm, puzzle.shape), notes)


def best_method(shape: Shape) -> dict[str, str]:
    """The surest way to a shortest path on a board of this size."""
    if shape.cells <= SMALL_CELLS:
        return {"algorithm": "bidirectional"}
    return {
        "algorithm": "idastar",
        "heuristic": "pattern-database" if shape.cells <= KERNEL_CELLS else "linear-conflict",
    }


def _automatic(puzzle: Puzzle, options: Options) -> Options:
    """Depends on the puzzle alone, never on what is cached, so the same request always gives the same counts."""
    if options.heuristic:
        return options._replace(algorithm="idastar")
    if not solvable(puzzle):
        return options._replace(algorithm="bidirectional")
    method = best_method(puzzle.shape)
    best = options._replace(algorithm=method["algorithm"], heuristic=method.get("heuristic"))
    if best.heuristic != "pattern-database":
        return best
    light = best._replace(heuristic="linear-conflict")
    trial = textbook_engine(puzzle, light, EASY_STATES)
    while trial.ending is None:
        trial.advance(EASY_STATES, record=False)
    return light if trial.ending.reason == "solved" else best
