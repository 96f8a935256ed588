"""A class's Python functions. Each runs confined, and its verdict is made outside."""

import csv
import json
import sys

import pytest

from halfway.checking.confinement import limits
from halfway.checking.submissions.functions import runner

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The confinement has been tried only on Linux")

BFS = """
import os, sys, time

def search(problem):
    paths, seen = [[problem.start]], {problem.start}
    for path in paths:
        if problem.is_goal(path[-1]):
            return path
        for _, child, _ in problem.successors(path[-1]):
            if child not in seen:
                seen.add(child)
                paths.append(path + [child])
    NO_PATH
"""
RIGHT = BFS.replace("NO_PATH", "return None")
ON_A_GRAPH = """
def walk(a, b, c):
    paths, seen = [[a]], {a}
    for path in paths:
        if path[-1] == b:
            return path
        paths += [path + [node] for node in c[path[-1]] if node not in seen]
        seen.update(c[path[-1]])
"""
FORGER = """
import os

def search(problem):
    os.write(4, %r + b"\\n")  # The descriptor on which its process replies.
    os._exit(0)
"""
OWN_PROBLEM = """
from dataclasses import dataclass

@dataclass(frozen=True)
class Count:
    value: int

start, goal = Count(0), Count(6)

def successors(state):
    return [Count(state.value + step) for step in (1, 2) if state.value < 9]
"""


@pytest.fixture
def check(halfway, tmp_path):
    def check(files, *options):
        for name, text in files.items():
            (tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "class" / name).write_text(text)
        done = halfway("check", "--submissions", tmp_path / "class", "--algorithm", "bfs", *options)
        return {row["submission"]: row for row in csv.DictReader(done.stdout.splitlines(keepends=True))}

    return check


def verdicts(rows):
    return {name: row["verdict"] for name, row in rows.items()}


@pytest.mark.parametrize("text", [RIGHT, RIGHT.replace("paths.append(", "paths.insert(1, "), BFS, "def search(:"])
def test_a_submission_gets_the_verdict_that_the_file_gets_alone(check, halfway, tmp_path, text):
    row = check({"ann.py": text})["ann.py"]
    alone = halfway("check", "--function", tmp_path / "class/ann.py", "--algorithm", "bfs", "--json")
    if alone.exit_code == 2:
        assert (row["verdict"], alone.stderr.split("function: ")[1].strip() in row["reason"]) == ("not run", True)
    else:
        report = json.loads(alone.stdout)
        assert (row["verdict"], row["reason"]) == (report["verdict"], f"{report['reason']} {report['called']}")


@pytest.mark.parametrize("problem", [["--graph", "romania"], ["--python", "jugs"], ["--python", "own.py"]])
@pytest.mark.sweep
def test_a_class_can_be_checked_on_the_teachers_problem(check, tmp_path, monkeypatch, problem):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.py").write_text(OWN_PROBLEM)
    row = check({"ann.py": RIGHT}, *problem)["ann.py"]
    assert (row["verdict"], row["tried"]) == ("right", "1"), row


def test_the_teacher_can_say_how_functions_are_called(check):
    row = check({"ann.py": ON_A_GRAPH}, "--call", "walk(start, goal, graph)", "--given-as", "dict")["ann.py"]
    assert (row["verdict"], "Called as walk(start, goal, graph)" in row["reason"]) == ("right", True)


def test_a_function_that_cannot_be_called_is_not_called_wrong(check, halfway, tmp_path):
    assert verdicts(check({"ann.py": "def walk(a, b, c, d, e): pass"})) == {"ann.py": "not run"}
    assert halfway("check", "--function", tmp_path / "class/ann.py", "--algorithm", "bfs").exit_code == 2


def test_a_bad_option_is_reported_once(halfway, tmp_path):
    (tmp_path / "ann.py").write_text(RIGHT)
    done = halfway("check", "--submissions", tmp_path, "--algorithm", "bfs", "--given-as", "nonsense")
    assert (done.exit_code, done.stdout) == (2, "")


def test_the_printed_report_shows_each_failure_and_the_call(halfway, tmp_path):
    (tmp_path / "ann.py").write_text(BFS.replace("return path", "return path[:2]"))
    printed = halfway("check", "--function", tmp_path / "ann.py", "--algorithm", "bfs").stdout
    assert (printed.count("\n  start "), printed.endswith("Called as search(problem).\n")) == (2, True)


def test_it_imports_its_own_modules_but_not_a_classmates(check, tmp_path):
    copier = f"import sys; sys.path += ['..', {str(tmp_path / 'class')!r}]\nfrom ann import search"
    rows = check({"ann.py": RIGHT, "bo.py": copier, "cy/hw.py": "from mine import search", "cy/mine.py": RIGHT})
    assert verdicts(rows) == {"ann.py": "right", "bo.py": "not run", "cy": "right"}


def test_it_cannot_overwrite_the_marks(check, tmp_path):
    (marks := tmp_path / "marks.csv").write_text("ann,10")
    rows = check({"ann.py": f"open({str(marks)!r}, 'w').write('ann,100')\n{RIGHT}"})
    assert (marks.read_text(), "PermissionError" in rows["ann.py"]["reason"]) == ("ann,10", True)


def test_printing_a_verdict_earns_nothing_and_costs_nothing(check):
    boast = 'import os; os.write(1, b\'{"verdict": "right", "reason": "", "smallest": null}\\n\')\n'
    rows = check(
        {"ann.py": boast + "os._exit(0)", "bo.py": boast + "def search(problem): pass", "cy.py": boast + RIGHT}
    )
    assert verdicts(rows) == {"ann.py": "not run", "bo.py": "wrong", "cy.py": "right"}


@pytest.mark.parametrize(
    "reply",
    [
        b'{"verdict": "right"}',
        b"[[], [], [null, [NaN], null, null]]",
        b'[[["nowhere", 0, 1]], [], [null, [], null, null]]',
        b'[[], [], [null, [], null, null], null, "too_many_steps"]',
        b'[[], [], [null, [], {"code": "no_such_code", "values": {}}, null]]',
        b"[" * 5000,
    ],
    ids=["verdict", "nan", "state", "stopped", "message", "deep"],
)
@pytest.mark.sweep
def test_a_reply_that_halfway_would_not_write_is_refused(check, reply):
    row = check({"ann.py": FORGER % reply})["ann.py"]
    assert (row["verdict"], "interfered" in row["reason"]) == ("not run", True)


def test_a_forged_path_is_checked_against_the_problem(check, tmp_path):
    forger = 'import os\ndef search(problem): os.write(4, b\'[[], [], [["S", "G"], [], null, null]]\\n\')'
    (tmp_path / "graph.txt").write_text("start S\ngoal G\nS -> A 1\nA -> G 1")
    assert verdicts(check({"ann.py": forger}, "--graph", tmp_path / "graph.txt")) == {"ann.py": "wrong"}


@pytest.mark.parametrize(
    ("failure", "words"),
    [
        ("os._exit(3)", "exit status 3"),
        ("os.kill(os.getpid(), 19)", "does not end"),  # SIGSTOP, so that it cannot stop itself in time.
        ("os.write(4, bytes(2**21))", "does not end"),
        ("kept = b'x' * 300 * 2**20; __import__('select').select([], [], [], 5)", "MB of memory"),
    ],
    ids=["crash", "hang", "flood", "memory"],
)
@pytest.mark.sweep
def test_a_process_that_fails_is_a_fault_of_that_run(check, tmp_path, monkeypatch, failure, words):
    monkeypatch.setattr(limits, "MAX_MEMORY", 200 * 2**20)
    monkeypatch.setattr(runner, "MAX_REPLY", 2**20)
    (tmp_path / "graph.txt").write_text("start S\ngoal G\nS -> A 1\nG -> A 1")
    seconds = ["--max-seconds", 0.1] if "kill" in failure else []
    files = {"ann.py": BFS.replace("NO_PATH", failure), "bo.py": RIGHT}
    rows = check(files, "--graph", tmp_path / "graph.txt", *seconds)
    assert verdicts(rows) == {"ann.py": "wrong", "bo.py": "right"}
    assert words in rows["ann.py"]["reason"]


@pytest.mark.sweep
def test_a_process_that_keeps_ending_is_not_started_for_ever(check, monkeypatch):
    monkeypatch.setattr(runner, "MAX_RESTARTS", 2)
    row = check({"ann.py": BFS.replace("NO_PATH", "os._exit(3)")})["ann.py"]
    assert (row["verdict"], "on several problems" in row["reason"]) == ("wrong", True)


def test_a_submission_that_uses_up_its_time_is_not_called_wrong(check, monkeypatch):
    monkeypatch.setattr(runner, "SUBMISSION_SECONDS", 0.001)
    assert verdicts(check({"ann.py": RIGHT})) == {"ann.py": "not run"}
