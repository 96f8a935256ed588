"""A question keeps its answer key when a course's rules are corrected."""

import halfway
from halfway.documents.generating import generate_document
from halfway.documents.reading import read_document
from halfway.documents.writing import write_document

GRAPH = "start S\ngoal G\nS -> A 1\nS -> B 2\nA -> C 1\nB -> C 1\nC -> G 5"
RULES = "[Rules](?view=question&course=mit&algorithm=astar)"
SAVED = f"## One\n\n```graph\n{GRAPH}\n```\n\n```parts\norder: 1\n```\n\n{RULES}\n"


def test_mits_astar_keeps_a_closed_list():
    assert halfway.solve(graph=GRAPH, algorithm="astar", course="mit")["expanded"] == 4


def test_a_question_saved_by_the_release_keeps_its_key_and_its_fingerprint():
    saved = read_document(SAVED)
    assert saved.questions[0].question().keys == [["S", "A", "B", "C", "C"]]
    assert saved.fingerprint == "231cea73e3"


def test_a_new_question_states_the_closed_list():
    [scene] = read_document(write_document(generate_document(1, 1, ["astar"], "mit"))).questions
    assert scene.question().plan.options.repeats == "closed"
