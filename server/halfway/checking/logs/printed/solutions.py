"""Recognises states that are a program's solution, and not the log of its search."""

import re

from halfway.checking.logs.mentions import LONGEST_SHAPE
from halfway.checking.logs.printed.finding import PATH_WORDS, STEP_WORDS
from halfway.checking.logs.printed.paths import PrintedPath, whole_path
from halfway.checking.logs.reading import LogReading, PrintedLog


def solution_alone(log: PrintedLog, reading: LogReading, is_right_log: bool) -> PrintedPath | None:
    """The path, if the states that were read as steps are the program's solution and not its log."""
    first, space = reading.steps[0], log.space
    path = whole_path(space, reading.states) if len(reading.steps) > 1 else None
    if not path or reading.repeats or any(line > 0 for line in log.like) or STEP_WORDS.search(first.shape):
        return None
    if is_right_log and not is_called_a_solution(log, reading):
        return None
    return PrintedPath(first.line, path)


def is_called_a_solution(log: PrintedLog, reading: LogReading) -> bool:
    first = reading.steps[0]
    if any(
        log.rows[mention.line][0].state == log.space.start
        for mention in reading.steps[1:3]
        if mention.line > first.line
    ):
        return False  # Each step is printed with the path that leads to it.
    above = [log.line(line) for line in range(max(1, first.line - 3), first.line) if line not in log.rows]
    titles = [title[:LONGEST_SHAPE] for title in [*above, first.shape]]
    if any(STEP_WORDS.search(title) for title in titles[-2:]):
        return False
    return any(PATH_WORDS.search(title) and not re.search(r"(?i)ing\b|正在|开始", title) for title in titles)


def logs_beside(log: PrintedLog, solution: LogReading) -> list[LogReading]:
    """Returns the readings that share no line with `solution`, except those that merely name the start or a goal."""
    lines = {mention.line for mention in solution.steps}
    return [
        reading
        for reading in log.readings
        if all(mention.line not in lines for mention in reading.steps)
        and (set(reading.states) - {log.space.start, *log.space.goals} or STEP_WORDS.search(reading.steps[0].shape))
    ]
