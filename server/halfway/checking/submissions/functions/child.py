"""The process in which a submitted function runs. It is sent the file's text and then jobs, and replies to each."""

import os
import pickle
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO

from halfway.checking.functions.problems.graphs import GeneratedGraph
from halfway.checking.functions.running import Job, LocalRunner, Source, functions_in
from halfway.checking.submissions.functions.replies import encode_reply, with_states
from halfway.messages import InputError
from halfway.search.problem.space import OWN, Space, heuristic_of
from halfway.spaces import read_plan
from halfway.spaces.python.code import may_run, run_text, time_limit
from halfway.spaces.python.heuristic import audit
from halfway.spaces.python.surroundings import surroundings

LOADING_SECONDS = 10


def request_for(job: Job) -> Job:
    """Removes the job's space, which may hold functions that cannot be pickled. The child rebuilds it from `source`."""
    return job._replace(plan=job.plan._replace(space=None, notes=[]))  # type: ignore[arg-type]


def main() -> None:
    """The child's entry point for a search. It loads the file, and then runs jobs until its input closes."""
    requests, replies = _private_streams()
    may_run.set(True)
    sys.path.insert(0, str(Path.cwd()))  # The modules beside the file can be imported.

    def reply(value: object) -> None:
        replies.write(encode_reply(value))
        replies.flush()

    try:
        with time_limit(LOADING_SECONDS, each_call=True):
            runner = LocalRunner(functions_in(run_text(pickle.load(requests), "function")))
    except InputError as error:
        return reply(error.message)
    reply(runner.signatures)
    with suppress(EOFError):
        while True:
            job: Job = pickle.load(requests)
            searched = job.plan._replace(space=_space_of(job.source))
            reply(with_states(runner.run(job._replace(plan=searched)), searched.space.text))


def estimate_states() -> None:
    """The child's entry point for a heuristic. It reads a problem, and replies with h for each state in the audit."""
    requests, replies = _private_streams()
    may_run.set(True)
    estimates: dict[str, float] = {}
    try:
        with time_limit(LOADING_SECONDS, each_call=True):
            space = read_plan(**pickle.load(requests)).space
            h = heuristic_of(space, OWN)
            with surroundings():
                audit(space, lambda state: estimates.setdefault(space.text(state), h(state)))
        replies.write(encode_reply(list(estimates.items())))
    except InputError as error:
        replies.write(encode_reply(str(error)))
    replies.flush()


def _private_streams() -> tuple[IO[bytes], IO[bytes]]:
    """Takes over standard input and output, so that nothing the student prints is mistaken for a reply."""
    streams = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1):
        os.dup2(nowhere, standard)
    return streams


def _space_of(source: Source) -> Space:
    return source.space() if isinstance(source, GeneratedGraph) else read_plan(**source).space
