"""Reads edges that are written with an arrow, as in `A -> B 3` and `A -- B 3`, or with a hyphen, as in `A-B 3`."""

import re
from collections.abc import Collection
from typing import NamedTuple

from halfway.messages import Message, excerpt
from halfway.search.pacing import paced
from halfway.spaces.graph.names import NAME, NUMBER, is_number, read_name, without_quoted
from halfway.spaces.graph.network import Network, fault
from halfway.spaces.graph.reading.advice import unreadable
from halfway.spaces.graph.reading.cells import MAX_LINE, Line

_ARROW = r"<-+>|-+>|--+|[↔→—–]+>?"
_EDGE = re.compile(rf"({NAME}) *({_ARROW}) *(.*)")
_WORD = r'"[^"]+"|\w[\w.\']*'
_HYPHENS = (
    re.compile(rf"({_WORD})(-)((?:{_WORD})(?:[ :,=]+(?:(?:cost|weight)[ :=]*)?\(?{NUMBER}\)?)?)"),
    re.compile(r'("[^"]+"|[^,;"]+?) +(-) +(?!.* - )("[^"]+".*|\w[^;]*)'),
)
_COST = re.compile(rf"({NAME})[ :,]+(?:(?:cost|weight)[ :=]*)?\(?([-−+]?\.?[0-9]\S*?|inf|nan)\)?")
_LIST_MARK = re.compile(r"(?:\d+[.)、] *|[*•·] *)(\D.*)")


class Arrow(NamedTuple):
    line: Line
    origin: str
    arrow: str
    rest: str
    """The target, and perhaps a cost."""

    @property
    def is_one_way(self) -> bool:
        return self.arrow[-1] in ">→" and self.arrow[0] != "<"

    @property
    def is_plain(self) -> bool:
        """Whether it has a name on each side, and no more numbers or dashes than an edge can have."""
        before, after = (re.split(r"[ ,;]+", without_quoted(side).strip(" ,;")) for side in (self.origin, self.rest))
        if any(not word.strip("-–—") for word in before + after):
            return False
        return sum(map(is_number, before)) <= 1 and sum(map(is_number, after)) <= 2


def arrow_in(line: Line) -> Arrow | None:
    if len(line.text) > MAX_LINE:
        return None
    text = line.text.replace("\t", " ").strip().rstrip(";")
    found = re.search(_ARROW, without_quoted(text)) and _EDGE.fullmatch(text)
    return Arrow(line, found[1], found[2], found[3]) if found else None


def hyphen_in(line: Line) -> Arrow | None:
    """Reads a line such as `A-B 3` as an edge. Returns None if no hyphen joins two names.

    In a line that can be a table's row, such as `Cluj-Napoca Arad 3`, the hyphen is part of a name.
    """
    if "-" not in line.text or len(line.text) > MAX_LINE:
        return None
    text = line.text.replace("\t", " ").strip().rstrip(";,")
    for pattern in _HYPHENS:
        if found := pattern.fullmatch(text):
            return Arrow(line, found[1], "-", re.sub(rf" *= *(?={NUMBER}$)", " ", found[3]))
    return None


def names_used(arrows: list[Arrow]) -> set[str]:
    """Returns the names that are unambiguous, because no part of them could be a cost."""
    return {read_name(each.origin) for each in arrows} | {each.rest for each in arrows if each.rest.isalnum()}


def read_arrows(network: Network, arrows: list[Arrow], known: set[str], directed: bool) -> None:
    """Adds the edges to the network. `known` holds the names that the text uses elsewhere.

    An edge written with a hyphen is one-way only if `directed` is set, like a row of a table.
    """
    targets = [_target_and_cost(each.line.number, each.rest, known) for each in paced(arrows)]
    names = known | {target for target, _ in targets}
    numbered = {stem for name in known if (stem := _without_number(name)) != name}
    has_one_way = any(each.is_one_way for each in arrows)
    has_costs_and_names = any(cost for _, cost in targets) and not any(is_number(each.origin) for each in arrows)
    for each, (target, cost) in paced(zip(arrows, targets, strict=True)):
        at, origin = each.line.number, read_name(each.origin, each.line.number)
        if each.arrow == "-":
            _check_hyphen(each, known, has_one_way)
        if has_costs_and_names and is_number(each.rest):  # `A -> 3` is an estimate, or has lost its target.
            raise unreadable(Line(at, f"{each.origin} {each.rest}"), names)
        if not origin.isalnum() and each.origin[0] != '"':
            _check_origin(at, origin, names)
        if target not in known and not target.isalnum() and each.rest[0] != '"':
            _check_target(network, at, target, cost, names, numbered)
        is_two_way = not directed if each.arrow == "-" else not each.is_one_way
        network.add_link(at, origin, target, cost, is_two_way)


def _target_and_cost(at: int, text: str, known: Collection[str]) -> tuple[str, str | None]:
    """Splits the text after an arrow into the target's name and the cost, which may be None.

    `Gate 2` is a name if the text uses it as one elsewhere, and otherwise a name and a cost.
    """
    if not text or re.search(_ARROW, without_quoted(text)):
        raise fault(at, "one_edge_a_line")
    if read_name(text) in known or re.fullmatch(r'"[^"]+"', text):
        return read_name(text), None
    costed = _COST.fullmatch(text)
    name, cost = (costed[1], costed[2]) if costed else (text, None)
    if read_name(name) not in known and name[0] != '"':
        if re.search("[,;]", re.sub(r"\(.*\)", "", name)):
            raise fault(at, "one_edge_a_line")
        # After a name, these endings are a mistyped cost rather than part of a longer name.
        endings = [r"(.+?) *=(.+)"] if costed else [r"(.+?) *=(.+)", r"(.+?) ([^A-Z]+)", r"(.+?)([(\[{][\d.]+[)\]}])"]
        for odd in filter(None, (re.fullmatch(ending, text) for ending in endings)):
            if odd[1] in known or re.fullmatch(r"[\d.]+ [a-z]+|\[[\d.]+\]", odd[2]):
                raise fault(at, "not_a_number", what=Message("the_cost"), text=excerpt(text[len(odd[1]) :].strip()))
    return read_name(name, at), cost


def _without_number(name: str) -> str:
    """`Gate` for `Gate 2`, and any other name as it is."""
    stem, _, last = name.rpartition(" ")
    return stem if stem and is_number(last.strip("()")) else name


def _check_hyphen(edge: Arrow, known: Collection[str], has_one_way: bool) -> None:
    """Refuses a line whose hyphen may not mean an edge.

    `Cluj-Napoca 3` and `A - 3` look like estimates. Among one-way arrows, `-` may be a typo for `->`.
    """
    is_one_name = edge.line.text.split()[0].rstrip(":") in known and " - " not in edge.line.text
    if is_one_name or (is_number(edge.rest) and not is_number(edge.origin)):
        raise unreadable(edge.line, known)
    if has_one_way:
        one_way, two_way = (excerpt(f"{edge.origin} {arrow} {edge.rest}", 100) for arrow in ("->", "--"))
        raise fault(edge.line.number, "hyphen_among_arrows", one_way=one_way, two_way=two_way)


def _check_origin(at: int, origin: str, names: Collection[str]) -> None:
    """Refuses an origin that is really a name with something attached, such as a list number, or several names."""
    marked = _LIST_MARK.fullmatch(origin)
    if marked and (marked[1] in names or len(marked[1]) == 1):
        raise fault(at, "list_mark", text=excerpt(origin), name=excerpt(marked[1]))
    if "," in origin and all(piece.strip() in names and not is_number(piece.strip()) for piece in origin.split(",")):
        raise fault(at, "one_edge_a_line")


def _check_target(
    network: Network, at: int, target: str, cost: str | None, names: Collection[str], numbered: Collection[str]
) -> None:
    """Refuses a target that is really a name followed by an extra cost, or several names.

    `numbered` holds the stems of the numbered names, such as `Gate` if there is a node called `Gate 1`.
    """
    stem = _without_number(target)
    if cost and stem != target and stem not in numbered:
        values = {"name": excerpt(target), "first": excerpt(target[len(stem) :].strip()), "second": excerpt(cost)}
        if stem in names or len(stem) <= 2:
            raise fault(at, "two_numbers", **values)
        network.notes.append(Message("numbered_name", line=at, **values))
    first, *others = target.split()
    if others and stem not in numbered and (first in names or len(first) == 1):
        are_names = first in names and all(word in names and len(word) <= 2 for word in others)
        if are_names or (is_number(others[0]) and stem == target):
            raise fault(at, "one_edge_a_line")
