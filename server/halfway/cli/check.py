"""`halfway check`."""

import json
import sys
from pathlib import Path
from typing import Any, BinaryIO

import click

from halfway.checking.functions.calling.signatures import BOARD_FORMATS, GRAPH_FORMATS
from halfway.checking.judges import JUDGES, judge_named
from halfway.checking.logs.counts import check_count, read_count
from halfway.checking.logs.judging import Doubt
from halfway.checking.logs.reading import read_like
from halfway.checking.logs.reports import LogLine
from halfway.checking.logs.verdicts import check_log
from halfway.cli.common import (
    BAD_INPUT,
    WRONG,
    allow_only,
    encoding_option,
    search_options,
    space_files,
)
from halfway.cli.files import protect, read_file
from halfway.cli.solve import search_arguments
from halfway.cli.wording import print_note, with_flags
from halfway.messages import excerpt
from halfway.search.problem.choices import choice, real_number, whole_number
from halfway.spaces import read_plan, space_options

MAX_CASES = 10_000
FORMATS = (*GRAPH_FORMATS, *BOARD_FORMATS)
MAX_LISTED_LINES = 40
"""If a log is longer than this, only the lines near the first invalid step are listed."""
EXIT_STATUS = {"right": 0, "wrong": WRONG, "unfinished": WRONG, "unknown": BAD_INPUT}


@click.command()
@click.argument("arguments", nargs=-1, metavar="[-- COMMAND... | START [GOAL]]")
@click.option(
    "--judge", metavar="NAME", help=f"Use this online judge's input and output format. One of: {', '.join(JUDGES)}."
)
@click.option("--cases", default="100", metavar="N", show_default=True, help="How many boards to test the program on.")
@click.option(
    "--timeout", default="10", metavar="S", show_default=True, help="The time limit for each board, in seconds."
)
@click.option(
    "--submissions",
    type=click.Path(exists=True, path_type=Path),
    metavar="FOLDER_OR_ZIP",
    help="Check each student's program in a sandbox, and print CSV. With --algorithm, check Python functions instead.",
)
@click.option("--unconfined", is_flag=True, help="Run the submissions without a sandbox, with all your permissions.")
@click.option(
    "--function",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Check the Python search function in your own file. The file is run without a sandbox.",
)
@click.option("--call", metavar="CALL", help="How to call the function, such as 'bfs(graph, start, goal)'.")
@click.option(
    "--given-as", metavar="NAME", help=f"The format of the function's graph or board. One of: {', '.join(FORMATS)}."
)
@click.option("--log", type=click.File("rb"), help="Check a log that lists the states in the order of expansion.")
@click.option(
    "--like",
    metavar="LINES",
    help="Say which lines of the log are steps. For example, 2,-7 means that line 2 is a step and line 7 is not.",
)
@click.option(
    "--expanded",
    metavar="N",
    help="Check the number of states that your search expanded, and find the rules that give that number.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the whole report as JSON.")
@encoding_option
@space_files
@search_options
def check(
    arguments: tuple[str, ...],
    judge: str | None,
    cases: str,
    timeout: str,
    submissions: Path | None,
    unconfined: bool,
    function: Path | None,
    call: str | None,
    given_as: str | None,
    log: BinaryIO | None,
    expanded: str | None,
    like: str | None,
    as_json: bool,
    **given: Any,
) -> None:
    """Check a search function, program, log or count.

    \b
      halfway check --function search.py --algorithm astar
      halfway check -- java Main
      halfway check --submissions class.zip --algorithm astar
      halfway check --log out.txt 13524678. --algorithm astar
      halfway check --expanded 1660 864213570 blank-first --algorithm astar

    A program reads each board in the judge's input format. If its arguments contain {start}, {goal} or {file},
    they are replaced with the start, the goal, or a file that holds the input.

    The exit status is 0 if the verdict is right, 1 if it is wrong or unfinished, and 2 if it is unknown or the input
    is bad.
    """
    if len([mode for mode in (log, expanded, submissions, function) if mode is not None]) > 1:
        raise click.UsageError("Give only one of --log, --expanded and --submissions, or else --function.")
    if function or (submissions and given["algorithm"] and not arguments):
        from halfway.cli import functions

        if function:
            allow_only(["function", "as_json", "call", "given_as", *given], "when a function is checked")
            protect(function)
        else:
            mode = ["submissions", "unconfined", "call", "given_as"]
            allow_only([*mode, *given], "when submitted functions are checked")
        has_problem = arguments or any(given[name] for name in space_options())
        asked = (
            search_arguments(arguments, None, **given)
            if has_problem
            else {name: value or None for name, value in given.items() if name != "encoding"}
        )
        calling = {"call": call, "given_as": given_as}
        if not function:
            _check_options(asked if has_problem else asked | {"graph": "romania"}, given_as)
            return functions.check_submissions(
                submissions or Path(), not unconfined, asked | calling, given["encoding"]
            )
        verdict = functions.check_file(function, asked | calling, as_json, given["encoding"])
    elif log or expanded is not None:
        mode = ["log", "like"] if log else ["expanded"]
        allow_only([*mode, "as_json", *given], f"with --{mode[0]}")
        verdict = _check_search(arguments, log, expanded, like, as_json, given)
    else:
        from halfway.cli import programs

        allow_only(
            ["judge", "cases", "timeout", *(["submissions", "unconfined"] if submissions else ["as_json"])],
            "when submitted programs are checked" if submissions else "when a program is checked",
        )
        if not arguments and not submissions:
            raise click.UsageError("Give a program, as in: halfway check -- java Main. Or give --log or --expanded.")
        count, seconds = whole_number("cases", cases, 1, MAX_CASES), real_number("timeout", timeout, 0.01, 3600)
        chosen = judge_named(judge) if judge else JUDGES["acwing845"]
        if submissions:
            return programs.check_submissions(submissions, not unconfined, arguments, chosen, count, seconds)
        verdict = programs.check_one(arguments, chosen, count, seconds, as_json)
    sys.exit(EXIT_STATUS[verdict])


def _check_options(asked: dict[str, Any], given_as: str | None) -> None:
    """Checks the options first, so that a bad one is reported once instead of in every submission's row."""
    if asked["algorithm"] != "other":
        read_plan(**asked)
    if given_as:
        choice("given_as", given_as, FORMATS)


def _check_search(
    arguments: tuple[str, ...],
    log: BinaryIO | None,
    expanded: str | None,
    like: str | None,
    as_json: bool,
    given: dict[str, Any],
) -> str:
    if not given["algorithm"]:
        raise click.UsageError("Name the algorithm, as in --algorithm astar.")
    text = read_file(log, "log", given["encoding"]) if log else ""
    if not (arguments or any(given[name] for name in space_options())):
        raise click.UsageError("Give the start that the search began from.")
    plan = read_plan(**search_arguments(arguments, None, **given))
    try:
        report = check_log(plan, text, read_like(like)) if log else check_count(plan, read_count(expanded))
    except Doubt as doubt:
        line = doubt.message.values["line"]
        earlier = f"{like}," if like else ""
        click.echo(f"halfway: log: {doubt} If it is not a step, add --like={earlier}-{line}", nl=False, err=True)
        click.echo(f"; if it is a step, add --like={earlier}{line}." if doubt.code == "step_or_not" else ".", err=True)
        return "unknown"
    click.echo(json.dumps(report) if as_json else f"{report['verdict'].title()}. {with_flags(report['reason'])}")
    for line in [*([] if as_json else _listing(report["lines"], report["step"])), *report["notes"]]:
        print_note(line)
    return report["verdict"]


def _listing(lines: list[LogLine], illegal: int | None) -> list[str]:
    """Returns the lines of the log, each beside the step that was read from it."""
    if len(lines) > MAX_LISTED_LINES:
        at = max((at for at, line in enumerate(lines) if 0 < (line["step"] or 0) <= (illegal or 0)), default=None)
        lines = [] if at is None else lines[max(0, at - 5) : at + 5]
    width = min(60, max((len(line["text"]) for line in lines), default=0))

    def read(line: LogLine) -> str:
        if not line["step"]:
            return "not a step"
        states = excerpt(", ".join(line["states"]), 60)
        return f"step {line['step']}: {states}" if states else f"step {line['step']}"

    return [f"{line['line']:>5}  {excerpt(line['text'], width):<{width + 1}} {read(line)}" for line in lines]
