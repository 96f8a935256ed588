"""Runs a student's function once, and reports what it did. Every verdict is made elsewhere, from that report."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress
from inspect import getfile, isfunction, unwrap
from typing import Any, NamedTuple, Protocol

from halfway.checking.functions.calling.arguments import WatchedGraph, argument
from halfway.checking.functions.calling.memory import PersistentVariables
from halfway.checking.functions.calling.returned import Answer, ReturnValueReader
from halfway.checking.functions.calling.signatures import Convention, Signature, signature_of
from halfway.checking.functions.observing import Call, CapturedOutput, ObservedProblem
from halfway.checking.functions.problems.graphs import GeneratedGraph
from halfway.search.planning.plan import Plan
from halfway.spaces.python.code import YOURS, CodeFault, Stopped, fault_of, time_limit

Source = GeneratedGraph | dict[str, Any]
"""A problem as plain data: a generated graph, or the arguments of `read_plan`."""


class Limits(NamedTuple):
    seconds: float
    repeats: int
    """How often one state may be expanded."""
    steps: int


class Job(NamedTuple):
    """A request to run a student's function once on one problem."""

    plan: Plan
    source: Source
    """The problem as plain data. With `plan.options`, it lets another process rebuild the plan."""
    convention: Convention
    limits: Limits
    resets: tuple[str, ...] | None = ()
    """The variables to reset to their initial values before this run. None means all of them."""


class Run(NamedTuple):
    """What a student's function did in one call: its expansions, its output, and its answer or error."""

    calls: list[Call]
    printed: list[tuple[int, str]]
    answer: Answer
    fault: CodeFault | None = None
    stopped: str | None = None
    """If Halfway stopped the run, the message code that says why."""
    is_unsupported: bool = False
    """Whether the run failed because it needs something that Halfway lacks, such as a module or a `problem` method."""
    tests_children: bool = False
    uses_our_names: bool = False
    reads_whole_graph: bool = False
    changed: Sequence[str] = ()
    """The variables that no longer had their initial values when the run began."""


class Runner(Protocol):
    @property
    def signatures(self) -> Sequence[Signature]: ...

    def run(self, job: Job) -> Run: ...


class LocalRunner:
    """Runs the functions in this process."""

    def __init__(self, functions: Mapping[str, Callable[..., Any]]) -> None:
        self._functions, self._memory = functions, PersistentVariables(functions.values())
        self.signatures: list[Signature] = []
        for name, function in functions.items():
            with suppress(TypeError, ValueError):  # It has no signature to read.
                self.signatures.append(signature_of(name, function))

    def run(self, job: Job) -> Run:
        changed = self._memory.changed()
        with self._memory.reset(job.resets):
            return _run(self._functions[job.convention.function], job)._replace(changed=changed)


def functions_in(names: Mapping[str, Any]) -> dict[str, Callable[..., Any]]:
    """Returns the functions defined in the student's file, without aliases, and any callable named `search`."""
    functions = {name: each for name, each in names.items() if name == "search" and callable(each)}
    for name, each in names.items():
        if callable(each) and getattr(unwrap(each), "__globals__", None) is names and each not in functions.values():
            functions[name] = each
    # LeetCode's users write their functions as the methods of this class, which has no constructor.
    if isinstance(kind := names.get("Solution"), type) and "__init__" not in vars(kind):
        solution: object = object.__new__(kind)
        functions |= {name: each.__get__(solution) for name, each in vars(kind).items() if isfunction(each)}
    return functions


def _run(function: Callable[..., Any], job: Job) -> Run:
    """Calls the function within the job's limits, and records its expansions, output and answer or error."""
    plan, _, convention, limits, _ = job
    file = _file_of(function)
    problem = ObservedProblem(plan, file, limits.repeats, limits.steps, has_tuples=convention.takes == "problem")
    given = {role: argument(role, problem, convention) for role in convention.roles}
    prints = CapturedOutput(problem._calls)
    run = Run(problem._calls, prints.pieces, Answer())
    try:
        with redirect_stdout(prints), redirect_stderr(prints), time_limit(limits.seconds):
            returned = function(
                *(given[role] for role in convention.positional),
                **{name: given[role] for name, role in convention.keywords},
            )
            if hasattr(returned, "__next__"):
                returned = [*returned]
        reader = ReturnValueReader(problem, convention.takes == "problem", convention.takes == "board")
        run = run._replace(answer=reader.read(returned))
    except (Exception, SystemExit, Stopped) as error:
        fault = fault_of(error, file)
        lacks_method = isinstance(error, AttributeError) and any(error.obj is each for each in given.values())
        stopped = error.cause.code if isinstance(error, Stopped) and not fault.cannot_run else None
        run = run._replace(fault=fault, stopped=stopped, is_unsupported=lacks_method or fault.cannot_run)
    if isinstance(graph := given.get("graph"), WatchedGraph):
        calls = graph.without_scans(run.calls)
        run = run._replace(calls=calls, reads_whole_graph=graph.was_listed or len(calls) < len(run.calls))
    return run._replace(tests_children=problem._tests_children, uses_our_names=problem._uses_our_names)


def _file_of(function: Callable[..., Any]) -> str:
    try:
        return getfile(unwrap(getattr(function, "func", function)))
    except TypeError:
        return YOURS
