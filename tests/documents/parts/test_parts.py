"""Each kind of part: its line in a document, its key, and how it marks an answer."""

import json
import re
from fractions import Fraction
from random import Random

import pytest

import halfway
from halfway.documents.parts import KINDS, describe_kinds, read_part, write_part
from halfway.documents.parts.order import mark_log
from halfway.documents.question import ask
from halfway.messages import Message
from halfway.messages.topics import ENGLISH
from halfway.search.planning.algorithms import ALGORITHMS
from halfway.spaces import read_plan
from tests.helpers import HARD_4X4, ROOT

GRAPH = """start S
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
D h=2"""
ASTAR = {"graph": GRAPH, "algorithm": "astar", "repeats": "closed", "ties": "alphabetical"}
ROMANIA = {"graph": "romania", "start": "Arad", "goal": "Bucharest", "algorithm": "astar"}
BOARD = {"start": "413.26758"}
CHOICE = "choice Which is optimal? ( ) DFS (x) UCS ( ) Greedy search"
SEVERAL = "choice Which are complete? [x] BFS [ ] Hill climbing [x] A*"


def question(part, search=ASTAR):
    return ask(search, [read_part(f"{part}: 1")])


def mark(part, given, search=ASTAR):
    return question(part, search).mark(0, given)


ANSWERS = {
    "order": [*"SBACD"],
    "path": [*"SBACDG"],
    "cost": "8",
    "length": "5",
    "frontier 2": ["D", "A"],
    "admissible": "yes",
    "consistent": "yes",
    "admissible-range A": ["0", "6"],
    "consistent-range A": ["5", "6"],
    "number How many? = 12": "12",
    CHOICE: "B",
    SEVERAL: ["C", "A"],
}


@pytest.mark.parametrize("part", ANSWERS)
def test_an_answer_is_right_blank_or_unreadable(part):
    statuses = [mark(part, given).status for given in (ANSWERS[part], None, [], " ", ["", ""], "banana", {"q": [1, 2]})]
    assert statuses == ["right", "blank", "blank", "blank", "blank", "unreadable", "unreadable"]


@pytest.mark.parametrize("part", ANSWERS)
def test_the_printed_key_is_marked_right(part):
    assert mark(part, question(part).key_text(0)).is_right


@pytest.mark.parametrize("part", ANSWERS)
def test_keys_and_readings_are_plain_data(part):
    asked = question(part)
    data = [asked.keys, asked.read(0, ANSWERS[part]), asked.described_parts()]
    assert json.loads(json.dumps(data)) == data


@pytest.mark.parametrize(
    ("part", "given", "mistake", "words"),
    [
        (
            "order",
            "S A",
            "not_lowest",
            "A is not expanded in step 2. It has f = 8, but the frontier holds a state with a lower f",
        ),
        ("order", "S B G", "not_in_frontier", "G is not expanded in step 3. It is not in the frontier yet"),
        ("order", "S B A A", "expanded_twice", "expanded already"),
        ("order", "S B", "stopped_early", "has not ended yet"),
        ("order", "B A", "wrong_first_state", "begins at the start"),
        ("order", "S B A C D G A", "went_on", "has already ended"),
        ("order", "S B A C G", "early_goal_test", "as soon as the goal is added"),
        ("path", "S A C D G", "other_path", "does not go from S to A"),
        ("path", "S G", "missing_edge", "No edge leads from S to G"),
        ("path", "G D C A B S", "path_backwards", "should begin at S"),
        ("path", "S B A", "path_unfinished", "not the goal"),
        ("cost", "5", "length_for_cost", "number of edges"),
        ("cost", "11", "cost_too_high", "add up the costs"),
        ("length", "6", "length_one_over", "Count the edges"),
        ("length", "8", "cost_for_length", "path's cost"),
        ("frontier 2", "A", "frontier_incomplete", "leaves out 1 state"),
        ("frontier 2", "A B", "frontier_at_other_step", "after step 1"),
        ("frontier 2", "A B D", "expanded_in_frontier", "it was removed"),
        ("frontier 2", "A D G", "frontier_extra", "G is not in the frontier"),
        ("consistent", "no", "denied_consistent", "On every edge"),
        ("consistent-range A", ["0", "6"], "range_low", "The lowest value is wrong"),
        ("consistent-range A", ["5", ""], "range_one_end", "Only one end"),
        (CHOICE, "dfs", "chose A", "not the correct choice"),
        (SEVERAL, "A", "chose A", "you missed at least one"),
    ],
)
def test_a_wrong_answer_is_told_its_mistake(part, given, mistake, words):
    marked = mark(part, given)
    assert (marked.status, marked.mistake, words in marked.reason) == ("wrong", mistake, True), marked


@pytest.mark.parametrize(
    ("search", "given", "description"),
    [
        (ROMANIA, "Arad Sibiu Rimnicu Fagaras Bucharest", "tested for the goal too early"),
        (ROMANIA, "Arad Sibiu Fagaras Bucharest", "gave the order of greedy search"),
        (ROMANIA, "Arad Sibiu Rimnicu Pitesti Bucharest", "gave the path instead of the order of expansion"),
        (ROMANIA, "Arad Sibiu Fagaras Oradea", "expanded a state that did not have the lowest value"),
        (ROMANIA, "Arad Sibiu Rimnicu Bucharest", "expanded a state that was not in the frontier"),
        ({"graph": GRAPH, "algorithm": "bfs"}, "S A B C D G", "tested for the goal too late"),
    ],
)
def test_a_cause_is_named_only_where_the_whole_answer_shows_it(search, given, description):
    assert mark("order", given, search).description == description


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_any_wrong_step_of_any_algorithm_is_found(algorithm):
    asked = question("order", {"graph": GRAPH, "algorithm": algorithm})
    [order] = asked.keys
    for step in range(len(order)):
        for other in {*"SABCDG"} - {order[step]}:
            assert asked.mark(0, [*order[:step], other]).step == step + 1


def test_every_mistake_and_algorithm_has_its_words():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "server/halfway/documents/parts").rglob("*.py"))
    codes = {f"mistake_{code}" for code in re.findall(r'wrong\(\s*"(\w+)"', source)}
    codes |= {f"search_named_{name.replace('-', '_')}" for name in ALGORITHMS}
    assert codes - ENGLISH.keys() == set()


@pytest.mark.parametrize(
    "log",
    [
        "pop S f=7\n  push A\n  push B\npop B f=7\n  push A\npop A f=7\npop C f=8\npop D f=8\nPath: S B A C D G",
        "S [B, A]\nB [A, D]\nA [C, D]\nC [D, G]\nD [G]",
        "Expanded nodes in turn: S, B, A, C, D",
    ],
)
def test_an_order_may_be_a_pasted_log(log):
    marked = mark("order", log)
    assert (marked.status, marked.read) == ("right", "S, B, A, C, D")


def test_words_that_are_left_out_of_an_order_are_listed():
    assert "“hope this helps”" in mark("order", "S B A C D hope this helps").reason


@pytest.mark.parametrize(
    "given", ["S B X C", "S, B, maybe A, C, D", "S B and so on", "S\nB\nX", "pop S\npop B\npop Q\npop C", "?"]
)
def test_an_order_with_an_unknown_word_goes_to_the_teacher(given):
    asked = question("order")
    assert (asked.mark(0, given).status, bool(asked.read(0, given)["problem"])) == ("unreadable", True)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_log_of_any_algorithm_is_read(algorithm):
    asked = question("order", {"graph": GRAPH, "algorithm": algorithm})
    assert asked.mark(0, "\n".join(f"expanding {name}" for name in asked.keys[0])).is_right


def test_an_order_has_the_documented_verdicts():
    verdicts = [mark("order", given).verdict for given in ("S B A C D G", "S B", "", "S A", "S X")]
    assert verdicts == ["right", "unfinished", "unfinished", "illegal", "unreadable"]


def test_a_log_of_a_long_search_can_be_marked_under_stated_rules():
    chain = "\n".join(["start n0", "goal n200", *(f"n{at} -> n{at + 1}" for at in range(200))])
    plan, lines = read_plan(graph=chain, algorithm="ucs"), [f"expand n{at}" for at in range(200)]
    verdicts = [mark_log(plan, "\n".join(lines[:count]))["verdict"] for count in (200, 100, 2)]
    assert verdicts == ["right", "unfinished", "unfinished"]


def test_under_a_closed_list_a_frontier_may_hold_any_copy_that_was_generated():
    search = {"graph": "start S\ngoal G\nS -- A\nA -> B\nB -> G", "algorithm": "bfs", "course": "cs188"}
    verdicts = [mark("frontier 3.0", [*given], search).is_right for given in ("G", "SG", "BG", "S")]
    assert verdicts == [True, True, False, False]


def test_a_range_is_exactly_what_keeps_h_sound():
    reports = [
        halfway.check(heuristic={"S": 7, "A": h, "B": 6, "C": 3, "D": 2, "G": 0}.get, graph=GRAPH) for h in range(9)
    ]
    for quality in "admissible", "consistent":
        sound = [h for h, report in enumerate(reports) if report[quality]]
        assert question(f"{quality}-range A").keys == [[sound[0], sound[-1]]]


def test_a_range_of_one_decimal_value_can_be_asked():
    random = Random(29)
    for _ in range(150):
        scale = random.choice([10, 100, 1000])
        first, second = (Fraction(random.randint(1, random.choice([9, 10**9])), scale) for _ in range(2))
        edges = f"S -> A {float(first)}\nA -> G {float(second)}\nS h={float(first + second)}"
        asked = question("consistent-range A", {"graph": f"start S\ngoal G\n{edges}", "algorithm": "astar"})
        assert asked.mark(0, f"[{float(second)}, {float(second)}]").is_right, edges


@pytest.mark.parametrize(
    ("given", "status", "verdict"),
    [
        ("up right down down right", "right", "shortest"),
        ("URUDDR", "wrong", "illegal"),
        ("UDURDDR", "wrong", "longer"),
        ("UR", "wrong", "unfinished"),
        ("no solution", "wrong", "unfinished"),
        ("", "blank", "unfinished"),
        ("5", "unreadable", "unreadable"),
    ],
)
def test_moves_are_marked_with_the_graders_verdicts(given, status, verdict):
    marked = mark("moves", given, BOARD)
    assert (marked.status, marked.verdict) == (status, verdict)


def test_moves_can_be_asked_of_a_board_that_nobody_could_search_by_hand():
    assert question("moves", {"start": HARD_4X4}).read(0, "u l")["values"] == ["U", "L"]


@pytest.mark.parametrize(
    ("key", "given", "is_right"),
    [
        ("181,440", "181 440 states", True),
        ("10461394944000", "10461394944001", False),
        ("2.5 ± 0.1", "2,6", True),
        ("2.5 +- 0.1", "2.61", False),
        ("1/3", "0.33", True),
        ("0.125", "1/8", True),
        ("0.125", "0.13", False),
        ("1.25", "1,250", True),
        ("-3", "3", False),
        ("4", "4 pancakes", True),
    ],
)
def test_a_number_is_exact_unless_it_has_a_margin(key, given, is_right):
    marked = mark(f"number With b = 2, how many pancakes? = {key}", given, {})
    assert marked.status == ("right" if is_right else "wrong")


@pytest.mark.parametrize("given", ["B", "b", "(b)", "Ｂ", "ucs", "B. UCS", ["B"]])
def test_an_option_is_named_by_its_letter_or_its_text(given):
    assert mark(CHOICE, given, {}).is_right


@pytest.mark.parametrize("given", ["A, C", "ac", "BFS and A*", "A*; bfs"])
def test_several_options_may_be_typed(given):
    assert mark(SEVERAL, given, {}).is_right


@pytest.mark.parametrize("given", ["A or B", "B. DFS", "not B", "D"])
def test_an_unclear_choice_goes_to_the_teacher(given):
    assert mark(CHOICE, given, {}).status == "unreadable"


def test_options_that_are_letters_are_named_only_by_their_text():
    assert [mark("choice Next? ( ) S (x) A ( ) B", given, {}).is_right for given in "AB"] == [True, False]


@pytest.mark.parametrize(
    ("one", "other"), [("number N? = 12", "number N? = 7 ± 1"), ("choice (x) p ( ) q", "choice ( ) p (x) q")]
)
def test_what_students_get_does_not_depend_on_the_key(one, other):
    assert question(one, {}).described_parts() == question(other, {}).described_parts()
    assert read_part(f"{one}: 1").without_key() == read_part(f"{other}: 1").without_key()


@pytest.mark.parametrize(("part", "given"), [("number N? = 12", "12"), (CHOICE, "B")])
def test_a_copy_without_its_key_reads_an_answer_but_does_not_mark_it(part, given):
    copy = ask({}, [read_part(write_part(read_part(f"{part}: 1").without_key()))])
    assert (copy.lacks_key, copy.read(0, given)["problem"], copy.mark(0, given).status) == (True, None, "unreadable")


def test_every_kinds_example_is_written_as_it_is_read():
    examples = [kind["example"] for kind in describe_kinds()]
    assert [write_part(read_part(line)) for line in examples] == examples
    assert [read_part(line).kind for line in examples] == [*KINDS]


@pytest.mark.parametrize(
    ("part", "search", "code"),
    [
        ("orders", ASTAR, "bad_part"),
        ("frontier", ASTAR, "bad_part_details"),
        ("number 12", {}, "bad_part_details"),
        ("number = twelve", {}, "bad_number_key"),
        ("choice Which? (x) p", {}, "bad_options"),
        ("choice Which? (x) p (x) q", {}, "several_options_ticked"),
        ("order", {}, "part_needs_a_problem"),
        ("heuristic", {}, "part_needs_a_problem"),
        ("search", {}, "part_needs_an_algorithm"),
        ("order goal", ASTAR, "part_needs_two_sides"),
        ("meeting", ASTAR, "part_needs_two_sides"),
        ("moves", ASTAR, "part_needs_a_board"),
        ("admissible", BOARD, "part_needs_h"),
        ("order", {"start": "867254301", "algorithm": "bfs"}, "question_is_too_long"),
        ("frontier 1", {"graph": GRAPH, "algorithm": "bidirectional"}, "frontier_needs_a_side"),
        ("frontier 4", {"graph": GRAPH, "algorithm": "bfs"}, "frontier_at_the_end"),
        ("consistent-range A", ASTAR | {"graph": GRAPH.replace("D h=2", "D h=20")}, "range_is_empty"),
    ],
)
def test_a_part_that_cannot_be_asked_is_refused(part, search, code):
    with pytest.raises(halfway.InputError) as refused:
        question(part, search)
    assert refused.value.code == code


def run_here(job):
    """Runs the tests' own code, as the page's worker would run a student's."""
    names = {}
    exec(job["code"], names)
    if job["kind"] == "heuristic":
        return halfway.check(heuristic=names["h"], **job["options"])
    return halfway.check(names["search"], **job["options"])


BFS = """
def search(problem):
    queue, seen = [[problem.start]], {problem.start}
    while queue:
        path = queue.pop(0)
        if problem.is_goal(path[-1]):
            return path
        for _, child, _ in problem.successors(path[-1]):
            if child not in seen:
                seen.add(child)
                queue.append([*path, child])
"""


@pytest.mark.parametrize(
    ("part", "code", "status", "mistake"),
    [
        ("search bfs", BFS, "right", ""),
        ("search bfs", BFS.replace("pop(0)", "pop()"), "wrong", "search_fails"),
        ("search bfs", "def search(problem):\n    ...", "blank", ""),
        ("heuristic consistent", "def h(state): return int(state != 'G')", "right", ""),
        ("heuristic admissible", "def h(state): return 8 if state == 'S' else 0", "right", ""),
        ("heuristic consistent", "def h(state): return 8 if state == 'S' else 0", "wrong", "h_inconsistent"),
        ("heuristic admissible", "def h(state): return 9", "wrong", "h_overestimates"),
        ("heuristic admissible", "def h(state): return 0", "wrong", "h_is_zero"),
    ],
)
def test_code_is_marked_by_the_checker_that_the_caller_runs(part, code, status, mistake):
    marked = question(part).mark(0, code, run_here)
    assert (marked.status, marked.mistake) == (status, mistake), marked


def test_code_is_pending_until_somebody_runs_it():
    marked = mark("search bfs", BFS, {})
    assert (marked.status, marked.job) == ("pending", {"kind": "search", "code": BFS, "options": {"algorithm": "bfs"}})


def test_code_that_cannot_be_called_goes_to_the_teacher():
    refusal = {"error": {"message": Message("no_heuristic")}}
    assert question("heuristic").mark(0, "x = 1", lambda job: refusal).status == "unreadable"
