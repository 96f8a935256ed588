"""The likely cause of a program's wrong answers. A cause is named only if it accounts for all of them."""

from typing import NamedTuple

from halfway.messages import Message
from halfway.spaces.tiles.board import MOVES
from halfway.spaces.tiles.parity import inversions
from halfway.spaces.tiles.space import Tiles
from halfway.teaching.bugs import BUGS, Variant
from halfway.teaching.checking.programs.cases import NEAR, solution
from halfway.teaching.checking.programs.outputs import Trial


class Diagnosis(NamedTuple):
    cause: Message
    lesson: str | None = None


def diagnose(trials: list[Trial]) -> Diagnosis | None:
    wrong = [trial for trial in trials if trial.fault]
    solvable = [trial for trial in trials if trial.case.distance >= 0 and not trial.doubt]
    if not wrong:
        return None
    if any(trial.ending == "hang" for trial in wrong):
        return _why_slow(trials, wrong)
    if any(trial.length in (None, trial.case.distance) for trial in wrong):  # Or only its form is wrong.
        return None
    # Each wrong answer to a board that has a solution: its true distance, and what came.
    pairs = [(trial.case.distance, trial.length or 0) for trial in wrong if trial.case.distance >= 0]
    if not pairs:
        return None
    if all(got == -1 for _, got in pairs) and all(map(_is_like_parity, solvable)):
        return Diagnosis(Message("cause_parity"), "parity")
    if all(trial.length == Variant(BUGS["cells"], Tiles(trial.case.puzzle)).answer() for trial in solvable):
        return Diagnosis(Message("cause_cells"), "cells")
    if move := _missing_move(solvable):
        return Diagnosis(Message("cause_missing_move", move=move))
    if len(pairs) < len(wrong) or any(got < 0 for _, got in pairs):
        return None
    if all(distance <= 1 and got == distance + 2 for distance, got in pairs) and len(solvable) > 2 * len(pairs):
        return Diagnosis(Message("cause_roots"), "roots")
    is_all_even = all((trial.length or 0) % 2 == 0 for trial in solvable)
    if is_all_even and all(abs(got - distance) <= 4 or got == 2 * distance for distance, got in pairs):
        has_right = any(not trial.fault and trial.case.distance > 0 for trial in solvable)
        if has_right or all(got == 2 * distance for distance, got in pairs):
            return Diagnosis(Message("cause_depth"), "depth")
    if len(pairs) >= len(solvable) - 1 > 0 and all(got == distance + 1 for distance, got in pairs):
        return Diagnosis(Message("cause_off_by_one"))
    if any(got < distance or (got - distance) % 2 for distance, got in pairs):
        return None
    if all(distance > NEAR and got == distance + 2 for distance, got in pairs) and 2 * len(pairs) < len(solvable):
        return Diagnosis(Message("cause_blank"), "blank")
    if 2 * sum(got > 10 * distance for distance, got in pairs) > len(pairs):
        return Diagnosis(Message("cause_stack"))
    return None


def _why_slow(trials: list[Trial], wrong: list[Trial]) -> Diagnosis | None:
    if any(trial.ending != "hang" for trial in wrong) or len(wrong) == len(trials):
        return None
    if all(trial.case.distance < 0 for trial in wrong):
        return Diagnosis(Message("cause_no_end"))
    return Diagnosis(Message("cause_slow")) if all(trial.case.hardness > (False, NEAR) for trial in wrong) else None


def _is_like_parity(trial: Trial) -> bool:
    """Whether the program gave up exactly where inversions alone, without the blank's row, would."""
    _, start, goal = trial.case.puzzle
    return (trial.length == -1) == ((inversions(start) - inversions(goal)) % 2 == 1)


def _missing_move(solvable: list[Trial]) -> str | None:
    """A near board has one shortest path, so it shows which moves a program can make."""
    near = [(trial, solution(trial.case.puzzle) or "") for trial in solvable if trial.case.distance <= NEAR]
    for move in MOVES:
        if any(trial.length == -1 for trial, _ in near) and all(
            (trial.length == -1) == (move in path) for trial, path in near
        ):
            return move
    return None
