"""Sets aside what is not board: comments, titles, labels and drawn frames."""

import re
import unicodedata

from halfway.messages import Message, excerpt

# Control characters stand for what labels meant. `normalise` keeps users' text from containing them.
START, GOAL, ARROW = "\x01", "\x02", "\x03"

BLANK_WORDS = {
    "none",
    "null",
    "nil",
    "nan",
    "na",
    "blank",
    "empty",
    "space",
    "gap",
    "hole",
    "空",
    "空格",
    "空白",
}

_LOOKALIKES = {
    **dict.fromkeys(range(0x2500, 0x2580), "+"),  # box drawing
    **{
        ord(char): plain
        for chars, plain in {
            "│┃║¦丨┆┊": "|", "─━═−–—‐‑": "-", "。·•": ".", "、": ",", "×✕✖": "x", "“”‘’`'": '"',
            "({【「『〔《〈": "[", ")}】」』〕》〉": "]", "□■▢◻◼⬜⬛☐○〇∅␣": "_", "\x01\x02\x03": "\ufffd",
            "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\u20e3\x1a": "",
        }.items()
        for char in chars
    },
}  # fmt: skip

_GOAL_WORDS = re.compile(r"(?<![a-z])(goal|target|final|end|to)(?![a-z])|目标|终|结束", re.I)
_START_WORDS = re.compile(r"(?<![a-z])(start|init|initial|begin|source|from)(?![a-z])|初|起|开始", re.I)
_PIECE = re.compile(r'[^\s,;|/&\[\]"]+')
_WORD = re.compile(r"[^\W\d_]{2}|[\u4e00-\u9fff]")
_PACKED = re.compile(r"(?=.*[0-9])[0-9a-fxo._*#?-]+|(?!.*(.).*\1)[a-fx._]{2,7}|[0-9a-z._*]{17,36}", re.I)
_RULE = re.compile(r"(?=.*(?:[-=_~*+]{3}|\+-+\+))[-=_~*+|: ]+|[|: ]*(?:-+[|: ]+){2,}")
_LABEL = re.compile(r"(?<![^\W\d])[^\W\d][\w .#<>*-]{0,60}(?:\[\w{0,9}\] ?){0,3}\w{0,30}\"? ?[:=]")
_CODE = re.compile(
    r"dtype=[\w.]+|\\(?:begin|end)\[\w+\](?:\[[clr|]+\])?|\\hline|\bnew \w+(?:\[\d*\])+"
    r"|(?<![\w.])[a-z][\w.]{2,30}!?(?=\[)|^sep=.$",
    re.I,
)


def normalise(text: str) -> str:
    """One spelling for each character that matters, and one kind of line end."""
    return "\n".join(unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).splitlines())


def board_lines(text: str, notes: list[Message], strict: bool) -> str:
    """The text with only cells, separators and the marks START, GOAL and ARROW left in it.

    With `strict`, whatever could be cells is taken as cells.
    """
    text = re.sub(r"/\*[^*]{0,999}\*/", " ", text)
    kept: list[str] = []
    skipped: list[Message] = []
    for number, whole in enumerate(text.split("\n"), 1):
        if _RULE.fullmatch(whole.strip()):
            continue
        line = _without_comment(whole, strict)
        if line != whole:
            skipped.append(Message("skipped_comment", line=number, text=excerpt(whole[len(line) :].strip())))
            if not line.strip():
                continue
        line = _without_labels(line)
        is_header = not strict and not any(map(_has_digit, [*kept[-3:], line])) and _PIECE.search(line)
        if is_header or _is_prose(line):
            line = _role(whole)
            skipped.append(Message("skipped_line", line=number, text=excerpt(whole.strip())))
        elif _PIECE.search(line):
            line = _without_words(line, number, skipped)
        kept.append(line)
    notes += skipped if len(skipped) <= 6 else [*skipped[:5], Message("skipped_more", count=len(skipped) - 5)]
    return "\n".join(kept)


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _is_word(piece: str) -> bool:
    if piece.lower() in BLANK_WORDS or not _WORD.search(piece):
        return False
    # Mostly digits with a stray letter or two is a mistyped board, and must be reported as one.
    return not _PACKED.fullmatch(piece) and sum(map(str.isdigit, piece)) < max(4, len(piece) * 0.6)


def _without_comment(line: str, strict: bool) -> str:
    for mark in re.finditer(r"#|//|%", line):
        rest = line[mark.end() : mark.end() + 200]
        if not strict or any(map(_is_word, _PIECE.findall(rest))):
            return line[: mark.start()]
    return line


def _role(label: str) -> str:
    """Which board a label names, if just one."""
    start, goal = _START_WORDS.search(label), _GOAL_WORDS.search(label)
    return "" if bool(start) == bool(goal) else START if start else GOAL


def _without_labels(line: str) -> str:
    def replace(label: re.Match[str]) -> str:
        # In `start: 1 2 x 3 goal: …` the second label begins at its first word, not at the x.
        words = [piece for piece in _PIECE.finditer(label[0]) if _is_word(piece[0])]
        cells = label[0][: words[0].start()] if words and label.start() else ""
        return cells + _role(label[0])

    line = re.sub(r"(?:-{1,2}|={1,2})>|[→⇒⟶➡]", ARROW, _CODE.sub("", line))
    if numbered := re.match(r"\s*(?:\[?[0-9]{1,2}\]|[0-9]{1,2}:) (?=.{7})", line):
        line = line[numbered.end() :]
    return _LABEL.sub(replace, line) if ":" in line or "=" in line else line


def _is_prose(line: str) -> bool:
    """A title has words, and no more numbers than words."""
    pieces = _PIECE.findall(re.sub(r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{2,4}(?![-/.\d])", "", line))
    words = [piece for piece in pieces if _is_word(piece)]
    if not words or (len(words) == len(pieces) == 1 and _role(line)):
        return False
    cells = sum(len(piece) if len(piece) > 8 else 1 for piece in pieces if _has_digit(piece) and piece not in words)
    return cells <= len(words)


def _without_words(line: str, number: int, notes: list[Message]) -> str:
    """Drop a label that has no colon, and a remark in brackets. Any other word is left, to be refused."""
    in_front = True

    def replace(piece: re.Match[str]) -> str:
        nonlocal in_front
        if not _is_word(piece[0]):
            in_front = False
            return piece[0]
        if role := _role(piece[0]):
            in_front = True
            return role
        if in_front or re.fullmatch(r"\[[^\W\d][^\[\]\d]*\]\s*", line[line.rfind("[", 0, piece.start()) :]):
            notes.append(Message("skipped_word", line=number, text=excerpt(piece[0])))
            return ""
        return piece[0]

    return _PIECE.sub(replace, line) if len(line) < 4000 else line
