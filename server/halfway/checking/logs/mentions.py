"""Finds every mention of a state in a text, with its "shape": a pattern for the text before it on the line."""

import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from halfway.messages import InputError
from halfway.search.pacing import paced, pause
from halfway.search.problem.names import TOKEN
from halfway.search.problem.node import State
from halfway.search.problem.space import Space
from halfway.spaces.tiles.notation.printed import BOARD_START
from halfway.spaces.tiles.space import Tiles

_NEXT_TOKEN = re.compile(rf"[\s,)\]]*+({TOKEN})")
_NEXT_BOARD = re.compile(rf"(?:\s|(?!{BOARD_START})(?>{TOKEN}))*+({TOKEN})")
"""Skips the tokens that cannot begin a board. Doing so inside the pattern keeps long logs of boards fast."""
MAX_CHARACTERS, MAX_LINES = 16_000_000, 1_000_000
LONGEST_SHAPE = 200

_NUMBER = re.compile(r"-?\d[\da-fx.]*(?:[-+]\d+)?|\binf\b")
_WRAPPING = re.compile(r"\x1b\[[\d;]*m|np\.\w+\(([^()\n]*)\)")
"""A terminal's colours, and the type that NumPy prints round a number."""


class Mention(NamedTuple):
    line: int
    state: State
    begin: int
    end: int
    shape: str
    """The text before the state on its line. If it has no word, the latest title, such as `Path:`, is prepended."""


def plain_text(text: str) -> str:
    if len(text) > MAX_CHARACTERS or max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise InputError("log", "log_too_long", lines=MAX_LINES, megabytes=MAX_CHARACTERS // 10**6)
    return normalize("NFKC", _WRAPPING.sub(r"\1", text)).replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")


@lru_cache(maxsize=4096)
def shape_of(words: str) -> str:
    """Returns `words` with each number replaced by # and the spacing normalised. An indent becomes one space."""
    shape = re.sub(r" ?([^\w ]) ?", r"\1", " ".join(_NUMBER.sub("#", words).split()))
    is_indented = words[:1].isspace() and not shape.startswith("#")
    return f" {shape}" if is_indented else shape


def mentions_by_line(text: str, space: Space) -> dict[int, list[Mention]]:
    """Finds the states that the text mentions, grouped by line number.

    Mentions may overlap: in a maze, `7 0 1` holds the cells 7,0 and 0,1. Brackets remove the ambiguity.
    """
    rows: dict[int, list[Mention]] = {}
    begin, covered, title = 0, 0, ""
    tokens = _NEXT_BOARD if isinstance(space, Tiles) else _NEXT_TOKEN
    for number, line in paced(enumerate(text.split("\n"), 1)):
        # The later rows of a grid are part of the state that began above them.
        mentions = (
            _mentions_on_line(text, space, tokens, number, begin, begin + len(line), title) if covered <= begin else []
        )
        if mentions:
            rows[number], covered = mentions, mentions[0].end
        elif line.rstrip().endswith(":"):
            title = shape_of(line[:LONGEST_SHAPE]) + "\n"
        begin += len(line) + 1
    return rows


def _mentions_on_line(
    text: str, space: Space, tokens: re.Pattern[str], number: int, begin: int, end: int, title: str
) -> list[Mention]:
    mentions: list[Mention] = []
    place, tried = begin, 0
    while place < end and (token := tokens.match(text, place, end)):
        at, place = token.span(1)
        tried += 1
        if tried % 500 == 0:
            pause()
        if not (found := space.read_state(text, at)):
            continue
        state, state_end = found
        shape = shape_of(text[begin : min(at, begin + LONGEST_SHAPE)])
        if title or state_end > end:
            shape = _with_title(shape, title, state_end > end)
        mentions.append(Mention(number, state, at, state_end, shape))
        ends_line_of_board = state_end >= end and tokens is _NEXT_BOARD
        if ends_line_of_board or text[at - 1 : at] + text[state_end : state_end + 1] in ("()", "[]"):
            place = state_end
    return mentions


def _with_title(shape: str, title: str, is_grid: bool) -> str:
    """Returns a line's shape, combined with the title above it if the line has no letters of its own.

    A grid's first row may begin with its blank, so its indent is no part of its shape.
    """
    if shape.upper() != shape.lower():
        return shape
    return title if is_grid else title + shape
