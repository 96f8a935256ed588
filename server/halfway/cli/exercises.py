"""`halfway exercises`."""

from typing import Any

import click

from halfway.cli.shared import csv_output, search_options
from halfway.lessons.exercises import MAX_SEED, Exercise
from halfway.lessons.exercises import exercises as make_exercises
from halfway.puzzle.notation import read_goal
from halfway.search.dealing import MAX_DISTANCE
from halfway.search.options import read_options, whole_number

MAX_COUNT = 100_000
SECONDS = 600


@click.command()
@click.option("--distance", default="12", metavar="N", show_default=True, help="Moves in each shortest solution.")
@click.option("--count", default="30", metavar="N", show_default=True, help="How many boards.")
@click.option("--seed", default="1", metavar="N", show_default=True, help="The same seed gives the same boards.")
@search_options
def exercises(distance: str, count: str, seed: str, goal: str | None, shape: str | None, **given: Any) -> None:
    """Print distinct boards at an exact distance from the goal as CSV, with a solution and the search's counts."""
    rows = make_exercises(
        *read_goal(goal, shape),
        whole_number("distance", distance, 0, MAX_DISTANCE),
        whole_number("count", count, 1, MAX_COUNT),
        whole_number("seed", seed, 0, MAX_SEED),
        read_options(**given),
        SECONDS,
    )
    write_row = csv_output(Exercise._fields)
    for row in rows:
        write_row(row)
