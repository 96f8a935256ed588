"""A graph with no search on it."""

from typing import Any, cast

from halfway.documents.figures.base import FigureKind
from halfway.messages import InputError
from halfway.search.problem.space import heuristic_of
from halfway.spaces.graph.space import Graph

MOST_DRAWN = 60
"""A graph with more states than this cannot be read in a scene's picture."""


def described_graph(graph: Graph, heuristic: str | None) -> dict[str, Any]:
    """Returns the nodes and edges that the page draws. Nodes have an h value only if `heuristic` is given."""
    network, estimate = graph.network, heuristic_of(graph, heuristic)
    nodes = [
        {"name": name, "at": network.positions.get(name), "h": estimate(name) if heuristic else None}
        for name in network.nodes
    ]
    edges = [link._asdict() for link in network.links]
    return {"nodes": nodes, "edges": edges, "marked": {"start": graph.start, "goals": graph.goals}}


def _depths(graph: Graph) -> list[tuple[str, int]]:
    """Returns each state that is reachable from the start, with its distance from the start in edges."""
    depths, states = {graph.start: 0}, [graph.start]
    for state in states:
        for _, neighbour, _ in graph.successors(state):
            if neighbour not in depths:
                depths[neighbour] = depths[state] + 1
                states.append(neighbour)
    return list(depths.items())


class GraphFigure(FigureKind):
    name = "graph"
    needs = "graph"
    shows = ("depths", "h")
    hides = ("depths",)

    @property
    def graph(self) -> Graph:
        return cast(Graph, self.plan.space)

    def check(self) -> None:
        super().check()
        if self.graph.size > MOST_DRAWN:
            raise InputError("figure", "figure_graph_too_large", size=self.graph.size, most=MOST_DRAWN)

    def data(self) -> dict[str, Any]:
        heuristic = None
        if "h" in self.options["show"]:
            heuristic = self.plan.options.heuristic or self.graph.usual_heuristic
        return {"graph": described_graph(self.graph, heuristic), "depths": _depths(self.graph)}
