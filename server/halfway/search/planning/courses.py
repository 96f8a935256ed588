"""The rules by which well-known courses count. A space may add its own part, such as a course's usual goal."""

from collections.abc import Mapping
from typing import NamedTuple


class Course(NamedTuple):
    goal_test: str | None = None
    ties: str | None = None
    repeats: str | None = None
    own_repeats: Mapping[str, str] = {}
    """The algorithms for which the course uses a different rule for repeated states."""
    is_alphabetical: bool = False
    """Whether children are tried in alphabetical order. Where moves have letters, those are sorted."""
    last_child_first: bool = False
    """Whether its depth-first search pushes the children in order, which leaves the last one on top."""
    lowers_keys: bool = False
    """Whether, where costs differ, ucs and astar replace a frontier node when they find a cheaper path to it."""


COURSES = {
    "columbia": Course(goal_test="expand", ties="oldest", repeats="first", lowers_keys=True),
    "cs188": Course(goal_test="expand", ties="oldest", repeats="closed", last_child_first=True),
    "aima": Course(ties="oldest"),
    "mit": Course(
        goal_test="expand", ties="oldest", repeats="path", own_repeats={"astar": "closed"}, is_alphabetical=True
    ),
}
