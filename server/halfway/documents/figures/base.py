"""What every kind of figure has in common: its options, the search that it shows, and the data that the page draws."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, ClassVar, Literal, NamedTuple

from halfway.documents.links import Params, plans_of
from halfway.messages import InputError, excerpt
from halfway.search.planning.plan import Plan
from halfway.search.problem.choices import choice, whole_number
from halfway.spaces import space_options
from halfway.spaces.graph.space import Graph
from halfway.spaces.tiles.space import Tiles

OptionReader = Callable[[str, str], Any]
"""Given an option's name and the text after its colon, returns its value as plain data. Raises InputError."""

LAST_STEP = "end"
MOST_STEPS = 10**9


class Figure(NamedTuple):
    """A `figure` block, as it is written."""

    kind: str
    options: Mapping[str, str]


class FigureOption(NamedTuple):
    read: OptionReader
    default: Any = None


def any_text(_name: str, text: str) -> str:
    return text


def one_of(*choices: str) -> OptionReader:
    return lambda name, text: choice(name, text, choices)


def some_of(*choices: str) -> OptionReader:
    """Returns a reader for an option whose value is a comma-separated list of `choices`."""
    return lambda name, text: [choice(name, item, choices) for item in re.split("[,，、]", text) if item.strip()]


def number_from(least: int, most: int) -> OptionReader:
    return lambda name, text: whole_number(name, text, least, most)


def step_number(name: str, text: str) -> int | str:
    if text.strip().lower() == LAST_STEP:
        return LAST_STEP
    try:
        return whole_number(name, text, 0, MOST_STEPS)
    except InputError:
        raise InputError(name, "bad_figure_step", name=name, text=excerpt(text)) from None


class FigureKind:
    """One figure of one scene. A subclass implements `data`, and also `last_step` if the figure has steps."""

    name: ClassVar[str]
    needs: ClassVar[Literal["nothing", "problem", "board", "graph"]] = "problem"
    """What the scene's link must state."""
    own_options: ClassVar[Mapping[str, FigureOption]] = {}
    """The options of this kind of figure, in addition to those that all figures have."""
    shows: ClassVar[tuple[str, ...]] = ()
    """What `show` may list."""
    hides: ClassVar[tuple[str, ...]] = ()
    """What `hide` may list."""

    def __init__(self, written: Mapping[str, str], link: Params) -> None:
        """Reads the options, and searches nothing. Raises InputError."""
        self.link = link
        self.has_problem = bool(link.keys() & {"start", *space_options()})
        self.options: dict[str, Any] = {"hide": []}
        self.options |= {name: option.default for name, option in self.known_options().items()}
        for name, text in written.items():
            self.options[name] = self.read_option(name, text)

    @classmethod
    def known_options(cls) -> dict[str, FigureOption]:
        options = {
            "caption": FigureOption(any_text),
            "task": FigureOption(any_text),
            "step": FigureOption(step_number, 0),
            "stop": FigureOption(step_number),
            "reveal": FigureOption(step_number),
        }
        for name, choices in ("hide", cls.hides), ("show", cls.shows):
            if choices:
                options[name] = FigureOption(some_of(*choices), [])
        return options | dict(cls.own_options)

    @classmethod
    def read_option(cls, name: str, text: str) -> Any:
        options = cls.known_options()
        if name not in options:
            raise InputError("figure", "unknown_option", text=excerpt(name), choices=", ".join(options))
        return options[name].read(name, text)

    @cached_property
    def plans(self) -> list[Plan]:
        """The link's search, or both searches of a link to Compare. A server lowers their budgets to its own."""
        return plans_of(self.link) if self.has_problem else []

    @property
    def plan(self) -> Plan:
        if not self.plans:
            raise InputError("figure", "figure_needs_a_problem", kind=self.name)
        return self.plans[0]

    def check(self) -> None:
        """Raises InputError if the link lacks the problem that the figure needs. To stay quick, it runs no search."""
        if self.needs == "nothing":
            return
        space = self.plan.space
        if self.needs == "board" and not isinstance(space, Tiles):
            raise InputError("figure", "figure_needs_a_board", kind=self.name)
        if self.needs == "graph" and not isinstance(space, Graph):
            raise InputError("figure", "figure_needs_a_graph", kind=self.name)

    def data(self) -> dict[str, Any]:
        """Returns the plain data that the page needs to draw the figure. Raises InputError."""
        return {}

    def last_step(self) -> int:
        """Returns the number of the last step, or 0 if the figure has no steps or only the page knows how many."""
        return 0

    def described(self) -> dict[str, Any]:
        """Returns the figure's description for the page, cached. Raises InputError if the figure cannot be drawn."""
        return self._description

    @cached_property
    def _description(self) -> dict[str, Any]:
        self.check()
        data, last_step = self.data(), self.last_step()
        for name in "step", "stop", "reveal":
            step = self.options[name]
            if last_step and isinstance(step, int) and step > last_step:
                raise InputError(name, "figure_step_too_late", name=name, step=step, last=last_step)
        return {
            "kind": self.name,
            "options": self.options,
            "data": data,
            "last_step": last_step,
            "params": self.link if self.has_problem else None,
        }
