"""A graph for the page: its nodes and edges to draw, and where its heuristic goes wrong."""

from contextlib import suppress
from typing import Any

from halfway.messages import InputError
from halfway.search.engine.presenter import Presenter, presenter_of
from halfway.search.planning.options import Options
from halfway.search.problem.space import Statement
from halfway.spaces.graph.space import DISTANCES, Graph, GraphPlanner

MAP_NODES, MAP_EDGES = 200, 1000
"""The most nodes and edges that the page draws as a map."""


class GraphPresenter(Presenter[Graph]):
    @classmethod
    def outline(cls, statement: Statement, heuristic: str | None) -> dict[str, Any]:
        network = Graph.network_of(statement)
        outline: dict[str, Any] = {"size": len(network.nodes), "edge_count": len(network.links), "audit": None}
        outline["built_in"] = Graph.built_in(str(statement.text)[:100].strip().lower())
        if len(network.nodes) <= MAP_NODES and len(network.links) <= MAP_EDGES:
            outline |= {
                "nodes": [
                    {"name": name, "h": network.h.get(name), "at": network.positions.get(name)}
                    for name in network.nodes
                ],
                "edges": [link._asdict() for link in network.links],
                "marked": {"start": network.start, "goals": network.goals},
            }
        with suppress(InputError):
            graph, heuristic = Graph.over(network, statement), heuristic or "given"
            GraphPlanner(graph).check(Options(heuristic=heuristic))
            if heuristic in DISTANCES or (heuristic == "given" and network.h):
                outline["audit"] = _described_audit(graph, heuristic)
        return outline


presenter_of.register(Graph, GraphPresenter)


def _described_audit(graph: Graph, heuristic: str) -> dict[str, Any]:
    found, h = graph.audit(heuristic), graph.heuristic(heuristic, backward=False)
    return {
        "quality": found.quality,
        "h": [[name, h(name)] for name in graph.network.nodes] if graph.size <= MAP_NODES else [],
        "overestimates": [[name, h(name), cost] for name, cost in found.overestimates.items()][:MAP_NODES],
        "drops": [
            [origin, target, h(origin), h(target), next(c for _, to, c in graph.successors(origin) if to == target)]
            for origin, target in found.drops[:MAP_EDGES]
        ],
    }
