"""What a student is told about a question, and about their answers to it."""

import pytest

import halfway
from halfway.documents.copies import students_copy
from halfway.documents.reading import read_document
from halfway.operations import perform
from tests.browser.student import question


def copy_of(text, is_homework=True):
    return students_copy(read_document(text), is_homework)


def described(text):
    return perform("page/document/copy", {"set": copy_of(text), "student": "s1"})["scenes"][0]["question"]


def expanded(**search):
    return [record["state"] for record in halfway.trace(**search) if "state" in record]


@pytest.mark.parametrize("algorithm", ["astar", "greedy", "bidirectional"])
def test_a_ladders_short_word_list_gives_the_same_search_as_the_dictionary(algorithm):
    words = described(question(f"words=english&start=cold&goal=warm&algorithm={algorithm}", "path: 1"))["words"]
    search = {"start": "cold", "goal": "warm", "algorithm": algorithm}
    assert len(words) < 300
    assert expanded(words=" ".join(words), **search) == expanded(words="english", **search) != []


def test_the_order_of_children_is_listed_for_each_side_where_it_is_not_alphabetical():
    graph = "start S\ngoal G\nS -> A\nS -> B\nB -> G\nA -> G"
    stated = described(question("algorithm=bidirectional", "meeting: 1", graph=graph))
    assert (stated["children"], stated["parents"]) == ([], [["G", ["B", "A"]]])


def test_homework_is_read_alike_whether_it_is_right_or_wrong():
    copy = copy_of(question("graph=romania&algorithm=astar", "cost: 1"))
    right, wrong = (perform("page/answer/read", {"set": copy, "answers": [cost]}) for cost in ("418", "419"))
    assert str(right).replace("418", "419") == str(wrong)


def test_homework_is_not_checked():
    copy = copy_of(question("graph=romania&algorithm=astar", "cost: 1"))
    assert perform("page/answer/check", {"set": copy, "answers": ["418"]})["error"]["code"] == "homework_is_not_marked"


def test_the_server_leaves_code_for_the_page_to_run():
    copy = copy_of(question("", "search bfs: 1"), is_homework=False)
    [mark] = perform("page/answer/check", {"set": copy, "answers": ["raise SystemExit"]})["marks"]
    assert (mark["status"], mark["job"]["code"]) == ("pending", "raise SystemExit")
