"""The reference programs compile without warnings, and their judge accepts them."""

import json
import re
import subprocess
import sys
from functools import cache

import pytest

from halfway.documents.reference import EXAMPLE_INPUT, EXAMPLE_OUTPUT, JUDGE, reference_programs
from tests.helpers import swept
from tests.server import needs

EACH_PROGRAM = pytest.mark.parametrize(
    "program", reference_programs(), ids=lambda program: f"{program.algorithm}-{program.language}"
)


@pytest.fixture(scope="module")
def command_of(tmp_path_factory):
    """Builds a program as the page serves it, for the old language versions that judges still use."""

    @cache
    def build(program):
        folder = tmp_path_factory.mktemp(program.language)
        source = folder / program.file_name
        source.write_text(program.source, encoding="utf-8")
        if program.language == "cpp":
            needs("c++")
            warnings = ["-Wall", "-Wextra", "-Wshadow", "-pedantic", "-Werror"]
            subprocess.run(["c++", "-std=c++11", "-O2", *warnings, "-o", folder / "solver", source], check=True)
            return [folder / "solver"]
        if program.language == "java":
            needs("javac")
            # `-options` leaves out only the compiler's notice that Java 8 is old.
            subprocess.run(
                ["javac", "-encoding", "UTF-8", "--release", "8", "-Xlint:all,-options", "-Werror", source], check=True
            )
            return ["java", "-cp", folder, "Main"]
        return [sys.executable, "-S", "-E", "-W", "error", source]

    return build


@EACH_PROGRAM
@pytest.mark.parametrize("cases", [8, swept(100)])
@pytest.mark.sweep
def test_the_judge_accepts_it_on_solved_hardest_and_unsolvable_boards(halfway, command_of, program, cases):
    done = halfway("check", "--json", "--judge", JUDGE, "--cases", cases, "--", *command_of(program))
    report = json.loads(done.stdout)
    assert (report["verdict"], report["tried"], report["wrong"]) == ("right", cases, 0)
    assert {0, 31, -1} <= {share["distance"] for share in report["distances"]}


@EACH_PROGRAM
@pytest.mark.parametrize("text", [EXAMPLE_INPUT, EXAMPLE_INPUT.replace("\n", " \r\n"), EXAMPLE_INPUT.strip()])
def test_it_answers_the_example_whatever_the_line_endings(command_of, program, text):
    done = subprocess.run(command_of(program), input=text.encode(), capture_output=True, check=True)
    assert done.stdout.decode().splitlines() == EXAMPLE_OUTPUT.splitlines()


@EACH_PROGRAM
def test_every_comment_is_translated_and_the_program_still_runs(command_of, program):
    assert program.source.isascii()
    pattern = r'(?s:""".*?""")|# .*' if program.language == "python" else "//.*"
    lines = "\n".join(re.findall(pattern, program.chinese_source)).splitlines()
    assert [line for line in lines if line.isascii() and re.search("[a-z]", line)] == []
    assert re.sub(pattern, "", program.chinese_source) == re.sub(pattern, "", program.source)
    command = command_of(program._replace(source=program.chinese_source))
    done = subprocess.run(command, input=EXAMPLE_INPUT, text=True, capture_output=True, check=True)
    assert done.stdout == EXAMPLE_OUTPUT
