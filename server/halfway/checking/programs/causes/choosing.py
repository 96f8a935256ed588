"""Chooses the next board to ask a student about: the one that best separates the bugs that still fit."""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import islice

from halfway.checking.judges import Judge
from halfway.checking.programs.cases import Case
from halfway.checking.programs.causes.evidence import Observation, fitting
from halfway.checking.programs.causes.probes import edge_boards, near_boards, screening_boards
from halfway.checking.programs.causes.suspects import Bugs, Suspect, approximate_suspects, bug_sets, suspects

MAX_BOARDS = 8
"""The most boards to ask about once a program has given a wrong answer. Ruling out every bug takes one more."""
SAMPLE = 24
"""How many suspects (simulated programs) with each set of bugs are run when the next board is chosen."""
WEIGHTS = (30, 10, 1)
"""The weights of a suspect with no bug, one bug and two bugs, when the next board is chosen."""


@lru_cache(maxsize=64)
def still_fitting(judge: Judge, seen: tuple[Observation, ...]) -> dict[Bugs, list[Suspect]]:
    """Returns a sample of the suspects that fit, for each set of bugs that has any."""
    for variations in suspects, approximate_suspects:
        found = {}
        for bugs in bug_sets(judge):
            fits = (suspect for suspect, _ in fitting(judge, variations(bugs), seen))
            if sample := list(islice(fits, SAMPLE)):
                found[bugs] = sample
        if found:
            return found
    return {}


def next_board(judge: Judge, seen: tuple[Observation, ...]) -> Case | None:
    """The next board to ask about, or None if no known bug fits or no remaining board could tell more."""
    remaining, asked = still_fitting(judge, seen), {observation.case for observation in seen}
    if all(observation.is_right for observation in seen):
        near = screening_boards(judge)
    elif not remaining or len(seen) >= MAX_BOARDS:
        return None
    elif len(seen) == MAX_BOARDS - 1 and any("blank" in bugs for bugs in remaining):
        # Only a board far from the goal can show the `blank` bug, and this is the last board to be asked about.
        near = []
    else:
        near = near_boards(judge)
    scores = {case: _separation(judge, case, remaining) for case in near if case not in asked}
    best = max(scores, key=scores.__getitem__, default=None)
    if best and scores[best] > 0:
        return best
    return next((case for case in edge_boards(judge) if case not in asked), None)


def _separation(judge: Judge, case: Case, remaining: dict[Bugs, list[Suspect]]) -> int:
    """Adds up the weight of the pairs of suspects that have different bugs and would answer this board differently."""
    shares: dict[Bugs, Counter[int]] = defaultdict(Counter)
    for bugs, sample in remaining.items():
        for suspect in sample:
            answer = suspect.answers(case)[0]
            if judge.accepts == "any path":
                answer = min(answer, case.distance)
            shares[bugs][answer] += WEIGHTS[len(bugs)] * 1000 // len(sample)
    everyone = sum(shares.values(), Counter[int]())
    return _pairs_apart(everyone) - sum(map(_pairs_apart, shares.values()))


def _pairs_apart(weights: Counter[int]) -> int:
    return weights.total() ** 2 - sum(weight**2 for weight in weights.values())
