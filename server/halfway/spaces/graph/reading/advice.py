"""Builds the error for a line that cannot be read, with advice on how to write what it probably means."""

import re
from collections.abc import Collection

from halfway.messages import InputError, excerpt
from halfway.spaces.graph.names import NUMBER, is_number
from halfway.spaces.graph.network import fault
from halfway.spaces.graph.reading.cells import Line, cells_of

_WORD = r"(?i:h|h[-_ ]?val(?:ue)?|heur(?:istics?)?|est(?:imate)?|h值|启发[式值]*|估[计价]值?)(?:\(\w\))?"
_GAP = r"[\s,;:=(\[]+"
_ESTIMATES = (
    rf"(.+?){_GAP}{_WORD}{_GAP}({NUMBER})[)\]]?",  # S h: 6
    rf"{_WORD}[\s,;:_(\[]+(.+?)[)\]]?{_GAP}({NUMBER})",  # h S 6
)
_NAME_AND_NUMBER = rf"([^=:]+?)(?:{_GAP}| - )({NUMBER})[)\]]?"


def is_estimate(text: str, cells: list[str]) -> bool:
    """Returns whether a row such as `S h 6` gives an estimate rather than an edge.

    `H` is treated as a node's name, and so is `h` when the other name is also in lower case.
    """
    if not re.search(r"(?i)h|est|[启估]", text) or not any(re.fullmatch(each, text) for each in _ESTIMATES):
        return False
    if len(cells) != 3 or not all(cell.isalnum() for cell in cells[:2]):
        return True
    first, second = cells[:2]
    if "H" in (first, second):
        return False
    if second == "h":
        return not first.islower()
    if first == "h":
        return second.isupper()
    return any(re.fullmatch(_WORD, cell) for cell in (first, second))


def unreadable(line: Line, known: Collection[str], arrow: str | None = None) -> InputError:
    """Returns the error for an unreadable line. `arrow` is the arrow that the text's other edges use, if any."""
    text = line.text.strip().rstrip(",;")
    cells = cells_of(text)
    patterns = [*_ESTIMATES] if is_estimate(text, cells) else []
    for pattern in *patterns, _NAME_AND_NUMBER:
        if found := re.fullmatch(pattern, text):
            name = found[1].strip("'\" ")
            if name in known:
                return fault(line.number, "name_and_number", name=excerpt(name), number=excerpt(found[2]))
    if len(cells) == 3 and cells[0] in known and cells[1] not in known and all(map(is_number, cells[1:])):
        return coordinates(line, cells)
    is_edge = len(cells) == 2 or (len(cells) == 3 and is_number(cells[2]))
    has_names = all(cell in known or cell.isalnum() for cell in cells[:2])
    if arrow and is_edge and has_names and any(cell in known for cell in cells[:2]):
        origin, target = map(_written, cells[:2])
        edge = " ".join([origin, arrow, target, *cells[2:]])
        return fault(line.number, "row_among_arrows", text=excerpt(text), edge=excerpt(edge, 100))
    return fault(line.number, "bad_graph_line", text=excerpt(text))


def coordinates(line: Line, cells: list[str]) -> InputError:
    position = f"{_written(cells[0])} x={cells[1]} y={cells[2]}"
    return fault(line.number, "coordinates", text=excerpt(line.text.strip()), position=excerpt(position, 100))


def _written(name: str) -> str:
    return name if name.isalnum() else f'"{name}"'
