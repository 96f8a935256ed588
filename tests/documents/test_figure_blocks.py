"""A scene's `figure` block: reading it, writing it, handing it out, and the work that it may cause."""

from unittest.mock import Mock, patch

import pytest

from halfway import InputError
from halfway.documents.copies import read_copy, students_copy
from halfway.documents.reading import read_document
from halfway.documents.writing import write_document
from halfway.operations import perform
from halfway.operations.host import Host, LimitedHost
from halfway.spaces.tiles.board import Shape

GRAPH = "```graph\nstart S\ngoal G\nS -- A\nS -- B\nA -- C\nC -- G\n```"
CHOICE = "```parts\nchoice Which? (x) This ( ) That: 1\n```"
RACE = "[Open](?start=413.26758&view=compare&algorithm=bfs&versus=astar&picture=area)"


def scene_text(options="", kind="steps", rest=f"{GRAPH}\n\n[Open](?algorithm=bfs)"):
    """The figure's block begins on line 3."""
    return f"## One\n\n```figure {kind}\n{options}\n```\n\nWords.\n\n{rest}"


def described(text, host=None):
    return perform("page/document/read", {"text": text}, host)["scenes"][0]


def students_figure(text, use):
    copy = perform("page/document/handout", {"text": text})[use]
    return perform("page/document/copy", {"set": copy})["scenes"][0]["figure"]


def test_a_figure_has_its_options_and_the_search_of_a_block_and_a_link():
    scene = described(scene_text("Step： 2\nreveal: End\n\nhide: path, frontier\ncaption: A: 2 + 2"))
    figure = scene["figure"]
    assert (scene["html"], scene["is_question"], scene["fault"]) == ("<p>Words.</p>\n", False, None)
    assert figure["options"] == {
        "step": 2,
        "stop": None,
        "reveal": "end",
        "hide": ["path", "frontier"],
        "caption": "A: 2 + 2",
        "task": None,
        "show": [],
    }
    assert (figure["last_step"], figure["params"]["algorithm"]) == (4, "bfs")
    assert "S -- A" in figure["params"]["graph"]


def test_a_figure_may_need_no_link_and_then_python_is_code_to_read():
    scene = described(scene_text(kind="dictionary", rest="```python\nprint(1)\n```"))
    assert (scene["figure"]["params"], "print(1)" in scene["html"]) == (None, True)


@pytest.mark.parametrize("block", ["```figure\n(a)--(b)\n```", "```starter\n(a)--(b)\n```"])
def test_a_block_that_only_has_such_a_name_is_still_code(block):
    scene = described(f"## One\n\n{block}")
    assert (scene["fault"], scene["figure"], "(a)--(b)" in scene["html"]) == (None, None, True)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (scene_text(kind="stairs"), 3, "no kind of figure called “stairs”"),
        (scene_text("step: 1\nspeed: 2"), 5, "no option “speed”"),
        (scene_text("step: soon"), 4, "number of a step"),
        (scene_text("step: -1"), 4, "number of a step"),
        (scene_text("step 1"), 4, "a name, a colon and a value"),
        (scene_text("step: 1\nstep: 2"), 5, "given twice"),
        (scene_text("hide: path, counts"), 4, "counts"),
        (scene_text("stop: 9"), 3, "its last step is 4"),
        (scene_text(rest=""), 3, "needs a problem"),
        (scene_text(kind="board"), 3, "needs a sliding-tile board"),
        (scene_text(kind="graph", rest="[Open](?start=413.26758)"), 3, "needs a graph"),
        (scene_text(rest="[Open](?start=13524678.&goal=46758123.&algorithm=bfs)"), 3, "60"),
        (scene_text(rest="```figure graph\n```"), 9, "second figure"),
    ],
)
def test_a_faulty_figure_is_flagged_with_its_line_and_cannot_be_handed_out(text, line, words):
    scene = described(text)
    assert (scene["figure"], scene["fault"]["line"]) == (None, line)
    assert words in scene["fault"]["message"]
    assert perform("page/document/handout", {"text": text})["error"]["line"] == line


@pytest.mark.parametrize(
    "text",
    [
        scene_text("step: 1\ncaption: Use ``` here"),
        scene_text(rest=GRAPH),
        scene_text(kind="dictionary", rest=""),
        scene_text("stop: 1\nreveal: end", rest=f"{GRAPH}\n\n{CHOICE}\n\n[Open](?algorithm=dfs)"),
        scene_text("hide: counts", "race", RACE),
        scene_text("hide: counts", "race", f"{CHOICE}\n\n{RACE}"),
    ],
)
def test_a_figure_is_the_same_when_written_again_and_in_the_practice_copy(text):
    figure = described(text)["figure"]
    assert figure is not None
    assert described(write_document(read_document(text)))["figure"] == figure
    assert students_figure(text, "practice") == figure


def test_a_figure_does_not_change_the_fingerprint():
    rest = f"{GRAPH}\n\n{CHOICE}\n\n[Open](?algorithm=dfs)"
    assert read_document(scene_text("step: 1", rest=rest)).fingerprint == read_document(f"## One\n\n{rest}").fingerprint


@pytest.mark.parametrize(
    ("options", "part", "stop"),
    [
        ("reveal: 3", "order: 1", 0),
        ("step: 1\nreveal: 3", "next 1: 1", 1),
        ("stop: 2\nreveal: 3", "next 2: 1", 2),
        ("reveal: 3", "number Which step adds C? = 2: 1", None),
    ],
)
def test_a_homework_figure_does_not_play_the_answer(options, part, stop):
    text = scene_text(f"{options}\nhide: path", rest=f"{GRAPH}\n\n```parts\n{part}\n```\n\n[Open](?algorithm=bfs)")
    shown = students_figure(text, "homework")["options"]
    assert (shown["stop"], shown["reveal"], shown["hide"]) == (stop, None, ["path"])


def test_a_search_that_is_linked_in_a_note_is_not_shown_to_students():
    text = scene_text(rest="> See [the answer](?graph=romania&algorithm=bfs).")
    [scene] = read_copy(students_copy(read_document(text), is_homework=True))[0].scenes
    assert (scene.figure, scene.link) == (None, {})


def test_each_version_has_the_figure_of_its_own_problem():
    other = GRAPH.replace("```graph", "```graph version 2").replace("A -- C", "A -- G")
    text = scene_text(rest=f"{GRAPH}\n\n{other}\n\n```parts\nlength: 1\n```\n\n[Open](?algorithm=bfs)")
    scenes = [perform("page/document/read", {"text": text, "version": version})["scenes"][0] for version in (0, 1)]
    assert [scene["figure"]["last_step"] for scene in scenes] == [4, 2]


def test_the_page_can_ask_for_a_figure_again_with_the_options_that_it_was_given():
    figure = described(scene_text("step: 2\nhide: path, frontier"))["figure"]
    assert perform("page/figure", {"kind": "steps", "options": figure["options"], **figure["params"]}) == figure


@pytest.mark.parametrize(
    ("values", "code"),
    [
        ({"kind": "stairs"}, "unknown_figure"),
        ({"kind": "steps"}, "figure_needs_a_problem"),
        ({"kind": "steps", "graph": "romania", "options": {"step": {"a": 1}}}, "bad_figure_step"),
    ],
)
def test_a_bad_request_for_a_figure_gets_its_reason(values, code):
    assert perform("page/figure", values)["error"]["code"] == code


def test_a_figures_search_keeps_to_the_servers_budget():
    text = scene_text(rest="[Open](?start=413.26758&algorithm=bidirectional)")
    assert described(text)["fault"] is None
    assert described(text, LimitedHost(2**30, max_states=5, max_seconds=10))["fault"]["line"] == 3


@pytest.mark.parametrize("route", ["page/document/read", "page/document/handout"])
def test_a_server_makes_room_for_the_figure_of_a_large_board(route):
    host = Mock(wraps=Host(), lesson=None)
    board = "1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15"
    perform(route, {"text": scene_text(rest=f"[Open](?start={board}&algorithm=bfs)")}, host)
    host.expect_boards.assert_called_with(Shape(4, 4))


def test_a_request_that_runs_out_of_time_in_one_figure_does_not_go_on_to_the_next():
    over_time = InputError("max_seconds", "over_time", seconds=1)
    with patch("halfway.documents.figures.stepping.pause", side_effect=over_time) as pause:
        reply = perform("page/document/read", {"text": "\n\n".join([scene_text()] * 3)})
    assert (reply["error"]["code"], pause.call_count) == ("over_time", 1)
