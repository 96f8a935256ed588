"""Whether a graph's heuristic is admissible, or consistent."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from halfway.documents.parts.base import Kind, PartMark, Subject, heuristic_name, right, wrong
from halfway.documents.parts.reading import Reading, plain, text_of
from halfway.messages import InputError, Message, excerpt
from halfway.search.problem.space import Heuristic, heuristic_of
from halfway.spaces.graph.estimates import Audit
from halfway.spaces.graph.space import Graph

_YES = r"y|yes|t|true|it is|是的?|对|✓|✔"
_NO = r"n|no|f|false|it is not|it isn['’]t|否|不是?|不对|✗|✘"


def graph_with_h(subject: Subject) -> tuple[Graph, Heuristic, Audit]:
    """Returns the question's graph, its heuristic and the audit of that heuristic.

    Raises InputError if the question's problem is not a graph with a heuristic.
    """
    graph, name = subject.plan.space, heuristic_name(subject.plan)
    if not isinstance(graph, Graph) or (name == "given" and not graph.network.h):
        raise InputError("parts", "part_needs_h")
    return graph, heuristic_of(graph, name), graph.audit(name)


class Quality(Kind):
    widget = "yes-no"
    needs = "graph"
    chinese_name: str

    @cached_property
    def key(self) -> str:
        audit = graph_with_h(self.subject)[2]
        return "yes" if audit.quality in (self.name, "consistent") else "no"

    def parse(self, given: Any) -> Reading:
        text = " ".join(plain(text_of(given)).casefold().split()).strip(" .!")
        subject = r"(?:(?:it|h) is )?"
        spellings = {
            "yes": (_YES, rf"{subject}{self.name}|{self.chinese_name}"),
            "no": (_NO, rf"{subject}(?:not |in){self.name}|不{self.chinese_name}"),
        }
        for answer, (word, in_full) in spellings.items():
            if re.fullmatch(rf"(?:{word})(?:[,. ]+(?:{word}|{in_full}))?|{in_full}", text):
                return Reading([answer], answer)
        raise InputError("answer", "answer_is_not_yes_or_no", text=excerpt(text_of(given)))

    def grade(self, values: Sequence[str]) -> PartMark:
        if values[0] == self.key:
            return right()
        if self.key == "yes":
            return wrong(f"denied_{self.name}", Message(f"is_{self.name}"))
        return wrong(f"claimed_{self.name}", self._counterexample())

    def _counterexample(self) -> Message:
        graph, h, audit = graph_with_h(self.subject)
        if self.name == "consistent" and audit.drops:
            origin, target = audit.drops[0]
            cost = next(cost for _, end, cost in graph.successors(origin) if end == target)
            edge = {"state": excerpt(origin), "next": excerpt(target), "cost": cost}
            return Message("h_drops", **edge, h=h(origin), next_h=h(target))
        state, distance = next(iter(audit.overestimates.items()))
        return Message("h_too_high", state=excerpt(state), h=h(state), distance=distance)


class Admissible(Quality):
    name = "admissible"
    chinese_name = "可采纳"


class Consistent(Quality):
    name = "consistent"
    chinese_name = "一致"
