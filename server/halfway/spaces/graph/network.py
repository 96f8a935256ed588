"""A graph as it was written, in whichever format."""

from math import isfinite, nan
from typing import Any, NamedTuple
from unicodedata import normalize

from halfway.messages import InputError, Message, excerpt

MAX_EDGES = MAX_NODES = 250_000
MAX_NUMBER = 1e15


class Link(NamedTuple):
    origin: str
    target: str
    cost: float
    two_way: bool


def name_of(node: Any) -> str:
    """Returns a node's name as normalised text. Unpaired surrogates, which JSON can contain, are replaced."""
    return normalize("NFC", str(node).strip()).encode(errors="replace").decode()


def place_of(where: int | str) -> Message:
    """Returns a message that names a line of the text, or a node if the graph did not come from lines of text."""
    return Message("on_line", line=where) if isinstance(where, int) else Message("at_node", name=excerpt(where))


def mention_of(where: int | str) -> Message:
    """Returns the same place as `place_of`, worded for the middle of a sentence."""
    return Message("line_named", line=where) if isinstance(where, int) else Message("entry_named", name=excerpt(where))


def fault(where: int | str, code: str, /, **values: object) -> InputError:
    return InputError("graph", code, where=place_of(where), **values)


def number(where: int | str, what: str, value: Any) -> float:
    """Reads a cost, an h or a coordinate. Only a coordinate may be negative."""
    try:
        found = float(str(value).replace("−", "-"))
    except ValueError:
        found = nan
    if not isfinite(found) or abs(found) > MAX_NUMBER:
        code = "number_too_large" if isfinite(found) else "not_a_number"
        raise fault(where, code, what=Message(f"the_{what}"), text=excerpt(value), limit=MAX_NUMBER)
    if found < 0 and what != "position":
        raise fault(where, f"negative_{what}", text=excerpt(value))
    return int(found) if found.is_integer() else found


class Network:
    def __init__(self) -> None:
        self.nodes: dict[str, None] = {}
        self.links: list[Link] = []
        """In the order that they were written, which is the order of each node's children."""
        self.h: dict[str, float] = {}
        self.positions: dict[str, tuple[float, float]] = {}
        self.start: str | None = None
        self.goals: list[str] = []
        self.costless: list[tuple[int | str, str, str]] = []
        """The place and the ends of each edge that was written with no cost."""
        self.notes: list[Message] = []
        self._described: dict[tuple[str, str], int | str] = {}
        """Where each node's h and position were written."""

    def add_node(self, name: str) -> None:
        self.nodes[name] = None
        if len(self.nodes) > MAX_NODES:
            raise InputError("graph", "graph_too_large", limit=MAX_EDGES)

    def add_link(self, where: int | str, origin: str, target: str, cost: Any, two_way: bool) -> None:
        self.add_node(origin)
        self.add_node(target)
        self.links.append(Link(origin, target, 1 if cost is None else number(where, "cost", cost), two_way))
        if cost is None:
            self.costless.append((where, origin, target))
        if len(self.links) > MAX_EDGES:
            raise InputError("graph", "graph_too_large", limit=MAX_EDGES)

    def describe_node(self, where: int | str, name: str, h: Any = None, x: Any = None, y: Any = None) -> None:
        self.add_node(name)
        if h is not None:
            self._set(self.h, where, name, "h", number(where, "h", h))
        if (x is None) != (y is None):
            raise fault(where, "half_a_position")
        if x is not None:
            position = number(where, "position", x), number(where, "position", y)
            self._set(self.positions, where, name, "position", position)

    def _set(self, values: dict[str, Any], where: int | str, name: str, what: str, value: Any) -> None:
        first = self._described.setdefault((what, name), where)
        if values.setdefault(name, value) != value:
            said = {"name": excerpt(name), "value": value, "other": values[name], "first": mention_of(first)}
            raise fault(where, f"second_{what}", **said)
