"""Removes everything that is not part of a board: comments, titles, labels and drawn frames."""

import re
import unicodedata
from collections import Counter
from itertools import islice
from string import ascii_lowercase, digits

from halfway.messages import Message, excerpt
from halfway.spaces.tiles.notation.labels import GOAL, beside, role_of, without_labels

BLANK_WORDS = {"none", "null", "nil", "nan", "na", "blank", "empty", "space", "gap", "hole", "空", "空格", "空白"}

_LOOKALIKES = {
    **dict.fromkeys(range(0x2500, 0x2580), "+"),  # box drawing
    **{
        ord(char): plain
        for chars, plain in {
            "│┃║¦丨┆┊": "|", "─━═−–—‐‑": "-", "。·•": ".", "、": ",", "×✕✖": "x", "“”‘’`'": '"',
            "({【「『〔《〈": "[", ")}】」』〕》〉": "]", "□■▢◻◼⬜⬛☐○〇∅␣": "_", "\x01\x02\x03\x05": "\ufffd",
            "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\u20e3\x1a": "",
        }.items()
        for char in chars
    },
}  # fmt: skip

_PIECE = re.compile(r'[^\s,;|/&\[\]"]+')
_WORD = re.compile(r"[^\W\d_]{2}|[\u4e00-\u9fff]")
_PACKED = re.compile(r"(?=.*[0-9])[0-9a-fxo._*#?-]+|(?!.*(.).*\1)[a-fx._*#?-]{2,7}|[0-9a-z._*]{17,36}", re.I)
_RULE = re.compile(r"(?=.*(?:[-=_~*+]{3}|\+-+\+))[-=_~*+|: ]+|[|: ]*(?:-+[|: ]+){2,}")
_CODE = re.compile(
    r"dtype=[\w.]+|\.(?:reshape|view)\[[^\]]*\]+|\$*\\(?:begin|end)\[\w+\](?:\[[clr|]+\])?\$*|\\hline"
    r"|\bnew \w+(?:\[[\d, ]*\])+|(?<==) *(?:\[\d*\])+\w+|^ *- (?=\[)|(?<=\])\.$|^sep=.$"
    r"|(?<![\w.])[a-z][\w.]{0,30}!?(?=\[(?!\d*\]))|\b0x(?=(?:[0-9a-f]{9}|[0-9a-f]{16})\b)",
    re.I,
)
_ARGUMENT = r' *(?:\w+ *= *)?(?:-?[\w.]+|"[^"]*"|\[\]) *'
_OTHER_ARGUMENTS = re.compile(
    rf"(?<=\w\[)(?:{_ARGUMENT},)+(?= *\w*\[[^\]])|(?<=[^\[]\])(?:,{_ARGUMENT})+(?=\][\].;]* *$)"
)
_BLANK_IN_CODE = re.compile(r"(?<=[,\[]) *(?:\[\]|(?:blank|empty)_?[a-z]+)(?= *[,\]])", re.I)
_LABEL_BESIDE = re.compile(
    r"(?<=[\d\]._x]) *(?:\[([^\d\[\]]{2,40})\]| (?:<-+|←|-+)? *([^\W\d]{3,12}(?: [^\W\d]+)?))\s*$"
)
_JUDGES_ANSWER = re.compile(r"^\W*(?:(?:sample |expected )?output|explanation|输出|样例输出)(?! state)", re.I | re.M)
_BOARD_NEXT = re.compile(r"[^\d\n]*\n?\W*(?:\d\W{0,3}){4}")
_COMMENT_MARK = re.compile(r"#+(?![A-Z]{3,5}[!?])|//|%")
"""A spreadsheet's `#REF!` is a faulty cell, not a comment."""
_LINE_NUMBER = re.compile(r"\s*[0-9]{1,2}[\]:] (?=.{5})")


def normalise(text: str) -> str:
    """Replaces look-alike characters with their ASCII equivalents, and normalises the line endings."""
    return "\n".join(unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).splitlines())


def board_lines(text: str, notes: list[Message], strict: bool) -> str:
    """Returns the text with only cells, separators and the control characters START, GOAL and ARROW left in it.

    With `strict`, whatever could be cells is taken as cells.
    """
    text = re.sub(r"/\*(?=[^*]{0,999}[^\W\d_]{2})[^*]{0,999}\*/", " ", text).replace("\\n", "/")
    kept: list[str] = []
    skipped: list[Message] = []
    answer = _JUDGES_ANSWER.search(text)
    if answer and _has_digit(text[: answer.start()]) and not _BOARD_NEXT.match(text, answer.end()):
        text, rest = text[: answer.start()], text[answer.start() :].strip()
        skipped.append(Message("skipped_line", line=text.count("\n") + 1, text=excerpt(rest.split("\n")[0])))
    text = _with_letters_as_numbers(_without_index(_with_quoted_blank(text, notes), notes), notes)
    for number, whole in enumerate(text.split("\n"), 1):
        if _RULE.fullmatch(whole.strip()):
            continue
        label = ""
        if kept and _is_row_like(whole, kept[-1]):
            line = whole
        elif (line := _without_comment(whole, strict)) != whole:
            comment = whole[len(line) :].strip()
            skipped.append(Message("skipped_comment", line=number, text=excerpt(comment)))
            label = beside(comment) if line.strip() else ""
            if not (line := line if line.strip() else role_of(comment)):
                continue
        elif (last := _LABEL_BESIDE.search(line[-200:])) and (label := beside(last[1] or last[2])):
            line = line.removesuffix(last[0])
        if numbered := _LINE_NUMBER.match(line):
            skipped.append(Message("skipped_word", line=number, text=numbered[0].strip().replace("]", ")")))
            line = line[numbered.end() :]
        if "[" in line and len(line) < 4000:
            line = _BLANK_IN_CODE.sub("_", _OTHER_ARGUMENTS.sub("", line) if re.search(r"\w\[.*\[", line) else line)
        line = without_labels(_CODE.sub(lambda code: role_of(code[0]), line))
        is_header = not strict and not any(map(_has_digit, kept[-3:])) and _is_header(line)
        if is_header or (_is_prose(line) and not (kept and _is_row_like(line, kept[-1]))):
            # Below a board, a goal's label with only words after it is kept, so that the lack is reported.
            line = role_of(whole) or (GOAL if GOAL in line and any(map(_has_digit, kept[-12:])) else "")
            if not line:
                skipped.append(Message("skipped_line", line=number, text=excerpt(whole.strip())))
        elif _PIECE.search(line):
            line = _without_words(line, number, skipped)
        kept.append(label + line)
    notes += skipped if len(skipped) <= 6 else [*skipped[:5], Message("skipped_more", count=len(skipped) - 5)]
    return "\n".join(kept)


def _with_quoted_blank(text: str, notes: list[Message]) -> str:
    """Marks the blank in quoted rows of equal length, such as "283", "164", "7 5", where it is written as a space."""
    rows = re.findall(r'"([0-9a-fA-F ]{2,4})"', text)
    gapped = [row for row in rows if " " in row]
    if not 0 < len(gapped) <= len(rows) // 2 or len(set(map(len, rows))) > 1 or any("0" in row for row in rows):
        return text
    notes.append(Message("empty_is_blank"))
    for row in gapped:
        text = text.replace(f'"{row}"', f'"{row.replace(" ", "_")}"')
    return text


def _without_index(text: str, notes: list[Message]) -> str:
    """Removes the column and row numbers from a table that pandas printed."""
    lines = [line for line in text.split("\n") if line.strip()]
    top, *rows = [_PIECE.findall(line) for line in lines[:12]] or [[]]
    counted = [str(number) for number in range(top[:1] == ["1"], 13)]
    if len(top) < 2 or top != counted[: len(top)] or [row[:1] for row in rows] != [[n] for n in counted[: len(rows)]]:
        return text
    if len(rows) < 2 or any(len(row) != len(top) + 1 for row in rows):
        return text
    notes.append(Message("skipped_index"))
    return "\n".join(" ".join(row[1:]) for row in rows)


def _with_letters_as_numbers(text: str, notes: list[Message]) -> str:
    """Converts a board of letters, starting from A, to numbers."""
    label = r"[^\W\d]{2,12} ?[:=]"
    letters = Counter(re.sub(rf"{label}|[\W_0x]", "", text[:2000].lower()))
    alphabet = ascii_lowercase[: len(letters)]
    if len(letters) < 5 or letters.keys() != set(alphabet) or set(letters.values()) not in ({1}, {2}):
        return text
    notes.append(Message("letters_from_a"))
    table = str.maketrans(alphabet + alphabet.upper(), (digits + ascii_lowercase)[1 : len(alphabet) + 1] * 2)
    return re.sub(rf"({label})|.", lambda found: found[1] or found[0].translate(table), text)


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _is_word(piece: str) -> bool:
    if piece.lower() in BLANK_WORDS or not _WORD.search(piece):
        return False
    # Mostly digits with a stray letter or two is a mistyped board, and must be reported as one.
    return not _PACKED.fullmatch(piece) and sum(map(str.isdigit, piece)) < max(4, len(piece) * 0.6)


def _is_row_like(line: str, above: str) -> bool:
    """Returns whether a line looks like the row above it.

    Such a line is never skipped, because a mistyped board would then be read as a smaller board.
    """
    pieces, row = _PIECE.findall(line), _PIECE.findall(above)
    begins_as_row = re.match(r"\s*(?:[0-9]{1,2}\s|#[\s0-9]+$)", line) and not re.search(r"\s(#|//)", line)
    return bool(begins_as_row) and len(pieces) == len(row) > 1 and _has_digit(above)


def _is_header(line: str) -> bool:
    """Returns whether the line is a row of column letters, or a title such as Q1."""
    pieces = _PIECE.findall(line)
    return bool(pieces) and all(re.fullmatch(r"\D+|[^\W\d][0-9]{1,2}\.?", piece) for piece in pieces)


def _without_comment(line: str, strict: bool) -> str:
    marks = list(islice(_COMMENT_MARK.finditer(line), 8))
    for mark, following in zip(marks, [*marks[1:], None], strict=False):
        rest = line[mark.end() : following.start() if following else None][:200]
        if not strict or any(map(_is_word, _PIECE.findall(rest))):
            return line[: mark.start()]
    return line


def _is_prose(line: str) -> bool:
    """Returns whether the line is prose, such as a title: it has words, and no more numbers than words."""
    pieces = _PIECE.findall(re.sub(r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{2,4}(?![-/.\d])", "", line))
    words = [piece for piece in pieces if _is_word(piece)]
    if not words:
        return False
    cells = sum(len(piece) if len(piece) > 8 else 1 for piece in pieces if _has_digit(piece) and piece not in words)
    return cells <= min(len(words), 7)


def _without_words(line: str, number: int, notes: list[Message]) -> str:
    """Drop a label that has no colon, and a remark in brackets. Any other word is left, to be refused."""
    in_front = True

    def replace(piece: re.Match[str]) -> str:
        nonlocal in_front
        if not _is_word(piece[0]):
            in_front = False
            return piece[0]
        in_brackets = re.fullmatch(r"\[[^\W\d][^\[\]\d]*\]\s*", line[line.rfind("[", 0, piece.start()) :])
        if not in_brackets and (role := role_of(piece[0])):
            in_front = True
            return role
        if in_front or in_brackets:
            notes.append(Message("skipped_word", line=number, text=excerpt(piece[0])))
            return ""
        return piece[0]

    return _PIECE.sub(replace, line) if len(line) < 4000 else line
