"""The data of the figures of sliding-tile puzzles, against plain searches that share no code with them."""

from collections import Counter, deque
from itertools import permutations

import pytest

from halfway.documents.figures import Figure, open_figure
from halfway.messages import InputError

FIFTEEN = "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12"
TWENTY_FOUR = " ".join(map(str, range(25)))


def data(kind, start, link=(), **options):
    figure = Figure(kind, {name: str(value) for name, value in options.items()})
    return open_figure(figure, {"start": start, **dict(link)}).described()["data"]


def neighbours(board, cols):
    blank = board.index(0)
    for cell in range(len(board)):
        if abs(cell // cols - blank // cols) + abs(cell % cols - blank % cols) == 1:
            tiles = list(board)
            tiles[blank], tiles[cell] = tiles[cell], 0
            yield tuple(tiles)


def plain_layers(start, cols, last=None):
    depths = {tuple(start): 0}
    queue = deque(depths)
    while queue:
        board = queue.popleft()
        if depths[board] == last:
            break
        for neighbour in neighbours(board, cols):
            if neighbour not in depths:
                depths[neighbour] = depths[board] + 1
                queue.append(neighbour)
    return list(Counter(depths.values()).values())


@pytest.mark.parametrize(
    "start",
    [
        "312.",
        "4 5 0/1 2 3",
        "4 0 5/1 2 3",
        "1 2/3 0/4 5/6 7",
        "13524678.",
        pytest.param("413.26758", marks=pytest.mark.sweep),
        pytest.param("1234.5786", marks=pytest.mark.sweep),
    ],
)
def test_every_layer_has_the_size_that_a_plain_bfs_finds(start):
    found = data("layers", start)
    assert found["sizes"] == plain_layers(found["start"], found["shape"]["cols"])


@pytest.mark.parametrize("start", ["1234.5786", FIFTEEN, TWENTY_FOUR])
def test_layers_stop_at_last(start):
    found = data("layers", start, last=8)
    assert found["sizes"] == plain_layers(found["start"], found["shape"]["cols"], 8)


@pytest.mark.parametrize("start", ["13524678.", "413.26758", "1234.5786", FIFTEEN])
def test_without_a_visited_set_every_generated_board_counts(start):
    found = data("layers", start, last=7, compare="no-visited-set")
    layers = [[tuple(found["start"])]]
    for _ in range(7):
        layers.append([child for board in layers[-1] for child in neighbours(board, found["shape"]["cols"])])
    assert found["with_repeats"] == [len(layer) for layer in layers]


@pytest.mark.parametrize("start", ["1234.5786", "1 2 3 4/5 6 7 0"])
def test_the_largest_counts_are_exact_in_javascript(start):
    assert max(data("layers", start, compare="no-visited-set")["with_repeats"]) < 2**53


def test_the_goals_layers_are_counted_from_the_goal():
    found = data("layers", "13524678.", {"goal": "spiral"}, last=13, compare="both-ends")
    assert found["from_goal"] == plain_layers([1, 2, 3, 8, 0, 4, 7, 6, 5], 3, 6)


def test_the_two_rings_hold_every_arrangement_once():
    first, second = data("all-boards", "312.", {"goal": "123."}, show="unreachable")["rings"]
    assert sorted(map(tuple, first + second)) == sorted(permutations(range(4)))


def test_a_boards_neighbours_lie_beside_it_in_its_ring():
    for ring in data("all-boards", "312.", show="unreachable")["rings"]:
        for at, board in enumerate(ring):
            assert set(neighbours(board, 2)) == {tuple(ring[at - 1]), tuple(ring[(at + 1) % 12])}


@pytest.mark.parametrize(("start", "count"), [("312.", 1), ("213.", 2)])
def test_the_second_ring_appears_unasked_only_if_the_goal_is_in_it(start, count):
    assert len(data("all-boards", start, {"goal": "123."})["rings"]) == count


@pytest.mark.parametrize(
    ("link", "heuristic"),
    [({}, "manhattan"), ({"heuristic": "misplaced"}, "misplaced"), ({"algorithm": "astar"}, "manhattan")],
)
def test_the_estimate_opens_with_the_links_heuristic(link, heuristic):
    assert data("estimate", "12374658.", link)["heuristic"] == heuristic


@pytest.mark.parametrize(
    ("kind", "start", "link", "options", "words"),
    [
        ("board", " ".join(map(str, range(49))), {}, {}, "6 rows and 6 columns at most, but this board is 7x7"),
        ("neighbours", TWENTY_FOUR, {}, {}, "4 rows and 4 columns at most"),
        ("inversions", "1 2 3 4 5/6 7 8 9 0", {}, {}, "this board is 2x5"),
        ("all-boards", "13524678.", {}, {}, "A 3x3 puzzle has too many boards to draw"),
        ("layers", FIFTEEN, {}, {}, "such as last: 10"),
        ("layers", FIFTEEN, {}, {"last": 40}, "use last: 16 or less"),
        ("layers", "312.", {}, {"last": 7}, "the deepest layer from this board is at depth 6"),
        ("estimate", "13524678.", {"algorithm": "astar", "heuristic": "euclidean"}, {}, "the link has euclidean"),
    ],
)
def test_what_a_figure_cannot_show_is_refused_with_the_reason(kind, start, link, options, words):
    with pytest.raises(InputError, match=words):
        data(kind, start, link, **options)
