"""Says why the state that a student listed is not the one that the search expands at that point."""

from halfway.documents.parts.base import PartMark, shown, wrong
from halfway.documents.worked_search import SIDES, WorkedSearch
from halfway.messages import Message, sentences
from halfway.search.planning.expansion import ExpansionOrder
from halfway.search.problem.node import BACKWARD, Node


class WrongStep:
    def __init__(self, worked_search: WorkedSearch, side_name: str, place: int, taken: str, opening: str = "") -> None:
        """`place` counts from 0 along the student's list, which is of one side's states if `side_name` names one.

        `opening` is the code of the reason's first sentence, if that should not say which step is wrong.
        """
        self.opening = opening or ("is_not_on_side" if side_name else "is_not_at_step")
        self.worked_search, self.side_name, self.place, self.taken = worked_search, side_name, place, taken
        steps = worked_search.steps_on(SIDES.get(side_name))
        self.step = steps[place] if place < len(steps) else len(worked_search.steps) + 1
        self.expected = worked_search.steps[self.step - 1] if place < len(steps) else None

    def mark(self) -> PartMark:
        worked_search, expected = self.worked_search, self.expected
        if expected is None:
            return self._after_the_end()
        order = worked_search.plan.algorithm.expansion_order
        if order is None:
            return self._wrong("wrong_order", "no_declared_order")
        side = worked_search.side_of[expected]
        listed_nodes = self._in_frontier(side)
        if not listed_nodes and worked_search.is_two_sided and (mark := self._on_wrong_side(side)):
            return mark
        if expected.depth == 0 and not listed_nodes:
            return self._not_at_the_beginning(side)
        may_repeat = not worked_search.is_two_sided and worked_search.plan.options.repeats not in ("first", "closed")
        if not may_repeat and self.taken in worked_search.expanded_by(self.step - 1, side):
            return self._wrong("expanded_twice", "not_again")
        if not listed_nodes:
            return self._not_in_frontier(side)
        if expected.depth == 0 and worked_search.plan.algorithm.iterative:
            return self._not_at_the_beginning(side)
        if order.depth:
            return self._by_position(order, listed_nodes, expected)
        if worked_search.plan.algorithm.frontier == "priority":
            return self._by_priority(listed_nodes, expected)
        return self._breaks_rule(order)

    def _in_frontier(self, side: int) -> list[Node]:
        return [
            node
            for node in self.worked_search.frontier(self.step - 1, side)
            if self.worked_search.name(node) == self.taken
        ]

    def _not_at_the_beginning(self, side: int) -> PartMark:
        if side == BACKWARD:
            return self._wrong("wrong_first_state", "begins_at_goal")
        return self._wrong("wrong_first_state", "begins_again" if self.step > 1 else "begins_at")

    def _not_in_frontier(self, side: int) -> PartMark:
        worked_search = self.worked_search
        is_done_elsewhere = worked_search.is_two_sided and self.taken in worked_search.expanded_by(
            self.step - 1, 1 - side
        )
        if is_done_elsewhere and not self.side_name:
            return self._wrong("not_in_frontier", "expanded_by_other_side", side=_side_named(side))
        is_still_to_come = (worked_search.first_added(self.taken, side) or 0) >= self.step
        frontier = Message(f"frontier_as_{worked_search.plan.algorithm.frontier}")
        code = "not_yet_in_frontier" if is_still_to_come else "not_in_frontier"
        return self._wrong("not_in_frontier", code, frontier=frontier)

    def _after_the_end(self) -> PartMark:
        if not self.side_name:
            return self._wrong("went_on", "search_has_ended")
        if self.taken in self.worked_search.reached(SIDES[self.side_name]):
            return self._wrong("side_went_on", "side_has_ended", count=self.place)
        return self._on_wrong_side(SIDES[self.side_name]) or self._not_in_frontier(SIDES[self.side_name])

    def _on_wrong_side(self, side: int) -> PartMark | None:
        """Returns the mark for a mistake that only a bidirectional search allows, or None.

        An example is expanding a state from one side when it is the other side's turn.
        """
        worked_search = self.worked_search
        if not self.side_name and self._in_frontier(1 - side):
            if worked_search.plan.algorithm.frontier == "priority":
                rule = "turn_by_priority"
            else:
                rule = "turn_by_node" if worked_search.plan.options.alternate == "node" else "turn_by_layer"
            return self._wrong("wrong_turn", rule, side=_side_named(side))
        if self.taken in worked_search.reached(side):
            return None
        if side == BACKWARD:
            space = worked_search.plan.space
            for node in worked_search.steps[: self.step - 1]:
                children = [space.text(child) for _, child, _ in space.successors(node.state)]
                parents = [space.text(parent) for _, parent, _ in space.predecessors(node.state)]
                if worked_search.side_of[node] == BACKWARD and self.taken in children and self.taken not in parents:
                    return self._wrong("edge_forwards", "edge_points_away", state=shown(worked_search.name(node)))
        if self.side_name and self.place and self.taken in worked_search.reached(1 - side):
            return self._wrong("other_sides_state", "reached_by_other_side")
        return None

    def _by_priority(self, listed_nodes: list[Node], expected: Node) -> PartMark:
        algorithm, options = self.worked_search.plan.algorithm, self.worked_search.plan.options
        measure, theirs = algorithm.priority_formula, min(node.priority for node in listed_nodes)
        if theirs != expected.priority:
            return self._not_lowest(measure, theirs)
        # Where the tied states have the same h, or the same g, that rule cannot choose between them.
        is_h_equal = options.ties == "h" and algorithm.score in ("g", "h")
        is_g_equal = options.ties == "g" and algorithm.score == "g"
        rule = Message(f"tie_goes_to_{'oldest' if is_h_equal or is_g_equal else options.ties}")
        return self._wrong("tie", "loses_tie", measure=measure, theirs=theirs, rule=rule)

    def _not_lowest(self, measure: str | None, theirs: float) -> PartMark:
        mark = self._wrong("not_lowest", "has_more", measure=measure, theirs=theirs)
        if measure not in ("g", "h", "f"):
            return mark
        return mark._replace(reason=sentences(mark.reason, Message(f"meaning_of_{measure}")))

    def _by_position(self, order: ExpansionOrder, listed_nodes: list[Node], expected: Node) -> PartMark:
        plan, is_stack = self.worked_search.plan, order.depth == "deepest"
        if plan.algorithm.frontier != ("stack" if is_stack else "queue"):
            return self._breaks_rule(order)
        listed_node = max(listed_nodes, key=lambda node: node.depth) if is_stack else listed_nodes[0]
        if is_stack and listed_node.depth > expected.depth:
            return self._wrong("passed_over", "is_passed_over")
        if order.lowest and listed_node.depth == expected.depth:
            value_of = order._replace(depth=None).rank()
            theirs = value_of(listed_node, plan.options.weight)
            if theirs > value_of(expected, plan.options.weight):
                return self._not_lowest(order.lowest, theirs)
        if expected.parent and listed_node.parent is expected.parent:
            code = "is_later_child" if is_stack else "is_later_in_queue"
            return self._wrong("child_order", code, parent=shown(self.worked_search.name(expected.parent)))
        if is_stack:
            return self._wrong("not_top_of_stack", "is_lower_on_stack")
        return self._wrong("not_front_of_queue", "joined_later")

    def _breaks_rule(self, order: ExpansionOrder) -> PartMark:
        """Marks a step as wrong, quoting the algorithm's own rule for which node is expanded next."""
        rule = Message(order.sentence, **self.worked_search.plan.in_force())
        return self._wrong("wrong_order", "breaks_declared_order", rule=rule)

    def _wrong(self, mistake: str, code: str, **values: object) -> PartMark:
        taken = shown(self.taken)
        side = Message(f"side_of_{self.side_name}") if self.side_name else ""
        opening = Message(self.opening, taken=taken, step=self.step, number=self.place + 1, side=side)
        mark = wrong(mistake, sentences(opening, Message(code, taken=taken, **values)), self.step)
        if self.expected is None:
            return mark
        return mark._replace(disclosure=Message("expands_instead", due=shown(self.worked_search.name(self.expected))))


def _side_named(side: int) -> Message:
    return Message(f"side_of_{[*SIDES][side]}")
