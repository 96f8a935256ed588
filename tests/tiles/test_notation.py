import json
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from halfway import InputError
from halfway.spaces.files import decode
from halfway.spaces.tiles.board import write
from halfway.spaces.tiles.notation import read_puzzle
from tests.helpers import ROOT, data, outside_boards, rows_of


@pytest.mark.parametrize("case", data("inputs.json"), ids=lambda case: case["kind"])
def test_reference_inputs_through_the_api(client, case):
    reply = client.post("/api/v1/solve", json={"start": case["text"], **case.get("options", {})}).json
    if "refuse" in case:
        assert re.search(case["message_matches"], reply["error"]["message"])
    else:
        reply["length"] = -1 if reply["length"] is None else reply["length"]
        assert all(reply[key] == case[key] for key in ("rows", "cols", "start", "goal", "length"))


DOCUMENTED = re.findall(r"^\| ([^|]+) \| `(.+?)` \| (.+) \|$", (ROOT / "docs/notation.md").read_text("utf-8"), re.M)


@pytest.mark.parametrize(("kind", "text", "reading"), DOCUMENTED, ids=[kind for kind, _, _ in DOCUMENTED])
def test_documented_examples(kind, text, reading):
    text = text.replace("⏎", "\n").replace("⇥", "\t")
    if boards := re.findall("`(.+?)`", reading):
        shape, *read = read_puzzle(text).puzzle
        assert [write(shape, board) for board in read][: len(boards)] == boards
    else:
        with pytest.raises(InputError, match=re.escape(reading)):
            read_puzzle(text)


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("1 2 3 4 # 5 6 7 8", "123405678"),
        ("# 1 2\n3 4 5\n6 7 8", "012345678"),
        ("1 2 3 # 1\n4 5 6 # 2\n7 8 0 # 3", "123456780"),
        ("2x3\n145\n786", "203145786"),
        ("3x3\n123\n456\n780", "123456780"),
        ("3\n321\n406\n875", "321406875"),
        ("123\n4 6\n758", "123406758"),
        ("1,2,3,4,5,6,7,8,", "123456780"),
        (",1,2,3,4,5,6,7,8", "012345678"),
        ("[1,2,3,\n4,5,6,\n7,8,9,]", "123456780"),
        (",,,,\n,1,2,3,\n,4,,6,\n,7,5,8,\n,,,,", "123406758"),
        ("sep=;\n1;2;3\n4;;6\n7;5;8", "123406758"),
        ("| 1 | 2 | 3 |\n|:-:|:-:|:-:|\n| 4 | 5 | 6 |\n| 7 | 8 |   |", "123456780"),
        ("1 2 3\n\n4 5 6\n\n7 8 0", "123456780"),
        ("Row 1: 1 2 3\nRow 2: 4 5 6\nRow 3: 7 8 0", "123456780"),
        ("Puzzle 7: 1 2 3 4 5 6 7 8 0 (easy)", "123456780"),
        ("8-puzzle, 2026-03-01\n1 2 3 4 5 6 7 8 0", "123456780"),
        ("state = np.array([[1 2 3]\n [4 5 6]\n [7 8 0]])", "123456780"),
        ("new int[][]{{1,2,3},{4,5,6},{7,8,0}}", "123456780"),
        ("[['1','2','3'],['4',' ','6'],['7','5','8']]", "123406758"),
        (json.dumps([[1, 2, 3], [4, None, 6], [7, 5, 8]], indent=2), "123406758"),
        ("第三题\n【1、2、3】【4、空、6】【7、5、8】", "123406758"),
        ("[2] [8] [3]\n[1] [6] [4]\n[7] [0] [5]", "283164705"),
        ("2 8 3\n1 6 4\n7 # 5 # last row", "283164705"),
        ("1\n2 8 3\n1 6 4\n7 0 5", "283164705"),
        ("Q1\n283164705", "283164705"),
        ("1) 283164705", "283164705"),
        ("b: list[int] = [2,8,3,1,6,4,7,0,5]", "283164705"),
        ("let b: [u8; 9] = [2,8,3,1,6,4,7,0,5];", "283164705"),
        ("b := []int{2,8,3,1,6,4,7,0,5}", "283164705"),
        ("std::array<int,9> b = {2,8,3,1,6,4,7,0,5};", "283164705"),
        ("$b = array(2,8,3,1,6,4,7,0,5);", "283164705"),
        ("var b = new int[3,3] {{2,8,3},{1,6,4},{7,0,5}};", "283164705"),
        ("np.array([2,8,3,1,6,4,7,0,5]).reshape(3,3)", "283164705"),
        ("Out[3]: [2,8,3,1,6,4,7,0,5]", "283164705"),
        ("- [2, 8, 3]\n- [1, 6, 4]\n- [7, 0, 5]", "283164705"),
        (r'"283\n164\n705"', "283164705"),
        (" ".join(f"{int(tile):.18e}" for tile in "283164705"), "283164705"),
        (",0,1,2\n0,2,8,3\n1,1,6,4\n2,7,0,5", "283164705"),
        ("3 2 8 3 1 6 4 7 0 5", "283164705"),
        ("b h c\na f d\ng _ e", "283164705"),
        ("Node(0, [[2,8,3],[1,6,4],[7,EMPTY_TILE,5]], None, 0);", "283164705"),
        ("1\n2\n3\n4\n5\n6\n7\n8\n0", "123456780"),
    ],
)
def test_awkward_spellings(text, start):
    assert read_puzzle(text).puzzle[:2] == ((3, 3), bytes(map(int, start)))


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("8 6 7 2 5 4 3 9 1", "9 was read as the blank"),
        ("Homework\n3 1\n2 0", "Skipped line 1"),
        ("3,1\n2,", "empty cell"),
        ("goal: 1230 start: 1203", "first board is labelled as the goal"),
    ],
)
def test_an_interpretation_gets_a_note(text, note):
    assert note in " ".join(read_puzzle(text).notes)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1 2 3 0" + " " * 65_536, "too_long"),
        ("[" * 30_000 + "1,2,3,0" + "]" * 30_000, "too_deep"),
        (str(rows_of(range(121), 11)), "too_many_cells"),
        (str(rows_of(range(22), 11)), "bad_size"),
        ("1 2 3 4 # 5 6 7 7", "wrong_tiles"),
        ("1 2 3\n4 5 0\nsix 7 8", "ragged"),
        ("1 2 3\n4 5 0\n# 7 8", "wrong_tiles"),
        ("1 2 3\n4 0 5\n6 seven eight", "not_a_tile"),
        ("Start: 283164705\nGoal:", "label_without_board"),
        ("Start: 283164705\nGoal: snail", "label_without_board"),
        ("\ufdfa" * 21_000 + ":", "too_long"),
        ("1 2 3 4 5 6 7 8 10", "wrong_tiles"),
        ("1 2 3 4 5 6 7 8.5 0", "not_a_tile"),
        ("1234q5678", "not_a_tile"),
        ("2,8,3\n1,#REF!,4\n7,0,5", "not_a_tile"),
        ("12345678.\n12345677.", "wrong_tiles"),
    ],
    ids=lambda value: value[:24],
)
def test_refusals(text, code):
    with pytest.raises(InputError) as refusal:
        read_puzzle(text)
    assert refusal.value.code == code


def joined(cells, rows, left="", right=""):
    return lambda grid: rows.join(left + cells.join(row) + right for row in grid)


def framed(grid):
    rule = "+" + "----+" * len(grid[0])
    return "\n".join([rule, *(f"|{'|'.join(cell.center(4) for cell in row)}|\n{rule}" for row in grid)])


SPACED = [joined(" ", "\n"), joined(" ", " / "), joined(" ", "|"), joined("　", "\r\n", "　"), joined(" ", "; ")]
DELIMITED = [
    joined(",", "\r\n"),
    joined("\t", "\n"),
    joined(";", "\n"),
    joined("，", "；"),
    joined('","', "\n", '"', '"'),
    joined(", ", ",\n", "  (", ")"),
    lambda grid: f"board = {grid}",
    framed,
]
MARKS = ["0", "x", "X", "_", ".", "-", "*", "-1", "None", "null", "□", "空", "00"]


@st.composite
def written_boards(draw, rows, cols):
    board = draw(st.permutations(range(rows * cols)))
    style = draw(st.sampled_from(SPACED + DELIMITED))
    mark = draw(st.sampled_from([*MARKS, str(rows * cols)] + ([""] * 4 if style in DELIMITED else [])))
    if rows * cols <= 16 and draw(st.integers(0, 3)) == 0:
        style, mark = joined("", draw(st.sampled_from("/\n"))), draw(st.sampled_from("0x._"))
        cells = [f"{tile:X}" if tile else mark for tile in board]
    else:
        cells = [str(tile or mark) for tile in board]
    return bytes(board), style(rows_of(cells, cols))


sides = st.sampled_from([2, 2, 3, 3, 3, 4, 4, 5, 7, 10])


@settings(max_examples=500)
@given(st.data(), sides, sides, st.sampled_from(["", "Week 3 homework\n", "# a comment\n\n", "Start:\n"]))
def test_any_board_in_any_notation_reads_back_the_same(data, rows, cols, above):
    board, text = data.draw(written_boards(rows, cols))
    assert read_puzzle(above + text).puzzle[:2] == ((rows, cols), board)


@settings(max_examples=300)
@given(st.data(), sides, sides, st.sampled_from(["\n\n", "\nGoal:\n", "\n->\n"]))
def test_any_pair_reads_back_the_same(data, rows, cols, between):
    (start, first), (goal, second) = (data.draw(written_boards(rows, cols)) for _ in range(2))
    assert read_puzzle(first + between + second).puzzle == ((rows, cols), start, goal)


PIECES = [*'0123456789x.,;|/[]#:=-\n\t "', "start", "goal", "->", "3x3", "1 2 3 0", "\n\n", "10", "。", "²"]


@settings(max_examples=1500)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.binary(max_size=40))
def test_any_text_gives_a_board_or_a_readers_error(text):
    with suppress(InputError):
        shape, start, goal = read_puzzle(text if isinstance(text, str) else decode(text, "start")).puzzle
        assert sorted(start) == sorted(goal) == list(range(shape.cells))


@given(st.permutations("012345678"), st.sampled_from("0x._"), st.sampled_from(["", " ", ","]))
def test_a_bare_board_reads_as_the_full_rules_read_it_and_decodes_as_it_is(tiles, blank, between):
    text = between.join(tiles).replace("0", blank) + "\n"
    assert read_puzzle(text) == read_puzzle(text, shape="3x3")
    assert decode(text.encode(), "start") == text


@pytest.mark.parametrize(
    ("start", "goal", "field", "words"),
    [
        ("1352467.", "12345678.", "start", "On this board tile 8 is missing."),
        ("12345678.", "1 3 5 2 4 6 7 0", "goal", "On this board tile 8 is missing."),
        ("135467.", None, "start", "On this board tiles 2 and 8 are missing."),
        ("1 2 3 4 5 6 7 8 9 10 12 13 14 15 0", None, "start", "On this board tile 11 is missing."),
        ("1 2 3 4 5 5 6 7 8 9 10 11 12 13 14 15 0", None, "start", "On this board tile 5 appears twice."),
    ],
)
def test_a_slip_is_judged_against_the_nearest_board(start, goal, field, words):
    with pytest.raises(InputError, match=words) as refusal:
        read_puzzle(start, goal)
    assert refusal.value.field == field


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030"])
def test_files_as_people_save_them(encoding):
    text = "初始状态：\r\n１，３，５\r\n2,4,6\r\n7,8,\r\n"
    assert list(read_puzzle(decode(text.encode(encoding), "start")).puzzle.start) == [1, 3, 5, 2, 4, 6, 7, 8, 0]


def test_every_princeton_file_reads_as_it_is():
    files = list((outside_boards() / "princeton").iterdir())
    assert files
    for file in files:
        side, *tiles = map(int, file.read_text().split())
        assert read_puzzle(decode(file.read_bytes(), "start")).puzzle[:2] == ((side, side), bytes(tiles))


@pytest.mark.parametrize(
    "form",
    [
        "Intro to AI\nStart: {start}\nGoal: {goal}",
        "Final exam\n{start}\n{goal}",
        "期末最终作业\n{start}\n{goal}",
        "target = {goal}\nboard = {start}",
        "goalState = {goal}; startState = {start};",
        "static final int[] a = {start};\nstatic final int[] b = {goal};",
        "Ending position\n{goal}\nStarting position\n{start}",
        "# goal\n{goal}\n# start\n{start}",
        "{goal} // goal\n{start} // start",
        "goal,start\n{goal},{start}",
        "末态 {goal}\n初态 {start}",
        "初始状态为{start}，目标状态为{goal}",
        "从{start}到{goal}",
        "from {start} to {goal}",
        "Start: {start}. Goal: {goal}.",
        "start: {start}\ngoal: spiral",
        "Start: {start}\nGoal: {goal} (the usual goal used in our textbook for this classic little puzzle)",
        "{goal} (goal)\n{start} (start)",
        "1 2 3\n8 0 4 <- goal\n7 6 5\n\n2 8 3\n1 6 4 <- start\n7 0 5",
        "1 2 3\n8 0 4\n7 6 5  # goal\n2 8 3\n1 6 4\n7 0 5  # start",
        "1 2 3   Goal state\n8 0 4\n7 6 5\n2 8 3   Initial state\n1 6 4\n7 0 5",
        "{goal}\nGoal\n\n{start}\nStart",
        "solve([2,8,3,1,6,4,7,0,5], [1,2,3,8,0,4,7,6,5], depth=20, verbose=True)",
        "Input:\n{start}\nOutput:\n{goal}",
        "Sample Input\n{start}\n{goal}\nSample Output\n5",
        "start: BHCAFDG.E\ngoal: ABCH.DGFE",
        "2,8,3,,1,2,3\n1,6,4,,8,0,4\n7,0,5,,7,6,5",
    ],
)
def test_labels_decide_which_board_is_the_goal_and_titles_do_not(form):
    start, goal = "283164705", "123804765"
    assert read_puzzle(form.format(start=start, goal=goal)).puzzle[1:] == (
        bytes(map(int, start)),
        bytes(map(int, goal)),
    )


@pytest.mark.parametrize(
    ("text", "boards"),
    [
        ("[4] [1] [2]\n[5] [0] [3]", "4 1 2/5 0 3"),
        ("[['', '2', '4'], ['5', '3', '1']]", "0 2 4/5 3 1"),
        ("9D57\nEC14\n#AFB\n8263", "9 13 5 7/14 12 1 4/0 10 15 11/8 2 6 3"),
        ("4 7/6 1/3 5/* 2\n2 4/5 3/7 */6 1", "4 7/6 1/3 5/0 2"),
    ],
)
def test_awkward_spellings_of_other_shapes(text, boards):
    assert write(*read_puzzle(text).puzzle[:2]) == boards


@pytest.mark.parametrize(
    ("text", "shape", "beginning", "last"),
    [
        ("12345677", None, "8 cells were read, but the 8-puzzle needs 9", 8),
        ("1234566.", None, "8 cells were read, but the 8-puzzle needs 9", 8),
        ("1 2 3 4 5 6 6 0", None, "8 cells were read, but the 8-puzzle needs 9", 8),
        ("123456778.", None, "10 cells were read, but the 8-puzzle needs 9", 8),
        ("1 2 3 4 5 6 7 8 9 10 11 12 13 13 0", None, "15 cells were read, but the 15-puzzle needs 16", 15),
        ("12345677", "2x4", "On this board", 7),
        ("1234/5677", None, "On this board", 7),
        ("12345677.", None, "On this board", 8),
    ],
)
def test_a_faulty_list_that_is_not_square_is_told_its_number_of_cells(text, shape, beginning, last):
    with pytest.raises(InputError, match=f"^{beginning}.* each tile from 1 to {last} once"):
        read_puzzle(text, shape=shape)
