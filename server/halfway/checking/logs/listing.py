"""Shows how a log was read: which lines are steps, and which were ignored."""

from itertools import groupby

from halfway.checking.logs.reading import LogReading, PrintedLog
from halfway.checking.logs.reports import LogLine
from halfway.messages import Message, excerpt

MOST_LISTED = 150
"""How many lines are shown at each end of a long log, and on each side of its illegal step."""


def notes_on_reading(log: PrintedLog, reading: LogReading) -> list[Message]:
    taken = log.lines_with(reading.steps)
    passed = [at for at, line in enumerate(log.lines, 1) if line.strip() and at not in taken]
    runs = [[at for _, at in run] for _, run in groupby(enumerate(passed), lambda pair: pair[1] - pair[0])]
    ranges = [f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs[:8]]
    if len(runs) > 8:
        ranges.append("…")
    read = Message("steps_read", count=len(reading.steps), line=reading.steps[0].line)
    return [read, Message("passed_over", count=len(passed), lines=", ".join(ranges))] if passed else []


def log_lines(log: PrintedLog, reading: LogReading, around: int | None) -> list[LogLine]:
    """Returns the log's lines to display, with their steps: the first lines, the last, and those near `around`.

    If a state spans several lines, all of those lines get the step number, but only the first gets the state's name.
    """
    middles = [1, len(log.lines), around or 1]
    near = {at for middle in middles for at in range(middle - MOST_LISTED + 1, middle + MOST_LISTED)}
    lines: dict[int, LogLine] = {
        at: {"line": at, "text": excerpt(log.line(at).expandtabs(2), 200), "step": None, "states": []}
        for at in sorted(near)
        if 1 <= at <= len(log.lines) and log.line(at).strip()
    }
    for number, mention in enumerate(reading.steps, 1):
        if mention.line in lines and len(lines[mention.line]["states"]) < MOST_LISTED:
            lines[mention.line]["states"].append(log.space.text(mention.state))
            for at in lines.keys() & log.lines_of(mention):
                lines[at]["step"] = lines[at]["step"] or number
    return [*lines.values()]
