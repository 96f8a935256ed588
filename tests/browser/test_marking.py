"""Checking one answer, handing out a sheet, and marking a class."""

import re

from playwright.sync_api import expect

from tests.browser.driver import LAPTOP, in_view

DROP = """(files) => {
  const data = new DataTransfer();
  for (const [name, text] of Object.entries(files)) data.items.add(new File([text], name));
  dispatchEvent(new DragEvent("drop", { dataTransfer: data }));
}"""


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


def test_the_students_sheet_has_neither_its_seed_nor_a_way_to_its_key(app):
    app.open(view="homework", seed=987654, count=3)
    sheet = app.page.get_by_role("article")
    expect(sheet.get_by_role("listitem")).to_have_count(3)
    boards = sheet.inner_text()
    app.button("Share").click()
    app.page.goto(app.page.get_by_role("textbox", name="Students' link").input_value())
    expect(sheet).to_have_text(boards, use_inner_text=True)
    assert not re.search("987654|seed|mode=key", app.page.url + app.page.locator("#app").inner_html())


def test_a_wide_key_prints_whole(app):
    app.page.set_viewport_size({"width": 680, "height": 900})  # A4 within its margins
    app.open(view="homework", mode="key", sheet_shape="5x5", algorithm="astar", count=3, distance=24)
    expect(app.page.get_by_role("row")).to_have_count(4)
    app.page.emulate_media(media="print")
    box = app.page.get_by_role("table").bounding_box()
    assert box["x"] + box["width"] <= 680


@LAPTOP
def test_a_teacher_drops_a_forms_export_and_its_exercises(app):
    app.open(view="homework")
    app.link("Marking").click()
    expect(app.status).to_contain_text("Drop your class's answers")
    app.page.evaluate(DROP, {"form.csv": "Name,Q1,Q2\n张伟,URDDR,R\n=1+1,URD,<b>"})
    expect(app.status).to_contain_text("Give the exercise file as well")
    app.page.evaluate(DROP, {"set.csv": "start,goal,length,moves,expanded\n413.26758,,5,,\n1234567.8,,1,,"})
    expect(app.status).to_have_text("2 of 4 answers are right. 1 could not be read, and needs your eye.")
    totals = app.page.get_by_role("table", name="Totals").locator("tbody tr")
    expect(totals).to_have_text(["张伟2 / 2", "=1+10 / 2"])
    in_view(totals.last, app.page.get_by_role("table", name="Verdicts").get_by_role("row").last)
    with app.page.expect_download() as download:
        app.button("Download the marks").click()
    lines = download.value.path().read_text("utf-8-sig").splitlines()
    assert lines[0] == "Name,Q1,Q2,Q1 verdict,Q1 reason,Q2 verdict,Q2 reason,total"
    assert lines[2].startswith("'=1+1,URD,<b>,unfinished,")


def test_a_teacher_chooses_the_encoding_and_overrules_an_unreadable_answer(app):
    app.open(view="homework", mode="mark")
    data = "name,start,moves\n林峰,1234567.8,8?\nBo,1234567.8,\nAl,1234567.8,R".encode("gbk")
    app.page.locator("input[type=file]:not([multiple])").first.set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": data}
    )
    expect(app.status).to_have_text("1 of 3 answers are right. 1 could not be read, and needs your eye.")
    app.choose("Encoding", "Western European")
    expect(app.page.get_by_role("table", name="Totals")).to_contain_text("ÁÖ·å")
    app.choose("Encoding", "GBK (Simplified Chinese)")
    expect(app.page.get_by_role("table", name="Totals")).to_contain_text("林峰")
    app.choose("Answers to list", "Only the unreadable")
    expect(app.page.get_by_role("table", name="Verdicts").locator("tbody tr")).to_have_count(1)
    app.button("Accept: 林峰, line 2").click()
    expect(app.status).to_have_text("2 of 3 answers are right.")
    with app.page.expect_download() as download:
        app.button("Download the totals").click()
    assert download.value.path().read_text("utf-8-sig").splitlines()[1] == "林峰,1,1"
