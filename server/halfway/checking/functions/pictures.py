"""Turns a student's run into a trace, and records a correct search to show beside it."""

from collections import Counter, defaultdict
from itertools import pairwise

from halfway.checking.functions.findings import Finding
from halfway.checking.functions.order import judge_order, real_expansions
from halfway.checking.logs.referee import Referee
from halfway.checking.logs.rules import can_lose
from halfway.search.engine.protocol import Record
from halfway.search.engine.recorder import Recorder
from halfway.search.engine.run import run
from halfway.search.forms.frontiers import Frontier
from halfway.search.forms.problem import Problem, Search
from halfway.search.planning.algorithms import checkable_orders
from halfway.search.planning.options import Options
from halfway.search.planning.plan import Plan, plan
from halfway.search.problem.node import Meeting, Node, State, children_of, root_of
from halfway.search.trace.records import records

MAX_SECONDS = 5
"""The time limit for the correct search."""
MANY_STEPS = 5_000
"""A longer run takes a noticeable time to turn into a picture."""


class InferredFrontier(Frontier):
    """The frontier of one side of a student's search, inferred from the expansions because the real one is hidden."""

    def __init__(self, problem: Problem, shown: Plan) -> None:
        super().__init__(problem)
        self.expand, self._weight = problem.expand, shown.options.weight
        orders = checkable_orders()
        self._rank = orders.get(shown.options.algorithm, orders["astar"]).rank()
        self.by_state: dict[State, list[Node]] = defaultdict(list)
        self.reached: dict[State, Node] = {}

    def _put(self, node: Node) -> None:
        node.tie = self._problem.h(node)
        node.priority = self._rank(node, self._weight)
        self.by_state[node.state].append(node)
        self.reached[node.state] = node


class RunReplayer:
    """Replays a student's expansions. `search` is a function that a `Recorder` can turn into a trace."""

    def __init__(self, found: Finding, is_named: bool) -> None:
        self._found, searched = found, found.judge.plan
        self._places = real_expansions(searched, found.run.calls)
        calls = [found.run.calls[place] for place in self._places]
        is_two_sided = any(call.side for call in calls) or (is_named and searched.algorithm.sides == 2)
        restarts = sum(call.state == searched.space.start for call in calls) > 1
        if not is_named or is_two_sided != (searched.algorithm.sides == 2):
            name = "bidirectional" if is_two_sided else "iddfs" if restarts else "bfs"
            searched = plan(searched.space, Options(name, order=searched.options.order, exhaust=True))
        self.plan = searched._replace(follows_log=True, max_states=10**9)
        self.followed: list[int] = []
        """For each step of the trace, the index of the matching call in the student's run."""
        self._left = Counter(call.state for call in calls)
        self._path_edges = [*pairwise(found.path.states)] if found.path else []

    def search(self, problem: Problem) -> Search:
        ends = [problem, problem.backward()][: self.plan.algorithm.sides]
        trees, is_iterative = [InferredFrontier(end, self.plan) for end in ends], self.plan.algorithm.iterative
        parents = [{child: parent for parent, child in self._path_edges}, dict(self._path_edges)]
        problem.tracker.bound = 1 if is_iterative else None
        for end, tree in zip(ends, trees, strict=True):
            for root in end.roots:
                tree.add(root)
        for place in self._places:
            state, side, _, _ = self._found.run.calls[place]
            if is_iterative and state == problem.start and self.followed:
                problem.tracker.bound = (problem.tracker.bound or 0) + 1
                trees = [InferredFrontier(problem, self.plan)]
                trees[0].add(root_of(state))
            # Where every move can be undone, the goal's side may use `successors` too.
            side = next((each for each in (side, 1 - side) if each < len(trees) and trees[each].by_state[state]), -1)
            if side < 0:
                continue
            node = trees[side].by_state[state].pop()
            trees[side].drop(node)
            self._left[state] -= 1
            for child in trees[side].expand(node):
                self._store(trees[side], child, parents[side])
            self.followed.append(place)
            yield
        return self._ending(trees)

    def _store(self, tree: InferredFrontier, child: Node, parents: dict[State, State]) -> None:
        state, copies = child.state, tree.by_state[child.state]
        is_wanted_again = self._left[state] > len(copies) and not (
            self.plan.algorithm.iterative and state == self.plan.space.start
        )
        if state not in tree.reached or is_wanted_again:
            tree.add(child)
        elif copies and self._replaces(child, copies[-1], parents):
            tree.add(child, instead_of=copies.pop())

    def _replaces(self, child: Node, old: Node, parents: dict[State, State]) -> bool:
        """Whether the student's search replaced `old` with `child` in its frontier.

        The returned path shows that for the states on it. For other states, the rule that fits the calls decides.
        """
        if child.state in parents and child.parent and old.parent:
            return bool(parents[child.state] == child.parent.state != old.parent.state)
        ruling = self._found.ruling
        repeats = (ruling.suboptimal_run or ruling.referee).plan.options.repeats if ruling else "reopen"
        return repeats != "first" and (self.plan.algorithm.frontier == "stack" or child.g < old.g)

    def _ending(self, trees: list[InferredFrontier]) -> Node | Meeting | None:
        if not (path := self._found.path):
            return None
        if len(trees) == 1:
            return _chain(path.states, path.cost)
        both = [at for at, state in enumerate(path.states) if all(state in tree.reached for tree in trees)]
        met = (
            both[len(both) // 2]
            if both
            else max(at for at, state in enumerate(path.states) if state in trees[0].reached)
        )
        return Meeting(path.cost, _chain(path.states[: met + 1], 0), _chain(path.states[met:][::-1], 0))


def _chain(states: list[State], cost: float) -> Node:
    node = root_of(states[0])
    for state in states[1:]:
        [node] = children_of(node, [(None, state, 0)])
    node.g = cost
    return node


def both_traces(found: Finding, is_named: bool) -> tuple[list[list[Record]], list[int]]:
    """Returns the traces of the student's search and a correct search, and the call index of each student step."""
    follower = RunReplayer(found, is_named)
    trace = [*records(follower.plan, "packed", run(follower.plan, True, Recorder(follower.plan, follower.search)))]
    # If every call was legal, a correct search with the same tie-breaking makes exactly the same steps.
    ruling = found.ruling
    is_same = found.kind == "right" and ruling and ruling.referee.judged == len(found.run.calls) > MANY_STEPS
    return [_as_students(trace, found), trace if is_same else right_trace(found, is_named)], follower.followed


def right_trace(found: Finding, is_named: bool) -> list[Record]:
    return [record for record in _right_search(found, is_named) if record["type"] != "tables"]


def _as_students(trace: list[Record], found: Finding) -> list[Record]:
    """Leaves out the algorithm's source and its guarantees, which say nothing about the student's code."""
    header, *steps, end = trace
    method = header["method"] | {"worst_ratio": None, "code": {"lines": [], "marks": {}, "helpers": {}}}
    result = end["result"] | {"notes": [], "optimal": False, "limit": None, "is_cut_short": bool(found.run.fault)}
    return [header | {"is_yours": True, "method": method}, *steps, end | {"result": result}]


def _right_search(found: Finding, is_named: bool) -> list[Record]:
    """Records a correct search that makes the same choices as the student's for as long as they are valid."""
    searched, ruling = found.judge.plan, found.ruling
    if not is_named:
        searched = plan(searched.space, Options())
    searched = searched._replace(
        options=searched.options._replace(max_seconds=MAX_SECONDS, exhaust=not searched.space.ruled_out())
    )
    if (
        not ruling
        or ruling.suboptimal_run
        or can_lose(searched, {"repeats": ruling.referee.plan.options.repeats or ""})
    ):
        return [*records(searched, "packed")]
    judged = ruling.referee.plan._replace(options=ruling.referee.plan.options._replace(max_seconds=MAX_SECONDS))
    referee = Referee(judged, _judged_states(found), "correct", ruling.referee.shows_limit, ruling.referee.guesses)
    return [*records(judged, "packed", run(judged, True, Recorder(judged, referee.search)))]


def _judged_states(found: Finding) -> list[State]:
    """The expansions on which the verdict was based. The rule for repeated states may have left some calls out."""
    states = [call.state for call in found.run.calls]
    if len(set(states)) < len(states) and (order := judge_order(found.judge, found.run.calls)):
        return [states[place] for place in order.steps]
    return states
