"""Runs the code parts of a class's answers, each in a sandbox of its own."""

import threading
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from halfway.documents.links import search_of
from halfway.messages import InputError, Message, sentences

if TYPE_CHECKING:
    from halfway.checking.confinement.sandbox import Confinement, Sandbox


class CodeRunner:
    """Nothing is set up until there is code to run, so a document without code needs no confinement."""

    def __init__(self, private: Sequence[Path], is_confined: bool) -> None:
        """`private` are the files that students' code must not be able to read."""
        self._private, self._is_confined, self._exits = private, is_confined, ExitStack()

    def run(self, job: Mapping[str, Any]) -> Mapping[str, Any]:
        from halfway.checking.confinement.sandbox import new_sandbox
        from halfway.checking.submissions.functions.runner import ProcessEnded

        confinement, library = self._set_up
        try:
            with new_sandbox(confinement) as sandbox:
                return _check(job, sandbox.also_reading(library), library)
        except ProcessEnded as ended:
            return {"error": {"message": sentences(Message("keeps_ending"), ended.cause)}}
        except InputError as error:
            return {"error": {"message": error.message}}
        except Exception:  # A student's code can forge a reply that is well formed but makes no sense.
            return {"error": {"message": Message("reply_not_genuine")}}

    def close(self) -> None:
        self._exits.close()

    @cached_property
    def _set_up(self) -> tuple["Confinement | None", Path]:
        from halfway.checking.confinement.sandbox import set_up_confinement
        from halfway.checking.programs.processes import signals_as_interrupts
        from halfway.checking.submissions.functions.runner import copy_of_halfway
        from halfway.cli.submissions import output_files

        confinement = None
        if self._is_confined:
            try:
                confinement = set_up_confinement([*self._private, Path.cwd(), *output_files()])
            except InputError as error:
                # This stops the command. The marker would treat an InputError as a fault in one student's answer.
                raise click.UsageError(error.message) from None
        self._exits.enter_context(signals_as_interrupts())
        return confinement, self._exits.enter_context(copy_of_halfway())


def _check(job: Mapping[str, Any], sandbox: "Sandbox", library: Path) -> Mapping[str, Any]:
    from halfway.checking.functions.searches import check_search
    from halfway.checking.submissions.functions.heuristics import check_confined_heuristic
    from halfway.checking.submissions.functions.runner import ConfinedRunner

    asked = search_of(job["options"])
    if job["kind"] == "heuristic":
        return check_confined_heuristic(job["code"], asked, sandbox, library)
    with closing(ConfinedRunner(job["code"], sandbox.files, sandbox, library, threading.Event())) as runner:
        return check_search(runner, asked.pop("algorithm", None), **asked).report
