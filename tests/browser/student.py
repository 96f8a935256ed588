"""Uses the student's screen."""

import json

from playwright.sync_api import expect

from halfway.documents.copies import students_copy, unpacked
from halfway.documents.reading import read_document

GRAPH = (
    "start S\ngoal G\nS -> A 3\nS -> B 1\nB -> A 1\nA -> C 3\nB -> D 7\nC -> D 1\nC -> G 6\nD -> G 2\n"
    "S h=7\nA h=5\nB h=6\nC h=3\nD h=2"
)


def question(link, parts, **blocks):
    """The Markdown of one question. Each of `blocks` is an option that is too long for the link."""
    fenced = "".join(f"```{name}\n{text}\n```\n\n" for name, text in (blocks | {"parts": parts}).items())
    return f"## Q\n\n{fenced}" + (f"[Rules](?view=question&{link})\n\n" if link else "")


def practise(app, text):
    app.open(view="question", set=students_copy(read_document(text), False))


def open_homework(app, text, student="s1"):
    app.open(view="question", set=students_copy(read_document(text), True))
    sign_in(app, student)


def sign_in(app, student, button="Start"):
    app.page.get_by_role("textbox", name="Student ID").press_sequentially(student)
    app.button(button).click()
    expect(app.text("Answering as")).to_be_visible()


def part(app, name):
    return app.page.get_by_role("group", name=name)


def field(app, name):
    return part(app, name).get_by_role("textbox")


def click(app, names):
    for name in names:
        app.button(name).click()


def saved_file(app):
    app.button("Save my answers").click()
    with app.page.expect_download() as download:
        app.button("Save the file to hand in").click()
    return download.value.path().read_bytes()


def saved_answers(app):
    return json.loads(unpacked(saved_file(app).decode().strip().removeprefix("HALFWAY1-"), 100_000))
