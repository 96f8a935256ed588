"""The order in which the search expands states: all of them, or those on one side of a bidirectional search."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Any

from halfway.documents.parts.base import Part, PartMark, RunCode, StateList, Subject, first_difference, right, wrong
from halfway.documents.parts.order.causes import Causes
from halfway.documents.parts.order.logs import is_log, read_log, settle_log
from halfway.documents.parts.order.steps import WrongStep
from halfway.documents.parts.reading import LONGEST_ANSWER, Reading, UnknownWords, text_of
from halfway.documents.worked_search import WorkedSearch
from halfway.messages import InputError, Message, sentences
from halfway.search.planning.plan import Plan

_LONGEST_STEP = 100
"""The most characters that one step of an order on a single line is expected to take."""


class Order(StateList):
    name = "order"
    about = "side"
    about_pattern = "start|goal|"
    verdicts = {"wrong": "illegal", "blank": "unfinished"}  # noqa: RUF012

    def __init__(self, part: Part, subject: Subject, like: Collection[int] = ()) -> None:
        """`like` has the lines of a pasted log that the user says are steps, or are not."""
        super().__init__(part, subject)
        self.side = subject.side(part.about) if part.about else None
        self._like = like

    @cached_property
    def key(self) -> list[str]:
        worked_search = self.subject.worked_search
        order = [worked_search.order[step - 1] for step in worked_search.steps_on(self.side)]
        if self.part.about and not order:
            raise InputError("parts", "side_expands_nothing", side=Message(f"side_of_{self.part.about}"))
        return order

    @cached_property
    def _with_goal(self) -> list[str]:
        """Returns the correct order of expansion followed by the goal, as most courses list it.

        The goal is not added for a bidirectional search, which does not end by removing the goal from a frontier.
        """
        worked_search = self.subject.worked_search
        return (
            [*self.key, worked_search.path[-1]] if worked_search.path and not worked_search.is_two_sided else self.key
        )

    @cached_property
    def _causes(self) -> Causes:
        return Causes(self.subject.worked_search, self.side)

    def parse(self, given: Any) -> Reading:
        try:
            return super().parse(given)
        except InputError:
            if not self._is_log(given):
                raise
        return read_log(self.subject.plan, text_of(given), self._like)

    def _is_log(self, given: Any) -> bool:
        return isinstance(given, str) and (bool(self._like) or is_log(self.subject.plan.space, given))

    def mark_answer(self, given: Any, run_code: RunCode | None) -> PartMark:
        """Marks the answer as a list of states if it can be read as one, and otherwise as a pasted log."""
        try:
            as_list = self.mark_reading(super().parse(given))
        except InputError as error:
            if self._is_log(given):
                return self._mark_log(given)
            if as_sentence := self._right_among_words(given, error):
                return as_sentence
            raise
        if not self._is_log(given) or (as_list.is_right and not self._like):
            return as_list
        # The answer's lines hold only states. They may be one long list, or each step with its frontier beside it.
        as_log = self._mark_log(given)
        is_log_better = as_log.is_right or (as_log.step or 0) >= (as_list.step or 0)
        return as_log if self._like or is_log_better else as_list

    def _right_among_words(self, given: Any, error: InputError) -> PartMark | None:
        """Returns a mark if the answer is the correct order with a remark beside it, and otherwise None.

        A wrong order gets no mark here, because its extra words may have been meant as states.
        """
        if not isinstance(given, str) or (isinstance(error, UnknownWords) and error.stands_alone):
            return None
        if len(given) > LONGEST_ANSWER + _LONGEST_STEP * len(self.key):
            return None
        try:
            mark = self._mark_log(given)
        except InputError:
            return None
        return mark if mark.is_right else None

    def _mark_log(self, text: str) -> PartMark:
        return self.mark_reading(settle_log(self.subject.plan, text, self._like, self.key, self._with_goal))

    def mark_blank(self) -> PartMark:
        return super().mark_blank() if self.key else right()

    def grade(self, values: Sequence[str]) -> PartMark:
        given, worked_search = [*values], self.subject.worked_search
        if given in (self.key, self._with_goal):
            return right(Message("order_right"))
        at = first_difference(given, self._with_goal)
        if at == len(given):
            mark = wrong("stopped_early", Message("order_unfinished", count=at), worked_search.steps_on(self.side)[at])
            mark = mark._replace(verdict="unfinished")
        else:
            mark = WrongStep(worked_search, self.part.about, min(at, len(self.key)), given[at]).mark()
        if cause := self._causes.of(given, mark.mistake):
            caused = wrong(cause, sentences(mark.reason, self._causes.explained(cause)), mark.step)
            return caused._replace(verdict=mark.verdict, disclosure=mark.disclosure)
        return mark

    def label(self) -> str:
        if self.part.about:
            return Message("label_side_order", side=Message(f"side_of_{self.part.about}"))
        return Message("label_order_of_both" if self.subject.worked_search.is_two_sided else "label_order")

    def described(self) -> dict[str, Any]:
        return super().described() | {"side": self.part.about}


def mark_log(plan: Plan, text: str, like: Collection[int] = ()) -> dict[str, Any]:
    """Marks an order under exactly the plan's rules, however long the search is."""
    subject = Subject({}, plan)
    subject.worked_search = WorkedSearch(plan, most_steps=len(text) + 1)  # The text cannot list more states than that.
    mark = Order(Part("order", "", 1), subject, like).mark(text).disclosed()
    return {"verdict": mark.verdict, "reason": mark.full_reason}
