"""Reads the answer in what a program printed for one case, and says whether it is right.

The answer is a path, or else the one whole number that is called a length or stands alone. Nothing here runs a program,
so the page can use it too.
"""

import re
from contextlib import suppress
from typing import NamedTuple

from halfway.checking.answers.words import names_moves
from halfway.checking.grading import grade
from halfway.checking.judges import Judge, first_in_alphabet
from halfway.checking.logs.reading import PrintedLog, leads_to
from halfway.checking.programs.cases import Case
from halfway.messages import InputError, Message
from halfway.search.planning.options import Options
from halfway.search.planning.plan import plan
from halfway.spaces.tiles.space import Tiles

_PROMPT = re.compile(
    r"^\W*(?:please |请)?(?:enter|type|输入)[^\n:：?>]*[:：?>]*"
    r"|^[^\n:：?]{0,60}?\b(?:enter|input|please)\b[a-z ()-]*[:：?>]+",
    re.I | re.M,
)
_MEASURE = re.compile(
    r"(?<![\d.])(?![1-8.]{9}(?!\d))\d{1,9}"
    r"(?:(?:\.\d+)?e[-+]\d+|\.\d{0,20}[1-9]\d*|[.\d]* ?(?=[mµnu]?s\b|sec))(?: ?\w+)?"
)
"""A time, or any other number that is not whole, with its unit. `1.2453786` is a board."""
_LENGTH = re.compile(
    r"(?<![a-z])(?<!queue.)(?<!frontier.)(?<!list.)"
    r"(?:moves|steps|length|cost(?:_of_path)?|answer|distance|步数|case #?\d+:)\D{0,12}?(-?\d{1,9})\b"
    r"|(\d{1,9}) *(?:(?:move|step)s?\b|步)",
    re.I,
)


class ProgramAnswer(NamedTuple):
    """The answer in a program's output. If it has neither a length nor a fault, no answer could be read."""

    length: int | None = None
    """The number of moves, or -1 for no solution. Any path that the judge accepts counts as a shortest path."""
    moves: str | None = None
    fault: Message | None = None
    """Why the answer is wrong."""
    is_illegal: bool = False
    """Whether it is a path with an illegal move."""
    prompted: bool = False
    """Whether the program also printed a prompt."""


def read_answer(judge: Judge, case: Case, output: str) -> ProgramAnswer:
    """Finds the answer in a program's output, ignoring prompts and timings, and says what is wrong with it."""
    text, prompts = _PROMPT.subn("", output.replace("\r\n", "\n"))
    answer = _answer(case, _MEASURE.sub("", text).strip())._replace(prompted=prompts > 0)
    length, moves = answer.length, answer.moves
    if moves is not None and judge.accepts == "any path" and len(moves) <= (judge.longest or len(moves)):
        return answer._replace(length=case.distance)
    if length is not None and length != case.distance:
        return answer._replace(fault=_wrong_length(length, case.distance))
    if judge.accepts == "least" and moves is not None and moves != (first := first_in_alphabet(case.puzzle)):
        return answer._replace(fault=Message("not_first_path", moves=(first or "").lower()))
    return answer


def _wrong_length(length: int, shortest: int) -> Message:
    """Says how a program's length differs from the shortest. Either may be -1, for no solution."""
    if length < 0:
        return Message("says_unsolvable")
    if shortest < 0:
        return Message("says_solvable", length=length)
    return Message("says_length", length=length, shortest=shortest)


def _answer(case: Case, text: str) -> ProgramAnswer:
    """Finds the answer in a program's output. The result is empty if the answer cannot be read with confidence."""
    if re.fullmatch(r"-?\d{1,9}", text):
        return ProgramAnswer(int(text))
    lines = [line for line in re.sub(r"(?im)^case #?\d+: *(?=\d)", "length: ", text).split("\n") if line.strip()]
    candidates = ["\n".join(lines)]
    if len(lines) > 1:
        candidates += lines[-10:]
    marks = [grade(case.puzzle, each) for each in candidates]
    whole, code = marks[0], marks[0]["reason"].code
    has_path = names_moves(text.lower()) or re.search(r"(?:\d\D*){9}", text)
    if code in ("mark_rightly_unsolvable", "mark_is_solvable"):
        return ProgramAnswer(-1)
    if code in ("length_clash", "boards_clash", "both_answers") and has_path and not is_trace(case, text):
        return ProgramAnswer(fault=whole["reason"])
    if path := next((mark for mark in marks if mark["verdict"] in ("shortest", "longer") and mark["moves"]), None):
        return ProgramAnswer(len(path["moves"] or ""), path["moves"])
    if whole["verdict"] == "shortest":
        return ProgramAnswer(0, "")
    if whole["verdict"] in ("illegal", "unfinished") and has_path:
        is_plain = len(lines) < 4 or whole["moves"] != ""
        if is_plain and not is_trace(case, text) and (whole["moves"] or whole["fault_at"]):
            return ProgramAnswer(fault=whole["reason"], is_illegal=whole["verdict"] == "illegal")
    lengths = {int(first or second) for first, second in _LENGTH.findall(text)}
    lengths = lengths or {int(line) for line in lines if re.fullmatch(r"\s*-?\d{1,7}\s*", line)}
    if len(lengths) == 1:
        return ProgramAnswer(lengths.pop())
    # A number among other words could mean anything, so it is read as the answer only if it is the correct length.
    return ProgramAnswer(case.distance) if re.findall(r"-?\b\d+\b", text) == [str(case.distance)] else ProgramAnswer()


def is_trace(case: Case, text: str) -> bool:
    """Whether the text lists boards in the order that a search expands them, rather than along a path."""
    space = Tiles(case.puzzle)
    with suppress(InputError):
        states = PrintedLog(text[:10_000], plan(space, Options("bfs"))).readings[0].states[:30]
        parents = [[at for at in range(to) if leads_to(space, states[at], state)] for to, state in enumerate(states)]
        return all(parents[2:]) and any(to - 1 not in own for to, own in enumerate(parents) if to > 1)
    return False
