"""The one reader of typed answers."""

from random import Random

import pytest

from halfway import InputError
from halfway.documents.parts import names_in, read_part
from halfway.documents.parts.reading import read_number, read_range, read_states
from halfway.documents.question import ask
from halfway.spaces import read_plan
from tests.helpers import HARD_4X4
from tests.operations.requests import PROBLEMS

LETTERS = {"graph": "start S\ngoal G\nS -> B\nB -> A\nA -> C\nC -> G\nS h=1"}
NUMBERS = {"graph": "start 1\ngoal 3\n1 -> 2\n2 -> 3\n1 -> 0"}
ROMANIA = {"graph": "romania", "start": "Arad", "goal": "Bucharest"}
MAZE = {"maze": "S.G\n..."}


def states(problem, given):
    return read_states(read_plan(**problem).space, given).values


@pytest.mark.parametrize(
    "given",
    [
        "S, B, A.", "[S, B, A]", "['S', 'B', 'A']", "1. S 2. B 3. A", "1) S\n2) B\n3) A", "1.S 2.B 3.A",
        "Step 1: S, step 2: B, step 3: A", "S to B to A", "S -> B -> A", "S→B→A", "S-B-A", "S(0) B(1) A(2.5)",
        "s(0), b (1), a[2]", "S:0 B:1 A:2", "s:0 b:1 a:2", "S(f=7) B(g=1, h=6) A(2+5=7)", "(S, 0), (B, 1), (A, 2)",
        "S g=0 B g=1 A g=2", "s b a", "SBA", "sba", "Ｓ，Ｂ，Ａ。", "ｓ、ｂ、ａ", "S到B到A", "顺序是S,B,A",
        "The order is S, then B and A", "\ufeffS\u200b B\u00a0A", ["S", "b", " A "], ["S, B", "A"],
    ],
)  # fmt: skip
def test_a_list_of_states_is_read_however_it_is_typed(given):
    assert states(LETTERS, given) == ["S", "B", "A"]


@pytest.mark.parametrize(
    ("problem", "given", "names"),
    [
        (ROMANIA, "arad, SIBIU, Rimnicu Vilcea (413)", ["Arad", "Sibiu", "Rimnicu"]),
        (NUMBERS, "1, 2, 3.", ["1", "2", "3"]),
        (NUMBERS, "1. 1 2. 0 3. 2", ["1", "0", "2"]),
        (NUMBERS, "1(0) 0(1) 2(3)", ["1", "0", "2"]),
        (NUMBERS, "(1, 2)", ["1", "2"]),
        (NUMBERS, "(1) (2)", ["1", "2"]),
        (MAZE, "(0, 0) (0,1) -> 0,2", ["0,0", "0,1", "0,2"]),
        (MAZE, "0,0 (0,1)", ["0,0", "0,1"]),
        (MAZE, "0,0; 0,1; 0,2", ["0,0", "0,1", "0,2"]),
        (MAZE, "0,0, 0,1, 0,2", ["0,0", "0,1", "0,2"]),
        (MAZE, "1. (0,0) 2. (0,1)(5)", ["0,0", "0,1"]),
        (MAZE, ["（0，0）", "[0, 1]", "0,2,"], ["0,0", "0,1", "0,2"]),
        (LETTERS, "none", []),
    ],
)
def test_each_kind_of_name_is_read(problem, given, names):
    assert states(problem, given) == names


@pytest.mark.parametrize(
    ("problem", "given", "word"),
    [
        (LETTERS, "S, X, A", "X"),
        (LETTERS, "S, not B", "not"),
        (LETTERS, "S, B or A", "or"),
        (LETTERS, "[S, B, 7]", "7"),
        (LETTERS, "X: 3, B: 4", "X"),
        (LETTERS, "SB, SA", "SB"),
        (LETTERS, "S B (or A)", "or"),
        (LETTERS, "???", "???"),
        (NUMBERS, "[1, 2, 99]", "99"),
        (MAZE, "0,0 7,7 1,0", "7,7"),
        (MAZE, "(0,0) (7, 7)", "7, 7"),
        (ROMANIA, "Arad, Sibu", "Sibu"),
    ],
)
def test_no_word_is_skipped(problem, given, word):
    with pytest.raises(InputError) as refused:
        states(problem, given)
    assert f"“{word}”" in str(refused.value)


def test_a_title_is_left_out_and_reported():
    reading = read_states(read_plan(**LETTERS).space, "My guess: S, B")
    assert (reading.values, reading.ignored) == (["S", "B"], ["My", "guess"])


@pytest.mark.parametrize("problem", [*PROBLEMS, {"start": HARD_4X4}, {"python": "hanoi"}], ids=str)
def test_clicked_states_read_as_themselves(problem):
    space = read_plan(**problem).space
    names = [space.text(space.start), *(space.text(edge[1]) for edge in space.successors(space.start))]
    assert [names_in(space, name) for name in names] == [[name] for name in names]
    for text in " → ".join(names), "; ".join(names), read_states(space, names).text:
        assert read_states(space, text).values == names


@pytest.mark.parametrize(
    ("given", "read"),
    [
        ("9,5", "9.5"), ("９．５", "9.5"), (" 9.50 ", "9.5"), (9.5, "9.5"), ("19/2", "9.5"), ("418 km", "418"),
        ("418km", "418"), ("418公里", "418"), ("418.", "418"), ("Cost = 418", "418"), ("140+80+97+101 = 418", "418"),
        ("181,440", "181440"), ("1e3", "1000"), (".5", "0.5"), ("−3", "-3"), (0, "0"),
    ],
)  # fmt: skip
def test_a_number_is_read_however_it_is_typed(given, read):
    assert read_number(given).text == read


@pytest.mark.parametrize(
    "given",
    ["8 or 9", "8, 9", "not 8", "8 million", "8k", "2³", "1½", "> 8", "8%", "3+5", "1/0", "1.2.3", "nan", "9" * 400],
)
def test_text_that_might_change_a_number_is_refused(given):
    with pytest.raises(InputError):
        read_number(given)


@pytest.mark.parametrize(
    ("given", "read"),
    [
        ("[0.3, 0.3]", "[0.3, 0.3]"), ("0,6", "[0, 6]"), ("0-6", "[0, 6]"), ("from 0 to 6.", "[0, 6]"),
        ("0 ≤ h(A) ≤ 6", "[0, 6]"), ("0<=h<=6", "[0, 6]"), ("h(A) ∈ [0, 6]", "[0, 6]"), ("0..6", "[0, 6]"),
        ("[0,5; 1,5]", "[0.5, 1.5]"), ("0,5, 1,5", "[0.5, 1.5]"), (["0,5", "1,5"], "[0.5, 1.5]"), ("０到６", "[0, 6]"),
        ("0 - 6", "[0, 6]"), (".5 to .7", "[0.5, 0.7]"),
    ],
)  # fmt: skip
def test_a_range_is_read_however_it_is_typed(given, read):
    assert read_range(given).text == read


@pytest.mark.parametrize("given", ["6", "0 < h < 6", "0,1,2"])
def test_an_unclear_range_is_refused(given):
    with pytest.raises(InputError):
        read_range(given)


def test_any_text_gets_a_mark_that_can_be_said_in_chinese():
    lines = ["order", "path", "cost", "length", "frontier start 1", "admissible", "admissible-range A", "number = 3"]
    lines += ["order goal", "meeting", "choice [x] p [ ] q"]
    graph = ask(LETTERS | {"algorithm": "bidirectional-ucs"}, [read_part(f"{line}: 1") for line in lines])
    board = ask({"start": "1234567.8", "algorithm": "astar"}, [read_part("moves: 1"), read_part("order: 1")])
    pieces = [*"SBAGsgp01 \n,.:=-()[]{}/²٣到_", "->", "1. ", "to", "pop ", "e9", "123456780", "U", "\0"]
    random = Random(29)
    for _ in range(400):
        text = "".join(random.choices(pieces, k=random.randint(1, 9)))
        for asked in graph, board:
            for place, part in enumerate(asked.parts):
                marked = asked.mark(place, text)
                assert marked.full_reason.say("zh"), (part, text)
                assert bool(marked.description) == (marked.status == "wrong"), (part, text)
