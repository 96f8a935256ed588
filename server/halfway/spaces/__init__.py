"""The kinds of problem. To add one, write a subclass of `Space` and list it in `SPACES`.

Some modules are imported below only for their side effect: they register a space's planner, presenter or kernels.
"""

from typing import Any

import halfway.spaces.graph.presenter
import halfway.spaces.tiles.engines
import halfway.spaces.tiles.planner
import halfway.spaces.tiles.presenter  # noqa: F401
from halfway.messages import InputError, Message, excerpt
from halfway.search.planning.options import read_options, search_options
from halfway.search.planning.plan import Plan, plan
from halfway.search.problem.option import Option
from halfway.search.problem.space import OWN, Space, Statement
from halfway.spaces.finite import is_given
from halfway.spaces.graph.space import Graph
from halfway.spaces.maze.space import Maze
from halfway.spaces.python.functions import Custom, take_functions
from halfway.spaces.python.heuristic import own_heuristic
from halfway.spaces.python.heuristic_calls import function_in
from halfway.spaces.python.space import PythonProblem
from halfway.spaces.tiles.space import Tiles
from halfway.spaces.words.space import Words

USUAL = "tiles"

SPACES: dict[str, type[Space]] = {
    "tiles": Tiles,
    "graph": Graph,
    "maze": Maze,
    "words": Words,
    "python": PythonProblem,
}


def space_options() -> list[str]:
    """Returns the options that choose a space. Each is named after its space, and its value is the problem's text.

    The default space, tiles, has no such option.
    """
    return [name for name in SPACES if name != USUAL]


def reading_options() -> dict[str, Option]:
    """The options that change how a space's text is read."""
    return {name: option for kind in SPACES.values() for name, option in kind.own_options.items()}


def all_search_options() -> dict[str, Option]:
    return search_options(heuristic_names())


def heuristic_names() -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for kind in SPACES.values() for name in kind.heuristics))


def read_statement(given: dict[str, Any]) -> tuple[type[Space], Statement]:
    """Removes the options that state the problem from `given`, and leaves the options of the search."""
    texts = {name: text for name in space_options() if (text := given.pop(name, None)) is not None}
    if len(texts) > 1:
        raise InputError([*texts][1], "two_spaces", names=", ".join(texts))
    name, text = next(iter(texts.items()), (USUAL, None))
    own = {option: value for option in reading_options() if (value := given.pop(option, None))}
    for option, value in own.items():
        if reading_options()[option].kind == "switch":
            if value is not True:
                raise InputError(option, "bad_value", name=option, text=excerpt(value))
            if option not in SPACES[name].own_options:
                raise InputError(option, "not_for_space", name=option, space=name)
    return SPACES[name], Statement(text, given.pop("start", None), given.pop("goal", None), own=own)


def read_plan(start: Any = None, goal: Any = None, shape: str | None = None, **given: Any) -> Plan:
    """Returns the plan for the search that a request asks for. None means the default. Raises InputError."""
    given |= {"start": start, "goal": goal, "shape": shape}
    kind, statement = read_statement(given)
    if given.get("successors") is not None:
        if statement.text is not None:
            raise InputError("successors", "two_spaces", names=f"{kind.name}, successors")
        kind, statement = Custom, statement._replace(text=take_functions(given))
    code, heuristic = given.pop("heuristic_code", None), given.get("heuristic")
    own = heuristic if callable(heuristic) else None
    if heuristic == OWN:
        own = function_in(code or "")
    options = read_options(kind, **given | ({"heuristic": None} if own else {}))
    space = kind.read(statement._replace(course=options.course))
    if not kind.reads_ends:
        _apply_start_and_goal(space, statement)
    if own:
        space.own_heuristic = own_heuristic(space, own, code and repr((code, statement)))
        options = options._replace(heuristic=OWN)
    settled = plan(space, options)
    settled.notes.extend(Message("option_unused", name=name) for name in statement.own if name not in kind.own_options)
    return settled


def _apply_start_and_goal(space: Space, statement: Statement) -> None:
    """Applies the request's start and goal to a space that does not read them itself.

    The start can be any state that the space recognises by its text. The goal cannot be changed, because the heuristic
    may have been written for that goal.
    """
    for field, given in ("start", statement.start), ("goal", statement.goal):
        if not is_given(given):
            continue
        text = str(given).strip()
        state, end = space.read_state(text, 0) or (None, 0)
        if end < len(text):
            raise InputError(field, "unknown_end", text=excerpt(text), example=excerpt(space.text(space.start)))
        if field == "start":
            space.start = state
        elif [state] != [*space.goals]:
            raise InputError(field, "goal_is_fixed")
