"""Results and progress for a person at a terminal."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from time import monotonic
from typing import BinaryIO, cast

from rich import box
from rich.columns import Columns
from rich.console import Console
from rich.panel import Panel
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn
from rich.text import Text

from halfway.marking.tables import Row
from halfway.messages import excerpt, ngettext
from halfway.search.engine.protocol import Tally
from halfway.search.engine.result import PathResult, Result
from halfway.search.engine.run import Building, Event, finish
from halfway.search.planning.plan import Plan
from halfway.spaces.tiles.presenter import TilesResult

QUIET_SECONDS = 0.3
"""Work shorter than this shows no bar."""


def progress_bar() -> Progress:
    columns = TextColumn("{task.description}"), BarColumn(), TimeElapsedColumn()
    return Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)


def finish_with_progress(plan: Plan) -> Result:
    """Runs a search with a progress bar, which follows the state limit or the time limit, whichever is closer."""
    began = monotonic()
    bar = progress_bar()
    task = bar.add_task("Searching", total=1)

    def watch(event: Event) -> None:
        seconds = monotonic() - began
        if isinstance(event, Building):
            bar.update(task, description="Building the pattern database (once)", completed=event.done * 0.99)
        elif isinstance(event, Tally):
            reached = sum(event.reached)
            spent = max(reached / plan.max_states, seconds / plan.options.max_seconds)
            bar.update(task, description=f"{reached:,} states reached", completed=min(spent, 0.99))
        if seconds > QUIET_SECONDS and not bar.live.is_started:
            showing.enter_context(bar)

    with ExitStack() as showing:
        return finish(plan, watch)


def show(result: Result) -> None:
    console = Console(highlight=False)
    if result["space"] == "tiles":
        _show_moves(console, cast(TilesResult, result))
    elif result["status"] == "solved":
        kind = "cheapest" if result["optimal"] else "perhaps not cheapest"
        console.print(f"[bold]Cost {result['cost']:,.12g}[/] ({kind})")
        console.print(Text(" → ".join(excerpt(state, 200) for state in cast(PathResult, result)["path"] or [])))
    if result["status"] != "solved":
        console.print("[bold]Unsolvable" if result["status"] == "unsolvable" else "[bold]Budget reached")
    if result["reached"]:
        method = result["algorithm"] + (f" with {result['heuristic']}" if result["heuristic"] else "")
        counts = result["expanded"], result["generated"], result["reached"]
        console.print("{}: {:,} expanded, {:,} generated, {:,} reached".format(method, *counts))
        console.print(f"Largest frontier {result['max_frontier']:,}, greatest depth {result['max_depth']:,}")


def _show_moves(console: Console, result: TilesResult) -> None:
    boards = [("Start", result["start"], "blue"), ("Meeting", result["meeting"], "default")]
    boards.append(("Goal", result["goal"], "dark_orange3"))
    console.print(Columns([_board(name, tiles, result["cols"], colour) for name, tiles, colour in boards if tiles]))
    if result["status"] == "solved":
        length, kind = result["length"], "shortest" if result["optimal"] else "perhaps not shortest"
        moves = ngettext("move", "moves", length or 0)
        console.print(f"[bold]{length:,} {moves}[/] ({kind}; each letter is the direction in which the blank moves)")
        console.print(result["moves"], soft_wrap=True)


def _board(title: str, tiles: Sequence[int], cols: int, colour: str) -> Panel:
    width = len(str(len(tiles) - 1))
    cells = [str(tile or "·").rjust(width) for tile in tiles]
    rows = Text(
        "\n".join(" ".join(cells[at : at + cols]) for at in range(0, len(cells), cols)),
        "bold",
        justify="center",
    )
    return Panel(rows, box.ROUNDED, title=title, border_style=colour, expand=False, padding=(0, 3))


def with_progress(rows: Iterable[Row], file: BinaryIO) -> Iterator[Row]:
    """Yields the rows while a bar shows how much of the file has been read. For a pipe, the bar only pulses."""
    began = next_update = monotonic()
    bar = progress_bar()
    bar.disable = sys.stdout.isatty()  # The rows themselves show the progress there.
    task = bar.add_task("", total=os.fstat(file.fileno()).st_size if file.seekable() else None)
    with ExitStack() as showing:
        for row in rows:
            if (now := monotonic()) >= next_update:
                next_update = now + 0.05
                bar.update(task, description=f"line {row.line:,}", completed=file.tell() if file.seekable() else 0)
                if now - began > QUIET_SECONDS and not bar.live.is_started:
                    showing.enter_context(bar)
            yield row
