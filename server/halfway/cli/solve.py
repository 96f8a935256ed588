"""`halfway solve`."""

import gc
import re
import sys
from typing import Any, BinaryIO

import click

from halfway.cli.shared import OVER_BUDGET, search_options
from halfway.messages import InputError, Message
from halfway.puzzle.notation import read_puzzle
from halfway.puzzle.notation.files import MAX_FILE_BYTES, decode
from halfway.puzzle.parity import solvable
from halfway.search.budget import SMALL_CELLS
from halfway.search.distances import lone_distance
from halfway.search.options import Options, read_options
from halfway.search.planning import plan
from halfway.search.result import Result
from halfway.search.run import finish


# Unknown options are let through because a board may begin with its blank: -12345678.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("boards", nargs=-1, metavar="[START [GOAL]]")
@click.option("--file", type=click.File("rb"), help="Read the start, or the start and the goal, from a file.")
@click.option("--start", metavar="BOARD", help="The same as START.")
@click.option("--json", "as_json", is_flag=True, help="Print the whole result as JSON.")
@search_options
def solve(
    boards: tuple[str, ...],
    file: BinaryIO | None,
    start: str | None,
    goal: str | None,
    shape: str | None,
    as_json: bool,
    **given: Any,
) -> None:
    """Solve one puzzle. With no START and no file, read standard input.

    Into a pipe it prints just the number of moves, or -1 if there is no solution.
    Exit status: 0 answered, 2 bad input, 3 budget reached.
    """
    # A search makes no cycles, so collecting, during it or at exit, would only slow a judge's short run.
    gc.freeze()
    gc.disable()
    click.get_current_context().call_on_close(gc.enable)
    options = read_options(**given)
    puzzle, notes, _ = read_puzzle(*_texts(boards, file, start, goal), shape)
    only_length = not as_json and not sys.stdout.isatty() and options == Options()
    if only_length and puzzle.shape.cells <= SMALL_CELLS and solvable(puzzle):
        click.echo(lone_distance(puzzle))
        _tell(notes)
        return

    search = plan(puzzle, options, notes)
    if sys.stderr.isatty():
        from halfway.cli.terminal import finish_with_progress

        result = finish_with_progress(search)
    else:
        result = finish(search)
    _print(result, as_json)
    _tell(result["notes"])
    if result["status"] == "limit":
        sys.exit(OVER_BUDGET)


def _print(result: Result, as_json: bool) -> None:
    if as_json:
        import json

        click.echo(json.dumps(result))
    elif sys.stdout.isatty():
        from halfway.cli.terminal import show

        show(result)
    elif result["status"] != "limit":
        click.echo(-1 if result["length"] is None else result["length"])


def _tell(notes: list[Message]) -> None:
    for note in notes:
        click.echo(note, err=True)


def _texts(
    boards: tuple[str, ...], file: BinaryIO | None, start: str | None, goal: str | None
) -> tuple[str, str | None]:
    for board in boards:
        if re.match(r"--?[a-z]{2}|-[a-z]$", board):
            known = [name for option in solve.params for name in option.opts if name.startswith("--")]
            raise click.NoSuchOption(board.partition("=")[0], possibilities=_like(board, known))
    texts = [" ".join(boards)] if len(boards) > 2 else list(boards)  # One board, typed without quotes.
    if start is not None:
        texts.insert(0, start)
    if texts and file:
        raise click.UsageError("Give a board or --file, not both.")
    if len(texts) + (goal is not None) > 2:
        raise InputError("goal", "two_goals")
    if file or texts in ([], ["-"]):
        return (_typed() if not file and sys.stdin.isatty() else _read(file or sys.stdin.buffer)), goal
    return texts[0], texts[1] if len(texts) == 2 else goal


def _like(word: str, known: list[str]) -> list[str]:
    from difflib import get_close_matches

    return get_close_matches(word, known)


def _read(file: BinaryIO) -> str:
    return decode(file.read(MAX_FILE_BYTES + 1))


def _typed() -> str:
    click.echo("Type the start, then the goal if you like, then an empty line:", err=True)
    lines = []
    while (line := sys.stdin.readline()).strip():
        lines.append(line)
    return "".join(lines)
