"""Runs a search in the order of a log, and finds the first step that the algorithm's rule does not allow.

Any tie-break and any order of moves is allowed:
a state may be expanded if no node in the frontier has a lower rank.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from math import inf
from typing import Literal, NamedTuple

from halfway.checking.logs.frontier import ROUNDING as ROUNDING
from halfway.checking.logs.frontier import RankedFrontier
from halfway.search.forms.problem import Problem, Search
from halfway.search.forms.sides import Side, join
from halfway.search.planning.algorithms import checkable_orders
from halfway.search.planning.plan import Plan
from halfway.search.problem.node import Meeting, Node, State, root_of

COMMON_ALGORITHMS = ("bfs", "bidirectional", "dfs", "ucs", "greedy", "astar")


class TextbookVariant(NamedTuple):
    """A rule for repeated states that students' programs use, but that the option `repeats` does not offer."""

    stores: Literal["allow", "closed", "cheaper", "parent"]
    """Which children join the frontier: all, those not yet expanded, those on a cheaper path, or all but the parent."""
    expands_copies: bool = True
    """If not, a state that was expanded before is printed when it is removed again, and then skipped."""


class IllegalStep(NamedTuple):
    step: int
    kind: Literal["never", "twice", "absent", "better", "pruned"]
    taken: State
    expected: State | None
    """A state that the algorithm could have expanded instead."""
    ranks: tuple[float, float] = (0, 0)
    """The rank of the state that the log expanded, and the rank of the expected state."""
    earlier: int = 0
    """The earlier step that expanded the same state."""
    is_goal_just_generated: bool = False
    """Whether the expanded state is a goal that the previous step generated."""
    measure: str = "depth"
    """What `ranks` measures."""


def edges_of(found: Node | Meeting) -> int:
    return found.depth if isinstance(found, Node) else found.forward.depth + found.backward.depth


class Referee:
    """Replays a log's expansions as a search, and checks that each one is legal for the algorithm.

    A `Recorder` runs the `search` method. What happens at an illegal step depends on `after_fault`:

    `stop` ends the search, `follow` keeps following the log as long as its states are in the frontier,
    and `correct` continues by the algorithm's own rule.
    """

    def __init__(
        self,
        plan: Plan,
        states: Sequence[State],
        after_fault: Literal["stop", "follow", "correct"] = "stop",
        shows_limit: bool = False,
        guesses: Sequence[bool] = (),
        variant: TextbookVariant | None = None,
    ) -> None:
        """`shows_limit` is for a log that also lists the nodes at the depth limit, which are not expanded."""
        self.plan, self.shows_limit, self.variant = plan, shows_limit, variant
        self._stores = variant.stores if variant else "path" if plan.algorithm.iterative else plan.options.repeats
        self._is_bounding = plan.algorithm.pruning == "branch and bound"
        self._is_beam = plan.algorithm.pruning == "beam"
        self.guesses = [*guesses]
        """An answer to each question that the log leaves open: whether a goal was removed before its sibling,
        which of two paths to a state was expanded, and whether a duplicate node used up a place in a beam."""
        self._guessed = 0
        self._states, self._after_fault = states, after_fault
        self.fault: IllegalStep | None = None
        self.judged = 0
        """How many of the log's states have been judged."""
        self.has_ended = False
        self.found: Node | Meeting | None = None
        """The path that the search ended with or, if it has not ended, the one that it would stop with."""
        self.expected: State | None = None
        """A state that could be expanded next, if the search has not ended."""
        self.contacts: list[tuple[int, Meeting]] = []
        """For a search from both ends, each path that joined the sides, after the step that found it."""
        self.layers: list[list[int]] = []
        """For each side, how many states it reached at each depth."""
        self._last: Node | None = None
        self._is_side_unknown = False
        self._removed_at_depth: Counter[int] = Counter()
        """For a beam, how many nodes have been removed from the frontier at each depth."""
        self._next_bound = self._best_goal_cost = inf
        """A deepening search's next bound, and the cost of the best goal that branch and bound has found."""

    @property
    def cost(self) -> float | None:
        return self.found.g if self.found else None

    def search(self, problem: Problem) -> Search:
        self.layers = problem.tracker.layers
        return self._iterations(problem) if self.plan.algorithm.iterative else self._once(problem)

    def _iterations(self, problem: Problem) -> Search:
        """Runs the iterations of a deepening search, raising the bound each time, and returns what it finds.

        A log that lists the nodes at the depth limit may begin with a limit of 0.
        """
        is_by_depth = not self.plan.algorithm.informed
        from_zero = self.shows_limit and [*self._states[:2]] == [problem.start] * 2
        bound = int(not from_zero) if is_by_depth else problem.weight * problem.h(problem.root)
        while True:
            problem.tracker.bound, problem.roots, self._next_bound = bound, [root_of(problem.start)], inf
            if is_by_depth and bound == 0:
                self._next_bound = 1
            problem.depth_limit = bound if is_by_depth else inf
            found = yield from self._once(problem)
            if found or not self.has_ended or self._next_bound == inf:
                return found
            bound = self._next_bound

    def _once(self, problem: Problem) -> Search:
        ends = [problem, problem.backward()] if self.plan.algorithm.sides == 2 else [problem]
        rank = checkable_orders()[self.plan.options.algorithm].rank()
        drops_copies = self._stores == "closed" and not self.variant
        sides = [Side(end, RankedFrontier(end, rank, drops_copies), {}) for end in ends]
        skips_copies = self.variant is not None and not self.variant.expands_copies
        for end, side in zip(ends, sides, strict=True):
            for root in end.roots:
                side.add(root)
        self.found = problem.root if len(sides) == 2 and problem.is_goal(problem.start) else None
        while not (self.found and self._is_over(self.found)) and (chosen := self._choose(problem, sides)):
            near, node = chosen
            if self._is_beam:
                self._removed_at_depth[node.depth] += 1 + self._copies_in_beam(near.frontier, node)
            near.frontier.remove(node, with_copies=node.depth < problem.depth_limit)
            if self._is_bounding and problem.is_goal(node.state):
                self._best_goal_cost = min(self._best_goal_cost, node.g)
                continue
            if len(sides) == 1 and problem.is_goal(node.state):
                self.has_ended, self.found = True, node
                return node
            if node.depth >= problem.depth_limit or (skips_copies and node.state in near.frontier.expanded_at):
                continue
            near.frontier.expanded_at.setdefault(node.state, self.judged)
            self._last = node
            for child in near.expand(node):
                if self._store(problem, near, child) and (len(sides) == 2 or problem.is_goal(child.state)):
                    self._notice_path(sides, child)
            yield
        self.has_ended = bool(self.found and self._tests_early()) or not all(side.frontier for side in sides)
        self.expected = (expected := sides[0].frontier.first()) and expected.state
        return self.found if self.has_ended else None

    def _notice_path(self, sides: list[Side[RankedFrontier]], child: Node) -> None:
        """Records the path that this child completes, if it should replace the best path so far.

        A bidirectional search may go on after its first contact, and then keeps the path with the fewest edges.
        """
        if len(sides) == 1:
            if not self.found or (child.g < self.found.g and not self._tests_early()):
                self.found = child
        elif child.state in sides[0].reached and child.state in sides[1].reached:
            meeting = join(sides[0], sides[1], child.state)
            self.contacts.append((self.judged, meeting))
            self.found = min(self.found or meeting, meeting, key=edges_of)

    def _tests_early(self) -> bool:
        """Whether the goal test may happen when a state is generated.

        That is allowed if the plan asks for an early test, or if testing early changes only the number of expansions.
        """
        return self.plan.tests_early or self.plan.algorithm.is_ordered_by_depth_alone

    def _is_over(self, found: Node | Meeting) -> bool:
        """Whether the search ends now that it has generated a path, without expanding any more states.

        A program that tests for the goal as it generates may print the goal last, out of its turn.
        """
        remaining = self._states[self.judged : self.judged + 2]
        is_last = not remaining or (isinstance(found, Node) and [*remaining] == [found.state])
        if self._tests_early() and is_last and not self.fault:
            self.judged = len(self._states)
            return True
        return self._tests_early() and self._after_fault == "correct" and bool(self.fault)

    def _store(self, problem: Problem, side: Side[RankedFrontier], child: Node) -> bool:
        """Adds the child to the frontier if the rule for repeated states keeps it, and says whether it did."""
        match self._stores:
            case "first" | None | "reopen" as rule:
                is_kept = side.is_cheapest_path(child) if rule == "reopen" else child.state not in side.reached
                if is_kept:
                    side.add(child)
                return is_kept
            case "cheaper":
                if not side.is_cheapest_path(child):
                    return False
                side.reached[child.state] = child
            case "closed":
                if child.state in side.frontier.expanded_at:
                    return False
                side.reached.setdefault(child.state, child)
            case _:
                if child.state in self._excluded_states(problem, child.parent or child) or self._cut(
                    problem, side, child
                ):
                    return False
                side.reached.setdefault(child.state, child)
        side.frontier.add(child)
        return True

    def _excluded_states(self, problem: Problem, node: Node) -> Collection[State]:
        """Returns the states that a tree search skips among this node's children: its path, or its parent."""
        if self._stores == "path":
            return problem.states_on_path(node)
        return [node.parent.state] if self._stores == "parent" and node.parent else []

    def _cut(self, problem: Problem, side: Side[RankedFrontier], child: Node) -> bool:
        """Prunes `child` if its f exceeds the bound of IDA*, and returns True if so. Also updates the next bound."""
        if (bound := problem.tracker.bound) is None:
            return False
        f = child.g + problem.weight * problem.h(child) if problem.is_informed else child.depth + 1
        if f > bound:
            self._next_bound = min(self._next_bound, f)
        if f <= bound or not problem.is_informed:
            return False
        child.fate = "cut"
        side.frontier.pruned.add(child.state)
        return True

    def _choose(self, problem: Problem, sides: list[Side[RankedFrontier]]) -> tuple[Side[RankedFrontier], Node] | None:
        frontier = sides[0].frontier
        while problem.depth_limit < inf and (top := frontier.first()) and top.depth >= problem.depth_limit:
            if self.shows_limit or problem.is_goal(top.state):
                break
            frontier.remove(top, with_copies=False)
        if self._is_beam or self._is_bounding:
            self._prune(problem, frontier)
        if not frontier and self.plan.algorithm.iterative:
            return None
        if self._after_fault == "correct" and (self.fault or self.judged == len(self._states)):
            # The shallower side expands next. The search ends if either frontier is empty.
            firsts = [(side, node) for side in sides if (node := side.frontier.first())]
            return min(firsts, key=lambda first: first[1].priority) if len(firsts) == len(sides) else None
        if self.judged == len(self._states):
            # The log need not include the goal, since most programs return before they would print it.
            goals = (frontier.first(goal) for goal in self.plan.space.goals if len(sides) == 1)
            return next(((sides[0], goal) for goal in goals if goal and frontier.may_be_next(goal)), None)
        state = self._states[self.judged]
        holders, chosen = [], None
        for side in sides:
            if node := side.frontier.first(state):
                holders.append((side, node))
                if not chosen and side.frontier.may_be_next(node):
                    chosen = side, node
        if not chosen and self._is_side_unknown:
            return None  # The sides have met, and the log does not say which side expanded a state in both frontiers.
        self._is_side_unknown |= len(holders) == 2
        if not chosen:
            self.fault = self.fault or self._fault(state, sides, holders)
            if self._after_fault == "correct":
                return self._choose(problem, [side for side, _ in holders[:1]] or sides)
            if self._after_fault == "stop" or not holders:
                return None
        self.judged += 1
        return (chosen[0], self._which_path(problem, *chosen)) if chosen else holders[0]

    def _which_path(self, problem: Problem, side: Side[RankedFrontier], first: Node) -> Node:
        """Chooses among the paths to one state, which have different children in a tree search.

        The choice matters only if one of the paths may later be overtaken or pruned.
        """
        if self._stores not in ("path", "parent") or self.plan.algorithm.iterative:
            return first
        if not problem.is_informed and self.plan.space.least_cost > 0:
            return first
        expected = [
            node for node in side.frontier.copies(first.state) if node is not first and side.frontier.may_be_next(node)
        ]
        if not expected:
            return first
        paths: dict[frozenset[State], Node] = {}
        for node in first, *expected:
            paths.setdefault(frozenset(self._excluded_states(problem, node)), node)
        *others, last = paths.values()
        return next((node for node in others if not self._guess()), last)

    def _copies_in_beam(self, frontier: RankedFrontier, node: Node) -> int:
        """Guesses how many other nodes for this state were in the beam. With a closed set, the log omits them."""
        if self.plan.options.repeats != "closed":
            return 0
        return sum(
            self._guess() for copy in frontier.copies(node.state) if copy is not node and frontier.may_be_next(copy)
        )

    def _prune(self, problem: Problem, frontier: RankedFrontier) -> None:
        """Drops the nodes that do not fit in the beam, or that cannot beat branch and bound's best path."""
        width = problem.options.get("width", inf)
        while (top := frontier.first()) and self._removed_at_depth[top.depth] >= width:
            frontier.prune(top)
            self.found = None if top is self.found else self.found
        wanted = self._states[self.judged : self.judged + 1] if self._after_fault != "correct" or not self.fault else []
        while self._is_bounding and (top := frontier.first()):
            goals, named = (
                [node for state in states for node in frontier.copies(state) if frontier.may_be_next(node)]
                for states in (self.plan.space.goals, wanted)
            )
            if too_expensive := [
                node for node in (top, *named) if node.g + node.h >= self._best_goal_cost and node not in goals
            ]:
                frontier.prune(too_expensive[0])
            elif goals and goals[0] not in named and (not named or goals[0].g >= self._best_goal_cost or self._guess()):
                self._best_goal_cost = min(self._best_goal_cost, goals[0].g)
                frontier.prune(goals[0])
            else:
                break

    def _guess(self) -> bool:
        self._guessed += 1
        if self._guessed > len(self.guesses):
            self.guesses.append(False)
        return self.guesses[self._guessed - 1]

    def _fault(
        self, state: State, sides: list[Side[RankedFrontier]], holders: list[tuple[Side[RankedFrontier], Node]]
    ) -> IllegalStep:
        step = self.judged + 1
        expected = (holders[0][0] if holders else sides[0]).frontier.first()
        if holders and expected:
            node = holders[0][1]
            is_goal_just_generated = node.parent is self._last and state in self.plan.space.goals
            order = checkable_orders()[self.plan.options.algorithm]
            measure: str = "depth"
            ranks: tuple[float, float] = (node.depth, expected.depth)
            if order.lowest and (order.depth is None or node.depth == expected.depth):
                measure, value_of = order.lowest, order._replace(depth=None).rank()
                ranks = (value_of(node, self.plan.options.weight), value_of(expected, self.plan.options.weight))
            return IllegalStep(step, "better", state, expected.state, ranks, 0, is_goal_just_generated, measure)
        if state in sides[0].frontier.pruned:
            return IllegalStep(step, "pruned", state, expected and expected.state)
        earlier = max(side.frontier.expanded_at.get(state, 0) for side in sides)
        if earlier and (self.plan.is_tree_search or self.plan.algorithm.iterative):
            return IllegalStep(step, "absent", state, expected and expected.state)
        return IllegalStep(step, "twice" if earlier else "never", state, expected and expected.state, earlier=earlier)
