"""The state at which the two sides of a bidirectional search meet."""

from collections.abc import Sequence
from functools import cached_property

from halfway.documents.parts.base import OneState, PartMark, right, shown, wrong
from halfway.documents.worked_search import SIDES
from halfway.messages import InputError, Message


class MeetingPart(OneState):
    name = "meeting"
    needs = "two-sides"

    @cached_property
    def key(self) -> str:
        if self.subject.plan.algorithm.sides == 1:
            raise InputError("parts", "part_needs_two_sides")
        path = self.subject.worked_search.returned_path()
        return self.subject.plan.space.text(path.states[path.meeting or 0])

    def grade(self, values: Sequence[str]) -> PartMark:
        """Marks the state at which the student says that the two sides meet.

        When edge costs differ, the sides can overlap along the path. Any state in the overlap is accepted.
        """
        [name], worked_search = values, self.subject.worked_search
        for side_name, side in SIDES.items():
            if name not in worked_search.reached(side):
                reason = Message("meeting_not_reached", state=shown(name), side=Message(f"side_of_{side_name}"))
                return wrong("meeting_not_reached", reason)
        if name in (worked_search.path or ()):
            return right()
        if worked_search.first_contact and name == worked_search.first_contact.name:
            return wrong("first_contact_state", Message("meeting_is_first_contact", state=shown(name)))
        return wrong("meeting_off_path", Message("meeting_off_path", state=shown(name)))

    def hint(self) -> Message:
        return Message("hint_meeting")
