"""Complete programs for the 8-puzzle that a student can read, copy and submit. Each algorithm has a folder."""

from importlib.resources import files
from typing import NamedTuple

from halfway.documents.reference.comments import with_chinese_comments

JUDGE = "lanqiao"
"""The judge whose input and output format every program uses."""
PROGRAM_ALGORITHMS = ("bfs", "bidirectional")
PROGRAM_LANGUAGES = ("python", "cpp", "java")

EXAMPLE_INPUT = "12345678.\n123.46758\n"
EXAMPLE_OUTPUT = "3\n"


class ReferenceProgram(NamedTuple):
    algorithm: str
    language: str
    file_name: str
    source: str
    chinese_source: str


def reference_program(algorithm: str, language: str) -> ReferenceProgram:
    # Judges require Java's class, and therefore its file, to be named Main.
    file_name = {"python": f"{algorithm}.py", "cpp": f"{algorithm}.cpp", "java": "Main.java"}[language]
    source = (files(__name__) / algorithm / file_name).read_text("utf-8")
    return ReferenceProgram(algorithm, language, file_name, source, with_chinese_comments(source))


def reference_programs() -> list[ReferenceProgram]:
    return [
        reference_program(algorithm, language) for algorithm in PROGRAM_ALGORITHMS for language in PROGRAM_LANGUAGES
    ]
