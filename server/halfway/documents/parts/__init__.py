"""The kinds of part that a question can have, and the line on which a document writes each part."""

import re
from typing import Any

from halfway.documents.parts.base import Job, Kind, Part, PartMark, RunCode
from halfway.documents.parts.choice import Choice
from halfway.documents.parts.code import HeuristicCode, SearchCode
from halfway.documents.parts.cost import Cost
from halfway.documents.parts.frontier import FrontierPart
from halfway.documents.parts.length import Length
from halfway.documents.parts.meeting import MeetingPart
from halfway.documents.parts.moves import MovesPart
from halfway.documents.parts.next_state import NextState
from halfway.documents.parts.number import Number
from halfway.documents.parts.order import Order
from halfway.documents.parts.path import ReturnedPath
from halfway.documents.parts.quality import Admissible, Consistent
from halfway.documents.parts.ranges import AdmissibleRange, ConsistentRange
from halfway.documents.parts.reading import names_in
from halfway.documents.parts.shortest_path import ShortestPath
from halfway.messages import InputError, Message, excerpt
from halfway.search.planning.plan import Plan
from halfway.search.problem.choices import real_number

__all__ = [
    "KINDS",
    "Job",
    "Part",
    "PartMark",
    "RunCode",
    "describe_kinds",
    "is_worked_by_hand",
    "names_in",
    "read_part",
    "takes_code",
    "usual_parts",
    "write_part",
    "write_parts",
]  # fmt: skip

KINDS: dict[str, type[Kind]] = {
    kind.name: kind
    for kind in (
        Order,
        NextState,
        ReturnedPath,
        ShortestPath,
        Cost,
        Length,
        FrontierPart,
        MeetingPart,
        Admissible,
        Consistent,
        AdmissibleRange,
        ConsistentRange,
        MovesPart,
        Number,
        Choice,
        SearchCode,
        HeuristicCode,
    )
}
_LINE = re.compile(r"(?P<kind>[\w-]+)(?P<about>[\s=].*)?[:：]\s*(?P<marks>[^\s:：]+)")


def read_part(line: str) -> Part:
    """Reads a line such as `frontier 3: 1`. Raises InputError if it is not a part."""
    found = _LINE.fullmatch(line.strip())
    if not found or found["kind"] not in KINDS:
        raise InputError("parts", "bad_part", text=excerpt(line), kinds=", ".join(KINDS))
    kind, written = KINDS[found["kind"]], (found["about"] or "").strip()
    if not re.fullmatch(kind.about_pattern, written):
        raise InputError("parts", "bad_part_details", text=excerpt(line), example=_example(kind))
    about, key = kind.read_about(written)
    return Part(kind.name, about, real_number("marks", found["marks"], 0, 1000), key)


def write_part(part: Part) -> str:
    heading = f"{part.kind} {KINDS[part.kind].write_about(part)}".strip()
    return f"{heading}: {part.marks:g}"


def write_parts(parts: list[Part]) -> str:
    """Returns the content of a `parts` block: each part's line, followed by its `ask`, `if` and `otherwise` lines."""
    lines = []
    for part in parts:
        lines.append(write_part(part))
        if part.wording:
            lines.append(f"  ask: {part.wording}")
        lines += [f"  if {each.answer}: {each.text}" for each in part.explanations]
        if part.otherwise:
            lines.append(f"  otherwise: {part.otherwise}")
    return "\n".join(lines)


def is_worked_by_hand(part: Part) -> bool:
    """Whether a student must run the search to answer this part."""
    return KINDS[part.kind].needs in ("search", "two-sides")


def takes_code(part: Part) -> bool:
    return KINDS[part.kind].widget == "code"


def describe_kinds() -> list[dict[str, Any]]:
    """What the editor needs to offer each kind of part."""
    return [
        {
            "kind": name,
            "name": Message(f"kind_{name.replace('-', '_')}"),
            "widget": kind.widget,
            "about": kind.about,
            "needs": kind.needs,
            "example": _example(kind),
        }
        for name, kind in KINDS.items()
    ]


def usual_parts(plan: Plan) -> list[Part]:
    """Returns the default parts for a new question about this search."""
    if plan.algorithm.sides == 1:
        return [Part("order", "", 2), Part("path", "", 1), Part("cost", "", 1)]
    total = "length" if plan.algorithm.finds == "fewest edges" else "cost"
    return [Part("order", "start", 1), Part("order", "goal", 1), Part("meeting", "", 1), Part(total, "", 1)]


def _example(kind: type[Kind]) -> str:
    return f"{kind.name} {kind.example_about}".strip() + ": 1"
