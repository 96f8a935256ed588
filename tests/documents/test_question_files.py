"""Documents that hold questions: their file, their faults, their fingerprint and the students' copy."""

from base64 import b64encode

import pytest
from click.testing import CliRunner

from halfway import InputError
from halfway.cli import main
from halfway.documents.copies import read_copy, students_copy
from halfway.documents.generating import generate_document, similar_question
from halfway.documents.order_questions import ONE_SIDED_ALGORITHMS, questions
from halfway.documents.reading import read_document
from halfway.documents.writing import write_document
from halfway.marking.exercises import open_document
from halfway.operations import perform
from halfway.operations.host import LimitedHost

SET = """# Week 3

## A small graph

Show your working.

> Most go wrong at step 2.

```graph
start S
goal G
S -> A 3
S -> B 1
B -> A 1
A -> C 3
B -> D 7
C -> D 1
C -> G 6
D -> G 2
S h=7
A h=5
B h=6
C h=3
D h=2
```

```parts
order: 2
path: 1
cost: 1
frontier 2: 1
admissible: 1
consistent: 0.5
admissible-range A: 2
consistent-range A: 2
```

[Rules](?view=question&algorithm=astar&repeats=closed&ties=alphabetical)
"""
RIGHT = [[*"SBACD"], [*"SBACDG"], "8", ["D", "A"], "yes", "yes", ["0", "6"], ["5", "6"]]
CORRECTED = SET.replace("D -> G 2", "D -> G 4").split("frontier 2")[0] + SET.split("consistent-range A: 2\n")[1]
QUIZ = """## Quiz

```parts
number How many boards can be reached? = 181440: 1
choice Which is optimal? ( ) DFS (x) UCS: 1
```
"""


def asked(space, text, parts, rules):
    return read_document(f"## Q\n```{space}\n{text}\n```\n```parts\n{parts}\n```\n[Rules](?view=question&{rules})")


def homework_of(text):
    return students_copy(read_document(text), is_homework=True)


def test_a_document_is_written_as_it_was_read():
    text = f"{SET}\n{QUIZ}\n## Watch\n\nSee [this](?graph=romania&step=2) now.\n"
    first = read_document(text)
    again = read_document(write_document(first))
    assert [(each.title, each.text, each.params(), each.parts) for each in again.scenes] == [
        (each.title, each.text, each.params(), each.parts) for each in first.scenes
    ]


def test_students_get_no_notes_and_no_introduction():
    copy, is_homework = read_copy(homework_of(SET.replace("# Week 3\n", "# Week 3\n\nSeed 7.\n")))
    assert (copy.fingerprint, is_homework) == (read_document(SET).fingerprint, True)
    assert (copy.introduction, copy.scenes[0].text) == ("", "Show your working.")


def test_students_get_the_line_after_a_note():
    copy, _ = read_copy(homework_of(SET.replace("step 2.\n", "step 2.\nBreak ties by name.\n")))
    assert copy.scenes[0].text.split() == ["Show", "your", "working.", "Break", "ties", "by", "name."]


def test_students_get_neither_the_picture_nor_the_link_in_a_note():
    pictures = "".join(f"[{name}.png]: data:image/png;base64,dHJlZQ==\n" for name in ("map", "solution"))
    copy, _ = read_copy(homework_of(f"## A\n\n![](map.png)\n\n> ![](solution.png) [See](?graph=romania)\n\n{pictures}"))
    assert ([*copy.pictures], copy.scenes[0].link) == (["map.png"], {})


def test_homework_has_no_key():
    packed = homework_of(SET.replace("A h=5", "A h=50").replace("consistent-range A: 2", ""))
    [scene] = perform("page/document/copy", {"set": packed})["scenes"]
    assert scene["question"].keys() & {"answers", "records"} == set()
    assert scene["question"]["reading"]["outline"]["audit"]["overestimates"] == []


def test_homework_is_the_same_whatever_the_keys_of_its_numbers_and_choices():
    other_keys = QUIZ.replace("181440", "5").replace("( ) DFS (x) UCS", "(x) DFS ( ) UCS")
    assert homework_of(QUIZ) == homework_of(other_keys)
    assert perform("page/document/copy", {"set": homework_of(QUIZ)})["scenes"][0]["fault"] is None


def test_a_link_that_was_cut_short_says_so():
    assert perform("page/document/copy", {"set": homework_of(SET)[:-3]})["error"]["code"] == "link_is_cut"


RESPACED = {
    "trailing spaces": SET.replace("\n", "  \n"),
    "CRLF": SET.replace("\n", "\r\n"),
    "CR": SET.replace("\n", "\r"),
    "a byte order mark": f"\ufeff{SET}",
    "wrapped words": SET.replace("Show your", "Show\nyour").replace("[Rules]", "[The\nrules]"),
    "no empty lines": SET.replace("\n\n", "\n"),
    "other marks": SET.replace("order: 2", "order:  5"),
    "a scene that is no question": f"{SET}\n## Reading\n\nChapter 3.",
}


@pytest.mark.parametrize("change", RESPACED)
def test_the_fingerprint_outlasts(change):
    respaced = read_document(RESPACED[change])
    assert {respaced.fingerprint, read_copy(students_copy(respaced, True))[0].fingerprint} == {
        read_document(SET).fingerprint
    }


@pytest.mark.parametrize(("old", "new"), [("D -> G 2", "D -> G 3"), ("alphabetical", "oldest"), ("path: 1\n", "")])
def test_the_fingerprint_changes_with_the_question(old, new):
    assert read_document(SET).fingerprint not in read_document(SET.replace(old, new)).fingerprints


@pytest.mark.parametrize(
    ("maze", "respaced", "is_same"),
    [
        ("####\n#SG#\n####", "####  \n#SG#  \n####  ", True),
        ("  G\n # \nS# ", "  G  \n # \nS# ", True),
        ("S#G\n.#.", "S#G \n.#. ", False),
    ],
)
def test_a_mazes_trailing_spaces_count_only_where_they_are_floor(maze, respaced, is_same):
    first, second = (asked("maze", text, "order: 1", "algorithm=bfs").fingerprint for text in (maze, respaced))
    assert (first == second) == is_same


def test_a_maze_may_begin_and_end_with_a_space():
    document = asked("maze", "  G\n # \nS# ", "cost: 1", "algorithm=bfs")
    assert read_copy(students_copy(document, False))[0].scenes[0].question().keys == [4]


FAULTS = [
    (SET.replace("order: 2", "orders: 2"), 28, "“orders: 2”"),
    (SET.replace("S h=7", "S h=70"), 38, "h(A)"),
    (SET.replace("frontier 2", "frontier 9"), 38, "step"),
    (SET.replace("```parts", "```part"), 38, "at least one part"),
    (SET.split("[Rules]")[0], 3, "needs a problem"),
    (QUIZ.replace("181440", "?"), 1, "no correct answer"),
]


@pytest.mark.parametrize(("text", "line", "words"), FAULTS, ids=[words for *_, words in FAULTS])
def test_a_faulty_question_is_flagged_and_the_others_open(text, line, words):
    faulty, sound = perform("page/document/read", {"text": f"{text}\n{QUIZ}", "key": True})["scenes"]
    assert (faulty["fault"]["line"], words in faulty["fault"]["message"]) == (line, True), faulty["fault"]
    assert (sound["fault"], sound["question"]["answers"][0]) == (None, "181440")


@pytest.mark.parametrize(("text", "line", "words"), FAULTS, ids=[words for *_, words in FAULTS])
def test_a_faulty_question_is_not_handed_out(text, line, words):
    with pytest.raises(InputError, match=f"Question 1 .*line {line}:"):
        homework_of(text)


def test_a_faulty_question_is_numbered_among_the_questions():
    with pytest.raises(InputError, match="Question 1 "):
        homework_of("## Reading\n\n" + QUIZ.replace("number", "numbr"))


def test_a_code_block_that_is_never_closed_cannot_swallow_the_students_parts():
    with pytest.raises(InputError, match="every code block"):
        homework_of(f"{QUIZ}\n```python\nprint(1)\n")


@pytest.mark.parametrize("text", [SET, QUIZ])
def test_code_that_is_not_the_problem_stays_in_the_text(text):
    copy, _ = read_copy(homework_of(f"{text}\n\n```python\nprint(1)\n```"))
    assert "print(1)" in copy.scenes[0].text


def test_a_questions_link_needs_only_its_rules():
    assert read_document(SET.replace("view=question&", "")).fingerprint == read_document(SET).fingerprint


def test_a_part_on_h_does_not_change_the_stated_ties_of_a_search_without_h():
    document = asked("graph", "start S\ngoal G\nS -> G\nS h=1", "order: 1\nadmissible: 1", "algorithm=ucs")
    [scene] = perform("page/document/copy", {"set": students_copy(document, False)})["scenes"]
    assert (scene["question"]["header"]["heuristic"], scene["question"]["header"]["ties"]) == ("given", "oldest")


def test_a_student_is_given_a_ladders_words():
    document = asked("words", "cold cord card\nward warm", "order: 1", "algorithm=bfs&start=cold&goal=warm")
    [scene] = perform("page/document/copy", {"set": students_copy(document, True)})["scenes"]
    assert scene["question"]["words"] == ["card", "cold", "cord", "ward", "warm"]


@pytest.mark.parametrize("course", [None, "mit", "cs188"])
def test_every_algorithm_can_be_generated_and_asked_again(course):
    scenes = read_document(
        write_document(generate_document(len(ONE_SIDED_ALGORITHMS), 2, ONE_SIDED_ALGORITHMS, course))
    ).scenes
    assert [scene.question().plan.options.algorithm for scene in scenes] == [*ONE_SIDED_ALGORITHMS]
    for question in (scene.question() for scene in scenes):
        order = question.keys[0]
        for step in range(len(order)):
            for other in {*"SABCDEFG"} - {order[step]}:
                assert question.mark(0, [*order[:step], other]).step == step + 1
    model, fresh = scenes[-1].question(), similar_question(scenes[-1], 5).question()
    assert (fresh.plan.in_force(), fresh.search["graph"] == model.search["graph"]) == (model.plan.in_force(), False)


def test_a_fresh_board_is_as_far_from_its_goal_as_the_model():
    [model] = open_document(b"start,goal\n413.26758,12345678.\n").scenes
    fresh = similar_question(model, 2)
    assert (len(fresh.question().keys[0]), fresh.link["start"] == model.link["start"]) == (5, False)


def test_the_keys_of_boards_are_held_to_the_hosts_budget():
    text = write_document(open_document(b"start,goal\n413.26758,12345678.\n"))
    out_of_time = LimitedHost(memory=10**9, max_states=None, max_seconds=-1)
    reply = perform("page/document/read", {"text": text, "key": True}, out_of_time)
    assert reply["error"]["code"] == "keys_take_too_long"


def test_no_generated_question_repeats():
    for seed in range(3):
        assert len({*questions(18, seed)}) == 18


@pytest.mark.parametrize(
    "data",
    [
        b"start,goal\n413.26758,12345678.\n",
        b"\xef\xbb\xbfStart;Goal;length\r\n'413.26758;12345678.;5\r\n;;\r\n",
        "start\tgoal\r\n4 1 3/0 2 6/7 5 8\t1 2 3/4 5 6/7 8 0\r\n".encode("utf-16"),
    ],
)
def test_a_table_of_boards_opens_however_it_was_saved(data):
    text = perform("page/document/read", {"file": b64encode(data).decode()})["text"]
    [scene] = read_document(text).scenes
    assert scene.question().mark(0, "URDDR").status == "right"


def test_a_document_whose_words_look_like_a_tables_header_is_still_a_document():
    assert open_document(f"start, goal\n\n{QUIZ}".encode()).scenes[0].title == "Quiz"


def test_the_students_file_takes_pictures_from_beside_the_document(tmp_path):
    (tmp_path / "map.png").write_bytes(b"tree")
    (tmp_path / "quiz.md").write_text(f"{QUIZ}\n![](map.png) ![](lost.png)")
    done = CliRunner().invoke(main, ["questions", str(tmp_path / "quiz.md"), "--out", str(tmp_path / "quiz.html")])
    assert (done.exit_code, "map.png" in done.stderr, "lost.png" in done.stderr) == (0, False, True)
