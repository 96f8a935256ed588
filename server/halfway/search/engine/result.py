"""The keys of a result, as the API and `--json` give it. Each space adds its own for the problem and the path."""

from typing import Literal, TypedDict

from halfway.messages import Message
from halfway.search.planning.planner import Suggestion

SIDES = ("forward", "backward")


class Limit(TypedDict):
    budget: Literal["max_states", "max_seconds", "depth_limit", "dropped"]
    at_least: float | None
    """A lower bound on the cost of a solution. It is None if the space has proved that there is no solution."""
    suggestion: Suggestion | None


class Result(TypedDict):
    status: Literal["solved", "unsolvable", "limit"]
    space: str
    algorithm: str
    heuristic: str | None
    length: int | None
    cost: float | None
    optimal: bool
    expanded: int
    generated: int
    reached: int
    max_frontier: int
    max_depth: int
    layers: dict[str, list[int]]
    limit: Limit | None
    notes: list[Message]


class PathResult(Result):
    """The result in a space that writes its states as text."""

    start: str
    goal: str
    """The goal that was reached, or the first goal if none was reached."""
    goals: list[str]
    path: list[str] | None
    meeting: str | None
