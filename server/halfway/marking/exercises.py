"""Opens a teacher's file as a document. It may be Markdown, or the table that `halfway exercises` writes."""

import re
from io import BytesIO
from typing import BinaryIO

from halfway.documents.document import Document, Scene
from halfway.documents.generating import MOVES, ORDER, question_on
from halfway.documents.order_questions import OrderQuestion
from halfway.documents.reading import read_document
from halfway.marking.columns import Columns, find_columns, is_header
from halfway.marking.tables import MAX_ROWS, is_empty, read_table
from halfway.messages import InputError
from halfway.search.pacing import paced
from halfway.spaces.files import WORKBOOK, decode
from halfway.spaces.tiles.board import write
from halfway.spaces.tiles.notation import read_puzzle


def open_document(
    data: bytes, encoding: str | None = None, goal: str | None = None, shape: str | None = None
) -> Document:
    if is_exercise_table(data, encoding):
        return read_exercises(BytesIO(data), goal, shape, encoding)
    return read_document(decode(data, "document", encoding))


def is_exercise_table(data: bytes, encoding: str | None = None) -> bool:
    """Whether the file is a table of exercises: it has a start column, and no Markdown headings."""
    if data.startswith(WORKBOOK):
        return True
    if re.search(r"(?m)^ {0,3}(?:##|-+ *\r?$)", decode(data, "document", encoding)):
        return False
    return read_table(BytesIO(data), _names_a_start, encoding, "exercises").titles is not None


def read_exercises(
    file: BinaryIO, goal: str | None = None, shape: str | None = None, encoding: str | None = None
) -> Document:
    """Returns a one-mark question for each row. `goal` and `shape` are the defaults for rows that give none."""
    table = read_table(file, _names_a_start, encoding, "exercises")
    columns = find_columns(table.titles or ["start"], "exercises")
    scenes: list[Scene] = []
    for line, cells in paced(table.rows):
        if is_empty(cells) or cells == table.titles:
            continue
        if len(scenes) == MAX_ROWS:
            raise InputError("exercises", "too_many_rows", limit=MAX_ROWS)
        try:
            is_order = "expands" in columns.titles
            scenes.append(_order_question(columns, cells) if is_order else _board(columns, cells, goal, shape))
        except InputError as error:
            raise InputError("exercises", "on_that_line", line=line, fault=error.message) from None
        scenes[-1].line = line
    if not scenes:
        raise InputError("exercises", "empty")
    return Document(scenes=scenes)


def _names_a_start(titles: list[str]) -> bool:
    return is_header(titles, "start")


def _order_question(columns: Columns, cells: list[str]) -> Scene:
    named = dict(zip(columns.titles, cells, strict=False))
    question = OrderQuestion._make(named.get(name, "") for name in OrderQuestion._fields)
    # The algorithm is written out, because a table's default (the command line's) differs from a link's default.
    return question_on(question._asdict() | {"algorithm": question.plan().options.algorithm}, [ORDER])


def _board(columns: Columns, cells: list[str], usual_goal: str | None, shape: str | None) -> Scene:
    start, goal = (columns.cell(cells, kind).strip().removeprefix("'") for kind in ("start", "goal"))
    puzzle = read_puzzle(start, goal or usual_goal, shape).puzzle
    return question_on({"start": write(puzzle.shape, puzzle.start), "goal": write(puzzle.shape, puzzle.goal)}, [MOVES])
