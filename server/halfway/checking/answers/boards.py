"""Finds boards of a known size among other lines, as programs print them."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from itertools import groupby, pairwise

from halfway.checking.answers.reading import MovesReading, Step, check_length
from halfway.checking.answers.words import MOVE_OF, take_statistics
from halfway.messages import InputError
from halfway.search.pacing import paced
from halfway.spaces.tiles.board import Board, Puzzle, Shape, moves_along, opposite, successors
from halfway.spaces.tiles.notation import read_puzzle
from halfway.spaces.tiles.notation.grid import is_blank_mark
from halfway.spaces.tiles.notation.lines import normalise

_LABELS = re.compile(
    r"\b(?:step|move|depth|level|row|board|state|node|iteration) ?#? ?\d{1,6}(?= *(?::|$|-+>|[a-z]{2}))|第 ?\d+ ?步"
    r"|\b[a-z_]+(?:\[\w\])? ?[:=] ?(?![\d.]{9}(?!\d))\d{1,3}(?:\.\d{1,20})?"
    r"(?![\d.]|[ ,]+[\dx._]\b|[ ,]+[._])|(?:-{1,2}|=)>|[-=_*+]{3,}"
    r"|^\s*#?\d{1,6}(?::|\]|\.) (?=.*\d)"
)
"""Matches what programs print beside a board: step numbers, values such as `g=3`, arrows and rules."""
_PLAIN = re.compile(r"(?:[A-Za-z]{2,20}:? )*[\[( ]*([0-8](?:[ ,\[\]()/]*[0-8]){8})[\]) ]*")
_CELL = re.compile(r'-1\b|"\s*"(?=\s*[,\]])|[^\s,;|/&\[\]":=→+]+')


def find_boards(text: str, shape: Shape) -> tuple[list[Board], str]:
    """Returns the boards in the text, in order, and the text of the lines that hold no board."""
    boards, rest, _ = numbered_boards(text, shape, check_length)
    return [board for _, board in boards], "\n".join(rest)


def numbered_boards(
    text: str, shape: Shape, check: Callable[[int], None] = lambda moves: None
) -> tuple[list[tuple[int, Board]], list[str], list[int]]:
    """Finds the boards in a text.

    Returns each board with its line number, the lines that hold no board, and the numbers of the lines that look like
    part of an incomplete board.
    """
    boards: list[tuple[int, Board]] = []
    pending: list[tuple[int, str, list[int]]] = []
    lines, used, stray = text.split("\n"), set(), []
    for number, line in paced(enumerate(lines, 1)):
        bare, cells = _read_line(line, shape) if len(line) < 100 else _read_line.__wrapped__(line, shape)
        if not cells:
            continue
        pending.append((number, bare, cells))
        for count in range(1, min(len(pending), shape.cells) + 1):
            if found := _boards_in(pending[-count:], shape):
                boards += [(pending[-count][0], board) for board in found]
                used |= {at for at, _, _ in pending[-count:]}
                stray += [at for at, _, cells in pending[:-count] if len(cells) >= shape.cols]
                pending.clear()
                break
        check(len(boards) - 1)
    stray += [at for at, _, cells in pending if len(cells) >= shape.cols]
    return boards, [line for at, line in enumerate(lines, 1) if at not in used], stray


@lru_cache(maxsize=4096)
def _read_line(line: str, shape: Shape) -> tuple[str, list[int]]:
    """Returns the line without labels, and the tiles on the line. Cached, because a long log repeats the same rows."""
    if shape.cells == 9 and (plain := _PLAIN.fullmatch(line)):
        return line, [int(mark) for mark in plain[1] if mark.isdigit()]
    bare = _LABELS.sub(" ", normalise(line).lower())
    return bare, _cells(bare, shape)


def _cells(line: str, shape: Shape) -> list[int]:
    """The tiles on a line, with 0 for the blank. Words are skipped, and a line that is mostly words has no tiles."""
    cells: list[int] = []
    words = 0
    for piece in _CELL.findall(re.sub(r"(?<=\d)-(?=\d+-)|(?<=-\d)-(?=\d)", " ", line)):
        whole = re.fullmatch(r"([0-9]{1,2})(?:\.0*)?" if "[" in line else "([0-9]{1,2})", piece)
        if whole and int(whole[1]) <= shape.cells and (shape.cells > 10 or len(whole[1]) == 1):
            cells.append(int(whole[1]) % shape.cells)
        elif piece.startswith('"') or (is_blank_mark(piece) and piece not in ("b", "e", "--", "...")):
            cells.append(0)
        elif (
            len(piece) % shape.cols == 0
            and re.fullmatch(r"[0-9a-fx._*#-]+", piece)
            and (shape.cells > 10 or re.search("[0-9]", piece))
        ):
            cells += [int(mark, 16) if mark in "0123456789abcdef"[: shape.cells] else 0 for mark in piece]
        else:
            words += 1
    return cells if words < len(cells) or not words else []


def _boards_in(lines: list[tuple[int, str, list[int]]], shape: Shape) -> list[Board]:
    """Reads these lines as one board, as several boards on one line, or as several boards side by side."""
    cells = [cell for _, _, row in lines for cell in row]
    size, cols = shape.cells, shape.cols
    readings: list[list[list[int]]] = []
    if len(cells) % size == 0 and (len(lines) == 1 or len(cells) == size):
        readings = [[cells[at : at + size] for at in range(0, len(cells), size)]]
    elif len(lines) == 1 and size < len(cells) <= size + 3:  # The line also has a step number or a cost.
        readings = [[cells[-size:]], [cells[:size]]]
    elif len(lines) == shape.rows and len(cells) % size == 0 and len({len(row) for _, _, row in lines}) == 1:
        readings = [
            [[cell for _, _, row in lines for cell in row[at : at + cols]] for at in range(0, len(lines[0][2]), cols)]
        ]
    elif len(cells) == size - 1 == len(set(cells) - {0}) and len(lines) == shape.rows:  # The blank is left as a gap.
        with suppress(InputError):
            width = max(len(text) for _, text, _ in lines)
            rows = [text for _, text, _ in lines]
            short = next((at for at, (_, _, row) in enumerate(lines) if len(row) < cols), 0)
            with suppress(InputError):
                return [read_puzzle("\n".join(rows), shape=str(shape)).puzzle.start]
            rows[short] = rows[short].ljust(width) + " 0"
            return [read_puzzle("\n".join(rows), shape=str(shape)).puzzle.start]
    for boards in readings:
        if all(len(set(board)) == size for board in boards):
            return [*map(bytes, boards)]
    return []


def board_readings(boards: list[Board], rest: str, puzzle: Puzzle) -> list[MovesReading]:
    """The ways to read a list of boards as a path.

    The start may be left out. A program may also print the path backwards, or print the start and goal above it.
    """
    shape, start, goal = puzzle
    if any(len(_cells(_LABELS.sub(" ", normalise(line)), shape)) >= max(3, shape.cols) for line in rest.split("\n")):
        raise InputError("moves", "broken_board")
    orders = [boards, boards[::-1], boards[2:] if boards[:2] == [start, goal] else []]
    paths = [[board for board, _ in groupby([start, *order])] for order in orders if order]
    stated = take_statistics(rest)[1] | {int(n) for n in re.findall(r"\b(\d{1,6}) (?:moves|steps)\b", rest)}
    named = "".join(MOVE_OF[word] for word in re.findall(r"\b(?:up|down|left|right)\b", rest))
    # Some programs count the boards, and not the moves.
    fitting = [path for path in paths if stated <= {len(path) - 1, len(path)}]
    if not fitting:
        raise InputError("moves", "length_clash", stated=max(stated), found=len(paths[0]) - 1)
    path = fitting[0]
    is_legal = all(after in dict(successors(shape, before)).values() for before, after in pairwise(path))
    if is_legal and len(named) == len(path) - 1 and moves_along(shape, path) not in (named, opposite(named)):
        raise InputError("moves", "boards_clash")
    return [MovesReading([Step(board=board) for board in each[1:]], "boards", likely=each is path) for each in fitting]
