"""Teach's Mark screen, and checking one answer."""

import csv
import io
import json
import zlib
from base64 import b64encode, urlsafe_b64encode

import pytest
from playwright.sync_api import expect

from halfway.documents.reading import read_document
from tests.browser.driver import LAPTOP, PHONE, in_view

DROP = """(files) => {
  const data = new DataTransfer();
  for (const [name, text] of Object.entries(files)) data.items.add(new File([text], name));
  dispatchEvent(new DragEvent("drop", { dataTransfer: data }));
}"""
DOCUMENT = """# Week 3 homework

## A small graph

```graph
start S
goal G
S -> A 3
S -> B 1
B -> A 1
A -> G 4
```

```parts
order: 2
cost: 1
```

[Rules](?view=question&algorithm=ucs&ties=alphabetical)
"""
CODE_DOCUMENT = "# Code\n\n## Write BFS\n\n```parts\nsearch bfs: 3\n```\n"
BFS = """from collections import deque

def bfs(graph, start, goal):
    queue, seen = deque([[start]]), {start}
    while queue:
        path = queue.popleft()
        if path[-1] == goal:
            return path
        for node in graph[path[-1]]:
            if node not in seen:
                seen.add(node)
                queue.append(path + [node])
"""
BOARDS = "name,start,moves\n林峰,1234567.8,8?\nBo,1234567.8,\nAl,1234567.8,R"
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Week 2 (801)
    Points Possible,,,,,10.00
"Lovelace, Ada",101,s1,ada,AI,9
"Li, Bo",102,s2,bo,AI,8
"Young, Cy",103,s3,cy,AI,7
"Zed, Di",104,s4,di,AI,7
"""


def saved(student_id, name, answers, document=DOCUMENT, time="2026-03-01T10:00:00Z"):
    values = {"set": read_document(document).fingerprint, "id": student_id, "name": name, "time": time}
    packed = zlib.compress(json.dumps(values | {"answers": [answers]}).encode())
    return "HALFWAY1-" + urlsafe_b64encode(packed).decode().rstrip("=")


def small_class():
    return {
        "week3.md": DOCUMENT,
        "ada.txt": saved("s1", "Ada", ["S, B, A, G", "6"]),
        "bo.txt": saved("s2", "Bo", ["S, A, B, G", "6"]),
        "cy.txt": saved("s3", "Cy", ["S, A, B, G", "six and a bit"]),
    }


def drop(app, files):
    app.page.evaluate(DROP, files)


def open_with(app, files):
    app.open(view="teach", mode="mark")
    expect(app.status).to_contain_text("Drop your class’s answers")
    drop(app, files)


def total(app, name):
    return app.page.get_by_role("table", name="Marks").get_by_role("row", name=name).get_by_role("cell").last


def card(app, name):
    return app.page.get_by_role("region", name=name)


def downloaded(app, button):
    with app.page.expect_download() as download:
        app.button(button).click()
    return list(csv.reader(io.StringIO(download.value.path().read_text("utf-8-sig"))))


def downloaded_totals(app):
    titles, *rows = downloaded(app, "Download marks")
    return {row[titles.index("id")]: row[titles.index("total")] for row in rows}


def test_a_verdict_belongs_to_the_text_above_it(app):
    app.open(start="413.26758", view="homework", mode="check", moves="URDDR")
    moves = app.page.get_by_role("textbox", name="Your moves")
    expect(app.status).to_contain_text("Shortest. Correct: a shortest path, of length 5. Read as URDDR.")
    moves.fill("URD")
    expect(app.status).to_have_text("Check your answer.")
    app.start.fill("1234567.8")
    app.button("Use these boards").click()
    app.link_has(start="1234567.8")
    expect(app.status).to_have_text("Check your answer.")
    expect(moves).to_have_value("URD")
    moves.fill("123456708\n023456781\n" * 200)
    app.button("Check").click()
    expect(app.status).to_contain_text("Illegal move")


@pytest.mark.journey
def test_a_decision_survives_a_reload_and_more_files_and_is_in_the_download(app):
    open_with(app, small_class())
    expect(app.status).to_have_text("3 students marked. 1 item needs a decision.")
    expect(card(app, "Needs a decision")).to_contain_text("six and a bit")
    app.button("Give the mark").click()
    assert downloaded_totals(app) == {"s1": "3", "s2": "1", "s3": "1"}
    app.page.reload()
    expect(app.status).to_have_text("3 students marked.")
    drop(app, {"al.txt": saved("s0", "Al", ["", ""])})
    expect(app.status).to_have_text("4 students marked.")
    assert downloaded_totals(app) == {"s0": "0", "s1": "3", "s2": "1", "s3": "1"}


def test_a_mark_is_changed_and_restored_by_keyboard(app):
    open_with(app, small_class())
    app.button("Ada").focus()
    for key in "ArrowDown", "ArrowRight", "Enter":
        app.page.keyboard.press(key)
    dialog = app.page.get_by_role("dialog", name="Bo")
    expect(dialog).to_contain_text("S, A, B, G")
    app.page.keyboard.type("7\n")
    expect(dialog.get_by_role("alert")).to_have_text("Type a number from 0 to 2.")
    app.page.keyboard.press("Backspace")
    app.page.keyboard.type("1,5\n")
    expect(total(app, "Bo")).to_have_text("2.5")
    expect(app.button("Bo, question 1a: 1.5, changed by you")).to_be_focused()
    app.page.keyboard.press("Enter")
    app.button("Undo my change").click()
    expect(total(app, "Bo")).to_have_text("1")


def test_a_common_mistake_has_an_example_that_can_be_watched(app):
    open_with(app, small_class())
    expect(card(app, "Most common mistakes")).to_contain_text("2 students")
    app.button("Show an example").click()
    app.link("Watch the step where the answer goes wrong").click()
    expect(app.slider).to_have_value("1")
    app.page.go_back()
    expect(total(app, "Ada")).to_have_text("3")


def test_the_teacher_chooses_which_of_two_submissions_counts(app):
    open_with(app, small_class() | {"ada-late.txt": saved("s1", "Ada", ["S", "6"], time="2026-03-02T10:00:00Z")})
    app.button("Compare the submissions").click()
    app.page.get_by_role("button", name="Count this submission", pressed=False).click()
    app.button("Close").click()
    expect(app.status).to_have_text("3 students marked. 1 item needs a decision.")
    expect(app.page.get_by_role("row", name="not counted").get_by_role("cell").last).to_have_text("1")


def test_a_file_saved_under_another_id_is_pointed_out(app):
    ada = saved("s1", "Ada", ["S, B, A, G", "6"])
    open_with(app, {"week3.md": DOCUMENT, "lovelaceada_101_9001_answers.txt": ada, "libo_102_9002_answers.txt": ada})
    app.button("Compare the submissions").click()
    expect(app.page.get_by_role("dialog").get_by_role("row", name="Typed ID").get_by_role("cell")).to_have_text(
        ["s1"] * 2
    )
    app.button("Close").click()
    app.button("Leave as it is").click()
    expect(app.status).to_have_text("2 students marked.")


def test_unclear_columns_are_not_marked_until_the_teacher_chooses(app):
    open_with(app, {"week3.md": DOCUMENT, "form.csv": "ID,Name,First try,Second try,Third try\ns1,Ada,S A,S B A G,6"})
    expect(app.status).to_have_text("0 students marked. 1 item needs a decision.")
    app.button("Choose the columns").click()
    choices = app.page.get_by_role("combobox", name="Question 1")
    expect(choices.first).to_be_focused()
    choices.first.select_option(label="Second try")
    choices.last.select_option(label="Third try")
    expect(total(app, "Ada")).to_have_text("3")


@LAPTOP
def test_a_teacher_drops_a_forms_export_and_then_its_exercises(app):
    open_with(app, {"form.csv": "Name,Q1,Q2\n张伟,URDDR,R\n=1+1,URD,<b>"})
    expect(card(app, "Needs a decision")).to_contain_text("form.csv")
    drop(app, {"set.csv": "start,goal,length,moves,expanded\n413.26758,,5,,\n1234567.8,,1,,"})
    expect(app.status).to_have_text("2 students marked. 1 item needs a decision.")
    expect(total(app, "张伟")).to_have_text("2")
    in_view(total(app, "张伟"))
    assert "'=1+1" in [cell for row in downloaded(app, "Download marks") for cell in row]


def test_a_utf8_table_gets_no_encoding_menu(app):
    app.open(view="homework", mode="mark")
    drop(app, {"a.csv": BOARDS})
    expect(app.status).to_have_text("3 students marked. 1 item needs a decision.")
    app.text("Files (1)").click()
    expect(app.button("Start again…")).to_be_visible()
    expect(app.page.get_by_role("main")).not_to_contain_text("ncoding")


def test_a_table_of_boards_needs_no_document_and_its_encoding_can_be_chosen(app):
    app.open(view="homework", mode="mark")
    with app.page.expect_file_chooser() as chooser:
        app.button("Choose files…").click()
    chooser.value.set_files({"name": "a.csv", "mimeType": "text/csv", "buffer": BOARDS.encode("gbk")})
    expect(app.status).to_have_text("3 students marked. 1 item needs a decision.")
    app.text("Files (1)").click()
    app.choose("Encoding", "Western European")
    expect(app.button("ÁÖ·å")).to_be_visible()
    app.choose("Encoding", "GBK (Simplified Chinese)")
    expect(app.button("林峰")).to_be_visible()
    app.button("Give the mark").click()
    expect(total(app, "林峰")).to_have_text("1")


@pytest.mark.journey
def test_the_gradebook_is_filled_and_a_submission_with_no_match_is_listed(app):
    open_with(app, small_class() | {"di.txt": saved("s44", "Di", ["S, B, A, G", "5"])})
    app.button("No mark").click()
    app.button("Fill in my gradebook…").click()
    expect(app.button("Choose the exported gradebook…")).to_be_visible()
    drop(app, {"grades.csv": CANVAS})
    expect(app.page.get_by_role("list", name="Submissions that match no student")).to_contain_text("Di (s44)")
    assert [row[-1] for row in downloaded(app, "Download the gradebook")] == ["Week 3 homework", "3", "3", "1", "0", ""]
    app.choose("Student who handed in Di", "Zed, Di (104)")
    assert downloaded(app, "Download the gradebook")[-1][-1] == "2"


def hand_out_and_change(app, **changes):
    """Stores DOCUMENT as homework that was handed out, with the changes made to it since."""
    fingerprint = read_document(DOCUMENT).fingerprint
    given = {"title": "Week 3", "fingerprint": fingerprint, "text": DOCUMENT, "parts": 2, "marks": 3, "time": 1}
    stored = {"id": "a", "created": 1, "body": DOCUMENT, "pictures": {}, "use": "homework", "given": [given]}
    app.open_without_page()
    app.page.evaluate("(text) => localStorage.setItem('halfway.document.a', text)", json.dumps(stored | changes))


def test_answers_to_a_version_that_was_handed_out_are_still_marked(app):
    hand_out_and_change(app, body=DOCUMENT.replace("A -> G 4", "A -> G 9"))
    open_with(app, {"ada.txt": small_class()["ada.txt"]})
    expect(total(app, "Ada")).to_have_text("3")


def test_answers_to_another_document_that_was_handed_out_can_be_marked_against_it(app):
    hand_out_and_change(app, isDeleted=True)
    open_with(app, {"ada.txt": small_class()["ada.txt"]})
    app.page.get_by_role("button", name="Mark 1 submission against").click()
    expect(total(app, "Ada")).to_have_text("3")


def test_answers_to_a_dropped_document_do_not_go_into_the_open_documents_assignment(app):
    hand_out_and_change(app, body=CODE_DOCUMENT.replace("# Code", "# Week 2"), given=[])
    open_with(app, small_class())
    expect(app.text("Marked against week3.md.")).to_be_visible()
    app.button("Fill in my gradebook…").click()
    with app.page.expect_file_chooser() as chooser:
        app.button("Choose the exported gradebook…").click()
    chooser.value.set_files({"name": "grades.csv", "mimeType": "text/csv", "buffer": CANVAS.encode()})
    assert downloaded(app, "Download the gradebook")[0][-1] == "Week 3 homework"


def test_the_marks_of_the_version_that_was_handed_out_can_be_chosen(app):
    hand_out_and_change(app, body=DOCUMENT.replace("order: 2", "order: 5"))
    open_with(app, {"ada.txt": small_class()["ada.txt"]})
    expect(total(app, "Ada")).to_have_text("6")
    app.text("Files (1)").click()
    app.button("Use this version’s marks").click()
    expect(total(app, "Ada")).to_have_text("3")


def test_the_files_that_the_release_kept_in_this_tab_still_open(app):
    pile = [["ada.txt", b64encode(small_class()["ada.txt"].encode()).decode()]]
    text = json.dumps({"pile": pile, "setFiles": [{"name": "set.md", "text": DOCUMENT}], "leftOut": []})
    app.open_without_page()
    app.page.evaluate("(text) => sessionStorage.setItem('halfway.pile', JSON.stringify({key: '', text}))", text)
    app.open(view="homework", mode="mark")
    expect(total(app, "Ada")).to_have_text("3")


def test_files_that_cannot_be_stored_are_still_marked_and_the_failure_is_reported(app):
    app.open(view="teach", mode="mark")
    expect(app.status).to_contain_text("Drop your class’s answers")
    app.page.evaluate(
        "() => { IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') } }"
    )
    drop(app, {"boards.csv": BOARDS})
    expect(total(app, "Al")).to_have_text("1")
    expect(app.page.get_by_role("alert")).to_be_visible()


def test_code_runs_only_when_asked_and_its_marks_survive_a_reload(app):
    programs = {"Ada": BFS, "Bo": BFS.replace("popleft", "pop")}
    open_with(
        app,
        {"code.md": CODE_DOCUMENT}
        | {f"{name}.txt": saved(name, name, [code], CODE_DOCUMENT) for name, code in programs.items()},
    )
    expect(card(app, "Students’ code")).to_contain_text("2 code answers have not been run yet")
    app.button("Run and mark the code").click()
    expect(app.page.get_by_role("progressbar", name="Students’ code")).to_be_visible()
    expect(card(app, "Students’ code")).to_be_hidden(timeout=90_000)
    app.page.reload()
    expect(app.button("Ada, question 1a: 3")).to_be_visible()
    expect(app.button("Bo, question 1a: 0")).to_be_visible()


@PHONE
def test_on_a_phone_an_answer_opens_in_view(app):
    open_with(app, small_class())
    app.button("Bo, question 1a: 0").click()
    in_view(app.button("Full marks"), app.page.get_by_role("dialog").get_by_text("S, A, B, G").first)
    assert app.page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.sweep
def test_the_live_file_marks_a_class_and_fills_in_a_gradebook(app, live_file):
    app.page.goto(f"{live_file.as_uri()}?view=teach&mode=mark")
    expect(app.status).to_contain_text("Drop your class’s answers")
    drop(app, small_class())
    expect(app.status).to_have_text("3 students marked. 1 item needs a decision.", timeout=90_000)
    app.button("Fill in my gradebook…").click()
    expect(app.button("Choose the exported gradebook…")).to_be_visible()
    drop(app, {"grades.csv": CANVAS})
    assert [row[-1] for row in downloaded(app, "Download the gradebook")][2:] == ["3", "1", "", ""]
