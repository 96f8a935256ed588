from itertools import islice

import pytest

import halfway
from halfway.checking.bugs import BUGS, FaultySearch, lesson
from halfway.checking.rates import rate
from halfway.spaces import read_plan
from tests.helpers import distances, rows_of, swept


def answer(name, start, goal=None, fixed=False):
    return FaultySearch(BUGS[name], read_plan(start, goal, graph=BUGS[name].graph).space, fixed).answer()


@pytest.mark.parametrize(
    ("name", "wrong", "right"),
    [
        ("cells", -1, 4),
        ("depth", 4, 3),
        ("roots", 3, 1),
        ("blank", 16, 14),
        ("parity", -1, 3),
        ("turns", 4, 3),
        ("contact", 10, 9),
    ],
)
def test_each_counterexample_is_wrong_until_the_faulty_line_is_fixed(name, wrong, right):
    fault = BUGS[name]
    assert answer(name, fault.start, fault.goal) == wrong
    assert answer(name, fault.start, fault.goal, fixed=True) == right
    assert halfway.solve(fault.start, fault.goal, graph=fault.graph, algorithm=fault.options.algorithm)["cost"] == right
    shown = lesson(fault)
    assert shown["lines"][shown["faulty_index"]].strip() == fault.faulty_line
    assert sum(line.strip() == fault.faulty_line for line in shown["lines"]) == 1


def test_the_depth_slip_passes_both_of_its_judges_samples():
    assert (answer("depth", "12345678.", "123.46758"), answer("depth", "13524678.", "46758123.")) == (3, 22)


def test_marking_cells_finds_nothing_beyond_eight_moves():
    far = (board for board, moves in distances((1, 2, 3, 4, 5, 6, 7, 8, 0), 3).items() if moves > 8)
    assert {answer("cells", rows_of(board, 3)) for board in islice(far, 0, None, 500)} == {-1}


@pytest.mark.parametrize(
    ("name", "right", "boards"),
    [
        ("cells", 79, 181_440),
        swept("depth", 160, 200),
        ("roots", 266, 268),
        swept("blank", 194, 200),
        ("parity", 102, 200),
        ("turns", 193, 200),
        ("contact", 167, 200),
    ],
)
def test_error_rates(name, right, boards):
    assert rate(name) == (right, boards)


@pytest.mark.parametrize("name", BUGS)
def test_running_a_fault_leaves_the_real_search_untouched(name):
    fault = BUGS[name]
    search = {"start": fault.start, "goal": fault.goal, "graph": fault.graph, "algorithm": fault.options.algorithm}
    before = halfway.solve(**search)
    assert answer(name, fault.start, fault.goal) != before["cost"]
    assert halfway.solve(**search) == before
    with pytest.raises(halfway.InputError, match="not a known algorithm"):
        halfway.solve(fault.start, algorithm=name)


@pytest.mark.parametrize("name", BUGS)
def test_the_fix_as_shown_is_python_in_the_faulty_lines_place(name):
    shown = lesson(BUGS[name])
    lines, at = shown["lines"], shown["faulty_index"]
    margin = lines[at].removesuffix(lines[at].lstrip())
    assert compile("\n".join([*lines[:at], *(margin + line for line in shown["fix"]), *lines[at + 1 :]]), name, "exec")
