from itertools import groupby, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from halfway.checking.answers import reading
from halfway.checking.grading import grade
from halfway.spaces.tiles.board import Puzzle, Shape, opposite
from tests.helpers import data, distances, moved

START = "413.26758"  # 5 moves: U R D D R
PUZZLE = Puzzle(Shape(3, 3), bytes([4, 1, 3, 0, 2, 6, 7, 5, 8]), bytes([1, 2, 3, 4, 5, 6, 7, 8, 0]))


def marked(client, moves, start=START):
    return client.post("/api/v1/grade", json={"start": start, "moves": moves}).json


@pytest.mark.parametrize(
    "moves",
    [
        "URDDR",
        "u, r, d, d, r",
        "Up Right Down Down Right",
        "['Up', 'Right', 'Down', 'Down', 'Right']",
        ["up", "right", "down", "down", "right"],
        "up, then right, then down x2 and right.",
        "↑→↓↓→",
        "⬆️ ➡️ ⬇️ ⬇️ ➡️",
        "↑ → ↓2 →",
        "U → R → D → D → R",
        "U->R->D->D->R",
        "URD2R",
        "U R 2D R",
        "1U1R2D1R",
        "U1 R1 D×2 R1",
        "1. up\n2. right\n3. down\n4. down\n5. right",
        "上右下下右",
        "向上，向右，向下2步，向右",
        "ＵＲＤＤＲ",
        "4 1 2 5 8",
        "41258",
        "[U → R → D → D → R].",
        "U >> R >> D >> D >> R",
        "↑ -> → -> ↓ -> ↓ -> →",
        "^>vv>",
        "<U,R,D,D,R>",
        "URDDR (5 moves)",
        "上右下下右（5步）",
        "5 moves: URDDR",
        "5\nURDDR",
        "Solution: NESSE!",
        "step1: U step2: R step3: D step4: D step5: R",
        "1-U, 2-R, 3-D, 4-D, 5-R",
        "1. 4 2. 1 3. 2 4. 5 5. 8",
        "move tile 4 down, 1 left, 2 up, 5 up, 8 left",
        "4→1→2→5→8",
        [4, 1, 2, 5, 8],
        "4\n1\n2\n5\n8",
        "4 1 2 5 8 (5)",
        "UR2DR",
        "up, right, down twice, right",
        "Up, right, 2 steps down, then right.",
        "UpRightDownDownRight",
        "The shortest path is URDDR in 5 moves",
        "URDDR 5",
        "Solution found!\nMove 1: Up\nMove 2: Right\nMove 3: Down\nMove 4: Down\nMove 5: Right\nTotal moves: 5",
        "path_to_goal: ['Up', 'Right', 'Down', 'Down', 'Right']\ncost_of_path: 5\nnodes: 41\nrunning_time: 0.01",
        "[Action.UP, Action.RIGHT, Action.DOWN, Action.DOWN, Action.RIGHT]",
        "Start: 413.26758\nGoal: 12345678.\nMoves: URDDR",
        "123456780 123456708 123406758 103426758 013426758 413026758",
        "4 1 3   0 1 3   1 0 3\n0 2 6   4 2 6   4 2 6\n7 5 8   7 5 8   7 5 8\n\n123406758 -> 123456708 -> 123456780",
    ],
    ids=str,
)
def test_a_shortest_path_however_it_is_written(client, moves):
    mark = marked(client, moves)
    assert (mark["verdict"], mark["moves"]) == ("shortest", "URDDR")


@pytest.mark.parametrize(
    ("moves", "verdict", "fault_at", "words"),
    [
        ("URLRDDR", "longer", 3, "Move 3 (L) is the first move that is not on any shortest path"),
        ("URDDRLR", "longer", 6, "a shortest path has length 5"),
        ("URD", "unfinished", None, "2 more moves to go"),
        ("UD", "unfinished", 2, "Move 2 (D)"),
        ("", "unfinished", None, "No moves"),
        ("no solution", "unfinished", None, "there is one"),
        ("URUDDR", "illegal", 3, "Move 3 (U) would take the blank off the board"),
        ("4 1 8", "illegal", 3, "tile 8, which is not next to the blank"),
        ("DLUUL", "shortest", None, "direction in which each tile moves"),
        ("DLUULRL", "longer", 6, "direction in which each tile moves"),
        ("U R sideways", "unreadable", None, "“sideways” is not a move"),
        ("URDDR (6 moves)", "unreadable", None, "contradicts itself"),
        ("cost: 4\nURDDR", "unreadable", None, "contradicts itself"),
        ("URDDR, or else no solution", "unreadable", None, "also says"),
        ("5 moves", "unreadable", None, "only a number"),
        ("22", "unreadable", None, "only a number"),
        ("4 down, 1 right", "illegal", 2, "the blank is not on that side"),
        ("413026758\n013426758\n103426755", "unreadable", None, "cannot be read"),
        ("U, R, L L", "illegal", 4, "Read as URLL."),
        ("R999999 R999999", "unreadable", None, "more than"),
    ],
)
def test_verdicts_name_the_move_at_fault(client, moves, verdict, fault_at, words):
    mark = marked(client, moves)
    assert (mark["verdict"], mark["fault_at"]) == (verdict, fault_at)
    assert words in mark["reason"]


def test_any_shortest_path_is_accepted(client):
    paths = client.post("/page/paths", json={"start": "8672543.1", "moves": "UULDDRRUULDLDRRUULDLDRRUULLDDRR"}).json[
        "paths"
    ]
    assert [marked(client, path, "8672543.1")["verdict"] for path in paths] == ["shortest"] * 40


def test_an_unsolvable_puzzle(client):
    assert [marked(client, moves, "812043765")["verdict"] for moves in ("-1", "无解", "UR")] == [
        "shortest",
        "shortest",
        "unfinished",
    ]


@given(st.lists(st.integers(0, 5), max_size=25))
def test_the_first_stray_move_agrees_with_an_oracle(picks):
    goal = (1, 2, 3, 4, 5, 0)
    boards, moves, far = [(4, 1, 2, 5, 0, 3)], "", distances(goal, 3)
    for pick in picks:
        legal = [move for move in "UDLR" if moved(boards[-1], 3, move)]
        moves += legal[pick % len(legal)]
        boards.append(moved(boards[-1], 3, moves[-1]))
    stray = next((made for made, board in enumerate(boards) if made + far[board] > far[boards[0]]), None)
    assert grade(Puzzle(Shape(2, 3), bytes(boards[0]), bytes(goal)), moves)["fault_at"] == stray


@settings(max_examples=400)
@given(st.text() | st.text("udlrx×019 ,.→>^-²()\n:="))
def test_any_text_gets_a_verdict(text):
    assert grade(PUZZLE, text)["reason"]


@pytest.mark.parametrize("case", data("answers.json"), ids=lambda case: case["kind"])
def test_reference_answers(client, case):
    assert marked(client, case["answer"], case["start"])["verdict"] in case["verdicts"]


WORDS = dict(zip("UDLR", ["up", "down", "left", "right"], strict=True))


def runs(moves):
    return [(move, len(list(same))) for move, same in groupby(moves)]


def grid(board, blank):
    return "\n".join(" ".join(str(tile or blank) for tile in board[at : at + 3]) for at in (0, 3, 6))


WAYS_FOR_MOVES = [
    lambda moves: ", ".join(WORDS[move] for move in moves),
    lambda moves: moves.translate(str.maketrans("UDLR", "↑↓←→")),
    lambda moves: moves.translate(str.maketrans("UDLR", "上下左右")),
    lambda moves: " → ".join(moves),
    lambda moves: f"{moves} ({len(moves)})" if len(moves) > 2 else moves,
    lambda moves: f"{moves} = {len(moves)}",
    lambda moves: f"{len(moves)} moves: {moves}",
    lambda moves: f"path: {[WORDS[move].title() for move in moves]}\ncost: {len(moves)}",
    lambda moves: "\n".join(f"{at}. {WORDS[move]}" for at, move in enumerate(moves, 1)),
    lambda moves: " ".join(f"Step {at}: {move}" for at, move in enumerate(moves, 1)),
    lambda moves: " ".join(f"{move}x{count}" for move, count in runs(moves)),
    lambda moves: " ".join(f"{move}{count}" if count > 1 else move for move, count in runs(moves)),
    lambda moves: ", ".join(f"{count} {WORDS[move]}" if count > 1 else WORDS[move] for move, count in runs(moves)),
]
WAYS_FOR_BOARDS = [
    lambda boards, tiles, moves: "\n".join("".join(map(str, board)) for board in boards),
    lambda boards, tiles, moves: str([list(board) for board in boards[1:]]),
    lambda boards, tiles, moves: " -> ".join(grid(board, "_").replace("\n", "/") for board in boards),
    lambda boards, tiles, moves: "\n\n".join(f"Step {at}\n{grid(board, ' ')}" for at, board in enumerate(boards)),
    lambda boards, tiles, moves: "\n".join(f"3\n{grid(board, 0)}\n" for board in boards),
    lambda boards, tiles, moves: "\n".join(f"{at}: {board} g={at} h=3" for at, board in enumerate(boards)),
    lambda boards, tiles, moves: " ".join(map(str, tiles)) if tiles[1:] else moves,
    lambda boards, tiles, moves: "\n".join(
        f"{at}) tile {tile} {WORDS[opposite(move)]}"
        for at, (tile, move) in enumerate(zip(tiles, moves, strict=True), 1)
    ),
]


@settings(max_examples=250)
@given(st.text("UDLR", max_size=6), st.sampled_from(["", "URDDR", "URD"]), st.text("UDLR", max_size=3), st.booleans())
def test_any_path_written_in_any_way_gets_the_verdict_of_its_letters(detour, middle, end, undone):
    moves = detour + opposite(detour)[::-1] * undone + middle + end or "U"
    boards = [tuple(PUZZLE.start)]
    for move in moves:
        boards.append(boards[-1] and moved(boards[-1], 3, move))
    texts = [write(moves) for write in WAYS_FOR_MOVES]
    if boards[-1]:
        tiles = [after[before.index(0)] for before, after in pairwise(boards)]
        texts += [write(boards, tiles, moves) for write in WAYS_FOR_BOARDS]
    plain = grade(PUZZLE, moves)
    for text in texts:
        mark = grade(PUZZLE, text)
        if any(move * 3 in moves for move in "UDLR"):  # A 3 is too large for a count, so it may be a tile or a length.
            assert mark["verdict"] != "shortest" or text.endswith("3"), text
        else:
            assert (mark["verdict"], mark["moves"]) == (plain["verdict"], plain["moves"]), text


@pytest.mark.parametrize("pair", ["UD", "up down ", "4 4 ", "013426758\n413026758\n"])
def test_the_cap_on_moves_holds_for_every_notation(monkeypatch, pair):
    monkeypatch.setattr(reading, "MAX_MOVES", 100)
    assert [grade(PUZZLE, pair * count)["verdict"] for count in (50, 51)] == ["unfinished", "unreadable"]
