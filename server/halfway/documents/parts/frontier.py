"""The states in the frontier after a step, in any order. A search from both ends has a frontier on each side."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from halfway.documents.parts.base import Part, PartMark, StateList, Subject, right, shown, wrong
from halfway.documents.worked_search import MOST_STEPS
from halfway.messages import InputError, Message
from halfway.search.problem.choices import whole_number
from halfway.search.problem.node import FORWARD


class FrontierPart(StateList):
    name = "frontier"
    widget = "state-set"
    about = "step"
    about_pattern = r"(?:(?:start|goal)\s+)?\S+"
    example_about = "2"

    @classmethod
    def read_about(cls, text: str) -> tuple[str, str]:
        """Reads the optional side and the step number.

        The step is put in plain digits, since it is part of the document's fingerprint.
        """
        *side, step = text.split()
        return " ".join([*side, str(whole_number("step", step, 1, MOST_STEPS))]), ""

    def __init__(self, part: Part, subject: Subject) -> None:
        self.side_name, _, step = " ".join(part.about.split()).rpartition(" ")
        if subject.worked_search.is_two_sided and not self.side_name:
            raise InputError("parts", "frontier_needs_a_side", step=shown(step))
        self.side = subject.side(self.side_name) if self.side_name else FORWARD
        self.step = whole_number("step", step, 1, max(1, len(subject.worked_search.steps)))
        super().__init__(part._replace(about=f"{self.side_name} {self.step}".strip()), subject)

    @cached_property
    def key(self) -> list[str]:
        worked_search = self.subject.worked_search
        stops_mid_step = worked_search.plan.tests_early or (
            worked_search.is_two_sided and worked_search.plan.algorithm.frontier == "queue"
        )
        if self.step == len(worked_search.steps) and worked_search.path and stops_mid_step:
            raise InputError("parts", "frontier_at_the_end", step=self.step)
        if self.step > len(worked_search.steps) or not (states := self._after(self.step, self.side)):
            raise InputError("parts", "frontier_is_empty", step=self.step)
        return sorted(states)

    def _after(self, step: int, side: int) -> set[str]:
        worked_search = self.subject.worked_search
        return set(worked_search.names(worked_search.frontier(step, side))) - self._optional

    @cached_property
    def _optional(self) -> set[str]:
        """Returns the names of the states that an answer may either list or leave out.

        With a closed list, copies of expanded states may be in the frontier, and courses differ on listing them.
        """
        worked_search, space = self.subject.worked_search, self.subject.plan.space
        if worked_search.plan.options.repeats != "closed":
            return set()
        expanded = worked_search.steps[: self.step]
        copies = Counter([space.start, *(edge[1] for node in expanded for edge in space.successors(node.state))])
        return {space.text(node.state) for node in expanded if copies[node.state] > 1}

    def grade(self, values: Sequence[str]) -> PartMark:
        listed = [name for name in values if name not in self._optional]
        if set(listed) == set(self.key):
            return right()
        extra = [name for name in listed if name not in self.key]
        if not extra:
            return wrong("frontier_incomplete", Message("frontier_lacks", count=len(set(self.key) - set(listed))))

        worked_search = self.subject.worked_search
        reason = Message("frontier_has_no", name=shown(extra[0]), step=self.step)
        if worked_search.is_two_sided and set(listed) == self._after(self.step, 1 - self.side):
            return wrong("other_frontier", Message("frontier_of_other_side"))
        for step in self.step - 1, self.step + 1:
            if set(listed) == self._after(step, self.side):
                return wrong("frontier_at_other_step", Message("frontier_of_other_step", other=step, step=self.step))
        if extra[0] in worked_search.expanded_by(self.step, self.side):
            return wrong("expanded_in_frontier", Message("frontier_has_expanded", name=shown(extra[0]), step=self.step))
        return wrong("frontier_extra", reason)

    def usual_form(self, given: Any, mark: PartMark) -> str:
        return repr(sorted(set(self.parse(given).values) - self._optional))

    def label(self) -> str:
        if self.side_name:
            return Message("label_side_frontier", side=Message(f"side_of_{self.side_name}"), step=self.step)
        return Message("label_frontier", step=self.step)

    def hint(self) -> Message:
        return Message("hint_side_frontier" if self.side_name else "hint_frontier")

    def described(self) -> dict[str, Any]:
        return super().described() | {"side": self.side_name, "step": self.step}
