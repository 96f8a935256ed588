"""Finds the answer among the lines of a log, and tells it apart from what the program prints with every step."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from halfway.checking.logs.mentions import LONGEST_SHAPE, Mention, shape_of
from halfway.checking.logs.printed.numbers import PrintedNumber, numbers_on
from halfway.checking.logs.printed.paths import (
    PrintedPath,
    has_directions,
    moves_on,
    path_of_moves,
    path_of_states,
)
from halfway.checking.logs.reading import PrintedLog

MOST_LINES = 5000
"""An answer is looked for in this many lines at the end of the text, and in a few above the first step."""
MOST_ABOVE, MOST_COMPARED, LONGEST_WORDS = 20, 50, 1000

PATH_WORDS = re.compile(r"(?i)(?<![a-z])(?:path|route|solution|solved)(?![a-z])|路径|路线|解法|[优到]解|^\W*解")
STEP_WORDS = re.compile(
    r"(?i)expan|visit|explor|\bpop|dequeu|current|travers|order|closed|扩展|访问|出队|取出|遍历|当前|顺序"
)
_NO_PATH = re.compile(
    r"(?i)\bno (?:\w+ )?(?:path|solution|route)"
    r"|\b(?:path|solution|route|goal)\b[a-z ]*(?:not |n't )(?:be )?(?:found|exist)"
    r"|(?:not|n't|unable to|failed to) (?:find|reach|solve)"
    r"|\b(?:unsolvable|unreachable|not solvable|not reachable)\W*$"
    r"|\b(?:path|solution|route|result|answer|cost)\W+(?:none|null|failure)\W*$"
    r"|^\W*(?:failure|impossible|not found)\W*$"
    r"|无解|没有解|不可达|无法到达|(?:未|没有?)找到|找不到|没有路径|路径不存在|不存在路径"
)


class PrintedAnswer(NamedTuple):
    paths: list[PrintedPath]
    numbers: list[PrintedNumber]
    no_path_line: int | None
    """The line that says that there is no path."""


def find_answer(log: PrintedLog, steps: list[Mention]) -> PrintedAnswer:
    """Finds the answer that a program printed with its log: paths, numbers, or a claim that there is no path.

    `steps` are the steps that were judged, so states after the end of the search may be the path.
    """
    below = _lines_below(log, steps)
    paths, on_paths = _paths_of_states(log, steps, below)
    texts = {line: _words_on(log, line, on_paths) for line in [*_lines_above(log, steps), *below]}
    if len({mention.line for mention in on_paths}) > 2:
        # Beside the states of a path that is printed line by line, a number is an ordinal or a running cost.
        texts |= {
            line: "" for line, mentions in groupby(on_paths, lambda mention: mention.line) if len([*mentions]) == 1
        }
    for above, line in pairwise(below):
        if re.fullmatch(r"\D*:\s*", texts[above]) and re.fullmatch(r"[-\d.\s]+", texts[line]):
            texts[line] = texts[above] + texts[line]  # The label is on one line, and the number on the next.
    if ending := _own_ending(log, steps, on_paths):
        texts[steps[-1].line] = ending
    if has_directions(log.space):
        found = {line: moves_on(text) for line, text in texts.items() if line >= steps[-1].line}
        texts |= {line: rest for line, (_, rest) in found.items()}
        paths += _paths_of_moves(log, {line: moves for line, (moves, _) in found.items() if moves})
    numbers = [each for line, text in sorted(texts.items()) for each in numbers_on(line, text[:LONGEST_WORDS])]
    numbers = [each for each in numbers if each.line >= steps[0].line or (each.is_sure and each.value > 0)]
    denials = [line for line in below if _NO_PATH.search(texts[line][:LONGEST_WORDS])]
    denials += [each.line for each in numbers if each.means_no_path and (each.is_sure or not each.label)]
    numbers = _without_running_values([each for each in numbers if not each.means_no_path])
    return PrintedAnswer(paths, numbers, min(denials, default=None))


def _kind_of(log: PrintedLog, line: int) -> str:
    """Returns a pattern for the line, which is the same for all the lines that one print statement wrote."""
    if (row := log.rows.get(line)) and not log.is_number(row[0]):
        return row[0].shape.rpartition("\n")[2] + "…"
    text = log.line(line)[:LONGEST_SHAPE]
    return re.split("[:=#|]", shape_of(moves_on(text)[1]))[0]


def _lines_below(log: PrintedLog, steps: list[Mention]) -> list[int]:
    """The lines after the last step, except those that the program prints with every step, such as `cost: 140`."""
    usual: Counter[str] = Counter()
    for step, following in pairwise(steps[-MOST_COMPARED:]):
        between = range(log.lines_of(step).stop, following.line)[:MOST_COMPARED]
        usual |= Counter(_kind_of(log, line) for line in between if log.line(line).strip())
    first = max(log.lines_of(steps[-1]).stop, len(log.lines) + 1 - MOST_LINES)
    below, covered = [], 0
    seen: Counter[str] = Counter()
    for line in range(first, len(log.lines) + 1):
        if line < covered or not log.line(line).strip():
            continue
        if line in log.rows:
            covered = log.lines_of(log.rows[line][0]).stop
        kind = _kind_of(log, line)
        seen[kind] += 1
        is_child = usual[kind] > 0 and kind.endswith("…")  # A step has any number of children.
        if seen[kind] > usual[kind] and not is_child and -line not in log.like:
            below.append(line)
    return below


def _lines_above(log: PrintedLog, steps: list[Mention]) -> list[int]:
    """Returns the numbers of the lines above the first step that may hold the answer.

    A program that keeps its log in a list may print its answer first.
    """
    first = steps[0].line
    before_second = range(first + 1, steps[1].line if steps[1:] else len(log.lines) + 1)[:MOST_COMPARED]
    usual = {_kind_of(log, line) for line in before_second}
    above = range(max(1, first - MOST_ABOVE), first)
    return [line for line in above if _kind_of(log, line) not in usual and -line not in log.like]


def _paths_of_states(
    log: PrintedLog, steps: list[Mention], below: list[int]
) -> tuple[list[PrintedPath], list[Mention]]:
    """Returns the paths that are printed as lists of states, and the mentions of those states in the log."""
    paths, on_paths = [], []
    if log.path and _is_answer(log, steps):
        on_paths += log.path
        paths.append(path_of_states(log.space, log.path[0].line, [mention.state for mention in log.path]))
    for mentions in _lists_called_paths(log, [line for line in below if line in log.rows]):
        if set(mentions).isdisjoint(on_paths) and not _only_names_the_ends(log, mentions):
            on_paths += mentions
            path = path_of_states(log.space, mentions[0].line, [mention.state for mention in mentions])
            # Some programs call the order of their visits a path.
            is_the_log = [mention.state for mention in mentions[: len(steps)]] == [mention.state for mention in steps]
            paths.append(path._replace(is_unclear=True) if path.fault and is_the_log else path)
    return paths, on_paths


def _is_answer(log: PrintedLog, steps: list[Mention]) -> bool:
    """Whether the last path in the text is the program's answer."""
    first, last = log.path[0], steps[-1]
    if _only_names_the_ends(log, log.path):
        return False
    if PATH_WORDS.search(first.shape) or first.begin >= last.end:
        return True
    is_beside_goal = first.line == last.line != steps[0].line and last.state in log.space.goals
    return is_beside_goal and first.state == log.space.start and first != last


def _only_names_the_ends(log: PrintedLog, mentions: list[Mention]) -> bool:
    """Whether these states only name the start and the goal, and so are not a path.

    Examples are `Path from S to G: 5`, `Finding a path: S -> G`, and a start and a goal that are printed again.
    """
    first, space = mentions[0], log.space
    if len(mentions) != 2 or any(
        mention.state != space.start and mention.state not in space.goals for mention in mentions
    ):
        return False
    if first.line != mentions[1].line:
        return first.shape != mentions[1].shape
    return bool(
        re.search(r"(?i)(?:from|从)\W*$|ing\b", first.shape) or re.search(r":\s*[\d.]*\s*$", log.line(first.line))
    )


def _lists_called_paths(log: PrintedLog, lines: list[int]) -> Iterator[list[Mention]]:
    """Yields the lists of states that look like paths: those joined by arrows, or labelled with a word like `Path`."""
    for shape, alike in groupby((log.rows[line] for line in lines), lambda row: row[0].shape):
        rows = [*alike]
        if STEP_WORDS.search(shape):
            continue
        lists = [_list_on(log, row) for row in rows]
        if not PATH_WORDS.search(shape):
            lists = [mentions for mentions in lists if _is_chain(log, mentions)]
        elif all(len(mentions) == 1 for mentions in lists):
            lists = [[mentions[0] for mentions in lists]]
        yield from (mentions for mentions in lists if len(mentions) > 1)


def _is_chain(log: PrintedLog, mentions: list[Mention]) -> bool:
    """Whether arrows lead from the start, through other states, to a goal."""
    has_ends = len(mentions) > 2 and mentions[0].state == log.space.start and mentions[-1].state in log.space.goals
    return has_ends and all(re.search("[>→]", log.text[a.end : b.begin]) for a, b in pairwise(mentions))


def _list_on(log: PrintedLog, row: list[Mention]) -> list[Mention]:
    """Returns the list of states on a line, starting after a colon if there is one.

    So `Path from S to G: S A G` is read from the second S.
    """
    named = [mention for mention in row if not _is_ordinary_word(log, mention)] or row
    after_colon = (mention for mention in named if re.search(r":\W*$", mention.shape))
    listed = log.list_from(next(after_colon, named[0]))
    return listed if len(listed) > 1 else log.list_from(named[0])


def _is_ordinary_word(log: PrintedLog, mention: Mention) -> bool:
    """Whether a lower-case letter that was read as a state is really a word.

    Names are read in any case, so the a of `a path` and the s of `0.3 s` may have been read as states.
    """
    written = log.text[mention.begin : mention.end]
    return len(written) == 1 and written.islower() and written != log.space.text(mention.state)


def _words_on(log: PrintedLog, line: int, on_paths: list[Mention]) -> str:
    """Returns the line with the states removed, or "" if the line is about a state that is not part of the answer."""
    row = log.rows.get(line)
    if not row:
        return log.line(line)
    if re.fullmatch(r"\s+\d+\s*", log.line(line)):
        return ""  # Where states are numbers, an indented one is a child.
    named = {mention.state for mention in row if not log.is_number(mention) and not _is_ordinary_word(log, mention)}
    if named == {log.space.start} and log.space.start not in log.space.goals:
        return ""
    return _words_from(log, log.text.rfind("\n", 0, row[0].begin) + 1, row, on_paths)


def _words_from(log: PrintedLog, begin: int, row: list[Mention], on_paths: list[Mention]) -> str:
    listed, pieces = {mention for mention in on_paths if mention.line == row[0].line}, []
    for mention in row:
        if mention.begin < begin:
            continue
        before = log.text[begin : mention.begin]
        is_number = log.is_number(mention) and not re.search(r"(?i)(?:\b(?:from|to|node|goal)\W*|['\"])$", before)
        if mention in listed:
            pieces.append(f"{before}|")
        elif is_number or _is_ordinary_word(log, mention):
            continue
        elif mention.state == log.space.start or mention.state in log.space.goals:
            pieces.append(f"{before} ")
        elif listed:
            pieces.append(f"{before}|")
        else:
            return ""
        begin = mention.end
    end = log.text.find("\n", begin)
    return "".join(pieces) + log.text[begin : None if end < 0 else end]


def _own_ending(log: PrintedLog, steps: list[Mention], on_paths: list[Mention]) -> str:
    """Returns the text after the last step on the same line, or "" if earlier steps are followed by similar text."""
    last = steps[-1]
    ending = _words_from(log, last.end, log.rows[last.line], on_paths)
    own = {number.label for number in numbers_on(last.line, ending[:LONGEST_WORDS])}
    for step, following in pairwise(steps[-4:]):
        after = log.text[step.end : following.begin].partition("\n")[0][:LONGEST_WORDS]
        if own and own <= {"", *(number.label for number in numbers_on(step.line, after))} and re.search(r"\d", after):
            return ""
        if step.line != last.line and moves_on(after)[0]:
            return ""
    return ending if len(steps) > 1 else ""


def _paths_of_moves(log: PrintedLog, lists: dict[int, str]) -> list[PrintedPath]:
    """Returns the paths that the printed moves give. `lists` maps each line number to the moves on that line.

    The moves may be spread over several lines, or the whole list may be printed twice.
    """
    if not lists:
        return []
    whole = path_of_moves(log.space, min(lists), "".join(lists.values()))
    apart = [path_of_moves(log.space, line, moves) for line, moves in lists.items()]
    arriving = [path for path in apart if not path.fault]
    return arriving if whole.fault and arriving and max(map(len, lists.values())) > 1 else [whole]


def _without_running_values(numbers: list[PrintedNumber]) -> list[PrintedNumber]:
    """Drops running totals, by keeping only the last of several values that share a label.

    The value that is kept is flagged as uncertain, since it may not be the answer either.
    """
    values: dict[str, set[float]] = {}
    for number in numbers:
        values.setdefault(number.label, set()).add(number.value)
    last = {number.label: number for number in numbers}
    kept = []
    for number in numbers:
        if not number.label or len(values[number.label]) == 1:
            kept.append(number)
        elif number is last[number.label]:
            kept.append(number._replace(is_sure=False))
    return kept
