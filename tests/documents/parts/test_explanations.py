"""What a student is told about a wrong answer, and the parts and blocks that the chapters rely on."""

import re

import pytest

from halfway import InputError
from halfway.documents.copies import students_copy, unpacked
from halfway.documents.generating import similar_question
from halfway.documents.reading import read_document
from halfway.documents.writing import write_document
from halfway.operations import perform

GRAPH = "start S\ngoal G\nS -- A 1\nS -- B 4\nA -- C 1\nA -- D 5\nB -- D 1\nC -- E 1\nD -- G 2\nE -- G 9"
STARTER = "def search(problem):\n    # Your code: ```\n    return None\n"
NUMBER = "number How many? = 12: 1"
CHOICE = "choice Which? ( ) DFS (x) UCS ( ) Greedy: 1"
SEVERAL = "choice Which? [x] One [ ] Two [x] Three [ ] Four: 1"


def text_of(parts, rules="algorithm=bfs", graph=GRAPH, more=""):
    """The first part is on line 4."""
    problem = f"```graph\n{graph}\n```\n\n" if graph else ""
    return f"## One\n\n```parts\n{parts}\n```\n\n{problem}{more}[Rules](?view=question&{rules})"


def question_of(*arguments, **options):
    return read_document(text_of(*arguments, **options)).scenes[0].question()


def practice_mark(text, answer, **values):
    copy = students_copy(read_document(text), is_homework=False)
    return perform("page/answer/check", {"set": copy, "answers": [answer], **values})["marks"][0]


@pytest.mark.parametrize(
    ("parts", "answer", "reason"),
    [
        (f"{NUMBER}\n  if 1,000: Mine: *really* {{so}}.", "1000", "Mine: *really* {so}."),
        (f"{NUMBER}\nIF 4： Mine.", "2 + 2 = 4", "Mine."),
        (f"{NUMBER}\n  if 4: Mine.", "5", "That is not the correct number."),
        (f"{NUMBER}\n  if 4: Mine.\n  otherwise: Count again.", "5", "Count again."),
        (f"{NUMBER}\n  otherwise: Count again.", "12", "Right."),
        (f"{NUMBER}\n  otherwise: Count again.", "", "No answer is given."),
        (f"{CHOICE}\n  if A: First.\n  if Greedy: Third.", "dfs", "First."),
        (f"{CHOICE}\n  if A: First.\n  if Greedy: Third.", "C", "Third."),
        (f"{SEVERAL}\n  if B: Two.\n  if A, B: Both.", ["B", "A"], "Both."),
        (f"{SEVERAL}\n  if B: Two.\n  if A: Only one.", ["A", "B", "C"], "Two."),
        ("frontier 1: 1\n  if A, S: Mine.", "s a", "Mine."),
        ("shortest-path: 1\n  if S, A, C, E, G: Mine.", ["S", "A", "C", "E", "G"], "Mine."),
        ("path: 1\n  otherwise: Mine.", "A", "The path should begin at S. Mine."),
    ],
)
def test_the_teachers_explanation_is_given_however_the_answer_is_written(parts, answer, reason):
    assert practice_mark(text_of(parts), answer)["reason"] == reason
    assert practice_mark(text_of(parts), answer, lang="zh")["reason"]
    assert question_of(parts).mark(0, answer).reason == reason


@pytest.mark.parametrize(
    ("parts", "line", "words"),
    [
        (f"{NUMBER}\n  if 3: a\n  if 12.0: b", 6, "names a correct answer"),
        (f"{CHOICE}\n  if B: a", 5, "names a correct answer"),
        ("shortest-path: 1\n  if S, B, D, G: a", 5, "names a correct answer"),
        (f"{CHOICE}\n  if D: a", 5, "not one of the options"),
        ("order: 1\n\n  if S, X: a", 6, "No state here is called “X”"),
        (f"{CHOICE}\n  if A: a\n  if DFS: b", 6, "same answer"),
        ("search bfs: 1\n  if pass: a", 5, "code part"),
        (f"ask: Why?\n{NUMBER}", 4, "belongs below"),
        (f"{NUMBER}\n  ask: a\n  ask: b", 6, "already has"),
        (f"{NUMBER}\n  if: a", 5, "a wrong answer, a colon"),
        (f"{NUMBER}\n  if 3", 5, "a wrong answer, a colon"),
        (f"{NUMBER}\n  otherwise:", 5, "a colon and an explanation"),
        (NUMBER + "".join(f"\n  if {100 + number}: a" for number in range(31)), 35, "up to 30"),
    ],
)
def test_a_faulty_line_below_a_part_is_flagged_with_its_line(parts, line, words):
    with pytest.raises(InputError, match=f"line {line}:.*{words}"):
        read_document(text_of(parts)).check()


EXPLAINED = text_of(
    f"next 1: 1\n  ask: Who is next?\n  if B: Secret.\n{CHOICE}\n  ask: Pick.\n  otherwise: Secret.\nsearch bfs: 1",
    more=f"````starter\n{STARTER}````\n\n",
)


def test_wordings_explanations_and_starters_are_written_again_and_leave_the_fingerprint_alone():
    document = read_document(EXPLAINED)
    assert read_document(write_document(document)).scenes[0].parts == document.scenes[0].parts
    assert document.fingerprint == read_document(text_of(f"next 1: 1\n{CHOICE}\nsearch bfs: 1")).fingerprint


def test_homework_has_the_wordings_and_the_starter_but_no_explanation():
    copy = students_copy(read_document(EXPLAINED), is_homework=True)
    assert not re.search(r"Secret|if B|otherwise|\(x\)", unpacked(copy, 10**6))
    [scene] = perform("page/document/copy", {"set": copy})["scenes"]
    first, second, third = scene["question"]["parts"]
    assert (first["label"], second["prompt"], third["starter"], scene["html"]) == ("Who is next?", "Pick.", STARTER, "")


def test_a_fresh_question_leaves_behind_what_was_said_about_the_old_graph():
    parts = similar_question(read_document(EXPLAINED).scenes[0], seed=1).parts
    assert [(part.kind, part.wording, part.explanations, part.starter) for part in parts] == [
        ("next", "", (), ""),
        ("search", "", (), STARTER),
    ]


def test_an_untouched_starter_is_run_in_practice_and_is_blank_when_handed_in():
    text = text_of("search bfs: 1", more=f"````starter\n{STARTER}````\n\n")
    assert practice_mark(text, STARTER)["job"]["code"] == STARTER
    assert read_document(text).scenes[0].question().mark(0, STARTER).status == "blank"


def test_a_starter_needs_a_code_part_of_its_own_and_one_in_a_note_stays_there():
    with pytest.raises(InputError, match="more starter blocks"):
        read_document(text_of("search bfs: 1", more="```starter\na\n```\n\n" * 2)).check()
    document = read_document(text_of("search bfs: 1", more="> ```starter\n> Secret\n> ```\n\n"))
    assert "Secret" not in unpacked(students_copy(document, is_homework=True), 10**6)


@pytest.mark.parametrize(
    ("answer", "mistake", "words"),
    [
        ("S A D G", "", "3 edges, and no path is shorter"),
        ("G <- D <- B <- S", "", "no path is shorter"),
        ("S A C E G", "path_not_shortest", "4 edges, but there is a shorter one"),
        ("S A S B D G", "path_not_shortest", "5 edges"),
        ("S A G", "missing_edge", "No edge leads from A to G"),
        ("S A D", "path_unfinished", "ends at D"),
        ("S A D G E", "path_past_goal", "past the goal"),
        ("G D A S", "path_backwards", "begin at S"),
        ("A D G", "path_start", "begin at S"),
        ("none", "path_start", "begin at S"),
    ],
)
def test_any_path_with_the_fewest_edges_is_a_shortest_path(answer, mistake, words):
    mark = question_of("shortest-path: 1", "algorithm=dfs").mark(0, answer)
    assert (mark.is_right, mark.mistake, words in mark.reason) == (not mistake, mistake, True), mark.reason


@pytest.mark.parametrize(
    ("rules", "states"),
    [("start=8672543.1&goal=12345678.", 32), ("words=english&start=cold&goal=warm", 5), ("graph=romania", 4)],
)
def test_a_shortest_path_can_be_asked_of_a_search_that_is_too_long_to_work(rules, states):
    question = question_of("shortest-path: 1", rules, graph="")
    assert (len(question.keys[0]), question.mark(0, question.key_text(0)).status) == (states, "right")


@pytest.mark.parametrize(
    ("parts", "rules", "graph", "words"),
    [
        ("shortest-path: 1", "algorithm=bfs", "start S\ngoal G\nG -> S", "finds no path"),
        ("shortest-path: 1", "start=21345678.&goal=12345678.", "", "finds no path"),
        ("shortest-path: 1", "start=0,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1", "", "nearer to the start"),
        ("next 5: 1", "algorithm=bfs", GRAPH, "ends with step 5"),
    ],
)
def test_a_part_with_no_answer_is_refused(parts, rules, graph, words):
    with pytest.raises(InputError, match=words):
        question_of(parts, rules, graph)


@pytest.mark.parametrize(
    ("rules", "step", "answer", "key", "words"),
    [
        ("algorithm=bfs", 0, "A", "S", "always begins at the start"),
        ("algorithm=bfs", 1, "B", "A", "another neighbour of S was added before it"),
        ("algorithm=bfs", 2, "C", "B", "in the queue, but not at the front"),
        ("algorithm=bfs", 2, "E", "B", "not in the queue yet"),
        ("algorithm=bfs", 2, "S", "B", "expanded already"),
        ("algorithm=dfs", 2, "B", "C", "on the stack, but not on top"),
        ("algorithm=ucs", 2, "B", "C", "It has g = 4, but the frontier holds a state with a lower g"),
        ("algorithm=iddfs", 1, "A", "S", "each iteration begins at the start"),
        ("algorithm=bidirectional", 2, "D", "A", "it is the start side's turn"),
        ("algorithm=bidirectional", 2, "G", "A", "The other side has expanded it already"),
    ],
)
def test_a_state_that_is_not_next_is_told_why(rules, step, answer, key, words):
    text = text_of(f"next {step}: 1", rules)
    reason = practice_mark(text, answer)["reason"]
    assert (practice_mark(text, key)["status"], reason.startswith(f"{answer} is not next. ")) == ("right", True)
    assert words in reason


@pytest.mark.parametrize(
    "rules",
    [f"algorithm={name}" for name in ("bfs", "dfs", "ucs", "iddfs", "bidirectional", "bidirectional-ucs")]
    + ["algorithm=bidirectional&alternate=node", "algorithm=ucs&ties=newest"],
)
def test_the_right_state_is_named_only_when_there_is_no_other_try(rules):
    graph = re.sub(r"\b[A-Z]\b", r"\g<0>x", GRAPH)
    states = set(re.findall("[A-Z]x", graph))
    for step, key in enumerate(question_of("order: 1", rules, graph).keys[0]):
        question = question_of(f"next {step}: 1", rules, graph)
        for state in states - {key}:
            practice, final = question.mark(0, state, may_retry=True), question.mark(0, state)
            assert (practice.status, practice.disclosure) == ("wrong", None)
            assert key not in practice.reason + practice.reason.say("zh")
            assert final.reason == f"{practice.reason} The correct search expands {key} at that step."


@pytest.mark.parametrize("answer", ["S A B C D E", "S A B C D E G"])
def test_an_order_that_goes_on_after_the_goal_is_found_is_told_where_it_is_found(answer):
    reason = practice_mark(text_of("order: 1"), answer)["reason"]
    assert reason.endswith("Expanding D already finds G, so the search stops there.")


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("part", [NUMBER, "admissible-range Arad: 1"])
def test_a_hint_about_the_format_offers_no_number(part, language):
    mark = practice_mark(text_of(part, "graph=romania", graph=""), "lots", lang=language)
    assert mark["status"] == "unreadable"
    assert not re.search(r"\d", mark["reason"])
