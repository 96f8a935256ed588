"""Scenes in the copies that are handed out: for practice, as homework and as a live file."""

from playwright.sync_api import expect

from tests.browser.driver import App
from tests.browser.reader import STOPPING, box, expect_chips, feedback, heading, open_scene
from tests.browser.student import click, open_homework, practise, saved_answers

HANDED_OUT = """# Week 2

## Before you begin

Read this first.

## Watch it

It spreads in layers.

[Open](?start=413.26758&goal=12345678.&algorithm=bfs&step=3)

## Find the path

```graph
start S
goal G
S -- A
S -- B
B -- G
```

```figure steps
stop: 1
reveal: end
```

```parts
shortest-path: 1
  if S, A: A is a dead end.
```

> A note for the teacher.

[Open](?algorithm=bfs&order=alphabetical)
"""


def test_a_handed_out_scene_shows_its_text_or_its_search(app):
    practise(app, HANDED_OUT)
    expect(app.text("Read this first.")).to_be_visible()
    app.button("Next").click()
    expect(app.canvas).to_be_visible()
    app.link("Open in Explore").click()
    expect(app.slider).to_have_value("3")


def test_a_handed_out_figure_is_checked_in_practice(app):
    practise(app, HANDED_OUT)
    app.link("Scene 3: Find the path").click()
    click(app, [*"SA", "Check"])
    expect(feedback(app)).to_contain_text("A is a dead end.")
    click(app, ["A", *"BG", "Check"])
    expect(feedback(app)).to_have_text("Correct.")
    app.link_has(step="3")
    expect(box(app)).not_to_contain_text("A note for the teacher")


def test_homework_with_a_figure_is_saved_but_never_checked_or_revealed(app):
    open_homework(app, HANDED_OUT)
    click(app, ["Next", "Next question", *"SBG"])
    expect_chips(app, "SBG")
    for name in "Check", "Show the answer":
        expect(app.button(name)).to_have_count(0)
    expect(app.link("Open in Explore")).to_have_count(0)
    assert saved_answers(app)["answers"] == [[["S", "B", "G", ""]]]


def test_a_wrong_answer_unlocks_the_figure_in_practice(app):
    practise(app, HANDED_OUT)
    app.link("Scene 3: Find the path").click()
    click(app, [*"SA", "Check", "Step", "Step"])
    app.link_has(step="2")


def test_a_wrong_answer_leaves_the_figure_locked_in_homework(app):
    open_homework(app, HANDED_OUT)
    click(app, ["Next", "Next question", *"SA", "Step"])
    app.page.get_by_role("region", name="Your answer").get_by_role("textbox").press("Enter")
    app.wait_for_replies()
    expect(app.button("Step")).to_be_disabled()
    app.link_has(step="1")


def test_a_live_file_opens_at_the_scene_from_which_it_was_exported(app, browser, tmp_path):
    open_scene(app, *STOPPING)
    file = tmp_path / "live.html"
    file.write_bytes(app.exported("Live file"))
    with browser.new_context(offline=True, locale="en-GB") as context:
        live = App(context.new_page(), None)
        live.page.goto(file.as_uri())
        expect(heading(live, STOPPING[1])).to_be_visible(timeout=60_000)
        click(live, [*"SDBG", "Check"])
        expect(feedback(live)).to_have_text("Correct.", timeout=30_000)
        assert live.errors == []
