"""Filling in a course site's gradebook. The exports follow the formats in Canvas's and Moodle's source."""

import csv
import io

import pytest

from halfway.marking.gradebooks import NEW_COLUMN, StudentTotal, fill_for_page, fill_gradebook
from halfway.messages import InputError

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Week 2 (801),Week 3 (802),Current Score,Final Score
,,,,,Manual Posting,,,
    Points Possible,,,,,10.00,6.00,(read only),(read only)
"Lovelace, Ada",101,00731,ada,AI 1,9.00,,90,90
"王, 伟",102,00732,wang1,AI 1,8.00,,80,80
"王, 伟",103,101,wang2,AI 2,7.00,EX,70,70
"""
MOODLE = """\
"First name","Last name","ID number",Institution,Department,"Email address","Assignment: Week 3 (Real)",\
"Course total (Real)","Last downloaded from this course"
Ada,Lovelace,s731,,,ada@example.edu,-,9.00,1767000000
Bo,Li,s732,,,bo@example.edu,-,8.00,1767000000
"""
WORKSHEET = """\
Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed",\
"Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 4711","Ada Lovelace",ada@example.edu,Submitted,,6.00,Yes,"Monday, 5 October 2026, 9:00 AM",-,
"Participant 4712","Bo Li",bo@example.edu,"No submission",,6.00,Yes,-,-,
"""


def fill(export, *students, title="Week 4", out_of=6, column=""):
    totals = [StudentTotal("Someone", tuple(ids.split()), total) for ids, total in students]
    return fill_gradebook(export.encode(), totals, title, out_of, column)


def last_column(filled):
    return [row[-1] for row in filled.rows]


def codes(filled):
    return [note.code for note in filled.notes]


def test_canvas_keeps_its_rows_and_identifying_columns():
    assert fill(CANVAS, ("101", 5.5), ("102", 0)).rows == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Week 4"],
        ["", "", "", "", "", ""],
        ["Points Possible", "", "", "", "", "6"],
        ["Lovelace, Ada", "101", "00731", "ada", "AI 1", "5.5"],
        ["王, 伟", "102", "00732", "wang1", "AI 1", "0"],
        ["王, 伟", "103", "101", "wang2", "AI 2", ""],
    ]


def test_an_assignment_with_the_documents_title_is_filled_and_its_other_grades_are_not_erased():
    assert last_column(fill(CANVAS, ("ADA", 4), title="week 3")) == ["Week 3 (802)", "", "6.00", "4", "", "EX"]


def test_a_new_column_can_be_asked_for():
    assert last_column(fill(CANVAS, ("ada", 4), title="Week 3", column=NEW_COLUMN))[0] == "Week 3"


def test_another_maximum_and_replaced_grades_are_reported():
    filled = fill(CANVAS, ("ada", 4), ("wang1", 8), column="Week 2")
    assert codes(filled) == ["gradebook_other_maximum", "gradebook_kept", "gradebook_replaced"]


@pytest.mark.parametrize(("title", "heading"), [("Quiz (801)", "Quiz [801]"), ("Final Grade", "Final grade")])
def test_a_title_that_canvas_would_misread_is_changed(title, heading):
    assert last_column(fill(CANVAS, ("ada", 4), title=title))[0] == heading


def test_an_id_that_fits_two_students_is_not_guessed():
    filled = fill(CANVAS, ("101", 5))
    assert (filled.filled, codes(filled)[-1]) == (0, "gradebook_several_rows")


def test_a_name_is_never_matched():
    filled = fill_gradebook(CANVAS.encode(), [StudentTotal("Lovelace, Ada", (), 5)], "Week 4", 6)
    assert (filled.filled, len(filled.unmatched)) == (0, 1)


def test_a_copied_file_does_not_give_marks_to_the_student_who_saved_it():
    filled = fill(CANVAS, ("102 00732", 3), ("999 00731", 6))
    assert last_column(filled)[3:] == ["", "3", ""]
    assert [student.ids[0] for student in filled.unmatched] == ["999"]


def test_a_lone_submission_from_outside_the_course_is_not_matched_by_its_typed_id():
    assert fill(CANVAS, ("999 00731", 6)).filled == 0


def test_two_different_totals_for_one_student_are_both_listed():
    filled = fill(CANVAS, ("ada", 3), ("00731", 6))
    assert (filled.filled, len(filled.unmatched)) == (0, 2)


def test_leading_zeros_that_a_spreadsheet_dropped_do_not_matter():
    assert last_column(fill("ID,Name\n731,Ada\n", ("00731", 2))) == ["Week 4", "2"]


def test_ids_that_differ_only_in_leading_zeros_stay_apart():
    assert last_column(fill("ID,Name\n7,Ada\n007,Bo\n", ("007", 2))) == ["Week 4", "", "2"]


def test_moodles_export_is_matched_by_the_typed_id_because_it_has_no_participant_numbers():
    assert fill(MOODLE, ("4711 S731", 5), title="Week 3").rows == [
        [
            "First name",
            "Last name",
            "ID number",
            "Institution",
            "Department",
            "Email address",
            "Assignment: Week 3 (Real)",
        ],
        ["Ada", "Lovelace", "s731", "", "", "ada@example.edu", "5"],
        ["Bo", "Li", "s732", "", "", "bo@example.edu", ""],
    ]


def test_moodles_worksheet_keeps_the_three_columns_that_its_importer_needs():
    titles, ada, bo = fill(WORKSHEET, ("4711 s731", 5)).rows
    assert [titles[0], *titles[-2:]] == ["Identifier", "Last modified (grade)", "Grade"]
    assert [[row[0], *row[-2:]] for row in (ada, bo)] == [["Participant 4711", "-", "5"], ["Participant 4712", "-", ""]]


def test_a_worksheet_in_another_language_is_recognised_by_its_shape():
    titles = (
        "Identificador,Nombre,Correo,Estado,Calificación,Máxima,Editable,Cambio (entrega),Cambio (calificación),Notas"
    )
    export = "\n".join([titles, *WORKSHEET.replace("Participant ", "Participante").splitlines()[1:]])
    assert last_column(fill(export, ("4712", 1))) == ["Calificación", "", "1"]


@pytest.mark.parametrize(
    ("encoding", "separator"), [("utf-8-sig", ","), ("utf-8", ";"), ("utf-16", "\t"), ("gb18030", ",")]
)
def test_an_export_saved_by_a_spreadsheet_gives_the_same_file(encoding, separator):
    rows = [
        ["学号", "姓名", "班级", "第一次作业"],
        ["2026001", "王伟", "人工智能一班", "9"],
        ["2026002", "李娜", "人工智能二班", "8"],
    ]
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    filled = fill_gradebook(text.getvalue().encode(encoding), [StudentTotal("", ("2026002",), 4)], "作业", 6)
    assert filled.rows == [[*rows[0][:3], "作业"], [*rows[1][:3], ""], [*rows[2][:3], "4"]]


def test_a_name_is_not_run_as_a_formula():
    assert fill("ID,Name\n7,=1+1\n", ("7", 2)).rows[1] == ["7", "'=1+1", "2"]


def test_the_teacher_can_say_whose_a_submission_is():
    reply = fill_for_page(MOODLE.encode(), [{"name": "Bo", "ids": ["typo"], "total": 3, "row": 1}], "Week 3", 6)
    assert reply["csv"].splitlines()[2] == "Bo,Li,s732,,,bo@example.edu,3"


@pytest.mark.parametrize(
    ("export", "code"),
    [
        ("Name,Week 1\nAda,3\n", "gradebook_no_id"),
        ("ID,Name\n", "gradebook_no_students"),
        ("Name,ID\nLovelace, Ada,7\n", "gradebook_row_too_wide"),
    ],
)
def test_a_file_that_is_no_gradebook_is_refused(export, code):
    with pytest.raises(InputError) as refusal:
        fill(export, ("7", 1))
    assert refusal.value.code == code
