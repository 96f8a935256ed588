"""What counts as a node's name in a graph's text.

A name is any text in double quotes, or else a text that could not be part of an arrow, an equation or an estimate.
"""

import re
from collections.abc import Collection

from halfway.messages import excerpt
from halfway.spaces.characters import narrow
from halfway.spaces.graph.network import fault, name_of

NAME = r'"[^"]+"|.+?'
NUMBER = r"[-−+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"

_NOT_BARE = re.compile(
    r"^[\W_]*(?<![^\x00-\x7f])$|^[-=>](?!\d)|^<(?!.*>)|[-=<]$|^[^<]*>$|\s[-=<>]|[=<>]\s|^[^(]*\)|\([^)]*$"
    r"|[ (\[](?:[hH]|cost|weight) ?[=:]"
)


def read_name(text: str, at: int | None = None) -> str:
    """Reads a name, with or without quotes. If its line number `at` is given, an invalid unquoted name is an error."""
    text = text.strip()
    if len(text) > 2 and text[0] == text[-1] == '"':
        return name_of(text[1:-1])
    if at and not text.isalnum() and _NOT_BARE.search(text):
        raise fault(at, "not_a_name", text=excerpt(text))
    return name_of(text)


def known_name(name: str, known: Collection[str]) -> str:
    """The name as the graph spells it, if it was typed in full-width characters."""
    return narrow(name) if name not in known and narrow(name) in known else name


def names_in(text: str, known: Collection[str]) -> list[str]:
    """Reads either one name, which may contain spaces, or several names separated by commas or spaces."""
    if (whole := known_name(read_name(text), known)) in known:
        return [whole]
    pieces = re.findall(r'"[^"]+"|[^",;，、]+', text.strip().removeprefix("[").removesuffix("]"))
    names: list[str] = []
    for name in (known_name(read_name(piece), known) for piece in pieces if piece.strip()):
        words = [known_name(word, known) for word in name.split()]
        names += words if name not in known and any(word in known for word in words) else [name]
    return names or [text.strip()]


def without_quoted(line: str) -> str:
    return re.sub(r'"[^"]*"', '""', line) if '"' in line else line


def is_number(text: str) -> bool:
    return bool(re.fullmatch(NUMBER, text))
