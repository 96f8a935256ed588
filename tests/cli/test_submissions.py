"""A class's programs, in a folder or a zip. With one case the board is already solved, so a right program prints 0."""

import csv
import io
import os
import shutil
import stat
import sys
import zipfile

import pytest

from halfway.checking.submissions import files
from halfway.checking.submissions.java import read_java

RIGHT, WRONG = "print(0)", "print(7)"
JAVA_MAIN = "public static void main(String[] args) { System.out.println(%s); }"


def zipped(contents):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return data.getvalue()


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool) and not os.environ.get("CI"), reason=f"{tool} is not installed")


@pytest.fixture
def check(halfway, tmp_path):
    """Checks a folder with these files, or a zip with these bytes, and gives the rows by name."""

    def check(contents, *options):
        source = tmp_path / "class"
        if isinstance(contents, bytes):
            source.write_bytes(contents)
        else:
            for name, content in contents.items():
                (source / name).parent.mkdir(parents=True, exist_ok=True)
                (source / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        confinement = ["--unconfined"] if sys.platform == "win32" else []
        check.done = halfway("check", "--cases", 1, "--submissions", source, *confinement, *options)
        return {row["submission"]: row for row in csv.DictReader(check.done.stdout.splitlines())}

    return check


def verdicts(rows):
    return {name: row["verdict"] for name, row in rows.items()}


@pytest.mark.parametrize(
    ("contents", "expected"),
    [
        ({"ann.py": RIGHT, "bo.py": WRONG}, {"ann.py": "right", "bo.py": "wrong"}),
        (
            {"hw/": "", "hw/ann.py": RIGHT, "hw/bo/a.py": WRONG, "hw/.DS_Store": "", "__MACOSX/hw/._ann.py": ""},
            {"ann.py": "right", "bo": "wrong"},
        ),
        ({"hw\\ann\\a.py": RIGHT, "hw\\bo\\a.py": WRONG}, {"ann": "right", "bo": "wrong"}),
        ({"ann/main.py": "import util", "ann/util.py": RIGHT}, {"ann": "right"}),
        ({"ann/a.py": RIGHT, "bo/": ""}, {"ann": "right", "bo": "not run"}),
        (
            {"ann.zip": zipped({"hw/a.py": "import b", "hw/b.py": RIGHT, "__MACOSX/._a.py": ""}), "bo.zip": b"PK"},
            {"ann.zip": "right", "bo.zip": "not run"},
        ),
        (
            {"Ann Li_12_assignsubmission_file/hw.zip": zipped({"a.py": RIGHT})},
            {"Ann Li_12_assignsubmission_file": "right"},
        ),
        (
            {"liann_11_501_a.py": "import util", "liann_11_502_util-1.py": RIGHT, "wubo_LATE_12_503_a.py": WRONG},
            {"liann_11": "right", "wubo_LATE_12_503_a.py": "wrong"},
        ),
        (
            {"HW_ann_attempt_2025-03-01-10-00-00_main.py": RIGHT, "HW_ann_attempt_2025-03-01-10-00-00.txt": "Name"},
            {"HW_ann_attempt_2025-03-01-10-00-00": "right"},
        ),
        ({"lab_2_1_ann.py": RIGHT, "lab_2_2_bo.py": WRONG}, {"lab_2_1_ann.py": "right", "lab_2_2_bo.py": "wrong"}),
    ],
    ids=["flat", "mac", "windows", "alone", "empty", "zips", "moodle", "canvas", "blackboard", "numbered"],
)
def test_a_zip_gives_a_row_for_each_student(check, contents, expected):
    assert verdicts(check(zipped(contents))) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030"])
def test_names_are_read_in_the_encoding_of_the_computer_that_made_the_zip(check, encoding):
    names = ["张三的作业.py", "李四的作业.py", "王小明的作业.py"]
    stand_ins = {chr(97 + index) * len(name.encode(encoding)): name for index, name in enumerate(names)}
    data = zipped(dict.fromkeys(stand_ins, RIGHT))
    for stand_in, name in stand_ins.items():
        data = data.replace(stand_in.encode(), name.encode(encoding))
    assert check(data).keys() == set(names)


def test_a_path_that_leaves_the_zip_is_never_written(check, tmp_path):
    outside = tmp_path / "outside.py"
    rows = check(zipped({str(outside): RIGHT, "ann.py": RIGHT, "bo.zip": zipped({f"{'../' * 9}{outside}": RIGHT})}))
    assert verdicts(rows) == {"ann.py": "right", "bo.zip": "not run"}
    assert "outside.py" in check.done.stderr
    assert not outside.exists()


def test_a_zip_bomb_costs_only_its_own_row(check, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 2**20)
    rows = check(zipped({"ann.zip": zipped({"a.py": RIGHT, "big": bytes(2**21)}), "bo.py": RIGHT}))
    assert verdicts(rows) == {"ann.zip": "not run", "bo.py": "right"}
    assert "larger than 1 MB" in rows["ann.zip"]["reason"]


@pytest.mark.parametrize(("data", "words"), [(b"print(0)", "not a zip"), (zipped({}), "no submissions")])
def test_a_file_without_submissions_is_bad_input(check, data, words):
    check(data)
    assert (check.done.exit_code, words in check.done.stderr) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Making a link needs special rights")
def test_a_link_does_not_bring_in_a_classmates_work(check, tmp_path):
    folder = tmp_path / "class"
    (folder / "bo").mkdir(parents=True)
    (folder / "bo/answer.py").symlink_to(folder / "ann/answer.py")
    (folder / "bo/ann").symlink_to(folder / "ann")
    (folder / "cy.py").symlink_to(folder / "ann/answer.py")
    (folder / "di").symlink_to(folder / "ann")
    rows = check({"ann/answer.py": RIGHT, "bo/main.py": "try: import answer\nexcept ImportError: import ann.answer"})
    assert verdicts(rows) == {"ann": "right", "bo": "wrong", "cy.py": "not run", "di": "not run"}


def test_a_link_in_a_zip_is_not_unzipped(check):
    link = zipfile.ZipInfo("bo.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert verdicts(check(zipped({"ann.py": RIGHT, link: "ann.py"}))) == {"ann.py": "right", "bo.py": "not run"}


def test_two_programs_are_named_rather_than_guessed_between(check):
    assert "a.py and b.py" in check({"ann/a.py": RIGHT, "ann/b.py": WRONG})["ann"]["reason"]


def test_the_users_command_runs_in_each_folder_and_may_name_their_own_script(check, tmp_path):
    (tmp_path / "driver.py").write_text("print(open('answer.txt').read())")
    rows = check({"ann/answer.txt": "0", "bo/answer.txt": "7"}, "--", sys.executable, tmp_path / "driver.py")
    assert verdicts(rows) == {"ann": "right", "bo": "wrong"}


def test_a_board_given_as_a_file_can_be_read(check):
    program = "import sys; print(0 if 'x' in open(sys.argv[1]).read() else 7)"
    assert verdicts(check({"ann.py": program}, "--", sys.executable, "{submission}", "{file}")) == {"ann.py": "right"}


@needs("cc")
def test_the_users_command_may_compile(check):
    rows = check({"ann/a.c": '#include <stdio.h>\nint main() { puts("0"); }'}, "--", "sh", "-c", "cc a.c && ./a.out")
    assert verdicts(rows) == {"ann": "right"}


@needs("c++")
def test_c_and_cpp_are_compiled(check):
    rows = check(
        {
            "ann.c": '#include <stdio.h>\n// 八数码\nint main() { int new = 0; printf("%d", new); }'.encode("utf-16"),
            "bo/solve.cpp": '#include <cstdio>\n#include "g.cpp"\nint f();\nint main() { printf("%d", f() + g()); }',
            "bo/f.cpp": "int f() { return 0; } // main() calls it",
            "bo/g.cpp": "int g() { return 0; }",
            "cy.cpp": "int main() {\n  return missing;\n}",
        }
    )
    assert verdicts(rows) == {"ann.c": "right", "bo": "right", "cy.cpp": "not run"}
    assert rows["cy.cpp"]["reason"].startswith("The program does not compile: cy.cpp:2:")


@needs("cc")
@pytest.mark.skipif(sys.platform != "linux", reason="The confinement has been tried only on Linux")
def test_the_compiler_cannot_include_a_classmates_file(check, tmp_path):
    program = '#include <stdio.h>\nint main() { puts("0"); }'
    rows = check({"ann.c": program, "bo.c": f'#include "{tmp_path}/class/ann.c"'})
    assert verdicts(rows) == {"ann.c": "right", "bo.c": "not run"}


@needs("javac")
@pytest.mark.sweep
def test_java_is_compiled_and_its_main_class_is_found(check):
    rows = check(
        {
            "ann_1_2_Main-1.java": f"class Node {{}}\npublic class Solver {{ {JAVA_MAIN % 0} }}",
            "bo/src/hw/App.java": f"package hw; public class App {{ {JAVA_MAIN % 'Board.MOVES'} }}",
            "bo/src/hw/Board.java": "package hw; // 棋盘上的移动步数\nclass Board { static int MOVES; }".encode("gbk"),
            "bo/test/BoardTest.java": "import org.junit.Test; class BoardTest {}",
            "cy.java": "public class Main {\n  int x = ;\n}",
        }
    )
    assert verdicts(rows) == {"ann_1_2_Main-1.java": "right", "bo": "right", "cy.java": "not run"}
    assert rows["cy.java"]["reason"].startswith("The program does not compile: Main.java:2: error")


@needs("node")
def test_javascript_is_run_by_node(check):
    program = "console.log(require('fs').readFileSync('/dev/stdin', 'utf8').includes('x') ? 0 : 7)"
    assert verdicts(check({"ann.js": program})) == {"ann.js": "right"}


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("class Node { char c = '}'; } class Main { MAIN }", ["Main"]),
        ('/* class Old { MAIN } */ package a.b; class C { String s = "class D {"; MAIN }', ["a.b.C"]),
        ("class Outer { Object o = Outer.class; static class Inner { MAIN } }", ["Outer$Inner"]),
        ("record Pair(int a) {} enum Move { UP } class Game { int record; MAIN }", ["Game"]),
        ("class Helper {}", []),
    ],
)
def test_the_main_class_is_the_one_that_encloses_main(source, expected):
    assert read_java(source.replace("MAIN", JAVA_MAIN % 0)).main_classes == expected
