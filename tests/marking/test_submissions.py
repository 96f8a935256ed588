"""Finding a class's saved answers, and whose they are."""

import io
import textwrap
import zipfile
from email.message import EmailMessage

import pytest

from halfway.marking.files.archives import File
from halfway.marking.files.reading import ClassFiles
from halfway.marking.files.typed import TableOptions
from tests.marking.classes import DOCUMENT, NINE, RIGHT, TEN, WRONG, column, line, marked, workbook, zipped

METADATA = """---
submission_51:
  :submitters:
  - :name: Ann Lee
    :sid: '007'
    :email: ann@example.edu
  - :name: 王芳
    :sid: 8
    :email: fang@example.edu
  :created_at: 2026-03-01 09:00:00.000000000 Z
  :history: []
submission_52:
  :submitters:
  - :name: Bo
    :sid:
    :email: bo@example.edu
"""


def places(reply):
    return [place for place, _ in reply["problems"]]


def test_no_file_is_skipped_in_silence():
    files = {
        "ann/": "",
        "ann/answers.txt": line("Ann"),
        "bo.txt": line("Bo", WRONG).encode("utf-16"),
        "inner.zip": zipped({"cy.txt": line("Cy")}),
        "cut.txt": line("Ed")[:-4],
        "foreign.txt": line("Flo", set="0123456789"),
        "essay.pdf": b"%PDF-1.4 \xff\x00\x01",
        "form.csv": f"name,answer\nGus,{line('Gus')}\nHal,I forgot\n",
        "__MACOSX/._bo.txt": b"\0",
    }
    reply = marked({"c.zip": zipped(files)})
    assert column(reply, "name", "total") == [("Ann", 4), ("Bo", 0), ("Cy", 4), ("Gus", 4)]
    assert sorted(places(reply)) == ["c.zip/cut.txt", "c.zip/essay.pdf", "c.zip/foreign.txt", "c.zip/form.csv:3"]
    assert reply["other_documents"] == {"0123456789": 1}


@pytest.mark.parametrize(
    "name",
    [
        "leeann_4711_90001_answers.txt",
        "leeann_LATE_4711_90001_answers-1.txt",
        "leeann_4711_text.html",
        "leeann_4711_90001_work_12_34_final.txt",
        "Ann Lee_4711_assignsubmission_file/answers.txt",
        "Group 2/Ann Lee_4711_assignsubmission_file_/bo_12_34_answers.txt",
        "Ann Lee_4711_assignsubmission_onlinetext_onlinetext.html",
        "Week 3_4711_attempt_2026-03-01-09-00-00_answers.txt",
    ],
)
def test_the_course_sites_id_comes_from_the_file_name(name):
    reply = marked({"submissions.zip": zipped({name: line("Ann Lee", id="A1")})})
    assert column(reply, "id", "name", "typed_id") == [("4711", "Ann Lee", "A1")]
    assert reply["decisions"] == []


@pytest.mark.parametrize("name", ["{name}_2026_3_answers.txt", "hw_3_10{id}_answers.txt"])
def test_names_that_only_look_like_canvass_do_not_merge_students(name):
    files = {name.format(name=each, id=at): line(each, id=str(at)) for at, each in enumerate("abcd", 1)}
    assert column(marked(files), "id") == ["1", "2", "3", "4"]


def test_gradescopes_metadata_names_each_member_of_a_group():
    files = {
        "export/submission_51/answers.txt": line("Ann", id="7"),
        "export/submission_52/answers.txt": line("Bo", WRONG, id="bo"),
        "export/submission_metadata.yml": METADATA,
    }
    reply = marked({"export.zip": zipped(files)})
    assert column(reply, "id", "name", "total") == [
        ("007", "Ann Lee", 4),
        ("8", "王芳", 4),
        ("bo@example.edu", "Bo", 0),
    ]
    assert reply["decisions"] == reply["problems"] == []


@pytest.mark.parametrize(
    ("titles", "cells", "student"),
    [
        ("Timestamp,Email Address,Student ID", "3/3/2026 9:00,a@x.edu,A1", ("A1", "Typed")),
        ("Last name,First name,ID number,Email address", "Lee,Ann,,a@x.edu", ("a@x.edu", "Ann Lee")),
        ("ID,Start time,Completion time,Email,Name", "1,,,anonymous,", ("T9", "Typed")),
        ("序号,1、您的姓名,2、您的学号", "1,王芳,2026001", ("2026001", "王芳")),
        ("Week 3\n\nName,What is your student number?", "Ann Lee,12", ("12", "Ann Lee")),
    ],
)
def test_a_forms_columns_say_who_the_student_is(titles, cells, student):
    reply = marked({"form.csv": f"{titles},Answers\n{cells},{line('Typed', id='T9')}"})
    assert column(reply, "id", "name") == [student]


def test_the_teacher_chooses_another_column_for_the_id():
    form = {"form.csv": f"Student ID,Seat,Answers\nA1,17,{line('Ann')}"}
    assert column(marked(form, columns={"form.csv": {"id": 1}}), "id") == ["17"]


def test_two_students_with_the_same_name_and_answers_have_a_row_each():
    reply = marked({"c.zip": zipped({"a/answers.txt": line("Wei", id="1"), "b/answers.txt": line("Wei", id="2")})})
    assert (column(reply, "id", "counts"), reply["decisions"]) == ([("1", True), ("2", True)], [])


def test_namesakes_without_ids_need_a_decision_until_they_are_given_ids():
    files = {"a.txt": line("Wei"), "b.txt": line("Wei")}
    [decision] = marked(files)["decisions"]
    reply = marked(files, ids=dict(zip(decision["rows"], "12", strict=True)))
    assert (reply["students"], reply["decisions"]) == (2, [])


@pytest.mark.parametrize("order", [[0, 1, 2], [2, 1, 0]])
def test_a_student_who_hands_in_a_then_b_then_a_is_marked_on_the_last(order):
    first, second = line("Ann", id="1", time=NINE), line("Ann", WRONG, id="1", time=TEN)
    rows = [f"3/9/2026 9:00,1,{first}", f"3/9/2026 10:00,1,{second}", f"3/13/2026 9:00,1,{first}"]
    reply = marked({"form.csv": "\n".join(["Timestamp,Student ID,Answers", *(rows[at] for at in order)])})
    assert column(reply, "total", "counts") == [(4, False), (0, False), (4, True)]


def test_the_teacher_chooses_which_submission_counts():
    files = {"b.txt": line("Bo", WRONG, id="b1", time=TEN), "a.txt": line("Bo", id=" B1", time=NINE)}
    reply = marked(files)
    assert (reply["students"], column(reply, "file", "counts")) == (1, [("a.txt", False), ("b.txt", True)])
    reply = marked(files, counted=reply["decisions"][0]["rows"][:1])
    assert (column(reply, "counts"), reply["decisions"]) == ([True, False], [])


def test_a_second_download_adds_only_the_new_submissions():
    early = {"ann_1_11_a.txt": line("Ann", id="A")}
    later = zipped(early | {"bo_2_12_a.txt": line("Bo", id="B")})
    assert column(marked({"s.zip": zipped(early), "s (1).zip": later}), "id") == ["1", "2"]


def test_a_file_saved_under_someone_elses_id_is_pointed_out():
    own = line("Ann", id="A1")
    files = {"form.csv": f"Student ID,Name,Answers\nA1,Ann,{own}\nF6,Flo,{own}\nG7,Gus,{line('Gus', id='Z9')}"}
    decisions = marked(files)["decisions"]
    assert [decision["text"] for decision in decisions] == [
        "Flo (F6) handed in a file that was saved under the ID of Ann (A1).",
        "Gus (G7) handed in a file that was saved under another ID, Z9.",
    ]
    assert marked(files, settled=[decision["key"] for decision in decisions])["decisions"] == []


def test_on_canvas_two_students_with_one_typed_id_are_pointed_out():
    files = {f"{name}_{at}_{at}0_a.txt": line(name, id=name[0]) for at, name in enumerate(["ann", "al", "bo"], 1)}
    [decision] = marked(files)["decisions"]
    assert decision["text"] == "al (2) and ann (1) handed in files that were saved under the same ID, a."


@pytest.mark.parametrize("width", range(30, 34))
@pytest.mark.parametrize("between", ["\r\n", "\n> ", "\n>> ", "=\n", "<br>\n", "<wbr />", " "])
def test_a_line_that_was_wrapped_or_quoted_is_read(between, width):
    wrapped = between.join(textwrap.wrap(line("Ann" + "x" * (width % 4)), width))
    text = f"Dear Dr Lee,\n\n> {wrapped}\nThanks{'s' * (width % 3)},\nAnn\n{line('Bo')}"
    assert column(marked({"mail.txt": text}), "total") == [4, 4]


def test_an_email_and_a_word_document_are_read():
    mail = EmailMessage()
    mail.set_content("See the attachment.")
    mail.add_attachment(line("Ann").encode(), "text", "plain", filename="answers.txt")
    word = zipped({"[Content_Types].xml": "", "word/document.xml": f"<w:p><w:t>{line('Bo')}</w:t></w:p>"})
    assert column(marked({"ann.eml": mail.as_bytes(), "bo.docx": word}), "name") == ["Ann", "Bo"]


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_chinese_names_in_a_zip_that_does_not_state_its_encoding(encoding):
    names = [f"{name}_{at}_assignsubmission_file/答案.txt" for at, name in enumerate(["王芳", "李明", "张伟"], 1)]
    stand_ins = [str(at) * len(name.encode(encoding)) for at, name in enumerate(names)]
    data = zipped(dict.fromkeys(stand_ins, line("")))
    for stand_in, name in zip(stand_ins, names, strict=True):
        data = data.replace(stand_in.encode(), name.encode(encoding))
    assert column(marked({"c.zip": data}), "name") == ["王芳", "李明", "张伟"]


TWO_SHEETS = workbook(
    Mon=[["name", "answers"], ["Ann", line("Ann")], ["Bo", line("Bo")]],
    Tue=[["name", "answers"], ["Cy", line("Cy")], ["", "I forgot"]],
)


@pytest.mark.parametrize("name", ["form.xlsx", "download"])
def test_every_sheet_of_a_workbook_is_marked(name):
    reply = marked({name: TWO_SHEETS})
    assert (column(reply, "name"), places(reply)) == (["Ann", "Bo", "Cy"], [name, f"{name}/Tue:3"])


def test_a_sheet_that_a_damaged_workbook_has_lost_is_named():
    reply = marked({"form.xlsx": TWO_SHEETS.replace(b"sheet3.xml", b"sheet?.xml")})
    assert column(reply, "name") == ["Ann", "Bo"]
    assert reply["problems"] == [["form.xlsx", "The sheet “Tue” is damaged, and was left out."]]


@pytest.mark.parametrize("name", ["all.txt", "all.csv"])
def test_lines_with_nothing_between_them_are_each_marked(name):
    assert column(marked({name: line("Ann") + line("Bo", []) + "\n" + line("Cy", RIGHT)}), "total") == [4, 0, 4]


def test_a_zip_that_unpacks_to_too_much_is_refused():
    reply = marked({"big.zip": zipped({f"{at}.zip": b"PK" + bytes(15_000_000) for at in range(5)})})
    assert "64 MB" in reply["error"]["message"]


def damaged_zips(damage, can_be_listed):
    """What is read from a zip of two students, with each of its bytes damaged in turn."""
    whole = zipped({"安/a.txt": line("Ann", []), "b.txt": line("Bo", [])})
    copies = (whole[:at] + damage + whole[at + 1 :] for at in range(len(whole)))
    chosen = [data for data in copies if lists_its_files(data) == can_be_listed]
    return [ClassFiles([File("class.zip", data)], None, TableOptions(), {}) for data in chosen]


def lists_its_files(data):
    try:
        zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return False
    return data.startswith(b"PK")


@pytest.mark.parametrize("damage", [b"", b"\xff", b"\0", b"/"])
def test_each_student_in_a_damaged_zip_is_marked_or_reported(damage):
    accounted_for = [len(found.submissions) + len(found.problems) for found in damaged_zips(damage, can_be_listed=True)]
    assert min(accounted_for) >= 2


@pytest.mark.parametrize("damage", [b"", b"\xff", b"\0", b"/"])
def test_a_zip_that_cannot_be_opened_at_all_is_reported(damage):
    reported = {tuple(place for place, _ in found.problems) for found in damaged_zips(damage, can_be_listed=False)}
    assert reported == {("class.zip",)}


def test_trailing_spaces_in_the_document_do_not_disown_its_answers():
    assert column(marked({"a.txt": line("Ann")}, DOCUMENT.replace("\n", "  \n")), "total") == [4]
