"""The number of edges in the path that the search returns."""

from fractions import Fraction
from functools import cached_property

from halfway.documents.parts.base import PartMark, wrong
from halfway.documents.parts.number import Numeric, equals
from halfway.messages import Message


class Length(Numeric):
    name = "length"

    @cached_property
    def key(self) -> int:
        return len(self.subject.worked_search.returned_path().states) - 1

    def why_wrong(self, number: Fraction) -> PartMark:
        path = self.subject.worked_search.returned_path()
        if number == self.key + 1:  # That is the number of states, but a longer path would give it too.
            return wrong("length_one_over", Message("length_counts_edges"))
        if equals(number, path.cost):
            return wrong("cost_for_length", Message("length_is_cost"))
        if path.meeting and number in (path.meeting, self.key - path.meeting):
            return wrong("length_too_short", Message("length_has_two_halves"))
        return wrong("length_too_long" if number > self.key else "length_too_short", Message("length_differs"))
