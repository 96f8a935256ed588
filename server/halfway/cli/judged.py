"""`halfway solve --judge`: reads cases and prints answers in an online judge's format."""

from time import perf_counter
from typing import Any, cast

import click
import psutil

from halfway.checking.judges import first_in_alphabet, judge_named, read_cases
from halfway.checking.programs.columbia import METHODS, report_of
from halfway.cli.common import refuse_options
from halfway.cli.wording import print_note
from halfway.messages import InputError
from halfway.search.engine.run import finish
from halfway.search.planning.plan import Plan
from halfway.spaces import read_plan
from halfway.spaces.tiles.board import Puzzle
from halfway.spaces.tiles.budget import SMALL_CELLS
from halfway.spaces.tiles.distances import tabled_moves
from halfway.spaces.tiles.presenter import TilesResult


def answer_cases(name: str, text: str, options: dict[str, Any]) -> None:
    judge = judge_named(name)
    if judge.accepts == "least":
        refuse_options(options, f"with --judge {name}, which accepts only one path")
    if judge.gives == "arguments":
        if str(options["course"] or "columbia").lower() != "columbia":
            refuse_options(["course"], f"with --judge {name}, which has its own rules")
        method, _, board = text.strip().partition(" ")
        return _answer_as_columbia(board if method in METHODS else text, METHODS.get(method), options)
    cases = list(read_cases(judge, text))
    for number, puzzle in enumerate(cases, 1):
        if judge.accepts == "least":
            moves = first_in_alphabet(puzzle)
        elif len(cases) > 5 and puzzle.shape.cells <= SMALL_CELLS and not any(options.values()):
            moves = tabled_moves(puzzle)
        else:
            moves = _solve_case(puzzle, options, is_first=number == 1)["moves"]
        click.echo(judge.write_answer(puzzle, moves, number))


def _print_notes(search: Plan) -> Plan:
    for note in search.notes:
        print_note(note)
    return search


def _solve_case(puzzle: Puzzle, options: dict[str, Any], is_first: bool) -> TilesResult:
    """Every case has the same options, so the notes on them are printed only for the first."""
    search = read_plan(list(puzzle.start), list(puzzle.goal), str(puzzle.shape), **options)
    result = finish(_print_notes(search) if is_first else search)
    if result["limit"]:
        raise InputError("start", "mark_too_hard")
    return cast(TilesResult, result)


def _answer_as_columbia(board: str, method: str | None, options: dict[str, Any]) -> None:
    began = perf_counter()
    rules = options | {"course": "columbia", "algorithm": options["algorithm"] or method or "bfs"}
    result = cast(TilesResult, finish(_print_notes(read_plan(board, **rules))))
    lines = {
        **report_of(result),
        "running_time": f"{perf_counter() - began:.8f}",
        "max_ram_usage": f"{psutil.Process().memory_info().rss / 2**20:.8f}",
    }
    click.echo("\n".join(f"{name}: {value}" for name, value in lines.items()))
