"""Spaces and algorithms that the product has never heard of. `python -m tests.toys` is `halfway` with them all.

Hanoi and the narrow search are taken from the recipes in docs/extending.md, so those must work as printed.
"""

import json
import linecache
import re
from pathlib import Path

import halfway.spaces
from halfway.search.forms.bidirectional import bidirectional_by_node
from halfway.search.forms.frontiers import Queue
from halfway.search.planning import algorithms
from halfway.search.planning.algorithms import ALGORITHMS, Algorithm
from halfway.search.problem.space import Space
from halfway.spaces import SPACES


class Toy(Space):
    """Its text is JSON: one-way `edges` as [from, to, cost], `start`, `goals`, and optionally `h` and its `quality`."""

    name = "toy"
    heuristics = ("zero", "given")

    def __init__(self, edges, start, goals, h=None, quality="neither"):
        self.edges_given, self.start, self.goals, self.h, self.known = edges, start, goals, h or {}, quality
        costs = {cost for _, _, cost in edges}
        self.least_cost, self.equal_costs = min(costs, default=0), len(costs) <= 1

    @classmethod
    def read(cls, statement):
        return cls(**json.loads(statement.text))

    def successors(self, state):
        return [(None, to, cost) for origin, to, cost in self.edges_given if origin == state]

    def predecessors(self, state):
        return [(None, origin, cost) for origin, to, cost in self.edges_given if to == state]

    def heuristic(self, name, backward):
        return lambda state: self.h.get(state, 0) if name == "given" and not backward else 0

    def quality(self, heuristic, backward):
        return self.known if heuristic == "given" and not backward else "consistent"


def last_child_first(problem):
    """A queue search that is not BFS: it makes a list of the children, and keeps only the last new one."""
    frontier = Queue(problem)
    frontier.add(problem.root)
    reached = {problem.start}
    while frontier:
        node = frontier.take()
        if problem.is_goal(node.state):
            return node
        for child in reversed(list(problem.expand(node))):
            if child.state not in reached:
                reached.add(child.state)
                frontier.add(child)
                break
        yield


WANDER = Algorithm(last_child_first, "queue")

FROM_BOTH_ENDS = {
    "renamed": ALGORITHMS["bidirectional-ucs"],
    "in-turns": Algorithm(bidirectional_by_node, "queue", sides=2, order=ALGORITHMS["bfs"].order),
}
"""One declares a rule for stopping. The other declares neither that rule nor how its sides take turns."""

EXAMPLE = json.dumps(
    {
        "edges": [
            *(["S", to, cost] for to, cost in [("A", 1), ("B", 4.5), ("C", 2), ("D", 9), ("=E", 3), ("F", 7)]),
            *(["A", "B", 1], ["B", "G", 2.25], ["C", "S", 1], ["C", "D", 2], ["D", "H", 1], ["F", "G", 1]),
        ],
        "start": "S",
        "goals": ["G", "H"],
        "h": {"S": 4, "A": 3, "B": 2, "C": 1.5},
        "quality": "admissible",
    }
)
"""The cheapest path is S A B G, for 4.25."""


def follow_the_recipes():
    """Adds to the registries."""
    manual = Path(__file__).parents[1].joinpath("docs/extending.md").read_text("utf-8")
    blocks = re.findall(r"^```python\n(.*?)^```", manual, re.S | re.M)
    registries = [(SPACES, halfway.spaces), (ALGORITHMS, algorithms), (ALGORITHMS, algorithms)]
    for (registry, module), definition, line in zip(registries, blocks[::2], blocks[1::2], strict=True):
        file, names = f"<recipe for {module.__name__}>", {"__name__": __name__}
        linecache.cache[file] = len(definition), None, definition.splitlines(keepends=True), file  # for the code panel
        exec(compile(definition, file, "exec"), names)
        registry.update(eval(f"{{{line}}}", vars(module) | names))


if __name__ == "__main__":
    SPACES["toy"] = Toy
    ALGORITHMS["wander"] = WANDER
    ALGORITHMS.update(FROM_BOTH_ENDS)
    follow_the_recipes()

    from halfway.cli import main

    main()
