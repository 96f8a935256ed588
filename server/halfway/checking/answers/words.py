"""Splits an answer into moves and numbers, ignoring labels and filler words."""

import re
from typing import NamedTuple

from halfway.checking.answers.reading import check_length
from halfway.messages import InputError, excerpt

JOINED, SPACED, PUNCTUATED, LINE = range(4)
"""What separates two tokens: nothing, a space, punctuation or a line break."""

_NAMES = {
    "U": "upwards upward up north top 上 ↑ ⬆ ⇧ ⇑ ▲ ^",
    "D": "downwards downward down south bottom 下 ↓ ⬇ ⇩ ⇓ ▼",
    "L": "left west 左 ← ⬅ ⇦ ⇐ ◀ <",
    "R": "right east 右 → ➡ ⮕ ⇨ ⇒ ▶ >",
}
MOVE_OF = {name: move for move, names in _NAMES.items() for name in names.split()}
_LETTERS = dict(zip("udlrnswev", "UDLRUDLRD", strict=True))
_LONG_NAME = "|".join(name for name in MOVE_OF if name.isalpha() and name.isascii())
_FILLER = re.compile(
    r"to|the|a|an|of|is|are|it|i|my|by|with|at|moves?|moved|slides?|swap|go|goes|blank|space|empty|tiles?|steps?|times?"
    r"|path|answer|solution|actions?|directions?|dir|shortest|optimal|minimum|final|goal|start|found|reached|solved|done"
    r"|takes?|[空格向往移动步次第把将方块数字最短路径答案解是为走]"
)
_BREAK = re.compile(r"then|and|next|finally|first|in|total|length|cost|[再然后共先]")
_TIMES = {"once": 1, "twice": 2, "thrice": 3, "one": 1, "two": 2, "three": 3, "一": 1, "两": 2, "二": 2, "三": 3}
_SEPARATORS = ",;:.!/|\\()[]{}\"'`“”‘’、。=–—-~•+"

_LENGTH = r"length|cost|moves|steps|depth|步数|长度|代价"
_STATISTIC = (
    r"expan|nodes|visit|explor|generat|states|time|max|memory|ram|frontier|fringe|iterat|seconds|时间|扩展|节点|结点"
)
_LABELLED = re.compile(
    r"(?:^|(?<=[,;]))([^\d\n:=,;]{2,60}?) *[:=] *"
    r"(-?\d+(?:,\d{3})*(?:\.\d+)?(?:e-?\d+)?)(?: *(?:m?s|sec\w*|[km]b|moves|steps))?\.? *(?:$|[,;](?= *[a-z]))",
    re.MULTILINE,
)


class MoveToken(NamedTuple):
    """A direction, or a number if `move` is None."""

    move: str | None
    number: int
    gap: int
    """What separates this token from the previous one."""
    mark: str
    """How a number is written: `x` for x3, `times` for 3x, `ordinal` for `3.`, `bracket` for (3), or `tile`."""


def names_moves(text: str) -> bool:
    return (
        bool(re.search(r"\b[udlr]{2,}\b|\b[udlr]\b\W*$", text))
        or len(re.findall(rf"\b(?:{_LONG_NAME}|[udlr])\b|[上下左右↑↓←]", text)) > 1
    )


def take_statistics(text: str) -> tuple[str, set[int]]:
    """The text without a program's lines such as `nodes: 41`, and the lengths that such lines state."""
    lengths = set()

    def take(line: re.Match[str]) -> str:
        if names_moves(line[1]) or line[1].strip() in MOVE_OF:
            return line[0]
        if not re.search(_STATISTIC, line[1]):
            if not re.search(_LENGTH, line[1]) or not re.fullmatch(r"\d{1,3}(\.0*)?", line[2]):
                return line[0]
            lengths.add(int(float(line[2])))
        return ""

    return _LABELLED.sub(take, text), lengths


def tokenize(text: str) -> list[MoveToken]:
    """Splits an answer into directions and numbers. Raises InputError at a word that it does not know."""
    text = re.sub(r"(?:-{1,2}|=)>|[\ufe0f\ufeff\u200b]", " ", "\n".join(map(_without_label, text.split("\n"))))
    # In a list of letters or tiles, a right arrow is a separator and not a move.
    is_listed = re.search(
        rf"\b(?:[udlrnsew]+|{_LONG_NAME})(?![a-z])|[上下左右]|^[^\w→>]*\d.*\d[^\w→>]*$", text, re.DOTALL
    )
    if is_listed and not re.search(r"[↑↓←⬆⬇⬅]|(?<![a-z])[v^]", text):
        text = re.sub("[→➡⇒<>]", ",", text)
    text = re.sub(r"(?<=[a-uw-z])\^(?=\d)|[×*]", "x", text)
    tokens: list[MoveToken] = []
    gap, mark = LINE, ""
    for found in re.finditer(r"[0-9]{1,40}|[a-wyz]+|(?s:.)", re.sub("next", ",", text)):
        piece, after = found[0], found.string[found.end() : found.end() + 2]
        if (piece.isascii() and piece.isdigit()) or piece in _TIMES:
            if re.match(r"[.):、]|-[^\d]", after) and not mark:
                mark = "ordinal"
            mark = "times" if re.match(" ?x", after) and mark != "x" and not re.match(r"x\d", after) else mark
            tokens.append(MoveToken(None, _TIMES.get(piece) or int(piece), JOINED if mark == "x" else gap, mark))
        elif moves := _moves_in(piece):
            check_length(len(tokens) // 2 + len(moves))
            tokens += [MoveToken(move, 0, JOINED if at else gap, "") for at, move in enumerate(moves)]
        else:
            mark = {
                "x": "x",
                "(": "bracket",
                "[": "bracket",
                "=": "bracket",
                "step": "ordinal",
                "tile": "tile",
                "第": "ordinal",
            }.get(piece, mark if piece == " " else "")
            gap = max(gap, _gap_of(piece, found))
            continue
        gap, mark = JOINED, ""
    return tokens


def _without_label(line: str) -> str:
    """Removes a label before a colon, or the whole line if it is prose. Text that names moves is kept."""
    label = re.match(r"([^:=\d]*[^\W\d][^:=\d]*)(?:[:=]| is )(?! *\d+\W*$)", line[:200])
    if label and not names_moves(label[1]) and not _moves_in(label[1].strip()):
        return line[label.end() :]
    words = [
        word for word in re.findall("[a-z]+", line[:500]) if not _FILLER.fullmatch(word) and not _BREAK.fullmatch(word)
    ]
    is_prose = (
        len(words) > 1 and not any(len(word) != 1 and _moves_in(word) for word in words) and not re.search(r"\d", line)
    )
    return "" if is_prose and not names_moves(line) else line


def _moves_in(word: str) -> list[str]:
    if word in MOVE_OF:
        return [MOVE_OF[word]]
    if re.fullmatch(f"(?:{_LONG_NAME})+", word):
        return [MOVE_OF[name] for name in re.findall(_LONG_NAME, word)]
    # The letters must all come from one notation, so that an English word is seldom mistaken for moves.
    return [_LETTERS[letter] for letter in word] if re.fullmatch("[udlr]+|[nsew]+|v+", word) else []


def _gap_of(piece: str, found: re.Match[str]) -> int:
    if piece == "\n":
        return LINE
    if piece == "x":
        return JOINED
    if piece.isspace() or piece in "_\"'`()" or _FILLER.fullmatch(piece):
        return SPACED if piece != "(" else JOINED
    if piece in _SEPARATORS or _BREAK.fullmatch(piece):
        return PUNCTUATED
    word = re.search(r"\w*$", found.string[max(0, found.start() - 20) : found.start()])
    raise InputError(
        "moves",
        "not_a_move",
        text=excerpt((word[0] if word else "") + re.split(r"[\s,]", found.string[found.start() :][:60])[0]),
    )
