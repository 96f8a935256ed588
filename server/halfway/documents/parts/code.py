"""The parts that are answered with Python: a search function, and a heuristic.

Nothing here runs a student's code. The caller passes in a function that does, wherever that is safe.
"""

from collections.abc import Mapping
from typing import Any, ClassVar

from halfway.documents.links import Params
from halfway.documents.parts.base import Kind, Part, PartMark, RunCode, Subject, right, wrong
from halfway.documents.parts.reading import Reading
from halfway.messages import InputError, Message, sentences
from halfway.search.planning.algorithms import ALGORITHMS
from halfway.search.problem.choices import choice
from halfway.spaces import reading_options, space_options

LONGEST_CODE = 100_000
"""The limit on the length of a student's code, in characters."""
CODE_MISTAKE = "code_slip"
"""The mistake code for a practice run that failed because of an unfilled gap or a line that can never run."""


def _message(reason: object) -> Message:
    """Returns a report's reason as a Message. A report from a worker or another process holds plain text."""
    return reason if isinstance(reason, Message) else Message("checker_says", text=str(reason))


def _on_admissibility_alone(report: Mapping[str, Any]) -> Message:
    """Returns the feedback on a heuristic that never overestimated.

    Consistency is not mentioned, since the student may not have learned about it yet.
    """
    if report["admissible"]:
        return Message("h_admissible")
    return sentences(Message("h_no_fault"), Message("nearest_states", count=report["states"]))


class Code(Kind):
    widget = "code"
    usual_starter: ClassVar[str]

    @property
    def starter(self) -> str:
        return self.part.starter or self.usual_starter

    def options(self) -> Params:
        raise NotImplementedError

    def judge(self, report: Mapping[str, Any]) -> PartMark:
        raise NotImplementedError

    def is_blank(self, given: Any) -> bool:
        return super().is_blank(given) or str(given).split() == self.starter.split()

    def mark_practice(self, given: Any, run_code: RunCode | None) -> PartMark:
        """Marks a practice attempt. Even a teacher's unchanged starter code is run, to show how it fails."""
        if self.part.starter and isinstance(given, str) and given.split() == self.starter.split():
            return self.mark_answer(self.starter, run_code)
        return self.mark(given, run_code)

    def parse(self, given: Any) -> Reading:
        if not isinstance(given, str):
            raise InputError("answer", "answer_is_no_code")
        if len(given) > LONGEST_CODE:
            raise InputError("answer", "typed_answer_too_long", limit=LONGEST_CODE)
        return Reading([given], "")

    def mark_answer(self, given: Any, run_code: RunCode | None) -> PartMark:
        job = {"kind": self.name, "code": self.parse(given).values[0], "options": self.options()}
        report = run_code(job) if run_code else None
        if report is None:
            return PartMark("pending", Message("code_is_pending"), job=job)
        if error := report.get("error"):
            return PartMark("unreadable", _message(error["message"]))
        if report.get("is_slip"):
            return wrong(CODE_MISTAKE, _message(report["reason"]))
        if report.get("has_crashed"):
            return wrong("code_crash", _message(report["reason"]))
        return self.judge(report)

    def described(self) -> dict[str, Any]:
        return super().described() | {"starter": self.starter}


class SearchCode(Code):
    """A search function. It is tested on generated problems, so a hard-coded path earns no marks."""

    name = "search"
    needs = "nothing"
    about = "algorithm"
    about_pattern = r"\S*"
    example_about = "astar"
    usual_starter = "def search(problem):\n    ...\n"

    def __init__(self, part: Part, subject: Subject) -> None:
        super().__init__(part, subject)
        named = part.about or subject.search.get("algorithm")
        if not named:
            raise InputError("parts", "part_needs_an_algorithm")
        self.algorithm = choice("algorithm", named, ALGORITHMS)

    def options(self) -> Params:
        return {"algorithm": self.algorithm}

    def judge(self, report: Mapping[str, Any]) -> PartMark:
        reason = _message(report["reason"])
        if report["verdict"] == "right":
            return right(reason)
        if report["verdict"] == "wrong":
            return wrong("search_fails", reason)
        return PartMark("unreadable", reason)

    def label(self) -> str:
        return Message("label_search", algorithm=Message(f"search_named_{self.algorithm.replace('-', '_')}"))

    def hint(self) -> Message | None:
        """Returns a hint about the function's arguments, or None if the teacher's starter code shows them."""
        return None if self.part.starter else Message("hint_search")


class HeuristicCode(Code):
    name = "heuristic"
    needs = "problem"
    about = "quality"
    about_pattern = "admissible|consistent|"
    example_about = "admissible"
    usual_starter = "def h(state):\n    ...\n"

    @property
    def quality(self) -> str:
        return self.part.about or "admissible"

    def check(self) -> None:
        _ = self.subject.plan

    def options(self) -> Params:
        of_the_problem = {"start", "goal", *space_options(), *reading_options()}
        return {name: value for name, value in self.subject.search.items() if name in of_the_problem}

    def judge(self, report: Mapping[str, Any]) -> PartMark:
        """Turns the checker's report on a heuristic into a mark.

        If there are too many states to check them all, a heuristic is accepted when no fault is found. The mark's
        reason says so.
        """
        reason = _message(report["reason"])
        if report.get("admissible") is False:
            return wrong("h_overestimates", reason)
        if report.get(self.quality) is False:
            return wrong("h_inconsistent", reason)
        if self.quality not in report:  # The code was stopped before it could be surveyed.
            return PartMark("unreadable", reason)
        points = report.get("points") or []
        if any(distance for distance, _, _ in points) and not any(h > 0 for _, h, _ in points):
            return wrong("h_is_zero", Message("h_is_always_zero"))
        if self.quality == "admissible" and report.get("states"):
            reason = _on_admissibility_alone(report)
        if comparison := report.get("comparison"):
            reason = sentences(reason, _message(comparison))
        return right(reason)

    def label(self) -> str:
        return Message(f"label_heuristic_{self.quality}")

    def hint(self) -> Message:
        return Message("hint_heuristic")
