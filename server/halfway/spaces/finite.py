"""What graphs, mazes and word lists share: a text that lists all their states."""

from collections.abc import Collection
from typing import Any, TypeVar

from halfway.messages import InputError, Message, excerpt
from halfway.search.planning.options import Options
from halfway.search.planning.planner import Planner, planner_of
from halfway.search.problem.space import Space

MAX_TEXT = 8_000_000
"""Characters."""


class Finite(Space):
    size: int
    """The number of states."""
    edge_count: int
    """No fewer than the number of one-way edges."""

    @classmethod
    def text_of(cls, given: Any) -> str:
        """The problem's text, or the one that it names, with plain line ends."""
        if not isinstance(given, str):
            raise InputError(cls.name, "bad_value", name=cls.name, text=excerpt(given))
        if len(given) > MAX_TEXT:
            raise InputError(cls.name, "text_too_long", limit=MAX_TEXT)
        text = cls.built_in(given.strip().lower()) or given
        return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


FiniteKind = TypeVar("FiniteKind", bound=Finite)


class FinitePlanner(Planner[FiniteKind]):
    def default_states(self, options: Options) -> int:
        """Room for every state from both sides. A search that stores more than that is going round in circles."""
        return max(1_000_000, (4 if options.repeats == "closed" else 2) * self.space.size)


planner_of.register(Finite, FinitePlanner)


def is_given(value: Any) -> bool:
    return value is not None and str(value).strip() != ""


def did_you_mean(name: str, known: Collection[str]) -> Message | str:
    """A sentence that offers the nearest of the known names, if one is near and they are few enough to compare."""
    from difflib import get_close_matches

    folded = {each.casefold(): each for each in known} if len(known) <= 20_000 else {}
    near = get_close_matches(name[:100].casefold(), folded, 1, 0.7)
    return Message("did_you_mean", name=excerpt(folded[near[0]])) if near else ""
