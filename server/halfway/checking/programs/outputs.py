"""Marks one run of a program. If the user named a judge, the answer must also be in that judge's exact format."""

from typing import NamedTuple

from halfway.checking.judges import Judge, first_in_alphabet
from halfway.checking.programs.cases import Case, solution
from halfway.checking.programs.columbia import columbia_fault
from halfway.checking.programs.processes import MAX_OUTPUT, Outcome
from halfway.checking.programs.reading import is_trace, read_answer
from halfway.messages import Message, excerpt
from halfway.spaces.tiles.board import opposite


class Trial(NamedTuple):
    """The marked result of running a program on one case."""

    case: Case
    fault: Message | None
    """Why the answer is wrong."""
    ending: str
    got: str
    length: int | None = None
    """The length that the program gave, or the length of its legal path to the goal. It is -1 for no solution."""
    doubt: Message | None = None
    """Why the answer cannot be read. Such an answer counts as neither right nor wrong."""
    prompted: bool = False
    lines: int = 0
    """How many lines the program printed, not counting blank ones."""
    is_illegal: bool = False
    """Whether the answer is a path with an illegal move."""


def filled_lines(output: str) -> list[str]:
    return [line for line in output.splitlines() if line.strip()]


def shortened(output: str) -> str:
    return excerpt(" ".join(output[:1000].split()), 200)


def mark_outcome(judge: Judge, case: Case, outcome: Outcome, seconds: float, number: int = 1) -> Trial:
    """Marks what a program did with one case. `number` is the case's position in the run, from 1."""
    trial = Trial(case, None, outcome.ending, shortened(outcome.output), lines=len(filled_lines(outcome.output)))
    if outcome.ending != "ended":
        last_words = excerpt(next((line for line in reversed(outcome.errors.splitlines()) if line.strip()), ""), 200)
        fault = {
            "crash": Message("crashed" if last_words else "crashed_silently", status=outcome.status, text=last_words),
            "hang": Message("hung", seconds=seconds),
            "flood": Message("flooded", megabytes=MAX_OUTPUT // 2**20),
        }[outcome.ending]
        if outcome.ending == "flood" and is_trace(case, outcome.output) and not judge.is_named:
            return trial._replace(doubt=Message("prints_trace"))
        return trial._replace(fault=fault)
    if judge.gives == "arguments":
        length, why = columbia_fault(judge.method, case, outcome.output)
        return trial._replace(fault=why, length=length)
    answer = read_answer(judge, case, outcome.output)
    if answer.length is None and not answer.fault:
        doubt = (
            "prints_trace" if is_trace(case, outcome.output) else "no_answer_found" if trial.got else "printed_nothing"
        )
        return trial._replace(fault=Message(doubt)) if judge.is_named else trial._replace(doubt=Message(doubt))
    return trial._replace(
        fault=answer.fault or _rejection(judge, case, answer.moves, outcome.output, number),
        length=answer.length,
        prompted=answer.prompted,
        is_illegal=answer.is_illegal,
    )


def _rejection(judge: Judge, case: Case, moves: str | None, output: str, number: int) -> Message | None:
    """Why the named judge would reject an answer that is otherwise correct."""
    if not judge.is_named:
        return None
    if judge.gives == "file":  # This judge's output is marked by a person, so any layout is accepted.
        return Message("judge_wants_boards") if case.distance > 0 and moves is None else None
    find = first_in_alphabet if judge.accepts == "least" else solution
    wanted = judge.write_answer(case.puzzle, find(case.puzzle) if moves is None else moves, number)
    if output.split() == wanted.split():
        return None
    is_inverted = moves and opposite(moves) in output.upper().split()
    code = "judge_wants_blanks" if is_inverted else "judge_wants"
    return Message(code, text=excerpt(" / ".join(wanted.strip().split("\n")), 80))
