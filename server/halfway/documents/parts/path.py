"""The path that the search returns, which need not be the cheapest."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from halfway.documents.parts.base import PartMark, StateList, first_difference, right, shown, wrong
from halfway.documents.parts.reading import Reading, listing, text_of
from halfway.messages import Message


class ReturnedPath(StateList):
    name = "path"

    @cached_property
    def key(self) -> list[str]:
        return [*map(self.subject.plan.space.text, self.subject.worked_search.returned_path().states)]

    def parse(self, given: Any) -> Reading:
        reading, text = super().parse(given), text_of(given)
        points_backwards = re.search("<-|←", text) and not re.search("[>→]", text)
        return listing(reading.values[::-1]) if points_backwards else reading

    def grade(self, values: Sequence[str]) -> PartMark:
        given, worked_search = [*values], self.subject.worked_search
        if given == self.key:
            return right()
        if given == self.key[::-1]:
            return wrong("path_backwards", Message("path_begins_at", state=shown(self.key[0])))
        at = first_difference(given, self.key)
        if at == 0:
            return wrong("path_start", Message("path_begins_at", state=shown(self.key[0])))
        if at == len(given):
            return wrong("path_unfinished", Message("path_stops_short", state=shown(given[-1])))
        if at == len(self.key):
            return wrong("path_past_goal", Message("path_goes_on"))

        space, states = worked_search.plan.space, {"state": shown(given[at - 1]), "child": shown(given[at])}
        children = [space.text(child) for _, child, _ in space.successors(worked_search.returned_path().states[at - 1])]
        if given[at] in children:
            return wrong("other_path", Message("path_turns_off", **states))
        is_the_order = given in (worked_search.order, [*worked_search.order, self.key[-1]])
        return wrong("order_for_path" if is_the_order else "missing_edge", Message("path_has_no_edge", **states))
