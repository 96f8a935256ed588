"""Marks a list of moves. The answer is correct if any reasonable reading of it is a shortest path."""

from bisect import bisect_left
from functools import lru_cache
from typing import Literal, NamedTuple, TypedDict

from halfway.checking.answers import readings_of
from halfway.checking.answers.reading import MovesReading, Step
from halfway.messages import InputError, Message, excerpt, sentences
from halfway.spaces.tiles.board import Board, Puzzle, moves_along, opposite, successors
from halfway.spaces.tiles.distances import TooFar, shortest_moves

Verdict = Literal["shortest", "longer", "unfinished", "illegal", "unreadable"]


class Mark(TypedDict):
    verdict: Verdict
    reason: Message
    moves: str | None
    """The legal part of the answer, as the blank's moves."""
    shortest: int | None
    fault_at: int | None
    """The first illegal move, or else the first that leaves every shortest path, counted from 1."""


class Walk(NamedTuple):
    """The result of playing one reading of an answer from the start."""

    reading: MovesReading
    boards: list[Board]
    """The start, and the board after each move, up to the first illegal move."""

    @property
    def is_legal(self) -> bool:
        return len(self.boards) > len(self.reading.steps)


def unreadable(reason: Message) -> Mark:
    return {"verdict": "unreadable", "reason": reason, "moves": None, "shortest": None, "fault_at": None}


def grade(puzzle: Puzzle, text: str) -> Mark:
    """Marks a student's answer to a puzzle. An answer that cannot be read gets the verdict `unreadable`."""
    try:
        readings = readings_of(text, puzzle)
        return _no_solution(puzzle) if readings is None else _mark(puzzle, _best_walk(puzzle, readings))
    except InputError as error:
        return unreadable(error.message)
    except TooFar:
        return unreadable(Message("mark_too_hard"))


@lru_cache(maxsize=4096)
def _distance(puzzle: Puzzle) -> int | None:
    """The length of a shortest solution, or None. It is cached because a class answers the same few puzzles."""
    moves = shortest_moves(puzzle)
    return None if moves is None else len(moves)


def _no_solution(puzzle: Puzzle) -> Mark:
    shortest = _distance(puzzle)
    verdict: Verdict = "shortest" if shortest is None else "unfinished"
    reason = Message("mark_rightly_unsolvable" if shortest is None else "mark_is_solvable")
    return {"verdict": verdict, "reason": reason, "moves": "", "shortest": shortest, "fault_at": None}


def _best_walk(puzzle: Puzzle, readings: list[MovesReading]) -> Walk:
    """Chooses the reading to mark: the shortest one that reaches the goal.

    If none does, it is the first likely reading that is legal, or else the first likely reading.
    """
    walks = [Walk(reading, _follow(puzzle, reading.steps)) for reading in readings]
    if arrived := [walk for walk in walks if walk.is_legal and walk.boards[-1] == puzzle.goal]:
        return min(arrived, key=lambda walk: (len(walk.boards), not walk.reading.likely))
    if not (likely := [walk for walk in walks if walk.reading.likely]):
        raise InputError("moves", "only_a_length" if len(walks) == 1 else "unclear_numbers")
    return min(likely, key=lambda walk: not walk.is_legal)


def _follow(puzzle: Puzzle, steps: list[Step]) -> list[Board]:
    boards = [puzzle.start]
    for direction, tile, board in steps:
        blank = boards[-1].index(0)
        for move, after in successors(puzzle.shape, boards[-1]):
            if direction in (None, move) and tile in (None, after[blank]) and board in (None, after):
                boards.append(after)
                break
        else:
            break
    return boards


def _mark(puzzle: Puzzle, walk: Walk) -> Mark:
    shape, _, goal = puzzle
    boards, shortest = walk.boards, _distance(puzzle)
    made, moves = len(boards) - 1, moves_along(shape, boards)

    def mark(verdict: Verdict, *said: Message, fault_at: int | None = None) -> Mark:
        reason = sentences(*said, *_how_read(walk, moves))
        return {"verdict": verdict, "reason": reason, "moves": moves, "shortest": shortest, "fault_at": fault_at}

    if not walk.is_legal:
        return mark("illegal", _why_illegal(puzzle, walk), fault_at=made + 1)
    if shortest is None:
        return mark("unfinished", Message("mark_unsolvable"))
    if boards[-1] == goal and made == shortest:
        return mark("shortest", Message("mark_shortest", length=made))
    if not made:
        return mark("unfinished", Message("mark_no_moves"))
    astray = _first_wasted_move(puzzle, boards, shortest)
    detail = (
        Message("mark_astray", at=astray, move=moves[astray - 1])
        if astray
        else Message("mark_on_course", left=shortest - made)
    )
    if boards[-1] == goal:
        return mark("longer", Message("mark_longer", length=made, shortest=shortest), detail, fault_at=astray)
    return mark("unfinished", Message("mark_unfinished", length=made), detail, fault_at=astray)


def _how_read(walk: Walk, moves: str) -> list[Message]:
    steps, how, _ = walk.reading
    if not steps:
        return []
    if how == "boards":
        return [Message("read_boards", count=len(steps), moves=excerpt(moves, 80) or "–")]
    if how == "tiles":
        return [Message("read_tiles", tiles=excerpt(" ".join(str(step.tile) for step in steps[:80]), 80))]
    read = Message("read_moves", moves=excerpt("".join(step.direction or "" for step in steps[:81]), 80))
    return [read] if how == "moves" else [Message("mark_by_tiles"), read]


def _why_illegal(puzzle: Puzzle, walk: Walk) -> Message:
    at, board = len(walk.boards), walk.boards[-1]
    direction, tile, after = walk.reading.steps[at - 1]
    if after:
        return Message("mark_far_board", at=at)
    if tile is None:
        return Message("mark_off_board", at=at, move=direction)
    is_near = any(child[board.index(0)] == tile for _, child in successors(puzzle.shape, board))
    return (
        Message("mark_wrong_way", at=at, tile=tile, move=opposite(direction or ""))
        if is_near
        else Message("mark_far_tile", at=at, tile=tile)
    )


def _first_wasted_move(puzzle: Puzzle, boards: list[Board], shortest: int) -> int | None:
    """The number of the first move that leaves every shortest path.

    The moves made plus the moves still needed never decreases, so binary search finds the first increase.
    """

    def is_astray(made: int) -> bool:
        return made + (_distance(puzzle._replace(start=boards[made])) or 0) > shortest

    candidates = range(min(len(boards), shortest + 2))
    first = bisect_left(candidates, True, lo=1, key=is_astray)
    return first if first < len(candidates) else None
