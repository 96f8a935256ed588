"""`halfway grade --set`, and the choice of columns."""

import csv
import io
import subprocess
import sys

import pytest

from tests.marking.classes import DOCUMENT, RIGHT, WRONG, line

BFS = """
from collections import deque

def bfs(graph, start, goal):
    queue, seen = deque([[start]]), {start}
    while queue:
        path = queue.popleft()
        if path[-1] == goal:
            return path
        for child in graph[path[-1]]:
            if child not in seen:
                seen.add(child)
                queue.append(path + [child])
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "week3.md").write_text(DOCUMENT)
    (tmp_path / "class").mkdir()
    return tmp_path


def rows(done, *titles):
    return [tuple(row[title] for title in titles) for row in csv.DictReader(io.StringIO(done.stdout))]


def test_a_folder_is_marked_with_reasons_and_a_mark_is_changed_by_marking_again(halfway, folder):
    (folder / "class/a.txt").write_text(line("=Ann", [*RIGHT[:2], "9"], id="A1"))
    done = halfway("grade", "class", "--set", "week3.md")
    assert rows(done, "id", "student", "1c", "total") == [("A1", "'=Ann", "0", "3")]
    assert "[Given: 9. Right: 8.]" in done.stdout
    again = halfway("grade", "-", "--set", "week3.md", stdin=done.stdout.replace(",2,1,0,3,", ",2,1,0.5,3,"))
    assert rows(again, "id", "student", "1c", "total") == [("A1", "'=Ann", "0.5", "3.5")]


def test_marking_nobody_is_a_failure(halfway, folder):
    (folder / "class/a.txt").write_text("I forgot")
    assert halfway("grade", "class", "--set", "week3.md").exit_code == 2
    assert halfway("grade", "-", stdin="name,start,moves\n").exit_code == 2


def test_unclear_columns_are_refused_until_they_are_chosen(halfway):
    form = "Seat,Q1,Remark\n17,8,late\n"
    refused = halfway("grade", "-", "--set", "week3.md", stdin=form)
    assert (refused.exit_code, refused.stdout, "--column" in refused.stderr) == (2, "", True)
    done = halfway("grade", "-", "--set", "week3.md", "--column", "1c=Q1", "--column", "id=1", stdin=form)
    assert rows(done, "id", "total", "out of") == [("17", "1", "1")]
    assert "“Q1” for question 1c" in done.stderr


def test_a_row_with_its_own_board_is_not_marked_on_the_key(halfway):
    done = halfway("grade", "-", stdin="name,start,Right answer,Response\nA,1234567.8,R,UU")
    assert rows(done, "verdict") == [("unfinished",)]


def test_a_gradebook_is_filled_in(halfway, folder):
    (folder / "class/leeann_11_901_a.txt").write_text(line("Ann", id="A1"))
    (folder / "class/wubo_12_902_a.txt").write_text(line("Bo", WRONG, id="B2"))
    students = '"Lee, Ann",11,,,1\n"Wu, Bo",12,,,1\n"Ng, Cy",13,,,1\n'
    (folder / "export.csv").write_text(f"Student,ID,SIS User ID,SIS Login ID,Section\n{students}")
    done = halfway("grade", "class", "--set", "week3.md", "--gradebook", "export.csv")
    assert rows(done, "ID", "Week 3")[-3:] == [("11", "4"), ("12", "0"), ("13", "")]


@pytest.mark.parametrize(("name", "start"), [("王芳", b"\xef\xbb\xbfname,"), ("Ann", b"name,")])
def test_a_file_gets_a_byte_order_mark_if_excel_needs_one_and_a_pipe_never_does(folder, name, start):
    command, table = [sys.executable, "-m", "halfway", "grade", "-"], f"name,start,moves\n{name},1234567.8,R".encode()
    with (folder / "marks.csv").open("wb") as file:
        subprocess.run(command, input=table, stdout=file, check=True)
    piped = subprocess.run(command, input=table, capture_output=True, check=True).stdout
    assert (folder / "marks.csv").read_bytes() == start + piped.removeprefix(b"name,")


def test_code_is_marked_under_confinement(halfway, folder):
    document = DOCUMENT.replace("order: 2\npath: 1\ncost: 1", "search bfs: 3\nheuristic admissible: 2")
    (folder / "week3.md").write_text(document)
    answers = {
        "1": [BFS, "def h(state):\n    return int(state != 'G')"],
        "2": [BFS.replace("popleft", "pop"), "def h(state):\n    return 100"],
        "3": ["", f"open({str(folder / 'week3.md')!r})\ndef h(state):\n    return int(state != 'G')"],
    }
    for number, code in answers.items():
        (folder / f"class/{number}.txt").write_text(line("", code, document, id=number))
    assert rows(halfway("grade", "class", "--set", "week3.md"), "1a", "1b") == [("3", "2"), ("0", "0"), ("0", "?")]
    assert rows(halfway("grade", "class/3.txt", "--set", "week3.md", "--unconfined"), "1b") == [("2",)]
