"""Checks a submitted heuristic. The sandbox returns only estimates, so the student's code cannot forge a verdict."""

import threading
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from halfway.checking.confinement.sandbox import Sandbox
from halfway.checking.functions.heuristics import check_heuristic
from halfway.checking.submissions.functions.reading import LONGEST_TEXT
from halfway.checking.submissions.functions.runner import SUBMISSION_SECONDS, SandboxedProcess
from halfway.messages import InputError, excerpt
from halfway.search.problem.node import State
from halfway.search.problem.space import OWN, OwnHeuristic
from halfway.spaces import read_plan
from halfway.spaces.python.heuristic import audit

_Estimate = Annotated[float, Field(ge=0, allow_inf_nan=False)]
_REPLY: TypeAdapter[str | list[tuple[str, _Estimate]]] = TypeAdapter(str | list[tuple[str, _Estimate]])


def check_confined_heuristic(code: str, problem: dict[str, Any], sandbox: Sandbox, library: Path) -> dict[str, Any]:
    """Runs a student's heuristic in the sandbox, and returns the checker's report on its estimates.

    Raises InputError if the student's code fails, and `ProcessEnded` if the process ends before replying.
    """
    asked = problem | {"algorithm": "astar", "heuristic": OWN, "heuristic_code": code}
    with closing(SandboxedProcess(library, sandbox.files, sandbox, threading.Event(), "estimate_states")) as process:
        line = process.ask(asked, SUBMISSION_SECONDS / 2)
    try:
        reply = _REPLY.validate_json(line)
    except ValueError:
        raise InputError("heuristic", "reply_not_genuine") from None
    if isinstance(reply, str):
        raise InputError("heuristic", "heuristic_failed", cause=excerpt(reply, LONGEST_TEXT))
    stand_in: dict[str, Any] = {"heuristic": lambda state: 0, "heuristic_code": None}
    estimates, plan = dict(reply), read_plan(**asked | stand_in)

    def estimate(state: State) -> float:
        h = estimates.get(plan.space.text(state))
        if h is None:
            raise InputError("heuristic", "reply_not_genuine")
        return int(h) if h.is_integer() else h

    plan.space.own_heuristic = OwnHeuristic(estimate, lambda: "neither", lambda: audit(plan.space, estimate), "")
    return check_heuristic(plan)
