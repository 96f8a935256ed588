"""The base class of graphs, mazes and word lists, whose text lists all of their states."""

from collections.abc import Collection
from typing import Any, TypeVar

from halfway.messages import InputError, Message, excerpt
from halfway.search.planning.options import Options
from halfway.search.planning.planner import Planner, planner_of
from halfway.search.problem.space import Space

MAX_TEXT = 8_000_000
"""The longest text that is accepted, in characters."""


class Finite(Space):
    size: int
    """The number of states."""
    edge_count: int
    """An upper bound on the number of directed edges."""

    @classmethod
    def text_of(cls, given: Any) -> str:
        """Returns the problem's text with normalised line endings. The name of a built-in problem gives its text."""
        if not isinstance(given, str):
            raise InputError(cls.name, "bad_value", name=cls.name, text=excerpt(given))
        if len(given) > MAX_TEXT:
            raise InputError(cls.name, "text_too_long", limit=MAX_TEXT)
        text = cls.built_in(given.strip().lower()) or given
        return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


FiniteKind = TypeVar("FiniteKind", bound=Finite)


class FinitePlanner(Planner[FiniteKind]):
    def default_states(self, options: Options) -> int:
        """Allows every state to be stored by both sides. A search that stores more than that is stuck in a cycle."""
        return max(1_000_000, (4 if options.repeats == "closed" else 2) * self.space.size)


planner_of.register(Finite, FinitePlanner)


def is_given(value: Any) -> bool:
    return value is not None and str(value).strip() != ""


def did_you_mean(name: str, known: Collection[str]) -> Message | str:
    """Returns a message that suggests the closest known name, or "" if none is close or there are too many."""
    from difflib import get_close_matches

    folded = {each.casefold(): each for each in known} if len(known) <= 20_000 else {}
    near = get_close_matches(name[:100].casefold(), folded, 1, 0.7)
    return Message("did_you_mean", name=excerpt(folded[near[0]])) if near else ""
