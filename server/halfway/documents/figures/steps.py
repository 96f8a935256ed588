"""A small search, one expansion at a time, with its frontier."""

from functools import cached_property
from typing import Any

from halfway.documents.figures.base import FigureKind
from halfway.documents.figures.graph import MOST_DRAWN, described_graph
from halfway.documents.figures.stepping import Stepping
from halfway.search.problem.node import Node
from halfway.spaces.graph.space import Graph
from halfway.spaces.tiles.space import Tiles


class StepsFigure(FigureKind):
    name = "steps"
    shows = ("depths", "parents")
    hides = ("path", "frontier")

    @cached_property
    def stepping(self) -> Stepping:
        return Stepping(self.plan)

    def last_step(self) -> int:
        return len(self.stepping.steps) - 1

    def data(self) -> dict[str, Any]:
        """Returns the nodes, steps and outcome that the page needs to draw the search.

        Without a `graph`, the page draws the search's tree. The states are boards if `shape` is not None.
        """
        space, stepping = self.plan.space, self.stepping
        graph = shape = goal_tiles = None
        if isinstance(space, Graph) and space.size <= MOST_DRAWN:
            graph = described_graph(space, self.plan.options.heuristic)
        if isinstance(space, Tiles):
            shape = space.puzzle.shape._asdict()
            goal_tiles = list(space.puzzle.goal)
        return {
            "graph": graph,
            "shape": shape,
            "goals": [space.text(goal) for goal in space.goals],
            "goal_tiles": goal_tiles,
            "method": self._method(),
            "nodes": [self._node(node, side) for node, side in zip(stepping.nodes, stepping.sides, strict=True)],
            "steps": stepping.steps,
            "outcome": self._outcome(),
        }

    def _method(self) -> dict[str, Any]:
        algorithm, options = self.plan.algorithm, self.plan.options
        formula = algorithm.priority_formula
        return {
            "frontier": algorithm.frontier,
            "score": algorithm.score,
            "priority": None if formula == algorithm.score else formula,
            "order": self.plan.described_order(),
            "weight": options.weight,
            "depth_limit": options.depth_limit,
            "repeats": self._rule_for_repeats(),
        }

    def _rule_for_repeats(self) -> str:
        """Returns the name of the search's rule for repeated states, or "unknown".

        An algorithm that does not use the option `repeats` may still follow one of its rules.
        """
        algorithm = self.plan.algorithm
        if self.plan.options.repeats:
            return self.plan.options.repeats
        if algorithm.order is None or not algorithm.is_complete:
            return "unknown"
        if algorithm.iterative:
            return "path"
        return "reopen" if algorithm.frontier == "priority" else "first"

    def _node(self, node: Node, side: int) -> dict[str, Any]:
        space = self.plan.space
        return {
            "name": space.text(node.state),
            "tiles": list(node.state) if isinstance(space, Tiles) else None,
            "side": side,
            "parent": self.stepping.place_of(node.parent),
            "depth": node.depth,
            "g": node.g,
            "h": getattr(node, "h", None),
            "priority": getattr(node, "priority", None),
        }

    def _outcome(self) -> dict[str, Any]:
        """Returns why the search ended, with its path and cost.

        `meeting` is the place in the path at which two sides met.
        """
        ending = self.stepping.ending
        if ending.path is None:
            return {"reason": ending.reason, "path": None, "cost": None, "meeting": None}
        names = [self.plan.space.text(state) for state in ending.path.states]
        return {"reason": ending.reason, "path": names, "cost": ending.path.cost, "meeting": ending.path.meeting}
