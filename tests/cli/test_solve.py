import json
import subprocess
import sys

import pytest

from tests.helpers import HARD_4X4, counts


@pytest.mark.parametrize(
    ("stdin", "answer"),
    [
        ("2  3  4  1  5  x  7  6  8\n", "19"),
        ("12345678.\n123.46758\n", "3"),
        ("13524678.\r\n46758123.\r\n", "22"),
        ("1 2 3 4 5 6 8 7 x", "-1"),
        ("12345678.\n12345678.", "0"),
    ],
)
def test_judge_problems(halfway, stdin, answer):
    done = halfway("solve", stdin=stdin)
    assert (done.exit_code, done.stdout) == (0, answer + "\n")


@pytest.mark.parametrize(
    "arguments",
    [
        ["-12345678"],
        [*"x12345678"],
        ["012345678", "blank-last"],
        ["12345678.", "--goal", "blank-first"],
    ],
)
def test_boards_as_arguments(halfway, arguments):
    assert halfway("solve", *arguments).stdout == "22\n"


def test_json_and_options(halfway):
    done = halfway("solve", "125340678", "blank-first", "--json", "--algorithm", "bfs", "--goal-test", "expand")
    assert counts(json.loads(done.stdout))[0] == 10


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["11345678."], "tile 1 appears twice and tile 2 is missing"),
        (["12345678.", "--algoritm", "bfs"], "--algorithm"),
        (["12345678.", "--max-states", "many"], "whole number"),
        (["12345678.", "spiral", "--goal", "blank-first"], "Two different goals"),
        (["--file", "no-such-file"], "no-such-file"),
    ],
)
def test_bad_input_exits_with_2(halfway, arguments, cause):
    done = halfway("solve", *arguments)
    assert (done.exit_code, done.stdout) == (2, "")
    assert cause in done.stderr


def test_a_limit_exits_with_3_and_says_what_it_learned(halfway):
    done = halfway("solve", "13524678.", "46758123.", "--algorithm", "bfs", "--max-states", "50000")
    assert (done.exit_code, done.stdout) == (3, "")
    assert "at least 20 moves" in done.stderr
    assert "Try bidirectional" in done.stderr


def test_an_8_puzzle_loads_no_heavy_library():
    code = "from halfway.cli import *; main(['solve', '8672543.1'], standalone_mode=False); print(*sys.modules)"
    answer, *modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert answer == "31"
    assert not {"numpy", "numba", "flask", "rich", "pydantic"} & set(modules)


def test_a_terminal_shows_boards_moves_and_counts(on_terminal):
    drawn = on_terminal("solve", "13524678.", "46758123.")
    for text in "1 3 5", "4 7 ·", "22 moves", "1,341 expanded, 3,594 generated, 2,114 reached":
        assert text in drawn


def test_a_terminal_shows_progress_on_long_work(on_terminal):
    drawn = on_terminal("solve", HARD_4X4, "--algorithm", "bfs", "--exhaust", "--max-states", "3000000")
    assert "states reached" in drawn
    assert "Budget reached" in drawn
