"""`halfway solve --judge`."""

from time import perf_counter
from typing import Any, cast

import click
import psutil

from halfway.messages import InputError
from halfway.search.engine.run import finish
from halfway.spaces import read_plan
from halfway.spaces.tiles.board import Puzzle
from halfway.spaces.tiles.budget import SMALL_CELLS
from halfway.spaces.tiles.distances import tabled_moves
from halfway.spaces.tiles.presenter import TilesResult
from halfway.teaching.checking.programs.columbia import METHODS, report_of
from halfway.teaching.judges import first_in_alphabet, judge_named, read_cases


def answer_cases(name: str, text: str, options: dict[str, Any]) -> None:
    judge = judge_named(name)
    if judge.gives == "arguments":
        method, _, board = text.strip().partition(" ")
        return _as_columbia(board if method in METHODS else text, METHODS.get(method), options)
    cases = list(read_cases(judge, text))
    for number, puzzle in enumerate(cases, 1):
        if judge.accepts == "least":
            moves = first_in_alphabet(puzzle)
        elif len(cases) > 5 and puzzle.shape.cells <= SMALL_CELLS and not any(options.values()):
            moves = tabled_moves(puzzle)
        else:
            moves = _solved(puzzle, options)["moves"]
        click.echo(judge.write_answer(puzzle, moves, number))


def _solved(puzzle: Puzzle, options: dict[str, Any]) -> TilesResult:
    result = finish(read_plan(list(puzzle.start), list(puzzle.goal), str(puzzle.shape), **options))
    if result["limit"]:
        raise InputError("start", "mark_too_hard")
    return cast(TilesResult, result)


def _as_columbia(board: str, method: str | None, options: dict[str, Any]) -> None:
    began = perf_counter()
    rules = options | {"course": "columbia", "algorithm": options["algorithm"] or method or "bfs"}
    result = cast(TilesResult, finish(read_plan(board, **rules)))
    lines = {
        **report_of(result),
        "running_time": f"{perf_counter() - began:.8f}",
        "max_ram_usage": f"{psutil.Process().memory_info().rss / 2**20:.8f}",
    }
    click.echo("\n".join(f"{name}: {value}" for name, value in lines.items()))
