"""Decides whether a text holds one board or two. One board repeats no tile, and two boards repeat every tile."""

import re
from collections import Counter

from halfway.messages import InputError
from halfway.spaces.tiles.notation.grid import is_blank_mark
from halfway.spaces.tiles.notation.tokens import LABEL, LINE, MAX_TOKENS, Token, split_at, unpack

Pair = tuple[list[Token], list[Token]]


def split_boards(tokens: list[Token], field: str) -> list[list[Token]]:
    # Alone, `12` could be a tile or two. It is two in a text that is packed, or too short to have such a tile.
    largest_tile = 0 if len(unpack(tokens)) > len(tokens) else len(tokens)
    symbols = {token.text: _symbols(token.text, largest_tile) for token in tokens}

    def tiles(part: list[Token]) -> set[str]:
        return {symbol for token in part for symbol in symbols[token.text]}

    def merit(cut: Pair) -> tuple[int, int, int]:
        """Scores a split into two boards: by tiles in common, then by the break's strength, then by even halves."""
        first, second = cut
        return len(tiles(first) & tiles(second)), second[0].gap, -abs(len(first) - len(second))

    counts = Counter(symbol for token in tokens for symbol in symbols[token.text])
    if len(counts) >= 4 and sum(count > 2 for count in counts.values()) > len(counts) * 0.7 and len(tokens) > 2:
        raise InputError(field, "many_boards")
    best = max(_cuts(tokens), key=merit, default=None)
    if best and merit(best)[0] >= max(3, 0.6 * min(len(tiles(part)) for part in best)):
        return list(best)
    labelled = split_at(tokens, LABEL)
    return labelled if len(labelled) == 2 else [tokens]


def _cuts(tokens: list[Token]) -> list[Pair]:
    """Returns the candidate splits of the text: at a strong break, in the middle, or into left and right halves."""
    strong = min(LINE, max((token.gap for token in tokens[1:]), default=LINE))
    places = [at for at in range(1, len(tokens)) if tokens[at].gap >= strong or 2 * at == len(tokens)]
    places = sorted(places, key=lambda at: (-tokens[at].gap, abs(2 * at - len(tokens))))[:24]
    cuts = [(tokens[:at], tokens[at:]) for at in sorted(places)]

    flat = [token._replace(gap=min(token.gap, LINE - 1)) if _mid_line(tokens, at) else token
            for at, token in enumerate(tokens)]  # fmt: skip
    lines = split_at(flat, LINE)
    half = len(lines[0]) // 2
    if all(len(line) == 2 * half + 1 and not line[half].text for line in lines):  # a spacer column
        lines = [line[:half] + line[half + 1 :] for line in lines]
    if len(lines) > 1 and half and all(len(line) == 2 * half for line in lines):
        left = [token for line in lines for token in line[:half]]
        right = [token for line in lines for token in (line[half]._replace(gap=LINE), *line[half + 1 :])]
        cuts.append((left, right))
    return cuts


def _mid_line(tokens: list[Token], at: int) -> bool:
    """Whether a label or an arrow stands before this token on its own line."""
    return tokens[at].gap == LABEL and at > 0 and tokens[at].column > tokens[at - 1].column


def _symbols(text: str, largest_tile: int) -> list[str]:
    """The cells that a token probably stands for, each in one spelling."""
    if is_blank_mark(text):
        return ["0"] if text else []
    if (number := re.fullmatch(r"([0-9]{1,3})(\.0*)?", text)) and int(number[1]) <= largest_tile:
        return [str(int(number[1]))]
    return ["0" if is_blank_mark(char) else char for char in text[:MAX_TOKENS]]
