"""Reads a student's answer. A text can have several reasonable interpretations, and the marker tries them all."""

import re
import unicodedata

from halfway.checking.answers.boards import board_readings, find_boards
from halfway.checking.answers.moves import move_readings
from halfway.checking.answers.reading import MovesReading
from halfway.checking.answers.words import names_moves
from halfway.messages import InputError
from halfway.spaces.tiles.board import Puzzle

_NO_SOLUTION = re.compile(
    r"(?<!not )(?:(?:un|in|non-?)sol[vu]a?ble|unreachable|impossible|infeasible)"
    r"|(?:not|n['’]t|never)(?: be)? (?:solv|reach|possible)|\bno (?:\w+ )?(?:solution|path|answer|way)"
    r"|(?:not|n['’]t) (?:have|find) (?:a|any) (?:solution|path)|(?:solution|path) (?:does not exist|not found)"
    r"|无解|不可解|不可达|没有解|不存在|无法(?:到达|求解|还原)|^[^\d-]*(?<![a-z])-1\W*$"
)


def readings_of(text: str, puzzle: Puzzle) -> list[MovesReading] | None:
    """Returns each way to read the answer, or None if it says that there is no solution.

    Raises InputError if unreadable.
    """
    text = (
        unicodedata.normalize("NFKC", text).lower().replace("\r", "\n").replace("\n\n", "\n").replace("−", "-").strip()
    )
    boards, rest = find_boards(text, puzzle.shape)
    if _NO_SOLUTION.search(rest):
        if names_moves(rest) or len(boards) > 2:
            raise InputError("moves", "both_answers")
        return None
    if not boards:
        return move_readings(text, puzzle.shape)
    as_boards = board_readings(boards, rest, puzzle)
    if set(boards) <= {puzzle.start, puzzle.goal} and names_moves(rest):
        return move_readings(rest, puzzle.shape)  # The puzzle was copied out above the answer.
    if len(boards) == 1 and boards[0] not in (puzzle.start, puzzle.goal) and "0" not in text:
        try:  # Eight tiles and a full stop look like a board.
            return move_readings(text, puzzle.shape) + [each._replace(likely=False) for each in as_boards]
        except InputError:
            pass
    return as_boards
