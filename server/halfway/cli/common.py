"""What the commands have in common: exit statuses, the search options and CSV output."""

import io
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, TypeVar, cast

import click

from halfway.messages import InputError, excerpt
from halfway.search.planning.options import BUDGETS
from halfway.search.problem.option import Option
from halfway.spaces import SPACES, USUAL, all_search_options, reading_options, space_options
from halfway.spaces.files import MAX_FILE_BYTES, decode
from halfway.spaces.python.code import may_run

WRONG, BAD_INPUT, OVER_BUDGET, INTERRUPTED = 1, 2, 3, 130
FAILED = 1
"""The machine was at fault, as when the output cannot be written."""
DEFAULT_PORT = 8642

Command = TypeVar("Command", bound=Callable[..., Any])


def together(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def apply(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def _declared(options: dict[str, Option], wanted: Callable[[str], bool]) -> Callable[[Any], Any]:
    """The values are checked by the options rather than by Click, so that every way in gives one message."""
    return together(*(_as_click(name, option) for name, option in options.items() if wanted(name)))


def _as_click(name: str, option: Option) -> Callable[[Any], Any]:
    flag = "--" + name.replace("_", "-")
    if option.kind == "switch":
        return click.option(flag, is_flag=True, help=option.help)
    metavar = option.example or {"choice": "NAME", "seconds": "S"}.get(option.kind, "N")
    listed = f" One of: {', '.join(option.choices)}." if option.choices else ""
    return click.option(flag, metavar=metavar, help=option.help + listed)


goal_options = together(
    click.option(
        "--goal", metavar="BOARD", help="A state; on tiles also blank-last (the default), blank-first or spiral."
    ),
    _declared(reading_options(), lambda name: name in SPACES[USUAL].own_options),
)
rule_options = _declared(all_search_options(), lambda name: name not in BUDGETS)
space_files = together(
    *(
        click.option(f"--{name}", metavar="FILE", help=f"Search the {name} in a file, - or a built-in name.")
        for name in space_options()
    ),
    _declared(reading_options(), lambda name: name not in SPACES[USUAL].own_options),
)
encoding_option = click.option("--encoding", metavar="NAME", help="The file's encoding, if it is misread.")
live_option = click.option(
    "--live", is_flag=True, help="Write the whole app, in which students run their own searches."
)
search_options = together(goal_options, rule_options, _declared(all_search_options(), lambda name: name in BUDGETS))


def read_file(file: BinaryIO, field: str, encoding: str | None) -> str:
    return decode(file.read(MAX_FILE_BYTES + 1), field, encoding)


def space_texts(given: dict[str, Any], encoding: str | None) -> dict[str, str]:
    """The text of each space that the options name. A file wins over a built-in name."""
    texts = {}
    for name in filter(given.get, space_options()):
        try:
            with click.open_file(given[name], "rb") as file:
                texts[name] = read_file(cast(BinaryIO, file), name, encoding)
            if name == "python":  # The user has asked for this file to run.
                click.get_current_context().call_on_close(partial(may_run.reset, may_run.set(True)))
        except OSError:
            if not SPACES[name].built_in(given[name].lower()):
                raise InputError(name, "no_such_file", text=excerpt(given[name], 200)) from None
            texts[name] = given[name]
    return texts


def csv_output(titles: Iterable[object]) -> Callable[[Iterable[object]], object]:
    """Prints the header, and returns what prints a row. The encoding is UTF-8 on every system."""
    import csv

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    write_row = csv.writer(sys.stdout, lineterminator="\n").writerow
    write_row(titles)
    return write_row


def write_file(path: Path, text: str) -> None:
    try:
        path.write_text(text, "utf-8")
    except OSError as error:
        raise InputError("out", "cannot_write", text=excerpt(path, 200), reason=error.strerror) from None
    click.echo(f"Wrote {path} ({path.stat().st_size // 1000:,} KB).", err=True)
