"""The known bugs, and the suspects: simulated programs that have none, one or two of those bugs.

What a bug does to an answer depends on details that are not bugs, such as the order of moves and how the two sides of a
search take turns. So each set of bugs has a suspect for every such variation.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations, permutations, product
from random import Random
from typing import NamedTuple

from halfway.checking.judges import Judge
from halfway.checking.programs.cases import NEAR, Case, astar_traps
from halfway.checking.programs.causes.searches import (
    GOAL,
    START,
    Loop,
    ModelMeeting,
    ModelMoves,
    bidirectional,
    breadth_first,
)
from halfway.spaces.tiles.board import MOVES
from halfway.spaces.tiles.budget import SMALL_CELLS
from halfway.spaces.tiles.parity import inversions

Bugs = frozenset[str]

MISSING = tuple(f"missing_{move}" for move in MOVES)
SEARCH_BUGS = ("roots", "depth", "cells", "wrap", *MISSING, "too_many", "too_few", "blank", "early", "stack", "parity")
"""A suspect has at most two of these. `evidence` adds the bugs that show on only one kind of board."""
_LENGTH_ONLY = {"roots", "depth", "too_many", "too_few", "blank", "early", "stack"}
"""The bugs that affect only the length, which a judge that accepts any path cannot detect."""
_ALGORITHM = {"roots": "both ends", "depth": "both ends", "cells": "bfs", "stack": "dfs", "blank": "a*", "early": "a*"}
"""The bugs that only one algorithm can have."""

MAX_SIMULATED_LENGTH = 12
"""The longest path on which a bidirectional search is simulated.

Beyond it, the sides may meet anywhere near the middle.
"""
LUCKY_DFS_DISTANCE = 8
"""Within this distance, a depth-first search may find a short path by luck."""
ENDLESS = 10**9

_SUMS: dict[str, Callable[[ModelMeeting], int]] = {
    "both": lambda meeting: meeting.own + meeting.other,
    "own twice": lambda meeting: 2 * meeting.own,
    "other twice": lambda meeting: 2 * meeting.other,
    "parent twice": lambda meeting: 2 * meeting.own - 1,
    # C++'s map gives 0 for a board that this side has not stored yet.
    "own and 0": lambda meeting: meeting.own,
}
RIGHT_SUMS = ("both", "both")
_DEPTH_SUMS = [
    *(("both", wrong) for wrong in _SUMS if wrong != "both"),
    *((wrong, wrong) for wrong in _SUMS if wrong != "both"),
    ("own twice", "both"),
    ("other twice", "both"),
    ("other twice", "own twice"),
    ("own twice", "other twice"),
]
"""The wrong ways to add the two depths, for the start's half of the loop and for the goal's half.

The goal's half is usually a copy of the start's, so most mistakes are in the copy or in both halves.
"""


class Suspect(NamedTuple):
    """A model of a student's program: a set of bugs, and one choice for each detail that affects its answers."""

    bugs: Bugs
    moves: ModelMoves = ModelMoves()
    loop: Loop | None = None
    """None for a search from one end."""
    sums: tuple[str, str] = RIGHT_SUMS
    """How the length is computed when the start's side finds the meeting, and when the goal's side finds it."""
    marks: str = "boards"
    is_vague: bool = False
    """Whether this suspect stands for any bidirectional loop, including those that `Loop` cannot describe."""

    def answers(self, case: Case) -> Sequence[int]:
        """Returns every length that this suspect could print for `case`, likeliest first, with -1 for no solution."""
        if case.distance < 0 or ("parity" in self.bugs and fails_inversion_test(case)):
            return [-1]
        extra = 1 if "too_many" in self.bugs else -1 if "too_few" in self.bugs else 0
        if case.distance == 0:
            return self._when_solved(extra)
        if "stack" in self.bugs:
            return range((3 if case.distance > LUCKY_DFS_DISTANCE else 1) * case.distance + extra, ENDLESS, 2)
        lengths = self._from_both_ends(case, self.loop) if self.loop else self._from_one_end(case)
        return [length if length < 0 else length + extra for length in lengths]

    def _when_solved(self, extra: int) -> list[int]:
        """The possible answers when the start is the goal.

        Many programs answer 0 before they search. The others, if they leave their roots unmarked, meet one move away.
        """
        if "roots" not in self.bugs:
            return [0, extra]
        return [0, extra, *(_SUMS[name](ModelMeeting(GOAL, 1, 1)) + extra for name in self.sums)]

    def _from_one_end(self, case: Case) -> Sequence[int]:
        if self.marks != "boards" or len(self.moves.order) < len(MOVES):
            return [breadth_first(case.puzzle, self.moves, self.marks)]
        if self.moves.wraps:
            return wrapped_distances(case)
        if not self.bugs & {"blank", "early"} or case.distance <= NEAR:
            return [case.distance]
        # Whether a faulty A* takes a detour depends on its tie-breaking, except on a board chosen to expose the bug.
        detours = [case.distance + 2, case.distance + 4]
        if isolates_blank_bug(case):
            return detours if "blank" in self.bugs else [case.distance]
        return [case.distance, *detours]

    def _from_both_ends(self, case: Case, loop: Loop) -> Sequence[int]:
        lengths = wrapped_distances(case) if self.moves.wraps else [case.distance]
        is_small = len(self.moves.order) < len(MOVES) or max(lengths) <= MAX_SIMULATED_LENGTH
        if is_small and not self.is_vague:
            meeting = bidirectional(case.puzzle, self.moves, loop)
            return [_SUMS[self.sums[meeting.finder]](meeting) if meeting else -1]
        if not loop.marks_roots and max(lengths) <= 2:
            lengths = [3] if max(lengths) == 1 else [2, 4]
        return [
            _SUMS[self.sums[finder]](ModelMeeting(finder, own, length - own))
            for length in lengths
            for own in range(max(0, length // 2 - 2), min(length, length // 2 + 3) + 1)
            for finder in (START, GOAL)
        ]


def fails_inversion_test(case: Case) -> bool:
    """Whether counting inversions alone, without the blank's row, calls the board unsolvable."""
    return (inversions(case.puzzle.start) - inversions(case.puzzle.goal)) % 2 == 1


def isolates_blank_bug(case: Case) -> bool:
    """Whether this board tells an A* that counts the blank from one that marks states early, however ties are broken.

    No such board is known for a goal with the blank in the middle.
    """
    shape, _, goal = case.puzzle
    return [case] == astar_traps(shape, goal)[:1] and goal.index(0) != shape.cells // 2


def wrapped_distances(case: Case) -> Sequence[int]:
    """Returns the possible solution lengths if the blank can wrap around rows.

    That is one exact length, or every length up to the true distance if the search would take too long.
    """
    if case.puzzle.shape.cells > SMALL_CELLS and case.distance > MAX_SIMULATED_LENGTH:
        return range(case.distance, 0, -1)
    meeting = bidirectional(case.puzzle, ModelMoves(wraps=True), Loop())
    return [meeting.own + meeting.other if meeting else -1]


def bug_sets(judge: Judge) -> list[Bugs]:
    """Returns the sets of at most two bugs that this judge's answers can show, the empty set first."""
    names = [name for name in SEARCH_BUGS if judge.accepts != "any path" or name not in _LENGTH_ONLY]
    if judge.shape.cols % 2:
        names.remove("parity")
    return [frozenset(bugs) for size in range(3) for bugs in combinations(names, size) if _can_be_combined(set(bugs))]


def _can_be_combined(bugs: set[str]) -> bool:
    if len(bugs) < 2:
        return True
    if bugs <= {*MISSING} or bugs == {"too_many", "too_few"}:
        return False
    if "wrap" in bugs and bugs & {*MISSING}:
        return False  # Wrapping replaces the missing move with detours that take too long to simulate.
    if bugs & {"blank", "early", "stack"}:
        # These bugs allow so many answers that the only second bug that can be detected is a miscount.
        return bool(bugs & {"too_many", "too_few"})
    return len({_ALGORITHM[bug] for bug in bugs if bug in _ALGORITHM}) < 2


@cache
def suspects(bugs: Bugs) -> list[Suspect]:
    """Returns every variation of a program with these bugs, shuffled so that the first few are a fair sample."""
    made = "".join(move for move in MOVES if f"missing_{move}" not in bugs)
    orders = [ModelMoves("".join(order), "wrap" in bugs) for order in permutations(made)]
    found: list[Suspect] = []
    if "cells" in bugs:
        found += [Suspect(bugs, orders[0], marks="path"), *(Suspect(bugs, moves, marks="cells") for moves in orders)]
    elif not bugs & {"roots", "depth"}:
        found.append(Suspect(bugs, orders[0]))
    # With a move missing, the goal's side cannot undo every move of the start's side, so BFS and bidirectional BFS can
    # give different answers.
    if bugs & {"roots", "depth"} or (made != MOVES and "cells" not in bugs):
        for loop, sums in product(_loops(bugs), _sums(bugs)):
            found += [Suspect(bugs, moves, loop, sums) for moves in (orders[:1] if loop.by_layer else orders)]
    Random(1).shuffle(found)
    return found


def approximate_suspects(bugs: Bugs) -> list[Suspect]:
    """Returns approximate models, for the bidirectional programs that no model in `suspects` matches."""
    if not bugs & {"roots", "depth"} or bugs & {*MISSING}:
        return []
    moves, loop = ModelMoves(wraps="wrap" in bugs), Loop(marks_roots="roots" not in bugs)
    return [Suspect(bugs, moves, loop, sums, is_vague=True) for sums in _sums(bugs)]


def _sums(bugs: Bugs) -> list[tuple[str, str]]:
    return _DEPTH_SUMS if "depth" in bugs else [RIGHT_SUMS]


def _loops(bugs: Bugs) -> Iterator[Loop]:
    either = (False, True)
    for by_layer, smaller_first, first, on_removal in product(either, either, (START, GOAL), either):
        # A search that tests on removal finds its root in the other side's table, so it need not mark the roots.
        if not (on_removal and "roots" in bugs):
            yield Loop(by_layer, smaller_first, first, on_removal, marks_roots="roots" not in bugs)
