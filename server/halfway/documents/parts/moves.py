"""A board's moves. Any shortest solution is right, whichever search the question shows."""

from functools import cached_property
from typing import Any

from halfway.checking.answers import readings_of
from halfway.checking.grading import grade
from halfway.documents.parts.base import Kind, PartMark, RunCode, right, wrong
from halfway.documents.parts.reading import Reading, text_of
from halfway.messages import InputError, Message
from halfway.spaces.tiles.board import Puzzle, write
from halfway.spaces.tiles.distances import TooFar, shortest_moves
from halfway.spaces.tiles.space import Tiles

NO_SOLUTION = "no solution"


class MovesPart(Kind):
    name = "moves"
    widget = "moves"
    needs = "board"

    @cached_property
    def puzzle(self) -> Puzzle:
        space = self.subject.plan.space
        if not isinstance(space, Tiles):
            raise InputError("parts", "part_needs_a_board")
        return space.puzzle

    def check(self) -> None:
        """Checks that the puzzle can be read. It is not solved until the key is needed, since that can be slow."""
        _ = self.puzzle

    @cached_property
    def key(self) -> str | None:
        try:
            moves = shortest_moves(self.puzzle)
        except TooFar:
            return None
        return NO_SOLUTION if moves is None else moves

    def parse(self, given: Any) -> Reading:
        readings = readings_of(text_of(given), self.puzzle)
        if readings is None:
            return Reading([], NO_SOLUTION)
        likely = next((reading for reading in readings if reading.likely), readings[0])
        steps = [
            write(self.puzzle.shape, step.board) if step.board else step.direction or str(step.tile)
            for step in likely.steps
        ]
        return Reading(steps if likely.how == "moves" else [], ", ".join(steps))

    def mark_blank(self) -> PartMark:
        """Marks a blank answer, which is correct only if the board is already solved."""
        mark = self.mark_answer("", None)
        return mark if mark.is_right else PartMark("blank", mark.reason, verdict=mark.verdict)

    def mark_answer(self, given: Any, run_code: RunCode | None) -> PartMark:
        """Marks a list of moves with the puzzle's grader. The grader's reason already says how the answer was read."""
        graded = grade(self.puzzle, text_of(given))
        verdict, reason = graded["verdict"], graded["reason"]
        if verdict == "unreadable":
            return PartMark("unreadable", reason)
        if verdict == "shortest":
            mark = right(reason)
        elif reason.code == "mark_is_solvable":
            mark = wrong("called_unsolvable", reason)
        else:
            mark = wrong(f"moves_{verdict}", reason)
        # The grader returns only the legal moves, so for an illegal answer its list is incomplete.
        read = graded["moves"] if graded["moves"] and verdict != "illegal" else self.parse(given).text
        return mark._replace(verdict=verdict, read=read)

    def hint(self) -> Message:
        return Message("hint_moves")
