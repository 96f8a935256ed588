"""Which method suits a puzzle: the one that `auto` runs, and the one to try after a budget is reached."""

from math import ceil

from halfway.messages import InputError
from halfway.search.engine.recorder import Recorder
from halfway.search.engine.run import finish
from halfway.search.planning.algorithms import ALGORITHMS
from halfway.search.planning.options import Options
from halfway.search.planning.plan import plan
from halfway.search.planning.planner import Planner, Suggestion, planner_of
from halfway.search.problem.space import OWN, quality_of
from halfway.spaces.tiles.board import Shape
from halfway.spaces.tiles.budget import KERNEL_CELLS, PACKED_STATES, SMALL_CELLS, has_numba, is_packed
from halfway.spaces.tiles.heuristics import manhattan
from halfway.spaces.tiles.space import Tiles

EASY_STATES = 3_000
"""A puzzle that linear conflict solves within this many states is not worth loading a pattern database for."""

FAR = 40
"""Above 16 cells, a shortest path is usually out of reach if the Manhattan distance is more than this."""

MAX_WEIGHT = 40
"""Above this weight A* behaves like greedy search, so a higher weight does not help."""


def best_method(shape: Shape) -> dict[str, str]:
    """Returns the method that is most likely to find a shortest path on a board of this size."""
    if shape.cells <= SMALL_CELLS:
        return {"algorithm": "bidirectional"}
    heuristic = "pattern-database" if shape.cells <= KERNEL_CELLS and has_numba() else "linear-conflict"
    return {"algorithm": "idastar", "heuristic": heuristic}


class TilesPlanner(Planner[Tiles]):
    def automatic(self, options: Options) -> Options:
        """Chooses from the puzzle alone, never from what is cached, so that a request always gives the same counts."""
        if options.heuristic == OWN and quality_of(self.space, OWN) == "neither":
            return self.automatic(options._replace(heuristic=None))
        if options.heuristic:
            return options._replace(algorithm="idastar")
        if self.space.ruled_out():
            return options._replace(algorithm="bidirectional")
        method = best_method(self.space.puzzle.shape)
        best = options._replace(algorithm=method["algorithm"], heuristic=method.get("heuristic"))
        if best.heuristic != "pattern-database":
            return best
        trial = plan(self.space, Options("idastar", "linear-conflict", options.order, max_states=EASY_STATES))
        is_easy = finish(trial, engine=Recorder(trial))["status"] == "solved"
        return best._replace(heuristic="linear-conflict") if is_easy else best

    def suggestion(self, options: Options) -> Suggestion | None:
        """Suggests the best optimal method if it is untried and could succeed, and otherwise a weighted search."""
        shape, start, goal = self.space.puzzle
        method = best_method(shape)
        tried = (options.algorithm, options.heuristic) == (method["algorithm"], method.get("heuristic"))
        is_far = method.get("heuristic") == "linear-conflict" and manhattan(shape, goal)(start) > FAR
        if not tried and not is_far and options.weight == 1:
            return {**method}
        weight = quick_weight(shape)
        if options.algorithm == "astar" and options.heuristic == "linear-conflict" and options.repeats == "closed":
            weight = max(weight, 2 * options.weight)
            # If even a weighted search does not fit a limit of the user's own, it is the limit that should change.
            if weight > MAX_WEIGHT or options.max_states:
                return None
        # Reopening would cost many expansions and gain no better bound, since linear conflict is consistent.
        return {"algorithm": "astar", "heuristic": "linear-conflict", "weight": weight, "repeats": "closed"}

    def check(self, options: Options) -> None:
        if options.heuristic == "pattern-database" and self.space.puzzle.shape.cells > KERNEL_CELLS:
            raise InputError("heuristic", "tables_too_large", shape=self.space.puzzle.shape)
        if options.heuristic == "pattern-database" and not has_numba():
            raise InputError("heuristic", "tables_need_numba")

    def default_states(self, options: Options) -> int:
        is_compact = is_packed(self.space.puzzle.shape, ALGORITHMS[options.algorithm], options)
        return PACKED_STATES if is_compact else super().default_states(options)

    def sharpen(self, bound: float) -> int:
        """Rounds a lower bound up. Every solution's length has the same parity as the Manhattan distance."""
        shape, start, goal = self.space.puzzle
        distance, moves = manhattan(shape, goal)(start), ceil(round(bound, 6))
        return max(distance, moves + (moves - distance) % 2)


planner_of.register(Tiles, TilesPlanner)


def quick_weight(shape: Shape) -> float:
    """A weight with which A* finds a path within seconds. docs/performance.md has the measurements."""
    return 2 if shape.cells <= KERNEL_CELLS else 5 if shape.cells <= 25 else 10
