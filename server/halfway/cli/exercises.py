"""`halfway exercises`."""

from secrets import randbelow
from typing import Any

import click

from halfway.cli.common import allow_only, search_options
from halfway.cli.files import csv_output
from halfway.cli.wording import print_note
from halfway.documents.exercises import MAX_SEED, Exercise
from halfway.documents.exercises import exercises as make_exercises
from halfway.documents.generating import generate_document
from halfway.documents.order_questions import (
    GENERATABLE,
    MAX_QUESTIONS,
    ONE_SIDED_ALGORITHMS,
    OrderQuestion,
    answer,
    questions,
    read_algorithms,
)
from halfway.documents.reading import MAX_VERSIONS
from halfway.documents.writing import write_document
from halfway.messages import Message
from halfway.search.planning.options import read_options
from halfway.search.planning.plan import plan
from halfway.search.problem.choices import whole_number
from halfway.spaces.tiles.board import Puzzle
from halfway.spaces.tiles.notation import read_goal
from halfway.spaces.tiles.random_boards import MAX_DISTANCE
from halfway.spaces.tiles.space import Tiles

MAX_COUNT = 100_000
SECONDS = 600


@click.command()
@click.option(
    "--task",
    type=click.Choice(["moves", "order", "set"]),
    default="moves",
    help="What to generate. moves (the default) gives boards to solve. order gives questions on the order of expansion."
    " set gives a whole document of questions, in Markdown.",
)
@click.option(
    "--distance", default="12", metavar="N", show_default=True, help="The length of each board's shortest solution."
)
@click.option("--count", metavar="N", help="How many exercises to generate. The default is 30 boards, or 6 questions.")
@click.option(
    "--seed",
    metavar="N",
    help="The same seed gives the same exercises. By default a random seed is chosen and printed.",
)
@click.option(
    "--variants",
    metavar="N",
    help="With --task set, the number of versions of each question. A student's ID picks the version.",
)
@search_options
def exercises(
    task: str,
    distance: str,
    count: str | None,
    seed: str | None,
    variants: str | None,
    goal: str | None,
    shape: str | None,
    **given: Any,
) -> None:
    """Generate exercises with their answers.

    Boards and questions are printed as CSV, and a document as Markdown.
    """
    chosen_seed = randbelow(MAX_SEED) if seed is None else whole_number("seed", seed, 0, MAX_SEED)
    if variants is not None and task != "set":
        raise click.UsageError("--variants needs --task set, because only a document can hold versions of a question.")
    if task != "moves":
        algorithms = read_algorithms(given["algorithm"], GENERATABLE if task == "set" else ONE_SIDED_ALGORITHMS)
        allowed = ["task", "count", "seed", "variants", "course", "algorithm"]
        allow_only(allowed, f"with --task {task}, which states its own rules")
        number = whole_number("count", "6" if count is None else count, 1, MAX_QUESTIONS)
        versions = whole_number("variants", "1" if variants is None else variants, 1, MAX_VERSIONS)
        _print_random_seed(seed, chosen_seed)
        if task == "order":
            _print_questions(number, chosen_seed, algorithms, given["course"])
        else:
            click.echo(
                write_document(generate_document(number, chosen_seed, algorithms, given["course"], versions)), nl=False
            )
        return
    options = read_options(Tiles, **given)
    size, board = read_goal(goal, shape, options.course)
    for note in plan(Tiles(Puzzle(size, board, board)), options).notes:
        print_note(note)
    rows = make_exercises(
        size,
        board,
        whole_number("distance", distance, 0, MAX_DISTANCE),
        whole_number("count", "30" if count is None else count, 1, MAX_COUNT),
        chosen_seed,
        options,
        SECONDS,
    )
    _print_random_seed(seed, chosen_seed)
    write_row = csv_output(Exercise._fields)
    for number, row in enumerate(rows, 1):
        write_row(row)
        if row.expanded is None:
            click.echo(Message("no_counts", number=number), err=True)


def _print_random_seed(given: str | None, chosen: int) -> None:
    if given is None:
        click.echo(Message("random_seed", seed=chosen), err=True)


def _print_questions(count: int, seed: int, algorithms: list[str], course: str | None) -> None:
    write_row = csv_output([*OrderQuestion._fields, "expands"])
    for question in questions(count, seed, algorithms, course):
        write_row([*question, ", ".join(answer(question.plan()))])
