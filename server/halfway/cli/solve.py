"""`halfway solve`."""

import gc
import re
import sys
from pathlib import Path
from typing import Any, BinaryIO

import click

from halfway.cli.common import OVER_BUDGET, encoding_option, refuse_options, search_options, space_files
from halfway.cli.files import note_unused_encoding, read_file, space_texts
from halfway.cli.wording import print_note
from halfway.messages import InputError, Message
from halfway.search.engine.result import Result
from halfway.search.engine.run import finish
from halfway.spaces import read_plan, reading_options, space_options


# Unknown options are let through because a board may begin with its blank: -12345678.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("boards", nargs=-1, metavar="[START [GOAL]]")
@click.option("--file", type=click.File("rb"), help="Read the start, or the start and the goal, from a file.")
@click.option("--json", "as_json", is_flag=True, help="Print the whole result as JSON.")
@click.option("--judge", metavar="NAME", help="Use an online judge's format. halfway check --help lists the judges.")
@encoding_option
@space_files
@search_options
def solve(as_json: bool, judge: str | None, **given: Any) -> None:
    """Solve one puzzle, graph, maze or word ladder.

    With no START and no file, a board is read from standard input.

    If the output is piped or redirected, only the cost is printed, or -1 if there is no solution. For sliding tiles,
    the cost is the number of moves.

    The exit status is 0 if there is an answer, 2 if the input is bad, and 3 if the search reached a limit.
    """
    # A search creates no reference cycles, so garbage collection would only slow the command down.
    gc.freeze()
    gc.disable()
    click.get_current_context().call_on_close(gc.enable)
    if judge:
        return _answer_for_judge(judge, **given)
    search = read_plan(**search_arguments(**given))
    if sys.stderr.isatty():
        from halfway.cli.terminal import finish_with_progress

        result = finish_with_progress(search)
    else:
        result = finish(search)
    _print(result, as_json)
    for note in result["notes"]:
        print_note(note)
    if result["status"] == "limit":
        sys.exit(OVER_BUDGET)


def _answer_for_judge(
    judge: str, boards: tuple[str, ...], file: BinaryIO | None, encoding: str | None, **given: Any
) -> None:
    from halfway.cli.judged import answer_cases

    refuse_options(["as_json"], "with --judge, which prints what that judge expects")
    problem = {name: given.pop(name) for name in ("goal", *reading_options(), *space_options())}
    if misplaced := next((name for name, value in problem.items() if value), None):
        raise click.UsageError(
            f"--{misplaced} cannot be used with --judge, because the judge's input gives the puzzle."
        )
    if boards and file:
        raise click.UsageError("Give a board or --file, not both.")
    if len(boards) == 1 and Path(boards[0]).is_file():  # Princeton's judge passes the name of a file.
        with Path(boards[0]).open("rb") as named:
            text = read_file(named, "start", encoding)
    else:
        text = " ".join(boards) or read_file(file or sys.stdin.buffer, "start", encoding)
    note_unused_encoding(encoding)
    answer_cases(judge, text, given)


def search_arguments(
    boards: tuple[str, ...],
    file: BinaryIO | None,
    goal: str | None,
    encoding: str | None,
    **given: Any,
) -> dict[str, Any]:
    """Converts a command's arguments to those of `read_plan`, reading any files that they name."""
    texts = space_texts(given, encoding)
    start = None
    if boards or file or not texts:
        if texts and len(boards) > 2:
            raise click.UsageError("Give a start and a goal. Put quotes around a name with spaces.")
        start, goal = _start_and_goal(boards, file, goal, encoding)
    note_unused_encoding(encoding)
    return {"start": start, "goal": goal, **given, **texts}


def _print(result: Result, as_json: bool) -> None:
    if as_json:
        import json

        click.echo(json.dumps(result))
    elif sys.stdout.isatty():
        from halfway.cli.terminal import show

        show(result)
    elif result["status"] != "limit":
        click.echo(-1 if result["cost"] is None else round(result["cost"], 9))


def _start_and_goal(
    boards: tuple[str, ...], file: BinaryIO | None, goal: str | None, encoding: str | None
) -> tuple[str, str | None]:
    for board in boards:
        if re.match(r"--?[a-z]{2}|-[a-z]$", board):
            known = [name for option in solve.params for name in option.opts if name.startswith("--")]
            raise click.NoSuchOption(board.partition("=")[0], possibilities=_similar_flags(board, known))
    texts = [" ".join(boards)] if len(boards) > 2 else list(boards)  # One board, typed without quotes.
    if texts and file:
        raise click.UsageError("Give a board or --file, not both.")
    if len(texts) == 2 and goal is not None:
        raise InputError("goal", "two_goals")
    if file or texts in ([], ["-"]):
        is_typed = not file and sys.stdin.isatty()
        text = _read_from_keyboard() if is_typed else read_file(file or sys.stdin.buffer, "start", encoding)
        # Two lines such as "1 2 3 4 5 6 7 8 x" may be two cases for an online judge.
        if re.fullmatch(r"(?:\s*(?:[1-8x] +){8}[1-8x]){2}\s*", text) and text.count("x") == 2:
            click.echo(Message("pair_or_cases"), err=True)
        return text, goal
    return texts[0], texts[1] if len(texts) == 2 else goal


def _similar_flags(word: str, known: list[str]) -> list[str]:
    from difflib import get_close_matches

    return get_close_matches(word, known)


def _read_from_keyboard() -> str:
    click.echo("Type the start, then the goal (optional), then an empty line:", err=True)
    lines = []
    while (line := sys.stdin.readline()).strip():
        lines.append(line)
    return "".join(lines)
