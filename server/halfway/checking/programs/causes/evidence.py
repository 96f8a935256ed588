"""Finds the sets of bugs that explain a program's answers, and describes them for the student."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import Literal, NamedTuple

from halfway.checking.bugs import BUGS
from halfway.checking.judges import Judge
from halfway.checking.programs.cases import Case
from halfway.checking.programs.causes.probes import screening_boards
from halfway.checking.programs.causes.suspects import (
    LUCKY_DFS_DISTANCE,
    MISSING,
    RIGHT_SUMS,
    SEARCH_BUGS,
    Bugs,
    Suspect,
    approximate_suspects,
    bug_sets,
    fails_inversion_test,
    suspects,
    wrapped_distances,
)
from halfway.messages import Message, sentences
from halfway.search.pacing import paced

EDGE_BUGS = ("solved", "no_end", "slow")
"""Bugs that show on only one kind of board. Any suspect may have these in addition to its search bugs."""
KNOWN_BUGS = (*SEARCH_BUGS, *EDGE_BUGS)
FAR = LUCKY_DFS_DISTANCE
"""Within this many moves of the goal, a hang or a crash is not attributed to a slow search."""

Result = int | Literal["crash", "hang", "nothing", "illegal", "other"]
"""The length that a program printed (-1 for no solution), or what happened instead."""


class Observation(NamedTuple):
    """What the student's program did with one case."""

    case: Case
    result: Result

    @property
    def is_right(self) -> bool:
        return self.result == self.case.distance


class Diagnosis(NamedTuple):
    cause: Message
    lessons: list[str]


def fitting(judge: Judge, candidates: Iterable[Suspect], seen: Sequence[Observation]) -> Iterator[tuple[Suspect, Bugs]]:
    """Yields each suspect that could have given these results, with all the bugs that it would need."""
    # Boards near the goal are the quickest to search, and they rule out most suspects.
    ordered = sorted(seen, key=lambda each: each.case.hardness)
    for suspect in paced(candidates):
        bugs = _bugs_needed(judge, suspect, ordered)
        if bugs is not None and _depth_bug_is_visible(judge, suspect):
            yield suspect, bugs


def _bugs_needed(judge: Judge, suspect: Suspect, seen: Sequence[Observation]) -> Bugs | None:
    bugs = suspect.bugs
    for observation in seen:
        if _could_give(judge, suspect, observation):
            continue
        if not (bug := _edge_bug(observation)):
            return None
        bugs |= {bug}
    # A search that is too slow for far boards cannot finish an unsolvable one either.
    return bugs - {"no_end"} if "slow" in bugs else bugs


def _depth_bug_is_visible(judge: Judge, suspect: Suspect) -> bool:
    """Whether the suspect's way of adding depths ever changes an answer. Some loops only ever meet at equal depths."""
    if suspect.sums == RIGHT_SUMS:
        return True
    fixed = suspect._replace(sums=RIGHT_SUMS)
    return any(suspect.answers(case) != fixed.answers(case) for case in screening_boards(judge))


def _could_give(judge: Judge, suspect: Suspect, observation: Observation) -> bool:
    case, result = observation
    if case.distance < 0:
        if "parity" in suspect.bugs and not fails_inversion_test(case):
            return result in ("hang", "crash")
        return result == -1
    if result == "illegal":
        return suspect.moves.wraps and (case.distance > FAR or wrapped_distances(case)[0] < case.distance)
    answers = suspect.answers(case)
    if result == "nothing":
        return -1 in answers
    if judge.accepts == "any path" and observation.is_right:
        return max(answers) >= case.distance
    return isinstance(result, int) and result in answers


def _edge_bug(observation: Observation) -> str | None:
    case, result = observation
    if case.distance < 0:
        return "no_end"
    if case.distance == 0 and result in (-1, 2, "nothing"):
        return "solved"
    if case.distance > FAR and result in ("hang", "crash"):
        return "slow"
    return None


def explanations(judge: Judge, seen: Sequence[Observation]) -> list[Bugs]:
    """Returns the smallest sets of bugs that account for every result. That is the empty set if all are right."""
    if all(observation.is_right for observation in seen):
        return [frozenset()]
    results = {observation.result for observation in seen if observation.case.distance > 0}
    if len(results) < 2 or not any(isinstance(result, int) for result in results):
        return []  # Nothing shows that the program reads the board and searches.
    for variations in suspects, approximate_suspects:
        found: list[Bugs] = []
        for bugs in bug_sets(judge):
            if all(len(bugs) <= len(other) for other in found):
                found += _first_fit(judge, variations(bugs), seen)
        if found:
            fewest = min(map(len, found))
            return [bugs for bugs in found if len(bugs) == fewest]
    return []


def _first_fit(judge: Judge, candidates: list[Suspect], seen: Sequence[Observation]) -> list[Bugs]:
    for _, bugs in fitting(judge, candidates, seen):
        return [bugs]
    return []


def diagnosis_of(found: Sequence[Bugs]) -> Diagnosis | None:
    """Puts the result of `explanations` into words."""
    if not any(found):
        return None
    causes = [sentences(*map(cause_of, in_order(bugs))) for bugs in found]
    if len(found) > 1:
        joined = reduce(lambda first, second: Message("cause_otherwise", first=first, second=second), causes)
        cause = Message("cause_either", causes=joined)
    elif len(found[0]) > 1:
        cause = Message("cause_several", count=len(found[0]), causes=causes[0])
    else:
        cause = causes[0]
    return Diagnosis(cause, [bug for bug in in_order(frozenset().union(*found)) if bug in BUGS])


def in_order(bugs: Bugs) -> list[str]:
    return [bug for bug in KNOWN_BUGS if bug in bugs]


def title_of(bug: str) -> Message:
    return Message("bug_missing" if bug in MISSING else f"bug_{bug}")


def cause_of(bug: str) -> Message:
    return Message("cause_missing", move=bug[-1]) if bug in MISSING else Message(f"cause_{bug}")
