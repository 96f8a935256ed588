"""Reads a student's moves: letters, words, arrows, repeat counts or the numbers of the tiles moved."""

import re
import unicodedata

from halfway.messages import InputError, excerpt
from halfway.puzzle.board import Shape

MAX_MOVES = 200_000

_WORDS = {
    "U": "up north 上 ↑ ⬆ ⇧ ⇑ ▲ ^",
    "D": "down south 下 ↓ ⬇ ⇩ ⇓ ▼ v",
    "L": "left west 左 ← ⬅ ⇦ ⇐ ◀ <",
    "R": "right east 右 → ➡ ⮕ ⇨ ⇒ ▶ >",
}
_MOVE_OF = {word: move for move, words in _WORDS.items() for word in [*words.split(), move.lower()]}
_DIRECTION = "|".join(map(re.escape, sorted(_MOVE_OF, key=len, reverse=True)))
_FILLER = re.compile(
    r"\b(?:then|and|moves?|slides?|go|the|blank|tiles?|steps?|times|path|answer)\b|空格|[向往移动步次再]"
)
_NO_SOLUTION = re.compile(r"-1|unsolvable|no solution|impossible|无解")
_SEPARATORS = re.compile(r"""[\s,;:./|\\()\[\]{}"'`“”‘’、。=_\ufe0f\ufeff\u200b–—-]+""")


def read_answer(text: str, shape: Shape) -> str | list[int] | None:
    """Directions as letters, or the tiles moved, or None for "there is no solution"."""
    text = unicodedata.normalize("NFKC", text).lower().strip()
    if _NO_SOLUTION.fullmatch(text.strip(" '.。!")):
        return None
    text = _FILLER.sub(" ", re.sub(r"(?<=[\w\s])(?:-{1,2}|=)>(?=\s*\w)", " ", text))
    # An arrow between every two moves, in an answer that is not in arrows, only means "then".
    parts = re.split("[→>]", text)
    if len(parts) > 1 and all(re.fullmatch(r"\W*(\w+)\W*", part) and part.strip()[-1].isalnum() for part in parts):
        text = " ".join(parts)
    pieces = _SEPARATORS.sub(" ", text).split()
    if pieces and all(re.fullmatch("[0-9]+", piece) for piece in pieces):
        packed = len(pieces) == 1 and shape.cells <= 10
        return [int(tile[:9]) for tile in (pieces[0] if packed else pieces)]
    numbered = re.findall(r"(?<!\w)([0-9]{1,4})[.):、]", text)
    if numbered and numbered == [str(number) for number in range(1, len(numbered) + 1)]:
        text = re.sub(r"(?<!\w)[0-9]{1,4}[.):、]", " ", text)
    return _directions(_SEPARATORS.sub(" ", text).strip())


def _directions(text: str) -> str:
    text = re.sub(r" ?[x*] ?(?=[0-9])|(?<=[0-9]) ?[x*] ?|(?<=[a-z])\^(?=[0-9])", "", text.replace("×", "x"))
    # A count follows its move (R2), unless the answer or the piece begins with one (2R).
    text = re.sub(r"(?<!\S)([0-9]+) ", r"\1", text) if text[:1].isdigit() else re.sub(r" ([0-9]+)(?!\S)", r"\1", text)
    moves, total = [], 0
    for piece in text.split():
        move, count = f"(?P<move>{_DIRECTION})", "(?P<count>[1-9][0-9]{0,5})?"
        found = list(re.finditer(count + move if piece[0].isdigit() else move + count, piece))
        if "".join(match[0] for match in found) != piece:
            raise InputError("moves", "not_a_move", text=excerpt(piece))
        for match in found:
            if (total := total + int(match["count"] or 1)) > MAX_MOVES:
                raise InputError("moves", "too_many_moves", limit=MAX_MOVES)
            moves.append(_MOVE_OF[match["move"]] * int(match["count"] or 1))
    return "".join(moves)
