"""The registry of algorithms, which the API, the command line, the page and the contract tests all read."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, NamedTuple

from halfway.search.forms.bidirectional import bidirectional, bidirectional_by_node, bidirectional_ucs
from halfway.search.forms.deepening import idastar, iddfs, weighted_idastar
from halfway.search.forms.mm import mm
from halfway.search.forms.one_sided import astar, bfs, depth_limited, dfs, greedy, hill_climbing, ucs, weighted_astar
from halfway.search.forms.problem import Search
from halfway.search.forms.pruning import beam, dfbnb
from halfway.search.planning.expansion import ExpansionOrder
from halfway.search.problem.option import Option

Proof = Literal["layers", "bound", "priority", "both priorities"]
"""How an unfinished search proves a lower bound on the cost of a path.

The four values stand for the layers that it has completed, its iteration's bound, the highest priority removed from
either frontier, and the sum of the highest priorities removed on each side.
"""

Stopping = Literal["first meeting", "lowest g", "mm"]
"""When a search from both ends stops.

`first meeting` stores each state once on a side, and stops when it generates a state that the other side has reached.
The other two keep the cheapest path to each state, and stop when the best path costs no more than a lower bound. That
bound is the sum of the two frontiers' lowest g values, or the largest of MM's four bounds.
"""

Pruning = Literal["beam", "branch and bound"]
"""Which frontier nodes a search discards.

`beam` keeps only as many nodes in each layer as the algorithm's own option `width` allows. `branch and bound` continues
after it finds a goal, and discards the nodes whose f is at least the cost of the best path so far.
"""


class Algorithm(NamedTuple):
    """Describes a search algorithm: its code, its frontier, its options and its guarantees.

    Only `function` and `frontier` are required. The defaults guarantee nothing.
    """

    function: Callable[..., Search]
    """The generator that runs the search."""
    frontier: Literal["queue", "stack", "priority"]
    finds: Literal["any path", "fewest edges", "least cost"] = "any path"
    """The kind of path that it guarantees under its default rules. `guarantees.py` works out the exceptions."""
    rules: tuple[str, ...] = ()
    """The fields of `Options` that it uses, such as `heuristic` and `ties`."""
    own_options: Mapping[str, Option] = {}
    """Options that only this algorithm has. `function` finds their values in `problem.options`."""
    repeats: str | None = None
    """Its usual rule for repeated states, if it uses that option. `function` is then given the loop for the rule."""
    has_own_loop: bool = False
    """Whether `function` applies the rule for repeated states itself, and so is not given a loop."""
    ties: str | None = None
    """The algorithm's default way of breaking ties, if the `ties` option offers it."""
    variant: tuple[str, Callable[..., Search]] | None = None
    """An option's name, and the function that runs instead of `function` when that option is not at its default."""
    sides: int = 1
    iterative: bool = False
    """Whether it starts again for each bound, and stores little more than the current path."""
    score: Literal["g", "h", "f"] | None = None
    """The value by which it evaluates a node, which the page displays. f is g + weight × h."""
    priority: str | None = None
    """The formula that orders its priority queue, if that is not `score`."""
    proof: Proof | None = None
    is_complete: bool = False
    """Whether an empty frontier proves that there is no path. If not, the engine watches for unexpanded states."""
    kernel: str | None = None
    """The name of a compiled version that gives the same trace, which a space may offer."""
    order: ExpansionOrder | None = None
    """Which node it expands next. Read this through `expansion_order`."""
    is_checkable: bool = False
    """Whether Check can judge this algorithm's log from `order`, `pruning` and the rule for repeated states."""
    stopping: Stopping | None = None
    """For a search from both ends. If it is None, a question states no rule for stopping."""
    pruning: Pruning | None = None

    @property
    def expansion_order(self) -> ExpansionOrder | None:
        """The declared order, if any. For a priority queue, a `score` or a `priority` also declares it."""
        if self.order is None and self.frontier == "priority" and (self.priority or self.score):
            return ExpansionOrder("expand_lowest_priority", lowest="priority")
        return self.order

    @property
    def priority_formula(self) -> str | None:
        """The name of the number that orders its priority queue. None if it has no priority queue."""
        if self.frontier != "priority":
            return None
        return self.priority or (self.order and self.order.lowest) or self.score or "priority"

    @property
    def informed(self) -> bool:
        return "heuristic" in self.rules

    @property
    def is_ordered_by_depth_alone(self) -> bool:
        """Whether costs and estimates play no part in the search, as in breadth-first and depth-first search."""
        if self.order is None or self.informed or self.pruning:
            return False
        return self.order.lowest is None

    @property
    def goal_tests(self) -> tuple[str, ...]:
        """The values of the option `goal_test` that affect this algorithm. The default comes first."""
        if "goal_test" in self.rules:
            return "generate", "expand"
        return ("expand", "early") if self.frontier == "priority" and self.repeats else ()


_complete = partial(Algorithm, is_complete=True)
_checkable = partial(_complete, is_checkable=True)

_BREADTH_FIRST = ExpansionOrder("expand_shallowest", depth="shallowest", is_implied_by_name=True)
_DEPTH_FIRST = ExpansionOrder("expand_deepest", depth="deepest")

# fmt: off
ALGORITHMS = {
    "bidirectional": _checkable(
        bidirectional, "queue", "fewest edges", ("alternate",),
        variant=("alternate", bidirectional_by_node), sides=2, proof="layers", kernel="breadth-first",
        order=_BREADTH_FIRST, stopping="first meeting",
    ),
    "bfs": _checkable(
        bfs, "queue", "fewest edges", ("goal_test", "repeats"), repeats="first", proof="layers", kernel="breadth-first",
        order=_BREADTH_FIRST,
    ),
    "dfs": _checkable(
        dfs, "stack", "any path", ("goal_test", "repeats", "depth_limit"),
        repeats="first", variant=("depth_limit", depth_limited),
        order=_DEPTH_FIRST,
    ),
    "iddfs": _checkable(
        iddfs, "stack", "fewest edges", iterative=True, proof="bound", kernel="deepening",
        order=_DEPTH_FIRST._replace(details="details_of_iddfs"),
    ),
    "ucs": _checkable(
        ucs, "priority", "least cost", ("ties", "repeats"), repeats="reopen", ties="h", score="g", proof="priority",
        order=ExpansionOrder("expand_lowest_g", lowest="g", is_implied_by_name=True),
    ),
    "bidirectional-ucs": _complete(
        bidirectional_ucs, "priority", "least cost", ("ties",), ties="h", sides=2, score="g", proof="both priorities",
        order=ExpansionOrder("expand_lowest_g_of_both", lowest="g"), stopping="lowest g",
    ),
    "greedy": _checkable(
        greedy, "priority", "any path", ("heuristic", "ties", "repeats"), repeats="first", ties="h", score="h",
        order=ExpansionOrder("expand_lowest_h", lowest="h", is_implied_by_name=True),
    ),
    "astar": _checkable(
        astar, "priority", "least cost", ("heuristic", "ties", "repeats", "weight"),
        repeats="reopen", ties="h", variant=("weight", weighted_astar), score="f", proof="priority",
        order=ExpansionOrder("expand_lowest_f", lowest="f", is_implied_by_name=True),
    ),
    "idastar": _checkable(
        idastar, "stack", "least cost", ("heuristic", "weight"),
        variant=("weight", weighted_idastar), iterative=True, score="f", proof="bound", kernel="deepening",
        order=_DEPTH_FIRST._replace(details="details_of_idastar"),
    ),
    "mm": _complete(
        mm, "priority", "least cost", ("heuristic", "ties"), sides=2, score="f", proof="priority",
        order=ExpansionOrder("expand_as_mm", lowest="max(f, 2g)"), stopping="mm",
    ),
    "hill-climbing": _checkable(
        hill_climbing, "stack", "any path", ("heuristic", "repeats"), repeats="path", score="h",
        order=ExpansionOrder("expand_best_child", depth="deepest", lowest="h", details="ties_go_to_first_generated"),
    ),
    "beam": Algorithm(
        beam, "queue", "any path", ("heuristic", "repeats"), repeats="path", has_own_loop=True, score="h",
        own_options={"width": Option("whole", "How many nodes beam search keeps in each layer.", least=1, usual=2)},
        order=ExpansionOrder(
            "expand_best_of_layer", depth="shallowest", lowest="h", details="ties_go_to_first_generated",
        ),
        pruning="beam", is_checkable=True,
    ),
    "dfbnb": _checkable(
        dfbnb, "stack", "least cost", ("heuristic", "repeats"), repeats="path", has_own_loop=True, score="f",
        order=_DEPTH_FIRST._replace(details="details_of_dfbnb"), pruning="branch and bound",
    ),
}
# fmt: on


def checkable_orders() -> dict[str, ExpansionOrder]:
    """The order of each algorithm whose logs Check can judge, by the algorithm's name."""
    return {
        name: algorithm.order
        for name, algorithm in ALGORITHMS.items()
        if algorithm.is_checkable and algorithm.order and algorithm.order.lowest != "priority"
    }
