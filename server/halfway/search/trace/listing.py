"""The source of the code that runs, prepared for a slide."""

import inspect
import re
from collections.abc import Callable
from functools import cache
from textwrap import dedent
from typing import Any, TypedDict

from halfway.search.forms import frontiers, problem, pruning, sides
from halfway.search.planning.plan import Implementation

Function = Callable[..., object]

_MARK = re.compile(r"  # @(\w+)$", re.MULTILINE)
_CONDITION = re.compile(r"(.*)  # @if (\w+)\n")
_OWNERS: dict[str, list[type]] = {
    "problem": [problem.Problem],
    "frontier": [frontiers.Frontier, frontiers.Iteration, frontiers.LeastFirst, frontiers.Layers],
    "memory": [pruning.Memory],
    "near": [sides.Side, problem.Problem],
    "far": [sides.Side],
}
"""The classes in which to look for a method, by the variable on which an algorithm calls it."""


class Helper(TypedDict):
    about: str
    lines: list[str]
    """The source lines. Empty for a frontier's or a problem's method, whose source mostly updates counters."""


class Listing(TypedDict):
    lines: list[str]
    marks: dict[str, int]
    """The index of each line that the source names with a comment such as `# @take`."""
    helpers: dict[str, Helper]
    """The functions that the lines call, directly or indirectly, keyed by the name in the source, such as `join`."""


@cache
def listing(implementation: Implementation) -> Listing:
    text = displayed_source(implementation)
    lines = text.splitlines()
    marks = {mark[1]: at for at, line in enumerate(lines) if (mark := _MARK.search(line))}
    helpers: dict[str, Helper] = {}
    _find_helpers(text.partition("\n")[2], implementation.function.__globals__, helpers)
    return {"lines": [without_marks(line) for line in lines], "marks": marks, "helpers": helpers}


def _find_helpers(text: str, names: dict[str, Any], found: dict[str, Helper]) -> None:
    for written, owner, name in re.findall(r"\b((?:(\w+)\.)?(\w+))\b(?![.\w])", without_marks(text)):
        methods = (vars(kind)[name] for kind in _OWNERS.get(owner, ()) if name in vars(kind))
        helper = next(methods, None) if owner else names.get(name)
        is_ours = inspect.isfunction(helper) or (
            isinstance(helper, type) and issubclass(helper, frontiers.Frontier | pruning.Memory)
        )
        if is_ours and written not in found and helper is not None:
            is_plain = helper.__module__ not in (frontiers.__name__, problem.__name__, pruning.__name__)
            about = " ".join((inspect.getdoc(helper) or "").split())
            found[written] = {"about": about, "lines": source(helper).splitlines() if is_plain else []}
            _find_helpers("\n".join(found[written]["lines"][1:]), getattr(helper, "__globals__", {}), found)


def without_marks(text: str) -> str:
    return _MARK.sub("", text)


def displayed_source(implementation: Implementation) -> str:
    """Returns an algorithm's source code for display, with the body of its shared loop in place of the call.

    The code runs the same either way.
    """
    text = source(implementation.function)
    if implementation.loop:
        body = source(implementation.loop).partition("\n")[2]
        body = _CONDITION.sub(lambda line: f"{line[1]}\n" if line[2] in implementation.features else "", body)
        text = text.replace(", loop):", "):").replace("    return loop(problem, frontier)\n", body)
    return text


@cache
def source(function: Function) -> str:
    """Returns the source without what only maintainers need: annotations, the docstring and a last `return None`."""
    text = re.sub(r' +""".*?"""\n', "", dedent(inspect.getsource(function)), flags=re.DOTALL)
    parameters = inspect.signature(function).parameters.values()
    names = ", ".join(str(each.replace(annotation=inspect.Parameter.empty)) for each in parameters)
    body = text.partition(":\n")[2].removesuffix("    return None\n")
    return f"def {function.__name__}({names}):\n{body}"
