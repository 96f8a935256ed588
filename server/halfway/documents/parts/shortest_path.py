"""A path with the fewest edges. Any such path is right, whichever search the question shows."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from halfway.documents.parts.base import PartMark, right, shown, wrong
from halfway.documents.parts.path import ReturnedPath
from halfway.documents.worked_search import WorkedSearch
from halfway.messages import InputError, Message
from halfway.search.planning.options import Options
from halfway.search.planning.plan import plan
from halfway.spaces.tiles.space import Tiles

MOST_STATES = 50_000
"""The budget for finding the key. It is enough for any 8-puzzle."""


class ShortestPath(ReturnedPath):
    name = "shortest-path"
    needs = "problem"

    @cached_property
    def key(self) -> list[str]:
        space = self.subject.plan.space
        if space.ruled_out():
            raise InputError("parts", "question_has_no_path")
        algorithm = "bidirectional" if isinstance(space, Tiles) else "bfs"
        worked_search = WorkedSearch(plan(space, Options(algorithm, max_states=MOST_STATES)), MOST_STATES)
        if not worked_search.is_whole:
            raise InputError("parts", "shortest_path_is_too_far", limit=MOST_STATES)
        return [*map(space.text, worked_search.returned_path().states)]

    def grade(self, values: Sequence[str]) -> PartMark:
        space = self.subject.plan.space
        start, is_goal = space.text(space.start), space.goal_test()
        if not values or values[0] != start:
            is_backwards = len(values) > 1 and values[-1] == start
            return wrong(
                "path_backwards" if is_backwards else "path_start", Message("path_begins_at", state=shown(start))
            )

        state = space.start
        for name, next_name in pairwise(values):
            children = {space.text(child): child for _, child, _ in space.successors(state)}
            if next_name not in children:
                return wrong("missing_edge", Message("path_has_no_edge", state=shown(name), child=shown(next_name)))
            state = children[next_name]
        edges = len(values) - 1
        if not is_goal(state):
            if any(space.text(goal) in values for goal in space.goals):
                return wrong("path_past_goal", Message("path_goes_on"))
            return wrong("path_unfinished", Message("path_ends_elsewhere", state=shown(values[-1])))
        if len(values) > len(self.key):
            return wrong("path_not_shortest", Message("path_is_not_shortest", edges=edges))
        return right(Message("path_is_shortest", edges=edges))
