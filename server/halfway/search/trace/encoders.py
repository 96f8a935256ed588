"""The two ways to write the steps of any space: a record a step, or many steps in columns."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any

from halfway.search.engine.presenter import presenter_of
from halfway.search.engine.protocol import Encoder, Record
from halfway.search.engine.result import SIDES
from halfway.search.forms.tracker import Chunk
from halfway.search.planning.plan import Plan
from halfway.search.problem.node import Node, State


class StepEncoder:
    """An `expand` record for each step, for people and scripts."""

    def __init__(self, plan: Plan) -> None:
        self._describe = presenter_of(plan.space).state
        self._is_goal = plan.space.goal_test()
        self._informed = plan.algorithm.informed
        self._by_priority = plan.algorithm.frontier == "priority"
        self._reached: list[set[State]] = [set(), set()] if plan.algorithm.sides == 2 else []
        self._step = 0
        self._bound: Record = {}
        """The bound that is in force and, in an iterative search, the number of its iteration."""

    def __call__(self, chunk: Chunk) -> Iterator[Record]:
        for root, side, bound in chunk.roots:
            if self._reached:
                self._reached[side].add(root.state)
            if bound is not None:
                self._bound = {"iteration": self._bound.get("iteration", 0) + 1, "bound": bound}
        best_costs = {at: goal.g for at, goal in chunk.solutions}
        for at, (node, side, children) in enumerate(zip(chunk.nodes, chunk.sides, chunk.families, strict=True)):
            if at in best_costs:
                self._bound = {"bound": best_costs[at]}
            self._step += 1
            yield {
                "type": "expand",
                "step": self._step,
                "side": SIDES[side],
                "depth": node.depth,
                **self._measures(node),
                **self._bound,
                **self._describe(node.state, node.g),
                "children": [self._child(child, side) for child in children],
            }

    def _child(self, child: Node, side: int) -> Record:
        record = {"move": child.action, **self._describe(child.state, child.g), "status": child.fate}
        if child.fate == "seen":
            return record
        if child.fate == "new" and self._reached:
            self._reached[side].add(child.state)
            if child.state in self._reached[1 - side]:
                record["status"] = "meeting"
        elif child.fate == "new" and self._is_goal(child.state):
            record["status"] = "goal"
        record.update(self._measures(child))
        return record

    def _measures(self, node: Node) -> Record:
        measures = {"h": node.h} if self._informed else {}
        return {"g": node.g, **measures, "priority": node.priority} if self._by_priority else measures


def frontier_columns(plan: Plan, chunk: Chunk) -> Record:
    """What a reader needs to list the frontier at any step without knowing the algorithm."""
    columns: Record = {}
    if plan.algorithm.frontier == "priority":
        stored = [root.node for root in chunk.roots] + chunk.stored
        columns = {"priorities": [node.priority for node in stored], "ties": [node.tie for node in stored]}
    if chunk.dropped:
        columns["dropped"] = [[at, node.number] for at, node in chunk.dropped]
    if chunk.solutions:
        columns["solutions"] = [[at, node.number] for at, node in chunk.solutions]
    return columns


class Numbering(dict[Any, int]):
    """Gives each thing the next number when it is first looked up."""

    def __init__(self) -> None:
        self._new: list[Any] = []

    def __missing__(self, thing: Any) -> int:
        self._new.append(thing)
        self[thing] = number = len(self)
        return number

    def numbers_of(self, things: Iterable[Any]) -> list[int]:
        """Looks up many things at once, which is faster than subscripting a subclass of dict for each."""
        return list(map(self.__getitem__, things))

    def take_new(self) -> list[Any]:
        new, self._new = self._new, []
        return new


class ColumnEncoder:
    """A `columns` record for many steps. Each state, and each action with its cost, is written once and numbered."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._states, self._actions = Numbering(), Numbering()

    def __call__(self, chunk: Chunk) -> Iterator[Record]:
        informed = self._plan.algorithm.informed
        states, actions = self._states, self._actions
        roots = [
            {"side": side, "state": states[node.state], "h": node.h if informed else 0, "bound": bound}
            for node, side, bound in chunk.roots
        ]
        children = [*chain.from_iterable(chunk.families)]
        moves = zip([child.action for child in children], [child.cost for child in children], strict=True)
        yield {
            "type": "columns",
            "roots": roots,
            "nodes": [node.number for node in chunk.nodes],
            "generated": [*map(len, chunk.families)],
            "children": states.numbers_of([child.state for child in children]),
            "moves": actions.numbers_of(moves),
            "states": [*map(self._plan.space.text, states.take_new())],
            "actions": [*map(list, actions.take_new())],
            "fates": "".join([child.fate[0] for child in children]),
            "estimates": [child.h for child in children if child.fate != "seen"] if informed else [],
            **frontier_columns(self._plan, chunk),
        }


ENCODINGS: dict[str, Callable[[Plan], Encoder]] = {"steps": StepEncoder, "packed": ColumnEncoder}
