"""The state that the search expands next, after a given number of steps."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from halfway.documents.parts.base import OneState, PartMark, right
from halfway.documents.parts.order.steps import WrongStep
from halfway.documents.worked_search import MOST_STEPS
from halfway.messages import InputError, Message
from halfway.search.problem.choices import whole_number


class NextState(OneState):
    name = "next"
    about = "steps-taken"
    about_pattern = r"\S+"
    example_about = "2"

    @classmethod
    def read_about(cls, text: str) -> tuple[str, str]:
        """Reads the step number. The step is put in plain digits, since it is part of the document's fingerprint."""
        return str(whole_number("step", text, 0, MOST_STEPS)), ""

    @property
    def step(self) -> int:
        return int(self.part.about)

    @cached_property
    def key(self) -> str:
        order = self.subject.worked_search.order
        if self.step >= len(order):
            raise InputError("parts", "nothing_is_next", step=self.step, last=len(order))
        return order[self.step]

    def grade(self, values: Sequence[str]) -> PartMark:
        if values[0] == self.key:
            return right()
        return WrongStep(self.subject.worked_search, "", self.step, values[0], opening="is_not_next").mark()

    def label(self) -> str:
        return Message("label_next", step=self.step) if self.step else Message("label_first")

    def described(self) -> dict[str, Any]:
        return super().described() | {"step": self.step}
