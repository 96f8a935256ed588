"""Ranking and unranking, and their figures, held to the order in which itertools lists permutations."""

from itertools import islice, permutations
from math import factorial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from halfway.operations import perform
from halfway.spaces.tiles.rank import rank, rank_digits, unrank


def figure(kind, options=None, **link):
    return perform("page/figure", {"kind": kind, "options": options or {}, **link})


@pytest.mark.parametrize("cells", [1, 2, 4, 6])
def test_the_working_and_the_way_back_agree_with_itertools(cells):
    for index, tiles in enumerate(permutations(range(cells))):
        assert unrank(index, cells) == bytes(tiles)
        assert sum(each.digit * each.place_value for each in rank_digits(bytes(tiles))) == index


@given(st.integers(0, factorial(16) - 1))
def test_a_rank_of_the_15_puzzle_survives_the_round_trip(number):
    assert rank(unrank(number, 16)) == number


@given(st.permutations(range(9)))
def test_the_unrank_figure_undoes_the_rank_figure(tiles):
    ranked = figure("rank", start=" ".join(map(str, tiles)))["data"]
    assert ranked["tiles"] == tiles
    assert figure("unrank", {"rank": ranked["rank"]})["data"] | {"notes": ranked["notes"]} == ranked


@pytest.mark.parametrize("number", [-1, 24])
def test_a_number_out_of_range_has_no_board(number):
    with pytest.raises(ValueError, match="No board"):
        unrank(number, 4)


def test_the_example_is_where_itertools_lists_it():
    described = figure("rank", start="13524678.")
    assert described["last_step"] == 9
    assert [each["digit"] for each in described["data"]["digits"]] == [1, 2, 3, 1, 1, 1, 1, 1, 0]
    assert next(islice(permutations(range(9)), described["data"]["rank"], None)) == (1, 3, 5, 2, 4, 6, 7, 8, 0)


@pytest.mark.parametrize("tiles", [3, 4])
def test_the_dictionary_has_each_row_at_its_rank(tiles):
    rows = figure("dictionary", {"tiles": tiles})["data"]["rows"]
    assert [rank(bytes(row)) for row in rows] == list(range(factorial(tiles)))


@pytest.mark.parametrize(
    ("start", "expected"),
    [
        ("1 3 5\n2 4 6\n7 8 x", 52713),
        ("[[1,3,5],[2,4,6],[7,8,0]]", 52713),
        ("１３５２４６７８０", 52713),
        (".12345687", 1),  # It cannot be solved, but it has a rank.
        ("5 4 3/2 1 0", 719),
        ("15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0", factorial(16) - 1),
    ],
)
def test_any_notation_and_any_shape_up_to_4x4_is_ranked(start, expected):
    assert figure("rank", start=start)["data"]["rank"] == expected


@pytest.mark.parametrize("kind", ["rank", "array"])
def test_a_larger_board_is_refused(kind):
    assert "has 25 cells" in figure(kind, start=" ".join(map(str, range(25))))["error"]["message"]


@pytest.mark.parametrize(("typed", "expected"), [("0", 0), (" 52,713 ", 52713), ("３６２８７９", 362879)])
def test_a_rank_is_read_as_people_type_it(typed, expected):
    assert figure("unrank", {"rank": typed})["data"]["rank"] == expected


@pytest.mark.parametrize("typed", ["362880", "-1", "2.5", "many"])
def test_a_bad_rank_is_told_the_range(typed):
    message = figure("unrank", {"rank": typed})["error"]["message"]
    assert message == f"“{typed}” is not a rank of the 8-puzzle. A rank is a whole number from 0 to 362,879."
