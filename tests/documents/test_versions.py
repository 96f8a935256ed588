"""Questions that have a version for each student."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random
from unittest.mock import patch

import pytest
from click.testing import CliRunner

from halfway.cli import main
from halfway.documents.copies import read_copy
from halfway.documents.document import version_for
from halfway.documents.generating import generate_document
from halfway.documents.order_questions import other_versions, questions
from halfway.documents.question import ask
from halfway.documents.reading import MAX_VERSIONS, read_document
from halfway.operations import perform


def exercises(*arguments):
    return CliRunner().invoke(main, ["exercises", "--seed", "1", *arguments])


@cache
def five_versions():
    return exercises("--task", "set", "--variants", "5").stdout


def with_versions(count, numbers=None):
    """One small question, whose cost is the number of its version."""
    blocks = [
        f"```graph version {number}\nstart S\ngoal G\nS -> G {number}\n```" for number in numbers or range(2, count + 1)
    ]
    first = (
        "## Q\n```graph\nstart S\ngoal G\nS -> G 1\n```\n```parts\ncost: 1\n```\n[Rules](?view=question&algorithm=ucs)"
    )
    return "\n\n".join([first, *blocks])


def test_every_version_is_a_problem_of_its_own_and_can_be_asked():
    document = read_document(five_versions())
    document.check(every_version=True)
    assert [len({str(search) for search in scene.searches}) for scene in document.questions] == [5] * 6


def test_the_first_version_is_the_question_that_the_seed_gives_without_versions():
    plain, varied = read_document(exercises("--task", "set").stdout), read_document(five_versions())
    assert [scene.searches[0] for scene in varied.scenes] == [scene.searches[0] for scene in plain.scenes]


@pytest.mark.sweep
def test_the_most_questions_with_the_most_versions_fit_in_a_document():
    text = exercises("--task", "set", "--count", "18", "--variants", str(MAX_VERSIONS)).stdout
    copy, _ = read_copy(perform("page/document/handout", {"text": text})["homework"])
    assert [len(scene.searches) for scene in copy.questions] == [MAX_VERSIONS] * 18


def test_there_are_enough_boards_for_the_most_versions():
    *_, on_a_board = questions(6, 1)
    assert len({on_a_board, *other_versions(on_a_board, MAX_VERSIONS - 1, Random(1))}) == MAX_VERSIONS


def test_a_table_cannot_hold_versions():
    refused = exercises("--task", "order", "--variants", "3")
    assert (refused.exit_code, "needs --task set" in refused.stderr) == (2, True)


@pytest.mark.parametrize("algorithm", ["bidirectional", "bidirectional-ucs", "mm"])
def test_a_search_from_both_ends_is_generated_with_parts_on_each_side(algorithm):
    document = generate_document(1, 3, [algorithm], versions=4)
    document.check(every_version=True)
    assert {("order", "start"), ("order", "goal")} <= {part[:2] for part in document.scenes[0].parts}


def test_boards_can_have_versions():
    asked = {"task": "moves", "count": 2, "variants": 3, "distance": 7, "seed": 1}
    scenes = read_document(perform("page/document/generate", asked)["text"]).scenes
    assert len({search["start"] for scene in scenes for search in scene.searches}) == 6


def test_consecutive_ids_share_the_versions_evenly():
    [scene] = read_document(with_versions(30)).scenes
    counts = Counter(version_for(f"s{number}", scene) for number in range(3000, 3300))
    assert counts == dict.fromkeys(range(30), 10)


def test_few_students_get_the_same_version_of_every_question():
    scenes = read_document(five_versions()).scenes
    papers = [[version_for(f"2026{number:04}", scene) for scene in scenes] for number in range(60)]
    assert sum(first == second for first, second in combinations(papers, 2)) == 0


@pytest.mark.parametrize("typed", ["AB0123", " ab 0123 ", "ＡＢ０１２３", "ab123"])
def test_an_id_picks_the_same_version_however_it_is_typed(typed):
    [scene] = read_document(with_versions(30)).scenes
    assert version_for(typed, scene) == version_for("ab0123", scene)


def test_the_version_for_an_id_never_changes():
    [scene] = read_document(with_versions(30)).scenes
    assert [version_for(student, scene) for student in ("s1001", "ann@example.org", "张三", "")] == [24, 14, 20, 6]


def test_a_student_is_shown_the_version_that_the_teachers_file_marks():
    homework = perform("page/document/handout", {"text": five_versions()})["homework"]
    shown = perform("page/document/copy", {"set": homework, "student": "s17"})["scenes"]
    marked = [scene.searches[version_for("s17", scene)] for scene in read_document(five_versions()).scenes]
    assert [scene["question"]["search"] for scene in shown] == marked


def test_only_the_version_that_is_shown_is_worked_out():
    with patch("halfway.documents.document.ask", side_effect=ask) as asking:
        reply = perform("page/document/read", {"text": with_versions(30), "key": True, "version": 6})
    assert (reply["scenes"][0]["question"]["answers"], asking.call_count) == (["7"], 1)


def test_changing_any_version_changes_the_fingerprint():
    text = with_versions(3)
    assert read_document(text).fingerprint != read_document(text.replace("G 3", "G 4")).fingerprint


def test_a_fault_in_any_version_stops_the_handout():
    refused = perform("page/document/handout", {"text": with_versions(3).replace("S -> G 3", "G -> S 3")})
    assert "In version 3" in refused["error"]["message"]


@pytest.mark.parametrize("numbers", [[3], [2, 2], [2, 4], [0]])
def test_versions_that_are_numbered_wrongly_are_a_fault(numbers):
    _, fault = read_document(with_versions(0, numbers)).scenes[0].fault()
    assert fault.code == "version_out_of_order"
