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
from halfway.cli.solve import asked_of
from halfway.messages import excerpt
from halfway.search.problem.choices import choice, real_number, whole_number
from halfway.spaces import read_plan, space_options

MAX_CASES = 10_000
FORMATS = (*GRAPH_FORMATS, *BOARD_FORMATS)
MOST_LINES = 40
"""Of a longer log, only the lines near an illegal step are listed."""
EXIT = {"right": 0, "wrong": WRONG, "unfinished": WRONG, "unknown": BAD_INPUT}


@click.command()
@click.argument("arguments", nargs=-1, metavar="[-- COMMAND... | START [GOAL]]")
@click.option("--judge", metavar="NAME", help=f"Hold a program to a judge's format: {', '.join(JUDGES)}.")
@click.option("--cases", default="100", metavar="N", show_default=True, help="How many boards to try it on.")
@click.option("--timeout", default="10", metavar="S", show_default=True, help="Seconds for each board.")
@click.option(
    "--submissions",
    type=click.Path(exists=True, path_type=Path),
    metavar="FOLDER_OR_ZIP",
    help="Check each student's program or, with --algorithm, Python function, and print CSV. Each runs confined.",
)
@click.option("--unconfined", is_flag=True, help="Run the submissions with all your rights, and no confinement.")
@click.option(
    "--function",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Check the Python search function in your own file. It runs unconfined.",
)
@click.option("--call", metavar="CALL", help="The function to check, and its arguments: 'bfs(graph, start, goal)'.")
@click.option("--given-as", metavar="NAME", help=f"How it takes its graph or board. One of: {', '.join(FORMATS)}.")
@click.option("--log", type=click.File("rb"), help="Check the states that a search expanded, in order.")
@click.option("--like", metavar="LINES", help="Correct the reading of a log: 2,-7 if line 2 is a step and 7 is not.")
@click.option("--expanded", metavar="N", help="Find the rules that give this count.")
@click.option("--start", metavar="BOARD", help="The same as START.")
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
    """Check a solver: its function, the program itself, its log, or its count.

    \b
      halfway check --function search.py --algorithm astar
      halfway check -- java Main
      halfway check --submissions class.zip --algorithm astar
      halfway check --log out.txt 13524678. --algorithm astar
      halfway check --expanded 1660 864213570 blank-first --algorithm astar

    A program gets each board as the judge gives it, or in place of {start}, {goal} and {file} in its arguments.
    Exit status: 0 right, 1 wrong or unfinished, 2 unknown or bad input.
    """
    if (log is not None) + (expanded is not None) + (submissions is not None) + (function is not None) > 1:
        raise click.UsageError("Give only one of --log, --expanded and --submissions, or else --function.")
    if function or (submissions and given["algorithm"] and not arguments):
        from halfway.cli import functions

        if function:
            allow_only(["function", "as_json", "call", "given_as", *given], "when a function is checked")
            protect(function)
        else:
            mode = ["submissions", "unconfined", "call", "given_as"]
            allow_only([*mode, *given], "when submitted functions are checked")
        has_problem = arguments or any(given[name] for name in ("start", *space_options()))
        asked = (
            asked_of(arguments, None, **given)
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
    sys.exit(EXIT[verdict])


def _check_options(asked: dict[str, Any], given_as: str | None) -> None:
    """A bad option is reported once, and not in every submission's row."""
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
        raise click.UsageError("Say which search it is, as in --algorithm astar.")
    text = read_file(log, "log", given["encoding"]) if log else ""
    if not (arguments or any(given[name] for name in ("start", *space_options()))):
        raise click.UsageError("Give the start that the search began from.")
    plan = read_plan(**asked_of(arguments, None, **given))
    try:
        report = check_log(plan, text, read_like(like)) if log else check_count(plan, read_count(expanded))
    except Doubt as doubt:
        line = doubt.message.values["line"]
        told = f"{like}," if like else ""
        click.echo(f"halfway: log: {doubt} If it is no step, add --like={told}-{line}", nl=False, err=True)
        click.echo(f"; if it is one, --like={told}{line}." if doubt.code == "step_or_not" else ".", err=True)
        return "unknown"
    click.echo(json.dumps(report) if as_json else f"{report['verdict'].title()}. {report['reason']}")
    for line in [*([] if as_json else _listing(report["lines"], report["step"])), *report["notes"]]:
        click.echo(line, err=True)
    return report["verdict"]


def _listing(lines: list[LogLine], illegal: int | None) -> list[str]:
    """Each line beside what was read on it."""
    if len(lines) > MOST_LINES:
        at = max((at for at, line in enumerate(lines) if 0 < (line["step"] or 0) <= (illegal or 0)), default=None)
        lines = [] if at is None else lines[max(0, at - 5) : at + 5]
    width = min(60, max((len(line["text"]) for line in lines), default=0))

    def read(line: LogLine) -> str:
        states = excerpt(", ".join(line["states"]), 60)
        return f"step {line['step']}{f': {states}' if states else ''}" if line["step"] else "not a step"

    return [f"{line['line']:>5}  {excerpt(line['text'], width):<{width + 1}} {read(line)}" for line in lines]
