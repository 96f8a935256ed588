"""The cost of the path that the search returns."""

from fractions import Fraction
from functools import cached_property

from halfway.documents.parts.base import PartMark, shown, wrong
from halfway.documents.parts.number import Numeric, equals
from halfway.messages import Message


class Cost(Numeric):
    name = "cost"

    @cached_property
    def key(self) -> float:
        cost = self.subject.worked_search.returned_path().cost
        return int(cost) if cost == int(cost) else float(cost)

    def why_wrong(self, number: Fraction) -> PartMark:
        worked_search = self.subject.worked_search
        contact = worked_search.first_contact
        if contact and equals(number, contact.cost):
            return wrong("first_contact_cost", Message("cost_of_first_contact", state=shown(contact.name)))
        if number == len(worked_search.returned_path().states) - 1:
            return wrong("length_for_cost", Message("cost_is_length"))
        return wrong("cost_too_high" if number > self.key else "cost_too_low", Message("cost_differs"))
