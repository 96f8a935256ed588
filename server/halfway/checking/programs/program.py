"""A student's program, and how a judge gives it a case."""

import threading
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from halfway.checking.confinement.sandbox import Sandbox
from halfway.checking.judges import Judge, written
from halfway.checking.programs.cases import Case
from halfway.checking.programs.columbia import METHODS
from halfway.checking.programs.outputs import Trial, mark_outcome
from halfway.checking.programs.processes import MAX_OUTPUT, Outcome, run_once
from halfway.spaces.tiles.board import Board


class Program(NamedTuple):
    """The command that runs a student's program, with the judge whose format it uses."""

    command: Sequence[str]
    judge: Judge
    seconds: float
    """The time limit for each case."""
    folder: Path | None = None
    sandbox: Sandbox | None = None
    """Set for a submission. The user's own program has none."""

    @property
    def method(self) -> str | None:
        """The search method that the command names, such as `bfs`, for a judge that has several."""
        return next((word for word in self.command[1:] if word in METHODS), None)

    @property
    def takes_several(self) -> bool:
        """Whether one run gets several cases. A program that takes its board as an argument can get only one."""
        return self.judge.cases != "one" and not any("{start}" in word for word in self.command)

    def attempt(self, case: Case, stop: threading.Event) -> Trial:
        judge = self.judge._replace(method=self.method or self.judge.method)
        return mark_outcome(judge, case, self.run([case], stop), self.seconds)

    def run(self, cases: Sequence[Case], stop: threading.Event) -> Outcome:
        given = self.judge.write_input([case.puzzle for case in cases])
        answer_file = Path(self.folder or "", "output.txt")
        before = _modified_time(answer_file)
        inputs = self.sandbox.inputs if self.sandbox else None
        with TemporaryDirectory(dir=inputs, ignore_cleanup_errors=True) as scratch:
            (file := Path(scratch, "puzzle.txt")).write_text(given)
            command = self._arguments(cases[0], file)
            outcome = run_once(command, given, self.seconds * len(cases), self.folder, stop, self.sandbox)
        if self.judge.gives == "arguments" and _modified_time(answer_file) not in (None, before):
            with answer_file.open(errors="replace") as answer:
                return outcome._replace(output=answer.read(MAX_OUTPUT))
        return outcome

    def _arguments(self, case: Case, file: Path) -> list[str]:
        def plain(board: Board) -> str:
            return written(board, "0", "," if self.judge.gives == "arguments" or len(board) > 10 else "")

        values = {"{start}": plain(case.puzzle.start), "{goal}": plain(case.puzzle.goal), "{file}": str(file)}
        command = list(self.command)
        if not any(name in word for name in values for word in command):
            arguments = ["{start}"] if self.method else [self.judge.method, "{start}"]
            command += {"file": ["{file}"], "arguments": arguments}.get(self.judge.gives, [])
        for name, value in values.items():
            command = [word.replace(name, value) for word in command]
        return command


def _modified_time(file: Path) -> int | None:
    """The file's modification time, or None if it is missing or is a link, which could lead out of the sandbox."""
    return file.stat().st_mtime_ns if file.is_file() and not file.is_symlink() else None
