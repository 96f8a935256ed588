"""The one marker: saved and typed answers, versions, the teacher's changes, and code."""

import csv
import io
import json

import pytest

from halfway.documents.document import version_for
from halfway.documents.reading import read_document
from halfway.operations import tab
from tests.marking.classes import DOCUMENT, RIGHT, WRONG, column, line, marked, zipped

COST = DOCUMENT.replace("order: 2\npath: 1\n", "")
VERSIONS = COST.replace("```parts", "```graph version 2\nstart S\ngoal G\nS -> G 5\n```\n\n```parts")
CODE = DOCUMENT.replace("order: 2\npath: 1\ncost: 1", "heuristic admissible: 2")
UNREADABLE = [*RIGHT[:2], "four and a bit"]


def table(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def edited(text, *changes):
    """The downloaded marks, with some cells changed in each row."""
    rows = [row | change for row, change in zip(csv.DictReader(io.StringIO(text)), changes, strict=True)]
    return table(rows[0].keys(), *(row.values() for row in rows))


@pytest.mark.parametrize("answers", [RIGHT, WRONG, UNREADABLE, ["S to B to A", "[S, B, A, G]", "8."]])
def test_saved_and_typed_answers_get_the_same_marks(answers):
    saved = marked({"a.txt": line("Ann", answers, id="1")})
    typed = marked({"form.csv": table(["Student ID", "Q1a", "Q1b", "Q1c"], ["1", *answers])})
    assert column(saved, "marks") == column(typed, "marks")


@pytest.mark.parametrize(
    "titles",
    [
        ["1a", "1b", "1c"],
        ["Question 1 (a)", "Question 1 (b)", "Question 1 (c)"],
        ["Q1 order", "Q1 path", "1. What is the cost?"],
        ["第1题(a)", "第1题(b)", "第1题(c)"],
    ],
)
def test_a_title_names_a_part_by_its_letter_or_its_kind(titles):
    assert column(marked({"form.csv": table(["Name", *titles[::-1]], ["Ann", *RIGHT[::-1]])}), "total") == [4]


@pytest.mark.parametrize(
    "key",
    ["Right answer 1", "Correct Answer 1", "Q1 key", "Answer key 1", "Q1 correct answer", "正确答案 1", "Question 1"],
)
def test_the_answer_key_and_the_questions_text_are_not_taken_for_answers(key):
    reply = marked({"moodle.csv": table(["Email address", key, "Response 1"], ["b@x.edu", "8", "-"])}, COST)
    assert reply["rows"][0]["marks"][0]["status"] == "blank"
    assert {choice["key"]: choice["column"] for choice in reply["tables"][0]["choices"]}["1a"] == 2


@pytest.mark.parametrize(("titles", "words"), [(["Q1", "Answer 1"], "Both “Q1”"), (["Antwort", "Kosten"], "No column")])
def test_unclear_columns_are_refused_until_the_teacher_chooses(titles, words):
    files = {"form.csv": table(["Name", *titles], ["Ann", "9", "8"])}
    reply = marked(files, COST)
    assert (reply["rows"], words in reply["tables"][0]["fault"]) == ([], True)
    assert column(marked(files, COST, columns={"form.csv": {"1a": 2}}), "total") == [1]


def test_one_column_for_a_question_of_several_parts_is_refused():
    assert "several parts" in marked({"form.csv": "Name,Q1\nAnn,8"})["tables"][0]["fault"]


def test_each_student_is_marked_against_their_own_version():
    [scene], ids = read_document(VERSIONS).questions, ["10", "11"]
    costs = [["8", "5"][version_for(each, scene)] for each in ids]
    assert sorted(costs) == ["5", "8"]
    # Canvas's own number for a student is not the ID that picked the version.
    saved = {f"s{at}_{at + 1}_9_a.txt": line("", [costs[at]], VERSIONS, id=ids[at]) for at in (0, 1)}
    typed = {"form.csv": table(["Student ID", "Q1"], *zip(ids, costs, strict=True))}
    assert column(marked(saved, VERSIONS), "total") == column(marked(typed, VERSIONS), "total") == [1, 1]


def test_a_version_is_never_guessed():
    assert "several versions" in marked({"form.csv": "Name,Q1\nAnn,8"}, VERSIONS)["tables"][0]["fault"]
    [decision] = marked({"form.csv": "Student ID,Name,Q1\n,Ann,8"}, VERSIONS)["decisions"]
    assert "no student ID" in decision["text"]


def test_answers_to_two_editions_are_in_one_table_and_a_faulty_document_is_named():
    files = {"ann.txt": line("Ann", ["8"], COST), "bo.txt": line("Bo")}
    documents = [["bad.md", DOCUMENT.replace("order:", "odor:")], ["new.md", COST], ["old.md", DOCUMENT]]
    reply = marked(files, documents=documents)
    assert column(reply, "document", "total", "out_of") == [("new.md", 1, 1), ("old.md", 4, 4)]
    assert [name for name, _ in reply["problems"]] == ["bad.md"]


def test_a_change_survives_more_files_and_is_in_the_download():
    first = {"bo_2_12_a.txt": line("Bo", UNREADABLE)}
    [decision] = marked({"s.zip": zipped(first)})["decisions"]
    files = {"s (1).zip": zipped({"ann_1_13_a.txt": line("Ann", UNREADABLE)} | first)}
    reply = marked(files, changes={decision["mark"]: 0.5})
    assert column(reply, "total", "is_decided") == [(3, False), (3.5, True)]
    assert [row["1c"] for row in csv.DictReader(io.StringIO(reply["csv"]))] == ["?", "0.5"]


def test_downloaded_marks_can_be_edited_and_marked_again_alone_or_with_the_submissions():
    files = {"a.txt": line("Ann", UNREADABLE, id="007"), "b.txt": line("Bo", id="8")}
    again = {"marks.csv": edited(marked(files)["csv"], {"id": "7", "1c": "0"}, {"1a": "1,5", "id": "9"})}
    for reply in marked(again), marked(files | again), marked(again | files):
        assert column(reply, "id", "total", "is_decided") == [("007", 3, True), ("9", 3.5, True)]
        assert marked({"marks.csv": reply["csv"]})["csv"] == reply["csv"]


def test_unchanged_marks_in_a_download_follow_the_document():
    download = marked({"a.txt": line("Ann")})["csv"]
    assert column(marked({"marks.csv": download}, DOCUMENT.replace("order: 2", "order: 5")), "total") == [7]


def test_a_student_cannot_hand_in_their_own_marks():
    forged = edited(marked({"a.txt": line("Ann", WRONG)})["csv"], {"1a": "2"})
    reply = marked({"s.zip": zipped({"marks.csv": forged})})
    assert (reply["rows"], len(reply["problems"])) == ([], 1)


def test_like_mistakes_are_counted_once_for_each_student():
    files = {f"{at}.txt": line("", [WRONG[0], *RIGHT[1:]], id=each) for at, each in enumerate("112")}
    [mistake] = marked(files)["mistakes"]
    assert (mistake["count"], mistake["label"], mistake["step"]) == (2, "1a", 2)


@pytest.mark.parametrize(("h", "total"), [("int(state != 'G')", 2), ("100", 0)])
def test_code_is_pending_until_the_page_has_run_it(h, total):
    files = {"a.txt": line("Ann", [f"def h(state):\n    return {h}"], CODE)}
    reply = marked(files, CODE)
    [pending] = reply["pending"]
    assert column(reply, "is_decided") == [False]
    [record] = tab.answer("tab/mark", json.dumps(pending["request"]), runs_code=True)
    reply = marked(files, CODE, code_marks={pending["key"]: json.loads(record)["reply"]})
    assert (column(reply, "total", "is_decided"), reply["pending"]) == ([(total, True)], [])


def test_a_form_without_ids_can_be_downloaded_again_with_more_rows():
    [decision] = marked({"form.csv": "Name,Q1\nBo,eight or so"}, COST)["decisions"]
    files = {"form.csv": "Name,Q1\nBo,eight or so", "form (1).csv": "Name,Q1\nAnn,9\nBo,eight or so"}
    assert column(marked(files, COST, changes={decision["mark"]: 1}), "name", "total") == [("Ann", 0), ("Bo", 1)]


@pytest.mark.parametrize("given", [{"a": 1}, "\ud800", float("nan"), True, json.loads("[" * 400 + "]" * 400)])
def test_a_made_up_answer_does_not_stop_the_class(given):
    reply = marked({"a.txt": line("\ud800", [given] * 3, id="1"), "b.txt": line("Bo", id="2")}, lang="zh")
    assert column(reply, "total") == [0, 4]
    assert reply["csv"].encode().count(b"\r\n") == 3
