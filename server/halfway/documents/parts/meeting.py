"""The state at which the two sides of a bidirectional search meet."""

from collections.abc import Sequence
from functools import cached_property

from halfway.documents.parts.base import OneState, PartMark, right, shown, wrong
from halfway.documents.working import SIDES
from halfway.messages import InputError, Message


class MeetingPart(OneState):
    name = "meeting"
    needs = "two-sides"

    @cached_property
    def key(self) -> str:
        if self.subject.plan.algorithm.sides == 1:
            raise InputError("parts", "part_needs_two_sides")
        path = self.subject.working.returned_path()
        return self.subject.plan.space.text(path.states[path.meeting or 0])

    def grade(self, values: Sequence[str]) -> PartMark:
        """Under costs the sides can overlap along the path. They are joined at any of those states equally well."""
        [name], working = values, self.subject.working
        for side_name, side in SIDES.items():
            if name not in working.reached(side):
                reason = Message("meeting_not_reached", state=shown(name), side=Message(f"side_of_{side_name}"))
                return wrong("meeting_not_reached", reason)
        if name in (working.path or ()):
            return right()
        if working.first_contact and name == working.first_contact.name:
            return wrong("first_contact_state", Message("meeting_is_first_contact", state=shown(name)))
        return wrong("meeting_off_path", Message("meeting_off_path", state=shown(name)))

    def hint(self) -> Message:
        return Message("hint_meeting")
