"""Works out what each column of a table holds, from its title."""

import re
from collections.abc import Collection
from typing import NamedTuple

from halfway.messages import InputError, Message, excerpt, listed
from halfway.spaces.tiles.notation.labels import GOAL, START, role_of
from halfway.spaces.tiles.notation.lines import normalise

# For each kind of column, its usual title and a pattern of other titles. The first kind that matches is used.
_WORDS = {
    "moves": ("moves", "move|answers?|response|path|solution|actions?|走法|答案|作答|路径|解法"),
    "goal": ("goal", "target|目标|终点"),
    "start": ("start", "initial|starting|board|puzzle|棋盘|题目|初始|起点|起始"),
    "student": ("name", "student|pupil|surname|e-?mail|user(?:name)?|login|id|姓名|名字|学生|学号|邮箱"),
}
_NOT_CONTENT = re.compile(
    r"\b(?:time|timestamp|date|number of|no\. of|count|length|marks?|grade|score|points|feedback)\b"
    r"|\b(?:reached|verdict|reason)\b|时间|步数|得分"
)
_ANSWER_KEY = re.compile(
    r"^(?:the )?(?:right|correct|model|expected|reference|sample|official|teacher\W?s) "
    r"(?:answers?|responses?|solutions?|moves|path)\b"
    r"|\b(?:(?:right|correct|model|expected) (?:answer|response)|key)[\W\d]*$|^(?:answer )?key\b"
    r"|(?:正确|参考|标准)(?:的)?答案"
)
"""A course site's export may hold the answer key beside each student's answer."""
_ABOUT_A_STUDENT = re.compile(
    r"(?i)\b(?:class|group|section|sheet|(?:matric|roll|reg|candidate)\w*|[a-z]{1,3}id)\b|班级|组"
)
_ABOUT_AN_ANSWER = re.compile(r"(?i)\b(?:comments?|notes?|remarks?|question|exercise|problem|q|no|total)\b|备注|题")
_NAMED_QUESTION = re.compile(
    r"(?<![a-z])(?:q|question|exercise|ex|board|puzzle|problem|answer|response|no|第|题目?|答案|作答|回答)"
    r"[ _.#]*([0-9]{1,3})(?![0-9])"
)
_NUMBERED_QUESTION = re.compile(r"#?([0-9]{1,3})(?:$|[.\]:、] *(?![0-9 ])|[a-z]\b| ?\[[a-z]\])")
_PART_LETTER = re.compile(r"题?(?:[._-]?([a-z])(?![a-z*])| ?\[([a-z])\]| ([a-z])(?:$|[.\]:])|,? part ([a-z])\b)")
_ABOUT_A_MARK = re.compile(
    r"^(?:points|feedback|score)\b|\b(?:score|feedback|points|verdict|reason)\W*$|^q\. \d+ /\d|得分"
)


class Columns(NamedTuple):
    """A table's titles, and the index of each kind of column that was found."""

    titles: list[str]
    places: dict[str, int]

    def cell(self, cells: list[str], kind: str) -> str:
        """The row's cell of this kind. It is empty if the table has no such column, or the row is too short."""
        place = self.places.get(kind, len(cells))
        return cells[place] if place < len(cells) else ""

    def used(self, *kinds: str) -> Message:
        named = [(kind, " ".join(self.titles[self.places[kind]].split())) for kind in kinds if kind in self.places]
        return Message(
            "columns_used", columns=listed(Message(f"column_{kind}", title=excerpt(title)) for kind, title in named)
        )


def plain_title(title: str) -> str:
    """The title in lower case, with camelCase and snake_case split into words."""
    spaced = re.sub(r"([a-z])(?=[A-Z])|_", r"\1 ", normalise(title[:200])).lower()
    return " ".join(spaced.split()).strip(' "#*:')


def kind_of(title: str) -> tuple[str, int] | None:
    """Returns the kind of column that a title names and a score for the match, from 0 (exact) to 3 (loosest)."""
    plain = plain_title(title)
    plain = re.sub(r"\[[^\]]*\]", " ", plain).strip() or plain
    if _NOT_CONTENT.search(plain) or _ANSWER_KEY.search(plain):
        return None
    for kind, (own, aliases) in _WORDS.items():
        for doubt, pattern in enumerate(
            [f"^{own}$", rf"(?<![a-z]){own}(?![a-z])", f"^(?:{aliases})$", rf"(?<![a-z])(?:{aliases})(?![a-z])"]
        ):
            if re.search(pattern, plain):
                # "Final board" is the goal, and "Puzzle name" does not hold a board.
                role = {START: "start", GOAL: "goal"}.get(role_of(plain))
                is_label = kind == "start" and doubt == 3 and re.search(r"\b(?:name|id|no|number|size)\b", plain)
                return None if is_label else (role, 2) if role and doubt == 3 else (kind, doubt)
    role = {START: "start", GOAL: "goal"}.get(role_of(plain))
    return (role, 2) if role else None


def is_header(titles: list[str], *kinds: str) -> bool:
    """Whether `titles` is a header row: it names a column of each of `kinds`, and holds no board."""
    found = {kind[0]: title for title in titles if (kind := kind_of(title))}
    holds_board = re.search(r"[0-9](?:\W*[0-9]){2}", re.sub(r"\w*[^\W\d]\w*|\([^)]*\)", "a", " ".join(found.values())))
    filled = [title.strip() for title in titles if title.strip()]
    # A lone title is a header only if it is one word: "Puzzles to start with" is not.
    is_title = len(filled) == 1 and (filled[0].endswith(":") or (kind_of(filled[0]) or ("", 0))[1] % 2 == 1)
    return found.keys() >= set(kinds) and not holds_board and not is_title


def find_columns(titles: list[str], field: str = "file") -> Columns:
    """Works out from a table's titles which column holds what.

    Raises InputError if two titles fit a board or the moves equally well.
    """
    kinds = sorted((fit[1], at, fit[0]) for at, title in enumerate(titles) if (fit := kind_of(title)))
    best: dict[str, tuple[int, int]] = {}
    for doubt, at, kind in kinds:
        if best.setdefault(kind, (doubt, at))[0] == doubt and best[kind][1] != at and kind != "student":
            raise InputError(
                field, "two_columns", first=excerpt(titles[best[kind][1]]), second=excerpt(titles[at]), kind=kind
            )
    return Columns(titles, {kind: at for kind, (_, at) in best.items()})


def identifying_columns(titles: list[str], others: Collection[int]) -> list[int]:
    """The indexes of the columns that identify a student, with the likeliest name first.

    `others` are the columns that hold boards or answers.
    """
    free = [at for at, title in enumerate(titles) if at not in others and title.strip()]
    kinds = {at: kind_of(titles[at]) for at in free}
    named = sorted((kind[1], at) for at, kind in kinds.items() if kind and kind[0] == "student")
    free = [at for at in free if not kinds[at] and not _NOT_CONTENT.search(titles[at].lower())]
    more = [at for at in free if _ABOUT_A_STUDENT.search(titles[at])]
    # If no title is recognised as an identifier, a column with an unrecognised title is used as the identifier.
    unknown = [at for at in free if at not in more and not _ABOUT_AN_ANSWER.search(titles[at])] if not named else []
    return [at for _, at in named] + unknown + more


def merge_titles(titles: list[str], own: list[str]) -> list[int]:
    """The index in `titles` of each title in `own`, which is one sheet's header.

    Missing titles are appended to `titles`.
    """

    def meaning(title: str) -> object:
        kind = (kind_of(title) or ("student",))[0]
        words = re.sub(
            r"^(?:student|pupil|(?:student|full|your) name|姓名|学生)$", "name", " ".join(title.lower().split())
        )
        return named_part(title) or (words if kind == "student" else kind)

    places: list[int] = []
    for title in own:
        alike = (at for at, other in enumerate(titles) if meaning(other) == meaning(title) and at not in places)
        places.append(next(alike, len(titles)))
        if places[-1] == len(titles):
            titles.append(title)
    return places


def named_part(title: str) -> tuple[int, str] | None:
    """Returns the question number and part letter (possibly empty) in a title, or None if it names no question.

    `Q3`, `Question 3`, `3. Your moves`, `3b`, `Q3 (b)` and `第3题` all name question 3. A form's own `Points - Q3`
    and `Right answer 3` name nothing.
    """
    plain = normalise(title[:200]).lower().strip()
    if _ANSWER_KEY.search(plain_title(title)) or _ABOUT_A_MARK.search(plain):
        return None
    found = _NAMED_QUESTION.search(plain) or _NUMBERED_QUESTION.match(plain)
    if not found:
        return None
    letter = _PART_LETTER.match(plain, found.end(1))
    return int(found[1]), letter[letter.lastindex or 0] if letter else ""
