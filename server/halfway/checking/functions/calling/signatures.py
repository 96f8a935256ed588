"""Works out the possible ways to call a student's function from the function's name and parameters."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from inspect import Parameter, signature
from types import CodeType
from typing import Any, NamedTuple

from halfway.messages import InputError, Message, excerpt

TEMPLATES = (
    ("problem", "h"),
    ("problem",),
    ("graph", "start", "goal", "h"),
    ("graph", "start", "goal"),
    ("start", "goal"),
    ("start",),
)
"""The roles of the arguments in each signature that Halfway can call."""
GRAPH_FORMATS = ("pairs", "dict", "names", "cost-first", "set")
BOARD_FORMATS = ("rows", "list", "tuple", "tuple-rows", "string", "string-x", "string-dot")

_ROLE_NAMES = {
    "h": r"^h(n|_.*|val.*)?$|heur|estimat|to_?goal|^sld",
    "problem": r"prob",
    "graph": r"graph|adj|edges|neighb|network|tree|map|space",
    "goal": r"goal|target|dest|final|finish|stop|^end|^dst$",
    "start": r"start|source|init|begin|root|origin|state|board|puzzle|^src$|^node$",
}
_OTHER_PARAMETERS = re.compile(r"(?i)depth|limit|max|visited|seen|path|width|fringe|frontier")
"""Matches the names of parameters for which Halfway has no value to pass."""
_HELPERS = re.compile(r"(?i)^h\d?$|heur|manhattan|misplaced|hamming|neighbo|successor|inversion|solvable|print|^is_")
_ALGORITHM_NAMES = {
    "bidirectional": r"bidir|bibfs|dbfs|twoway|twoend|double",
    "mm": r"^mm|meet",
    "idastar": r"idas|^ida$",
    "iddfs": r"iddfs|^ids|deepening",
    "dfbnb": r"bnb|bound",
    "astar": r"astar|^ast$",
    "ucs": r"ucs|uniform|dijkstra",
    "greedy": r"greedy|gbfs",
    "bfs": r"bfs|breadth",
    "dfs": r"dfs|depthfirst|depthlimited|dls",
    "hill-climbing": r"hill",
    "beam": r"beam",
}
"""Patterns for students' function names. The first match is used, so `bidirectional_bfs` is not plain BFS."""


class Signature(NamedTuple):
    """A function of the student's, as plain data."""

    name: str
    required: Sequence[str]
    optional: Sequence[str]
    uses: Sequence[str]
    """The global names that the function's code mentions."""


class Convention(NamedTuple):
    """One way to call a student's function: what to pass for each argument, and in which format."""

    function: str
    positional: tuple[str, ...]
    """The role of each argument."""
    keywords: tuple[tuple[str, str], ...] = ()
    """The name and the role of each optional parameter that is given a value."""
    given_as: str | None = None
    """One of `GRAPH_FORMATS` or `BOARD_FORMATS`."""

    @property
    def roles(self) -> tuple[str, ...]:
        return *self.positional, *(role for _, role in self.keywords)

    @property
    def takes(self) -> str:
        """Returns the kind of input that the function takes: `problem`, `graph` or `board`."""
        return next((role for role in ("problem", "graph") if role in self.roles), "board")

    @property
    def formats(self) -> tuple[str, ...]:
        return {"graph": GRAPH_FORMATS, "board": BOARD_FORMATS}.get(self.takes, ())

    @property
    def call(self) -> str:
        return f"{self.function}({', '.join([*self.positional, *(f'{name}={role}' for name, role in self.keywords)])})"

    def described(self) -> Message:
        if not self.given_as:
            return Message("called_as", call=self.call)
        return Message("called_as_with", call=self.call, format=Message(f"given_as_{self.given_as.replace('-', '_')}"))


def signature_of(name: str, function: Callable[..., Any]) -> Signature:
    """Describes a function's required and optional parameters, and the names that its code uses.

    An argument that `functools.partial` has already bound is left alone.
    """
    bound = getattr(function, "keywords", {})
    required, optional = list[str](), list[str]()
    for each in signature(function).parameters.values():
        if each.kind is Parameter.VAR_POSITIONAL and not required:
            required.append("problem")  # A decorator that passes on whatever it is given.
        elif each.kind not in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD) and each.name not in bound:
            (required if each.default is Parameter.empty else optional).append(each.name)
    code = getattr(function, "__code__", None)
    return Signature(name, required, optional, sorted(names_in(code)) if code else [])


def names_in(code: CodeType) -> set[str]:
    """The global names and attributes that a function mentions, with those of the functions inside it."""
    return set(code.co_names).union(*(names_in(each) for each in code.co_consts if isinstance(each, CodeType)))


def role_of(parameter: str) -> str | None:
    return next((role for role, pattern in _ROLE_NAMES.items() if re.search(pattern, parameter.lower())), None)


def algorithm_of(name: str) -> str | None:
    plain = name.lower().replace("_", "")
    return next((each for each, pattern in _ALGORITHM_NAMES.items() if re.search(pattern, plain)), None)


def conventions_of(function: Signature) -> Iterator[Convention]:
    """Yields the ways to call a function.

    A parameter with a recognisable name, such as `goal`, gets that role. The rest are filled in the usual order.
    """
    known = [role_of(name) for name in function.required]
    if any(not role and _OTHER_PARAMETERS.search(name) for name, role in zip(function.required, known, strict=True)):
        return
    known = [role if known.count(role) == 1 else None for role in known]
    optional = {role_of(name): name for name in reversed(function.optional)}
    for template in TEMPLATES:
        free = [role for role in template if role not in known]
        if len(template) - len(free) != len(known) - known.count(None) or known.count(None) > len(free):
            continue
        positional = tuple(role or free.pop(0) for role in known)
        is_h_guessed = template == ("problem", "h") and "h" in positional and "h" not in known
        if all(role in optional for role in free) and not is_h_guessed:
            yield Convention(function.name, positional, tuple((optional[role], role) for role in free))


def likely_functions(functions: Sequence[Signature], algorithm: str | None) -> list[Signature]:
    """The functions that are likeliest to be the search. The others are its helpers, or other algorithms."""
    searches = [each for each in functions if algorithm_of(each.name) or not _HELPERS.search(each.name)]
    usable = [each for each in searches if any(conventions_of(each))]
    wanted = algorithm_of(algorithm or "")
    named = [each for each in usable if wanted and algorithm_of(each.name) == wanted]
    unnamed = [each for each in usable if not (wanted and algorithm_of(each.name))]

    def outermost(group: list[Signature]) -> list[Signature]:
        """Leaves out the helpers of this group's functions, and those of a search that Halfway cannot call."""
        callers = [*group, *(each for each in functions if algorithm_of(each.name) and each not in usable)]
        return [each for each in group if not any(each.name in other.uses for other in callers if other is not each)]

    groups = [
        [each for each in usable if each.name == "search"],
        outermost(named),
        [each for each in unnamed if re.search("(?i)solve|search", each.name) and each in outermost(unnamed)],
        outermost(unnamed),
        outermost(usable),
    ]
    return next(filter(None, groups), [])


def read_call(text: str, functions: Mapping[str, Signature]) -> list[Convention]:
    """Parses the `call` option, and returns the calling conventions that it allows.

    A full call such as `bfs(start, goal, graph)` gives one convention. A bare name such as `bfs` gives all those that
    fit the function's signature.
    """
    found = re.fullmatch(r"\s*([^\s(]+)\s*(?:\((.*)\))?\s*", text)
    if not found or found[1] not in functions:
        raise InputError("call", "no_such_function", text=excerpt(text), choices=", ".join(functions))
    if found[2] is None:
        return [*conventions_of(functions[found[1]])]
    arguments = [[word.strip() for word in each.split("=")] for each in found[2].split(",")]
    convention = Convention(
        found[1],
        tuple(each[0] for each in arguments if len(each) == 1),
        tuple((each[0], each[-1]) for each in arguments if len(each) > 1),
    )
    if sorted(convention.roles) not in map(sorted, TEMPLATES):
        raise InputError("call", "bad_call", text=excerpt(text, 80), signatures=Message("signatures"))
    return [convention]
