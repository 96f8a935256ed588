"""Cuts board lines into tokens, each with the strength of the break before it.

No separator has a fixed meaning. The weakest one in a text separates cells, and a stronger one separates rows.
"""

import re
from itertools import accumulate
from typing import NamedTuple

from halfway.messages import InputError
from halfway.spaces.tiles.board import MAX_SIDE
from halfway.spaces.tiles.notation.labels import ARROW, BESIDE, GOAL, START
from halfway.spaces.tiles.notation.lines import BLANK_WORDS

PACKED, SPACE, COMMA, BAR, BRACKET, LINE, PARAGRAPH, LABEL = range(8)
_STRENGTH = {
    **dict.fromkeys(' "', SPACE),
    **dict.fromkeys(",\t&", COMMA),
    **dict.fromkeys(";|/\\", BAR),
    **dict.fromkeys("[]", BRACKET),
    **dict.fromkeys(START + GOAL + ARROW, LABEL),
}
_TOKEN = re.compile(f"[^{re.escape(''.join(_STRENGTH))}]+")
_EMPTY_CELL = re.compile(r"(?:^|(?<=[,\t;|&\[]))(?= *[,\t;|&])|(?<=[,\t;|&])(?= *(?:$|\]))")
_HOLE = "\x04"

MAX_NESTING = 8
MAX_TOKENS = 1000


class Token(NamedTuple):
    text: str
    """The token in lower case, or "" for an empty cell."""
    gap: int
    """The strength of the break before it."""
    column: int
    typed: str
    role: str = ""
    """START or GOAL if such a label is the last before it."""


def tokenize(lines: str, field: str) -> list[Token]:
    depths = accumulate(1 if char == "[" else -1 for char in lines if char in "[]")
    if max(depths, default=0) > MAX_NESTING:
        raise InputError(field, "too_deep", limit=MAX_NESTING)
    tokens: list[Token] = []
    gap, role = LABEL, ""
    for line in lines.split("\n"):
        if line.startswith(BESIDE):
            role, line = line[1], line[2:]
        if not _TOKEN.search(line):
            role = _last_role(line) or role
            gap = max(gap, LABEL if set(line) & {START, GOAL, ARROW} else LINE if "[" in line else PARAGRAPH)
            continue
        line = _mark_empty_cells(_TOKEN.sub(_split_joined, line))
        end = 0
        for match in _TOKEN.finditer(line):
            gap = max([gap, *(_STRENGTH[char] for char in line[end : match.start()])])
            role = _last_role(line[end : match.start()]) or role
            end = match.end()
            typed = match[0].strip(_HOLE)
            tokens.append(Token(typed.lower(), gap, end, typed, role))
            gap, role = PACKED, ""
        role = _last_role(line[end:])
        gap = max([LINE, *(_STRENGTH[char] for char in line[end:])])
        if len(tokens) > MAX_TOKENS:
            raise InputError(field, "too_many_cells", side=MAX_SIDE)
    labelled = [at for at, token in enumerate(tokens) if token.role]
    if role and len(labelled) == 1 and labelled[0] and role != tokens[labelled[0]].role:
        # Each label is below its board.
        tokens[labelled[0]] = tokens[labelled[0]]._replace(role=role)
    elif role == GOAL and tokens:
        raise InputError("goal", "label_without_board")
    return tokens


def _last_role(separators: str) -> str:
    return next((mark for mark in reversed(separators) if mark in (START, GOAL)), "")


def unpack(tokens: list[Token]) -> list[Token]:
    """Splits tokens that hold several cells, so that each cell has its own token.

    `123/456/780` is nine cells, while `01 02 03 00` and `1. 2. 3. 0.` are four.
    """
    written = [token.text for token in tokens if token.text and token.text not in BLANK_WORDS]
    numbers = [_number(text) for text in written]
    small = sum(number is not None and number <= len(tokens) for number in numbers)
    if any(len(text) == 1 for text in written) or small > max(2, len(written) / 2):
        return [token._replace(text=re.sub(r"(?<=[0-9])\.0*$", "", token.text)) for token in tokens]
    return [cell for token in tokens for cell in characters(token)]


def characters(token: Token) -> list[Token]:
    if not token.text or token.text in BLANK_WORDS:
        return [token]
    first = token.column - len(token.typed)
    return [
        Token(char.lower(), PACKED if at else token.gap, first + at + 1, char)
        for at, char in enumerate(token.typed[: MAX_TOKENS + 1])
    ]


def split_at(tokens: list[Token], strength: int) -> list[list[Token]]:
    groups: list[list[Token]] = []
    for token in tokens:
        if token.gap >= strength or not groups:
            groups.append([])
        groups[-1].append(token)
    return groups


def _number(text: str) -> int | None:
    match = re.fullmatch(r"([0-9]{1,3})(?:\.0*)?", text)
    return int(match[1]) if match else None


def _split_joined(token: re.Match[str]) -> str:
    """Splits a token such as `1-2-3` or `123.456.780` at its punctuation, and returns it with spaces instead.

    A punctuation character that occurs twice or more inside a token is a separator, not the blank.
    """
    text = token[0]
    if re.fullmatch(r"[0-9](\.[0-9]{1,20})?[eE]\+0[01]", text):  # as numpy.savetxt writes whole numbers
        return f"{float(text):.15g}"
    for mark in "-._:":
        pieces = text.split(mark)
        if len(pieces) > 2 and all(pieces):
            return " ".join(pieces)
    return text


def _mark_empty_cells(line: str) -> str:
    line = re.sub(r'(?<![^\s,;\[])" {0,3}"(?![^\s,;\]])', _HOLE, line)
    line = re.sub(r"(?<=\]) *[,;]", " ", line)  # between rows, not between cells
    line = re.sub(r"^ *\|(.*)\| *$", r"\1", line)  # the sides of a frame
    if "\t" in line and re.search("[,;|]", line):
        line = line.replace("\t", " ")  # indentation
    return _EMPTY_CELL.sub(_HOLE, line)
