"""A search's options, each declared once, under the name that it has everywhere."""

from typing import Annotated, Any, NamedTuple, get_type_hints

from halfway.messages import InputError, excerpt
from halfway.search.planning.algorithms import ALGORITHMS
from halfway.search.planning.courses import COURSES
from halfway.search.problem.option import Option
from halfway.search.problem.space import Space

MAX_STATES = 10**12
DEFAULT_SECONDS = 60.0
METHOD, BUDGETS = ("algorithm", "heuristic"), ("exhaust", "max_states", "max_seconds")
"""Every other option is a rule: something on which courses differ, and which the page's Rules dialog offers."""


# fmt: off
class Options(NamedTuple):
    """The options of a search. None leaves a choice to the course, algorithm or space, and `plan` fills it in."""

    algorithm: Annotated[str, Option("choice", "The algorithm. auto picks a fast one that finds a cheapest path.")] \
        = "auto"
    heuristic: Annotated[str | None, Option(
        "choice", "The heuristic for an informed search. Each kind of problem has a default.")] = None
    order: Annotated[str | None, Option(
        "text", "The order in which children are tried. Give the moves in order, such as UDLR. "
        "For a graph, choose written, reversed or alphabetical.",
        example="UDLR")] = None
    goal_test: Annotated[str | None, Option(
        "choice", "When bfs and dfs test for the goal: as a state is generated (the default), or as it is expanded. "
        "With early, ucs, greedy and astar also test each state as it is generated.",
        ("generate", "expand", "early"))] = None
    alternate: Annotated[str, Option(
        "choice", "How the two sides of bidirectional BFS take turns. With layer, the side with the smaller frontier "
        "expands a whole layer. With node, each side expands one state.",
        ("layer", "node"))] = "layer"
    ties: Annotated[str | None, Option(
        "choice", "Which state is expanded first when priorities are equal. By default, the state with the lowest h.",
        ("h", "oldest", "newest", "alphabetical"))] = None
    repeats: Annotated[str | None, Option(
        "choice", "Whether a state that was seen before is added to the frontier again: never (first), if its new path "
        "is cheaper (reopen), unless it was expanded (closed), unless it is on the current path (path), or always "
        "(allow).",
        ("first", "reopen", "closed", "path", "allow"))] = None
    weight: Annotated[float, Option("number", "The weight on h in astar and idastar.", most=1000)] = 1
    depth_limit: Annotated[int | None, Option("whole", "The depth at which dfs stops expanding.")] = None
    course: Annotated[str | None, Option(
        "choice", "Use this course's rules. Options that you give override these rules.", tuple(COURSES))] = None
    exhaust: Annotated[bool, Option("switch", "Search even if parity shows that there is no solution.")] = False
    max_states: Annotated[int | None, Option(
        "whole", "The maximum number of states that the search may reach.", least=1, most=MAX_STATES)] = None
    max_seconds: Annotated[float, Option(
        "seconds", f"Stop after this many seconds ({DEFAULT_SECONDS:g} by default).")] = DEFAULT_SECONDS
    own: tuple[tuple[str, Any], ...] = ()
    """The name and the value of each of the algorithm's `own_options`."""
    stated: tuple[str, ...] = ()
    """The names of the options that the user gave, even if at their usual values."""
    # fmt: on

    def by_name(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _COMMON} | dict(self.own)


_COMMON: dict[str, Option] = {
    name: hint.__metadata__[0]._replace(usual=Options._field_defaults[name])
    for name, hint in get_type_hints(Options, include_extras=True).items()
    if name not in ("own", "stated")
}
RULES = {name: tuple(option.choices) for name, option in _COMMON.items() if option.choices}
"""The values of each rule that has a fixed list of them."""


def algorithm_names() -> tuple[str, ...]:
    return "auto", *ALGORITHMS


def search_options(heuristics: tuple[str, ...]) -> dict[str, Option]:
    """Returns every option of a search, given the heuristics that are on offer."""
    choices = {"algorithm": algorithm_names(), "heuristic": heuristics}
    own = {name: option for algorithm in ALGORITHMS.values() for name, option in algorithm.own_options.items()}
    return _COMMON | {name: _COMMON[name]._replace(choices=each) for name, each in choices.items()} | own


def read_options(kind: type[Space], /, **given: Any) -> Options:
    """Checks options from any source, for a kind of space. None means the default."""
    declared = search_options(kind.heuristics)
    values: dict[str, Any] = {}
    for name, value in given.items():
        if value is None:
            continue
        if name not in declared:
            raise InputError(name, "unknown_option", text=excerpt(name), choices=", ".join(declared))
        values[name] = kind.read_order(value) if name == "order" else declared[name].read(name, value)
    stated = tuple(name for name, value in values.items() if value is not False)
    own = tuple((name, values.pop(name)) for name in [*values] if name not in _COMMON)
    return Options(**values, own=own, stated=stated)
