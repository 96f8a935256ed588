"""Runs a search in the order of a log, and finds the first step that the algorithm's rule does not allow.

Any tie-break and any order of moves is allowed: a state may leave if none that waits has a lower rank.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from math import inf
from typing import Literal, NamedTuple

from halfway.search.forms.frontiers import Frontier
from halfway.search.forms.problem import Problem, Search
from halfway.search.forms.sides import Side, join
from halfway.search.planning.plan import Plan
from halfway.search.problem.node import Meeting, Node, State, root_of

RANKS: dict[str, Callable[[Node, float], float]] = {
    "bfs": lambda node, _: node.depth,
    "bidirectional": lambda node, _: node.depth,
    "dfs": lambda node, _: -node.depth,  # On a stack, the deepest nodes are the children that joined it last.
    "ucs": lambda node, _: node.g,
    "greedy": lambda node, _: node.h,
    "astar": lambda node, weight: node.g + weight * node.h,
    "hill-climbing": lambda node, _: node.h - LAYER * node.depth,
    "beam": lambda node, _: node.h + LAYER * node.depth,
    **dict.fromkeys(("dfbnb", "iddfs", "idastar"), lambda node, _: -node.depth),
}
LAYER = 1e6
"""More than any h that is worked by hand, so that depth counts first."""
COMMONEST = ("bfs", "bidirectional", "dfs", "ucs", "greedy", "astar")
ROUNDING = 1e-9

Entry = tuple[float, int, Node]


class IllegalStep(NamedTuple):
    step: int
    kind: Literal["never", "twice", "absent", "better", "pruned"]
    taken: State
    due: State | None
    """A state that could have left instead."""
    ranks: tuple[float, float] = (0, 0)
    """The rank of the state that was taken, and the rank of the state that was due."""
    earlier: int = 0
    """The step that expanded it before."""
    is_newborn_goal: bool = False
    """Whether the state taken is a goal that the step before had generated."""
    measure: str = "depth"
    """What `ranks` measures."""


def edges_of(found: Node | Meeting) -> int:
    return found.depth if isinstance(found, Node) else found.forward.depth + found.backward.depth


class Waiting(Frontier):
    """A frontier from which any node can be taken."""

    def __init__(self, problem: Problem, plan: Plan) -> None:
        super().__init__(problem)
        self._rank, self._weight = RANKS[plan.options.algorithm], plan.options.weight
        self._drops_copies = plan.options.repeats == "closed"
        self._heap: list[Entry] = []
        self._by_state: dict[State, list[Entry]] = defaultdict(list)
        self._added = 0
        self.expanded_at: dict[State, int] = {}
        self.pruned: set[State] = set()
        """The states of the nodes that the algorithm has thrown away."""

    def first(self, state: State | None = None) -> Node | None:
        """A node of the lowest rank: among all, or among those of one state."""
        entries = self._heap if state is None else self._by_state.get(state, [])
        while entries and not entries[0][-1].waiting:
            heappop(entries)
        return entries[0][-1] if entries else None

    def is_due(self, node: Node) -> bool:
        return node.priority <= (self.first() or node).priority + ROUNDING

    def remove(self, node: Node, with_copies: bool = True) -> None:
        copies = [entry[-1] for entry in self._by_state[node.state]] if with_copies and self._drops_copies else [node]
        for copy in copies:
            self.drop(copy)

    def copies(self, state: State) -> list[Node]:
        return [node for _, _, node in self._by_state.get(state, []) if node.waiting]

    def prune(self, node: Node) -> None:
        self.pruned.add(node.state)
        self.drop(node)

    def _put(self, node: Node) -> None:
        node.tie = self._problem.h(node)
        node.priority = self._rank(node, self._weight)
        self._added += 1
        entry = node.priority, self._added, node
        heappush(self._heap, entry)
        heappush(self._by_state[node.state], entry)


class Referee:
    """`form` is a search for a `Recorder`. What happens at a fault depends on `then`:

    `stop` ends there, `follow` keeps to the log while its states are waiting, and `mend` goes on by the rule.
    """

    def __init__(
        self,
        plan: Plan,
        states: Sequence[State],
        then: Literal["stop", "follow", "mend"] = "stop",
        shows_limit: bool = False,
        guesses: Sequence[bool] = (),
    ) -> None:
        """`shows_limit` is for a log that has the nodes at the depth limit, which leave and are not expanded."""
        self.plan, self.shows_limit = plan, shows_limit
        self.guesses = [*guesses]
        """An answer to each question that the log leaves open: whether a goal left before its sibling, which of two
        paths to a state was taken, and whether a copy had a place in a beam."""
        self._guessed = 0
        self._states, self._then = states, then
        self.fault: IllegalStep | None = None
        self.judged = 0
        """How many of the log's states have been taken."""
        self.has_ended = False
        self.found: Node | Meeting | None = None
        """The path that the search ended with or, if it has not ended, the one that it would stop with."""
        self.due: State | None = None
        """A state that could leave next, if the search has not ended."""
        self._last: Node | None = None
        self._is_side_unknown = False
        self._taken_at: Counter[int] = Counter()
        """How many nodes have left at each depth."""
        self._next_bound = self._best_left = inf
        """For a deepening search, its next bound. For branch and bound, the cheapest goal that has left."""

    @property
    def cost(self) -> float | None:
        return self.found.g if self.found else None

    def form(self, problem: Problem) -> Search:
        return self._iterations(problem) if self.plan.algorithm.iterative else self._once(problem)

    def _iterations(self, problem: Problem) -> Search:
        """A log that has the nodes at the limit may begin with a limit of 0."""
        is_by_depth = not self.plan.algorithm.informed
        from_zero = self.shows_limit and [*self._states[:2]] == [problem.start] * 2
        bound = int(not from_zero) if is_by_depth else problem.weight * problem.h(problem.root)
        while True:
            problem.ledger.bound, problem.roots, self._next_bound = bound, [root_of(problem.start)], inf
            if is_by_depth and bound == 0:
                self._next_bound = 1
            problem.depth_limit = bound if is_by_depth else inf
            found = yield from self._once(problem)
            if found or not self.has_ended or self._next_bound == inf:
                return found
            bound = self._next_bound

    def _once(self, problem: Problem) -> Search:
        ends = [problem, problem.backward()] if self.plan.algorithm.sides == 2 else [problem]
        sides = [Side(end, Waiting(end, self.plan), {}) for end in ends]
        for end, side in zip(ends, sides, strict=True):
            for root in end.roots:
                side.add(root)
        self.found = problem.root if len(sides) == 2 and problem.is_goal(problem.start) else None
        while not (self.found and self._is_over(self.found)) and (chosen := self._choose(problem, sides)):
            near, node = chosen
            self._taken_at[node.depth] += 1 + self._copies_in_beam(near.frontier, node)
            near.frontier.remove(node, with_copies=node.depth < problem.depth_limit)
            if self._is_bounding and problem.is_goal(node.state):
                self._best_left = min(self._best_left, node.g)
                continue
            if len(sides) == 1 and problem.is_goal(node.state):
                self.has_ended, self.found = True, node
                return node
            if node.depth >= problem.depth_limit:
                continue
            near.frontier.expanded_at.setdefault(node.state, self.judged)
            self._last = node
            for child in near.expand(node):
                if self._store(problem, near, child):
                    self._notice_path(problem, sides, child)
            yield
        self.has_ended = bool(self.found and self._tests_early()) or not all(side.frontier for side in sides)
        self.due = (due := sides[0].frontier.first()) and due.state
        return self.found if self.has_ended else None

    def _notice_path(self, problem: Problem, sides: list[Side[Waiting]], child: Node) -> None:
        """A search from both ends may go on after its first contact, and then keeps the one with the fewest edges."""
        if len(sides) == 1:
            is_better = not self.found or (child.g < self.found.g and not self._tests_early())
            self.found = child if is_better and problem.is_goal(child.state) else self.found
        elif all(child.state in side.reached for side in sides):
            self.found = min(filter(None, [self.found, join(sides[0], sides[1], child.state)]), key=edges_of)

    @property
    def _is_bounding(self) -> bool:
        return self.plan.options.algorithm == "dfbnb"

    def _tests_early(self) -> bool:
        """Whether it may. Where that changes only the count, programs do it either way."""
        return self.plan.tests_early or self.plan.options.algorithm in ("bfs", "bidirectional", "dfs", "iddfs")

    def _is_over(self, found: Node | Meeting) -> bool:
        """A program that tests for the goal as it generates may print the goal last, out of its turn."""
        left = self._states[self.judged : self.judged + 2]
        is_last = not left or (isinstance(found, Node) and [*left] == [found.state])
        if self._tests_early() and is_last and not self.fault:
            self.judged = len(self._states)
            return True
        return self._tests_early() and self._then == "mend" and bool(self.fault)

    def _store(self, problem: Problem, side: Side[Waiting], child: Node) -> bool:
        match "path" if self.plan.algorithm.iterative else self.plan.options.repeats:
            case "path":
                if child.state in problem.states_on_path(child.parent or child):
                    return False
                if (bound := problem.ledger.bound) is not None:
                    f = child.g + problem.weight * problem.h(child) if problem.is_informed else child.depth + 1
                    self._next_bound = min(self._next_bound, f if f > bound else inf)
                    if problem.is_informed and f > bound:
                        child.fate = "cut"
                        side.frontier.pruned.add(child.state)
                        return False
                side.frontier.add(child)
            case "allow" | "closed" as rule:
                if rule == "closed" and child.state in side.frontier.expanded_at:
                    return False
                side.frontier.add(child)
            case "reopen" if side.is_cheapest_way(child):
                side.add(child)
            case _ if child.state not in side.reached:
                side.add(child)
            case _:
                return False
        return True

    def _choose(self, problem: Problem, sides: list[Side[Waiting]]) -> tuple[Side[Waiting], Node] | None:
        frontier = sides[0].frontier
        while (top := frontier.first()) and top.depth >= problem.depth_limit:
            if self.shows_limit or problem.is_goal(top.state):
                break
            frontier.remove(top, with_copies=False)
        self._prune(problem, frontier)
        if self.plan.algorithm.iterative and not frontier:
            return None
        if self._then == "mend" and (self.fault or self.judged == len(self._states)):
            # The shallower side goes on, unless one has run out.
            firsts = [(side, node) for side in sides if (node := side.frontier.first())]
            return min(firsts, key=lambda first: first[1].priority) if len(firsts) == len(sides) else None
        if self.judged == len(self._states):
            # The goal need not be printed, since most programs return before their print.
            goals = (frontier.first(goal) for goal in self.plan.space.goals if len(sides) == 1)
            return next(((sides[0], goal) for goal in goals if goal and frontier.is_due(goal)), None)
        state = self._states[self.judged]
        holders = [(side, node) for side in sides if (node := side.frontier.first(state))]
        chosen = next((holder for holder in holders if holder[0].frontier.is_due(holder[1])), None)
        if not chosen and self._is_side_unknown:
            return None  # The sides have met, and the log does not say which of them took a state that both held.
        self._is_side_unknown |= len(holders) == 2
        if not chosen:
            self.fault = self.fault or self._fault(state, sides, holders)
            if self._then == "mend":
                return self._choose(problem, [side for side, _ in holders[:1]] or sides)
            if self._then == "stop" or not holders:
                return None
        self.judged += 1
        return (chosen[0], self._which_path(problem, *chosen)) if chosen else holders[0]

    def _which_path(self, problem: Problem, side: Side[Waiting], first: Node) -> Node:
        """Paths to one state have other children. That matters only if one of them may be overtaken or thrown away."""
        if self.plan.options.repeats != "path" or not (problem.is_informed or self.plan.space.least_cost == 0):
            return first
        due = [node for node in side.frontier.copies(first.state) if node is not first and side.frontier.is_due(node)]
        if not due:
            return first
        ways: dict[frozenset[State], Node] = {}
        for node in first, *due:
            ways.setdefault(frozenset(problem.states_on_path(node)), node)
        *others, last = ways.values()
        return next((node for node in others if not self._guess()), last)

    def _copies_in_beam(self, frontier: Waiting, node: Node) -> int:
        """Under a closed list a state's other copies go unseen, though each may have taken a place in the beam."""
        if (self.plan.options.algorithm, self.plan.options.repeats) != ("beam", "closed"):
            return 0
        return sum(self._guess() for copy in frontier.copies(node.state) if copy is not node and frontier.is_due(copy))

    def _prune(self, problem: Problem, frontier: Waiting) -> None:
        """Drops what a full beam has no room for, and what branch and bound has no reason to expand."""
        width = problem.options.get("width", inf)
        while (top := frontier.first()) and self._taken_at[top.depth] >= width:
            frontier.prune(top)
            self.found = None if top is self.found else self.found
        wanted = self._states[self.judged : self.judged + 1] if self._then != "mend" or not self.fault else []
        while self._is_bounding and (top := frontier.first()):
            goals, named = (
                [node for state in states for node in frontier.copies(state) if frontier.is_due(node)]
                for states in (self.plan.space.goals, wanted)
            )
            if hopeless := [node for node in (top, *named) if node.g + node.h >= self._best_left and node not in goals]:
                frontier.prune(hopeless[0])
            elif goals and goals[0] not in named and (not named or goals[0].g >= self._best_left or self._guess()):
                self._best_left = min(self._best_left, goals[0].g)
                frontier.prune(goals[0])
            else:
                break

    def _guess(self) -> bool:
        self._guessed += 1
        self.guesses += [False] * (self._guessed > len(self.guesses))
        return self.guesses[self._guessed - 1]

    def _fault(
        self, state: State, sides: list[Side[Waiting]], holders: list[tuple[Side[Waiting], Node]]
    ) -> IllegalStep:
        step = self.judged + 1
        due = (holders[0][0] if holders else sides[0]).frontier.first()
        if holders and due:
            node = holders[0][1]
            is_newborn_goal = node.parent is self._last and state in self.plan.space.goals
            measure = self.plan.algorithm.score if self.plan.algorithm.frontier == "priority" else "depth"
            ranks = (node.priority, due.priority) if measure != "depth" else (node.depth, due.depth)
            if measure == "depth" and node.depth == due.depth:
                measure, ranks = "h", (node.h, due.h)
            return IllegalStep(step, "better", state, due.state, ranks, 0, is_newborn_goal, measure or "depth")
        if state in sides[0].frontier.pruned:
            return IllegalStep(step, "pruned", state, due and due.state)
        earlier = max(side.frontier.expanded_at.get(state, 0) for side in sides)
        if earlier and (self.plan.is_tree_search or self.plan.algorithm.iterative):
            return IllegalStep(step, "absent", state, due and due.state)
        return IllegalStep(step, "twice" if earlier else "never", state, due and due.state, earlier=earlier)
