"""What beginners write in the chapters' code scenes, and what they are told."""

import json
import re
from functools import cache
from typing import NamedTuple

import pytest

import halfway
from halfway.documents.reading import BUILT_IN, built_in, read_document
from halfway.operations import perform
from halfway.operations.tab import answer


class Attempt(NamedTuple):
    scene: str
    name: str
    gaps: list[str]
    """What replaces each `...` of the starting code, in order. Any that are left over stay."""
    status: str
    words: str
    line: int | None = None
    """The line that the editor marks."""
    changes: tuple[tuple[str, str], ...] = ()


BFS, PATH, REPAIR = "Write BFS", "Return the path", "Repair a broken search"
BOTH_ENDS, FIND_THE_BUG, HEURISTIC = "Write bidirectional BFS", "Find the bug", "Write a heuristic"

DEPTH, JOIN = "depth[neighbour] = depth[state] + 1", "queue.append(neighbour)"
PARENT, GO_UP = "parent[neighbour] = state", "state = parent[state]"
IF_MET = "if neighbour in far: "
MEETING = IF_MET + "return near[neighbour] + far[neighbour]"
DISTANCE = "total += abs(row - goal_row) + abs(column - goal_column)"
ONE_STATE_EACH = (
    ("if len(far_layer) < len(near_layer):", "if True:"),
    ("next_layer = []", "next_layer = near_layer[1:]"),
    ("in near_layer:", "in near_layer[:1]:"),
)
SECOND_GAP = (("...\n            if", f"{JOIN}\n            if"),)
NO_VISITED_SET = (("if neighbour in depth:", "if False:"),)

ATTEMPTS = [
    Attempt(BFS, "right", [DEPTH, JOIN], "right", "correct on all 200.*a shortest path whenever there was one"),
    Attempt(BFS, "right, beside a gap", [f"{DEPTH}; {JOIN}"], "right", "correct on all 200"),
    Attempt(BFS, "untouched", [], "wrong", "^Line 15 still has “...”.*The shortest path has 1 edge", 15),
    Attempt(BFS, "half done", [DEPTH], "wrong", "^Line 17 still has", 17),
    Attempt(BFS, "first gap left", [], "wrong", "^Line 15 still has[^:]*$", 15, SECOND_GAP),
    Attempt(BFS, "under continue", [f"    {DEPTH}", JOIN], "wrong", "^Line 15 can never run.*“continue”[^:]*$", 15),
    Attempt(BFS, "under continue, and a gap", [f"    {DEPTH}"], "wrong", "^Line 15 can never.*Line 17 still", 15),
    Attempt(
        BFS,
        "not deeper",
        ["depth[neighbour] = depth[state]", JOIN],
        "wrong",
        "returns 0, but the shortest path has 1 edge.*miscounts the moves",
    ),
    Attempt(BFS, "wrong state", [DEPTH, "queue.append(state)"], "wrong", "finds no path.*without expanding A"),
    Attempt(BFS, "spelling", [DEPTH, "queue.append(neighbor)"], "wrong", "Line 17: NameError.*spelled", 17),
    Attempt(BFS, "no visited set", [DEPTH, JOIN], "wrong", "does not end.*visited states", 11, NO_VISITED_SET),
    Attempt(BFS, "bracket", ["depth[neighbour = 1", JOIN], "unreadable", "^Line 15: SyntaxError.*bracket", 15),
    Attempt(BFS, "indentation", [f" {DEPTH}", JOIN], "unreadable", "^Line 15: IndentationError.*line up", 15),
    Attempt(BFS, "wide bracket", [DEPTH, "queue.append（neighbour）"], "unreadable", "keyboard to English", 17),
    Attempt(BFS, "no depth yet", ["depth[neighbour] += 1", JOIN], "wrong", "^Your code stopped.*stored", 15),
    Attempt(BFS, "push", [DEPTH, "queue.push(neighbour)"], "wrong", "^Your code stopped.*after the dot", 17),
    Attempt(BFS, "call", ["depth[neighbour] = depth(state) + 1", JOIN], "wrong", "^Your code stopped.*TypeError", 15),
    Attempt(BFS, "not the queue", [DEPTH, "state.append(neighbour)"], "wrong", "^Your code stopped.*Attribute", 17),
    Attempt(PATH, "right", [PARENT, GO_UP], "right", "correct on all 200"),
    Attempt(
        PATH,
        "swapped",
        ["parent[state] = neighbour", GO_UP],
        "wrong",
        "Line 27: KeyError.*line that should have stored",
        27,
    ),
    Attempt(PATH, "not reversed", [PARENT, GO_UP], "wrong", "from the goal to the start", None, (("[::-1]", ""),)),
    Attempt(REPAIR, "right", [], "right", "correct on all 200", None, (("pop()", "popleft()"),)),
    Attempt(
        REPAIR,
        "untouched",
        [],
        "wrong",
        r"returns 3, but the shortest path has 2 edges\. Step 3 expands .* come first",
    ),
    Attempt(REPAIR, "as for a list", [], "wrong", "Line 10: TypeError.*use popleft", 10, (("pop()", "pop(0)"),)),
    Attempt(BOTH_ENDS, "right", [MEETING], "right", "correct on all 200"),
    Attempt(BOTH_ENDS, "untouched", [], "wrong", "^Line 19 still has", 19),
    Attempt(BOTH_ENDS, "right, with a spare line", [f"{MEETING}; print()"], "right", "correct on all 200"),
    Attempt(BOTH_ENDS, "no if", ["return near[neighbour]"], "wrong", "^Line 20 can never run.*“return”", 20),
    Attempt(BOTH_ENDS, "one more", [MEETING + " + 1"], "wrong", r"1 edge\. The answer is 1 too high"),
    Attempt(BOTH_ENDS, "one half", [IF_MET + "return near[neighbour]"], "wrong", "returns 1.*miscounts"),
    Attempt(BOTH_ENDS, "doubled", [IF_MET + "return 2 * near[neighbour]"], "wrong", "adds up the length"),
    Attempt(BOTH_ENDS, "true", [IF_MET + "return True"], "unreadable", "returned True"),
    Attempt(BOTH_ENDS, "first contact", [MEETING], "wrong", "returns 4.*3 edges.*changing sides", None, ONE_STATE_EACH),
    Attempt(FIND_THE_BUG, "right", [], "right", "correct on all 200", None, (("turn = 1", "turn = len(near_queue)"),)),
    Attempt(FIND_THE_BUG, "untouched", [], "wrong", "returns 4.*3 edges.*changing sides"),
    Attempt(FIND_THE_BUG, "two states", [], "wrong", "IndexError", 12, (("turn = 1", "turn = 2"),)),
    Attempt(
        HEURISTIC,
        "right",
        [f"if tile != 0: {DISTANCE}"],
        "right",
        r"^This heuristic is admissible\. [^.]*Manhattan distance\.$",
    ),
    Attempt(HEURISTIC, "no abs", [f"if tile != 0: {DISTANCE.replace('abs', '')}"], "right", "Larger estimates"),
    Attempt(
        HEURISTIC,
        "counts the blank",
        [DISTANCE],
        "wrong",
        r"board \[1 2 3 / 4 5 _ / 7 8 6\]: h is 2, and the true distance is 1",
    ),
    Attempt(HEURISTIC, "spelling", ["total += abs(col - goal_column)"], "wrong", "NameError.*spelled", 10),
]
SLOW_ATTEMPTS = [
    Attempt(PATH, "untouched", [], "wrong", "^Line 15 still has.*does not end"),
    Attempt(PATH, "endless loop", [PARENT, "parent[state]"], "wrong", r"does not end.*Line 2[4-7]:.*loop ever end\?$"),
    Attempt(HEURISTIC, "untouched", [], "wrong", "still has.*never above 0"),
]


@cache
def code_scenes():
    """The chapter and number of each scene that has code to write, by its English title."""
    return {
        scene.title: (name, number)
        for name in BUILT_IN
        for number, scene in enumerate(read_document(built_in(name, "en")).scenes, 1)
        if scene.figure and scene.figure.kind == "code"
    }


def practise(attempt, language="en"):
    """Does what the page does when Run is pressed. Returns the mark and the details."""
    name, number = code_scenes()[attempt.scene]
    opened = perform("page/scene", {"name": name, "scene": number, "lang": language})
    code = opened["scene"]["question"]["parts"][0]["starter"]
    for old, new in [*(("...", gap) for gap in attempt.gaps), *attempt.changes]:
        assert old in code
        code = code.replace(old, new, 1)
    asked = {"set": opened["set"], "answers": [code], "lang": language}
    [pending] = perform("page/answer/check", asked)["marks"]
    job = pending["job"] | {"with_details": "1", "lang": language}
    [reply] = answer("tab/mark", json.dumps(job), runs_code=True)
    report = json.loads(reply)["reply"]
    [mark] = perform("page/answer/check", asked | {"reports": {"0": report}})["marks"]
    return mark, report.get("details", {})


def attempt_named(scene, name):
    return next(each for each in ATTEMPTS if (each.scene, each.name) == (scene, name))


def name_of(attempt):
    return f"{attempt.scene}: {attempt.name}"


@pytest.mark.parametrize("status", ["right", "wrong"])
def test_every_code_scene_is_tried(status):
    assert {each.scene for each in ATTEMPTS if each.status == status} == code_scenes().keys()


@pytest.mark.parametrize("attempt", ATTEMPTS, ids=name_of)
@pytest.mark.sweep
def test_an_attempt_gets_its_verdict_and_its_line(attempt):
    mark, details = practise(attempt)
    assert (mark["status"], details.get("line")) == (attempt.status, attempt.line), mark["reason"]
    assert re.search(attempt.words, mark["reason"])


@pytest.mark.sweep
@pytest.mark.parametrize("attempt", SLOW_ATTEMPTS, ids=name_of)
def test_an_attempt_that_runs_for_seconds_gets_its_verdict(attempt):
    mark, _ = practise(attempt)
    assert mark["status"] == attempt.status
    assert re.search(attempt.words, mark["reason"])


@pytest.mark.parametrize("scene", [BFS, PATH, REPAIR, BOTH_ENDS, pytest.param(HEURISTIC, marks=pytest.mark.sweep)])
def test_the_same_solution_is_right_in_the_chinese_chapter(scene):
    mark, _ = practise(attempt_named(scene, "right"), "zh")
    assert mark["status"] == "right"


@pytest.mark.parametrize(("language", "hint"), [("en", "Both lines"), ("zh", "这两行")])
@pytest.mark.parametrize(
    "name", ["not deeper", "wrong state", "spelling", "push", "half done", "under continue", "bracket"]
)
def test_the_hint_about_the_algorithm_is_set_apart_after_a_wrong_answer_or_a_crash(name, language, hint):
    mark, _ = practise(attempt_named(BFS, name), language)
    assert hint not in mark["reason"]
    assert (hint in (mark["hint"] or "")) == (name in ("not deeper", "wrong state", "spelling", "push"))


@pytest.mark.parametrize("name", ["spelling", "no depth yet", "call", "push", "not the queue"])
def test_every_kind_of_crash_is_wrong_and_comes_with_its_graph(name):
    mark, details = practise(attempt_named(BFS, name))
    assert (mark["status"], details["graph"]["yours"]) == ("wrong", {"failure": "raises"})


def test_a_heuristic_that_crashes_gets_the_hint():
    mark, _ = practise(attempt_named(HEURISTIC, "spelling"))
    assert "abs()" in mark["hint"]


@pytest.mark.sweep
@pytest.mark.parametrize(("language", "word"), [("en", "consistent"), ("zh", "一致")])
def test_a_weak_heuristic_is_right_but_is_shown_to_expand_more_states(language, word):
    mark, _ = practise(attempt_named(HEURISTIC, "no abs"), language)
    yours, manhattan = (int(count.replace(",", "")) for count in re.findall(r"\d[\d,]*", mark["reason"]))
    name, number = code_scenes()[HEURISTIC]
    search = read_document(built_in(name, language)).scenes[number - 1].question(0).search
    assert yours > manhattan == halfway.solve(search["start"], search["goal"], algorithm="astar")["expanded"]
    assert word not in mark["reason"]


def test_python_errors_are_explained_in_chinese():
    mark, _ = practise(attempt_named(BFS, "wide bracket"), "zh")
    assert "英文标点" in mark["reason"]


def test_the_failing_graph_comes_with_both_answers():
    _, details = practise(attempt_named(REPAIR, "untouched"))
    graph = details["graph"]
    path = graph["right"]["path"]
    assert (graph["yours"]["number"], graph["right"]["number"], len(path)) == (3, 2, 3)
    assert (path[0], path[2]) == (graph["start"], graph["goal"])
    assert path[1] in graph["neighbours"][path[0]] and path[2] in graph["neighbours"][path[1]]
