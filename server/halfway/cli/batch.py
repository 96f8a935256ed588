"""`halfway batch`."""

import sys
from collections.abc import Iterator
from typing import Any, BinaryIO

import click

from halfway.cli.common import BAD_INPUT, OVER_BUDGET, encoding_option, search_options
from halfway.cli.files import csv_output
from halfway.cli.wording import print_note, with_flags
from halfway.marking.columns import find_columns, is_header
from halfway.marking.tables import Table, is_empty, read_table
from halfway.messages import InputError, Message, excerpt
from halfway.search.planning.options import Options, read_options
from halfway.search.planning.plan import UNUSED_OPTION_CODES
from halfway.spaces.tiles.board import usual_goal, write
from halfway.spaces.tiles.budget import SMALL_CELLS
from halfway.spaces.tiles.distances import solve, tabled_moves
from halfway.spaces.tiles.notation import PuzzleReading, read_goal, read_puzzle
from halfway.spaces.tiles.space import Tiles

COLUMNS = ("line", "start", "goal", "status", "length", "moves", "expanded", "generated", "reached", "note")
_NOTES_ABOUT_RULES = (*UNUSED_OPTION_CODES, "rule_voids", "within_weight")
"""The codes of the notes that a row shows even when its search succeeded."""


@click.command()
@click.argument("file", type=click.File("rb"))
@search_options
@encoding_option
def batch(file: BinaryIO, goal: str | None, shape: str | None, encoding: str | None, **given: Any) -> None:
    """Solve many sliding-tile puzzles and print CSV.

    Each line of FILE holds one board, or a start and a goal. FILE may also be a CSV or .xlsx table with a start
    column, or - for standard input.

    The exit status is 2 if any line could not be read, and otherwise 3 if any search reached a limit.
    """
    options = read_options(Tiles, **given)
    try:
        read_goal(goal, shape)
    except InputError as error:
        if error.code != "which_shape":  # Each line's own board may settle the shape.
            raise
    table = read_table(file, lambda titles: is_header(titles, "start"), encoding)
    for note in table.notes:
        print_note(note)
    if sys.stderr.isatty() and not file.isatty():
        from halfway.cli.terminal import with_progress

        table = table._replace(rows=with_progress(table.rows, file))
    write_row = csv_output(COLUMNS)
    statuses = set()
    piped = not file.seekable()
    for number, reading in _readings(table, goal, shape, options.course):
        row = _row(reading, options)
        write_row((number, *row))
        statuses.add(row[2])
        if row[2] in ("error", "limit"):
            click.echo(f"line {number}: {row[-1]}", err=True)
        if piped:
            sys.stdout.flush()  # The next line of input may not arrive for a while.
    if not statuses:
        raise InputError("file", "empty")
    if "error" in statuses:
        sys.exit(BAD_INPUT)
    if "limit" in statuses:
        sys.exit(OVER_BUDGET)


def _readings(
    table: Table, goal: str | None, shape: str | None, course: str | None
) -> Iterator[tuple[int, PuzzleReading | InputError]]:
    """Yields each line's number and its puzzle. Skips empty lines, comments and any text above the first board."""
    columns = find_columns(table.titles) if table.titles else None
    if columns:
        click.echo(columns.used("start", "goal"), err=True)
    has_seen_board, defaulted = False, 0
    for number, cells in table.rows:
        text, own_goal = ",".join(cells), ""
        if is_empty(cells) or cells == table.titles or (columns and text.startswith(("# ", "//"))):
            continue
        if columns and len(columns.titles) > 1:  # With only one column, commas are part of the board.
            text, own_goal = (columns.cell(cells, kind).strip().removeprefix("'") for kind in ("start", "goal"))
        try:
            reading = read_puzzle(text, own_goal or goal, shape, course)
        except InputError as error:
            is_title_or_comment = not has_seen_board or text.lstrip().startswith(("#", "//"))
            if error.code == "no_board" and not columns and is_title_or_comment:
                click.echo(Message("skipped_line", line=number, text=excerpt(text.strip())), err=True)
            elif error.code != "empty" or columns:
                yield number, error
            continue
        has_seen_board = True
        if not own_goal and not reading.paired:
            defaulted += 1
        yield number, reading
    if columns and defaulted:
        click.echo(Message("default_goal_used", count=defaulted, goal=excerpt(goal or usual_goal(course))), err=True)


def _row(reading: PuzzleReading | InputError, options: Options) -> tuple[Any, ...]:
    if isinstance(reading, InputError):
        return "", "", "error", "", "", "", "", "", with_flags(reading.message)
    shape, start, goal = puzzle = reading.puzzle
    boards = write(shape, start), write(shape, goal)
    # If no search option was given, small boards are looked up in one table of distances from their goal.
    if shape.cells <= SMALL_CELLS and options.algorithm == "auto" and set(options.stated) <= {"algorithm"}:
        moves = tabled_moves(puzzle)
        answer = ("unsolvable", -1, "") if moves is None else ("solved", len(moves), moves)
        return *boards, *answer, "", "", "", " ".join(reading.notes)
    try:
        result = solve(puzzle, options)
    except InputError as error:
        return _row(error, options)
    length = -1 if result["status"] == "unsolvable" else result["length"]
    notes = reading.notes + [note for note in result["notes"] if result["limit"] or note.code in _NOTES_ABOUT_RULES]
    counts = result["expanded"], result["generated"], result["reached"]
    return *boards, result["status"], length, result["moves"], *counts, " ".join(map(with_flags, notes))
