import csv
import io
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from halfway import solve


def rows(done):
    return list(csv.DictReader(io.StringIO(done.stdout)))


def test_exercises_are_distinct_exact_and_counted_by_the_chosen_rules(halfway):
    rules = {"algorithm": "bfs", "goal_test": "expand", "order": "RLDU"}
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in rules.items()]
    made = rows(halfway("exercises", "--distance", 12, "--count", 30, "--seed", 1, *flags))
    assert len({row["start"] for row in made}) == 30
    for row in made:
        result = solve(row["start"], row["goal"], **rules)
        assert result["length"] == 12
        assert all(
            row[column] == str(result[column]) for column in ("length", "moves", "expanded", "generated", "reached")
        )


def test_a_seed_gives_the_same_boards_in_every_release(halfway):
    assert [row["start"] for row in rows(halfway("exercises", "--count", 2, "--seed", 1))] == [
        "0 1 2/4 3 6/5 7 8",
        "1 2 0/4 6 8/7 3 5",
    ]
    assert [row["start"] for row in rows(halfway("exercises", "--count", 2, "--seed", 7, "--shape", "4x4"))] == [
        "2 3 0 7/1 6 8 4/5 9 10 12/13 14 11 15",
        "1 2 3 4/5 7 15 8/9 14 0 11/13 6 10 12",
    ]


def test_the_key_is_marked_shortest_even_when_dfs_gives_the_counts(halfway):
    key = halfway("exercises", "--shape", "2x3", "--goal", "spiral", "--count", 5, "--algorithm", "dfs").stdout
    assert [row["verdict"] for row in rows(halfway("grade", "-", stdin=key))] == ["shortest"] * 5


def test_too_many_exercises_is_bad_input(halfway):
    done = halfway("exercises", "--distance", 2)
    assert (done.exit_code, done.stdout, "Only 4 different boards" in done.stderr) == (2, "", True)


CLASS = [
    ["Name", "Start", "Goal", "Moves"],
    ["王芳", "413.26758", "12345678.", "上,右,下,下,右"],
    ['=HYPERLINK("x")', "4 1 3\n0 2 6\n7 5 8", "", "URLRDDR"],
    ["", "", "", ""],
    ["Typo; of the pen", "11345678.", "", "U"],
    ["@late", "413.26758", "blank-last", ""],
]


@pytest.mark.parametrize(("encoding", "separator"), [("utf-8-sig", ","), ("utf-16", "\t"), ("gb18030", ";")])
def test_a_class_file_as_spreadsheets_save_it(halfway, tmp_path, encoding, separator):
    file = tmp_path / "class.csv"
    with file.open("w", encoding=encoding, newline="") as sheet:
        csv.writer(sheet, delimiter=separator).writerows([["Week 3 answers"], [], *CLASS])
    done = halfway("grade", file)
    assert [(row["Name"], row["verdict"]) for row in rows(done)] == [
        ("王芳", "shortest"),
        ('\'=HYPERLINK("x")', "longer"),
        ("Typo; of the pen", "unreadable"),
        ("'@late", "unfinished"),
    ]
    assert "line 9: In the start column: On this board tile 1 appears twice" in done.stderr
    assert halfway("grade", "-", stdin=done.stdout).stdout == done.stdout


def test_a_quote_that_is_never_closed_is_named_by_its_line(halfway):
    done = halfway("grade", "-", stdin='name,start,moves\nA,1234567.8,R\n"Open,1234567.8,R\nLast,1234567.8,R')
    assert (done.exit_code, "Line 3 has a quotation mark" in done.stderr) == (2, True)


def test_commas_without_quotes(halfway):
    lines = ["name,start,goal,moves", "A,1234567.8,,R", "Commas,413.26758,,U,R,D,D,R", "Board,1,2,3,4,5,6,7,0,8,,R"]
    marked = rows(halfway("grade", "-", stdin="\n".join(lines)))
    assert [row["verdict"] for row in marked] == ["shortest", "shortest", "unreadable"]
    assert "Put quotes around" in marked[2]["reason"]


@pytest.mark.parametrize(
    ("text", "cause"), [("Ann,1234567.8,,R", "No header"), ("name,start\nAnn,1234567.8", "no moves column")]
)
def test_a_file_without_its_columns_is_bad_input(halfway, text, cause):
    done = halfway("grade", "-", stdin=text)
    assert (done.exit_code, cause in done.stderr) == (2, True)


@pytest.mark.parametrize(
    "header",
    [
        "Name,Start State,End,Moves",
        "Student,Start (3x3),Goal (3x3),Your moves",
        "Name,Your start board,Your goal,Moves from start to goal",
        "puzzle,start,target_state,solution",
        "姓名,初始状态,目标状态,答案",
    ],
)
def test_other_titles_for_the_columns(halfway, header):
    text = f"{header},Start time,Number of moves\nJ,283164705,123804765,UULDR,9:00,5\nK,413.26758,,URDDR,9:01,5"
    graded, solved = (halfway(command, "-", stdin=text) for command in ("grade", "batch"))
    assert [row["verdict"] for row in rows(graded)] == ["shortest"] * 2
    assert [row["length"] for row in rows(solved)] == ["5", "5"]
    for done in graded, solved:
        assert f"“{header.split(',')[2]}” for the goal" in done.stderr
        assert "no goal of their own: 1. The default goal, blank-last," in done.stderr


def test_two_columns_that_fit_equally_are_refused(halfway):
    done = halfway("grade", "-", stdin="start,Goal A,Goal B,moves\n1234567.8,,,R")
    assert (done.exit_code, "Both “Goal A” and “Goal B”" in done.stderr) == (2, True)


@pytest.mark.parametrize(("titles", "kept"), [("Reason", "Reason"), ("reason", "reason (original)")])
def test_a_teachers_own_columns_are_kept(halfway, titles, kept):
    done = halfway("grade", "-", stdin=f"name,start,moves,Verdict,{titles}\nA,1234567.8,R,late,was ill")
    assert [rows(done)[0][title] for title in ("Verdict", kept, "verdict")] == ["late", "was ill", "shortest"]
    assert halfway("grade", "-", stdin=done.stdout).stdout == done.stdout


@pytest.mark.parametrize(
    ("name", "encoding", "flags"), [("Müller", "cp1252", []), ("Иванов", "cp1251", ["--encoding", "cp1251"])]
)
def test_names_keep_their_letters(halfway, name, encoding, flags):
    done = halfway("grade", "-", *flags, stdin=f"name;start;moves\r\n{name};413.26758;URDDR\r\n".encode(encoding))
    assert rows(done)[0]["name"] == name


def test_a_workbook_and_cells_with_line_breaks(halfway, tmp_path):
    book = Workbook()
    for row in ["Week 3"], [], *CLASS[:3], ["Numbers", 413026758, None, 41258]:
        book.active.append(row)
    book.save(file := tmp_path / "class.xlsx")
    assert [row["verdict"] for row in rows(halfway("grade", file))] == ["shortest", "longer", "shortest"]
    assert [row["length"] for row in rows(halfway("batch", file))] == ["5"] * 3
    assert [
        row["line"] for row in rows(halfway("batch", "-", stdin='start,n\n"4 1 3\n0 2 6\n7 5 8",1\n1234567.8,2'))
    ] == ["2", "5"]


def test_a_forms_export_beside_the_exercises(halfway, tmp_path):
    made = halfway("exercises", "--count", 3, "--distance", 6)
    (exercises := tmp_path / "set.csv").write_text(made.stdout)
    first, second, _ = (row["moves"] for row in rows(made))
    titles = "Timestamp,Your name,Question 2,Points - Question 2,1. Your moves"
    form = f"{titles}\n9:00,Li,{second},,{first}\n9:05,Bo,{first},,{first}"
    done = halfway("grade", "-", "--exercises", exercises, stdin=form)
    assert [(row["Question 2 verdict"] == "shortest", row["total"]) for row in rows(done)] == [
        (True, "2"),
        (False, "1"),
    ]
    assert "not marked: 1" in done.stderr
    assert halfway("grade", "-", "--exercises", exercises, stdin=done.stdout).stdout == done.stdout
    totals = halfway("grade", "-", "--exercises", exercises, "--totals", stdin=form).stdout
    assert totals == "student,right,answers\nLi,2,2\nBo,1,2\n"
    assert "Give the exercise file" in halfway("grade", "-", stdin=form).stderr


def saved(book, path):
    book.save(path)
    return path


def test_a_workbook_with_a_stale_size_loses_nobody(halfway, tmp_path):
    book = Workbook()
    for row in CLASS[0], *([f"Student {number}", "1234567.8", "", "R"] for number in range(5)):
        book.active.append(row)
    with ZipFile(saved(book, tmp_path / "true.xlsx")) as true, ZipFile(tmp_path / "stale.xlsx", "w") as stale:
        assert b'ref="A1:D6"' in true.read("xl/worksheets/sheet1.xml")
        for name in true.namelist():
            stale.writestr(name, true.read(name).replace(b'ref="A1:D6"', b'ref="A1:B2"'))
    assert [row["verdict"] for row in rows(halfway("grade", tmp_path / "stale.xlsx"))] == ["shortest"] * 5


def test_every_visible_sheet_is_marked_and_the_others_are_named(halfway, tmp_path):
    book = Workbook()
    sheets = {
        "Old": [CLASS[0], ["Hidden", "1234567.8", "", "R"]],
        "Monday": [CLASS[0], ["Wei", "1234567.8", "", "R"]],
        "Friday": [["Week 3"], ["Answer", "Board", "Name"], ["U", "1234567.8", "Wei"]],
        "Notes": [["Bring pencils"]],
    }
    for name, lines in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Old" else "visible"
        for line in lines:
            sheet.append(line)
    done = halfway("grade", file := saved(book, tmp_path / "class.xlsx"))
    assert [(row["sheet"], row["verdict"]) for row in rows(done)] == [("Monday", "shortest"), ("Friday", "unfinished")]
    assert all(words in done.stderr for words in ("hidden sheet “Old”", "“Notes” does not have the expected header"))
    assert halfway("grade", file, "--totals").stdout.splitlines()[1:] == ["Wei,1,1,Monday", "Wei,0,1,Friday"]


def test_a_title_may_hold_a_line_break(halfway):
    text = '"Your\nname";"Start\n(3x3)";"Your moves:\nuse ""U"", D, L, R"\nA;1234567.8;R\nB;1234567.8;?'
    done = halfway("grade", "-", stdin=text)
    assert [row["verdict"] for row in rows(done)] == ["shortest", "unreadable"]
    assert "line 6:" in done.stderr


@pytest.mark.parametrize(
    ("titles", "totals"),
    [
        ("Name,Student ID", ["student,right,answers,Student ID", "Wei,2,2,1", "Wei,1,1,2"]),
        ("First name,Matriculation no.", ["student,right,answers,Matriculation no.", "Wei,2,2,1", "Wei,1,1,2"]),
        ("Nom,Numéro", ["student,right,answers,Numéro", "Wei,2,2,1", "Wei,1,1,2"]),
        ("Name,Comment", ["student,right,answers", "Wei,3,3"]),
    ],
)
def test_totals_keep_every_identifying_column(halfway, titles, totals):
    text = "\n".join([f"{titles},start,moves", *(f"Wei,{number},1234567.8,R" for number in (1, 2, 1))])
    assert halfway("grade", "-", "--totals", stdin=text).stdout.splitlines() == totals


def test_the_teacher_lists_the_unreadable_answers_and_overrules_one(halfway):
    text = "name,start,moves\nA,1234567.8,R\nB,1234567.8,8?\nC,1234567.8,"
    assert [row["name"] for row in rows(halfway("grade", "-", "--unreadable", stdin=text))] == ["B"]
    done = halfway("grade", "-", stdin=text)
    assert done.stderr.endswith("1 shortest, 1 unreadable, 1 blank\n")
    overruled = halfway("grade", "-", stdin=done.stdout.replace(",unreadable,", ",Accepted,")).stdout
    assert halfway("grade", "-", stdin=overruled).stdout == overruled
    assert halfway("grade", "-", "--totals", stdin=overruled).stdout.splitlines()[1:] == ["A,1,1", "B,1,1", "C,0,1"]


def test_the_encoding_that_was_used_is_named(halfway):
    data = "name,start,moves\n林峰,1234567.8,R".encode("gbk")
    assert "read as gb18030" in halfway("grade", "-", "--encoding", "gb18030", stdin=data).stderr
    assert "read as utf-8" in halfway("grade", "-", stdin=data.decode("gbk")).stderr
