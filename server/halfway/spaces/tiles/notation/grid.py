"""Turns one board's tokens into tiles and a shape, or says what is wrong with them."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import isqrt
from typing import NamedTuple

from halfway.messages import InputError, Message, excerpt, listed
from halfway.spaces.tiles.board import MAX_SIDE, MIN_SIDE, Board, Shape
from halfway.spaces.tiles.notation.lines import BLANK_WORDS
from halfway.spaces.tiles.notation.tokens import BAR, LINE, PACKED, SPACE, Token, characters, split_at, unpack

_SQUARES = [side**2 for side in range(3, MAX_SIDE + 1)]


class TypedBoard(NamedTuple):
    field: str
    board: Board
    shape: Shape | None
    """None for a flat list, which takes its shape from elsewhere."""


def is_blank_mark(text: str) -> bool:
    return text in BLANK_WORDS or bool(re.fullmatch(r"|0+|-1|[xobe*#?@]|xx|\*\*|[._-]{1,3}", text))


def checked_shape(rows: int, cols: int, field: str) -> Shape:
    if not (MIN_SIDE <= rows <= MAX_SIDE and MIN_SIDE <= cols <= MAX_SIDE):
        raise InputError(field, "bad_size", shape=Shape(rows, cols), least=MIN_SIDE, most=MAX_SIDE)
    return Shape(rows, cols)


def read_grid(tokens: list[Token], field: str, notes: list[Message], is_shape_given: bool) -> TypedBoard:
    """Returns the first reading of the tokens that is a valid board, or raises the most likely reading's error."""
    faults: list[InputError] = []
    for size_line, body in _with_and_without_size_line(tokens):
        for cells in _readings(body):
            remarks: list[Message] = []
            try:
                grid = _grid(cells, size_line, field, remarks, is_shape_given)
            except InputError as fault:
                faults.append(fault)
            else:
                notes += remarks
                return grid
    raise faults[0] if faults else InputError(field, "empty")


def settle_shape(grids: list[TypedBoard], asked: Shape | None) -> Shape:
    """Returns the shape that all these boards share: the requested one, or else the written one, or else a square."""
    first, cells = grids[0], len(grids[0].board)
    known = [asked, *(grid.shape or _square(len(grid.board)) for grid in grids)]
    for grid, other in product(grids, filter(None, known)):
        # A flat list that is one cell away from a known size is a typo, not a board of another shape.
        if not grid.shape and not _square(len(grid.board)) and abs(len(grid.board) - other.cells) == 1:
            raise _wrong_tiles(grid.field, list(grid.board), other.cells)
    shape = asked or next((grid.shape for grid in grids if grid.shape and len(grid.board) == cells), _square(cells))
    if shape is None:
        options = " / ".join(map(str, _shapes_of(cells)))
        larger = _square(cells + 1)
        faults = larger and _wrong_tiles(first.field, list(first.board), larger.cells).message.values["faults"]
        hint = Message("as_square", shape=larger, faults=faults) if larger else ""
        raise InputError(first.field, "which_shape", cells=cells, shapes=options, hint=hint)
    for grid in grids:
        if len(grid.board) != shape.cells or grid.shape not in (None, shape):
            found = grid.shape or Message("cell_count", cells=len(grid.board))
            code = "not_that_shape" if grid is first else "sizes_differ"
            raise InputError(grid.field, code, shape=shape, found=found)
    return shape


def _square(cells: int) -> Shape | None:
    return Shape(isqrt(cells), isqrt(cells)) if isqrt(cells) ** 2 == cells else None


def _shapes_of(cells: int) -> list[Shape]:
    sides = range(MIN_SIDE, MAX_SIDE + 1)
    return [Shape(rows, cols) for rows in sides for cols in sides if rows * cols == cells]


def _with_and_without_size_line(tokens: list[Token]) -> Iterator[tuple[str, list[Token]]]:
    lines = split_at(tokens, LINE)
    top, *rest = ([token for token in line if token.text] for line in lines)
    text = " ".join(token.text for token in top)
    is_size = rest and re.fullmatch(r"[0-9]{1,2}(?:(?: ?[x*] ?| )[0-9]{1,2})?", text)
    # A top line as wide as the next is likelier a row.
    is_row = is_size and len(unpack(lines[0])) == len(unpack(lines[1]))
    if is_size and not is_row:
        yield text, tokens[len(lines[0]) :]
    yield "", tokens
    if is_row:
        yield text, tokens[len(lines[0]) :]
    if not rest and tokens[0].text in map(str, range(3, 11)) and len(unpack(tokens[1:])) == int(tokens[0].text) ** 2:
        yield tokens[0].text, tokens[1:]


def _readings(tokens: list[Token]) -> Iterator[list[Token]]:
    """The lists of cells that the tokens may mean. Empty cells and gaps count only if no blank is marked."""
    written = unpack([token for token in _close_up(tokens) if token.text])
    has_hex = len(written) > 10 and any(cell.text == "a" for cell in written)
    if any(is_blank_mark(cell.text) and not (has_hex and cell.text in "be") for cell in written):
        yield written
        if written[-1].text == "." and isqrt(len(written) - 1) ** 2 == len(written) - 1:
            yield written[:-1]  # a full stop
        return
    if len(written) < len(cells := unpack(tokens)):
        lines = split_at(cells, LINE)
        trimmed = _trim(lines)
        if any(not cell.text for cell in trimmed):
            yield trimmed
        has_rows = len({cell.gap for cell in cells[1:]}) > 1
        if len(lines) == 1 and (has_rows or isqrt(len(cells)) ** 2 == len(cells)):
            yield cells
    elif gapped := _fill_gap(tokens):
        yield gapped
    yield written


def _close_up(tokens: list[Token]) -> Iterator[Token]:
    """Drops the empty cells. Each passes its break on to the next token, so that no rows are joined."""
    gap = PACKED
    for token in tokens:
        gap = max(gap, token.gap)
        if token.text:
            yield token._replace(gap=gap)
            gap = PACKED


def _trim(lines: list[list[Token]]) -> list[Token]:
    """Removes the empty columns that a spreadsheet leaves on either side of a board."""
    used = [at for line in lines for at, cell in enumerate(line) if cell.text] or [0]
    rows = [line[min(used) : max(used) + 1] for line in lines]
    return [cell for row in rows if row for cell in (row[0]._replace(gap=LINE), *row[1:])]


def _fill_gap(tokens: list[Token]) -> list[Token] | None:
    """Returns the cells, with an empty token for a blank that was written as white space. Returns None on failure.

    The blank may be the space in `1234 5678`, or a gap in a grid with aligned columns.
    """
    hole = Token("", PACKED, 0, "")
    lines = split_at(tokens, LINE)
    if len(lines) == 1:
        if len(tokens) != 2 or tokens[1].gap != SPACE or len(tokens[0].text + tokens[1].text) not in (8, 15):
            return None
        return [cell._replace(gap=PACKED) for cell in (*characters(tokens[0]), hole, *characters(tokens[1]))]
    if any(len(line) == 1 and len(line[0].text) > 2 for line in lines):
        lines = [[cell for token in line for cell in characters(token)] for line in lines]
    columns = [cell.column for cell in max(lines, key=len)]
    rows = [{cell.column: cell for cell in line} for line in lines]
    # Every row must reach the last column. A gap at the end of a row looks the same as a cell that was forgotten.
    if all(row.keys() <= set(columns) and columns[-1] in row for row in rows):
        return [row.get(at, hole)._replace(gap=SPACE if at != columns[0] else LINE) for row in rows for at in columns]
    return None


def _grid(cells: list[Token], size_line: str, field: str, notes: list[Message], is_shape_given: bool) -> TypedBoard:
    if len(cells) > MAX_SIDE**2:
        raise InputError(field, "too_many_cells", side=MAX_SIDE)
    tiles = _tiles(cells, field, notes)
    unmarked = 0 not in tiles
    shape = _written_shape(cells, field, unmarked)
    if size_line == "1":  # a judge's count of cases
        notes.append(Message("skipped_line", line=1, text=size_line))
    elif size_line:
        shape = _declared_shape(size_line, len(tiles), shape, field)
        notes.append(Message("size_line", text=size_line, shape=shape))
    may_be_miscounted = not (shape or is_shape_given or _square(len(tiles)))
    if not shape and not unmarked and sorted(tiles) != list(range(len(tiles))):
        nearest = min(_SQUARES, key=lambda cells: _distance(tiles, cells))
        if _distance(tiles, nearest) <= min(3, _distance(tiles, len(tiles))):
            raise _miscount(field, tiles, nearest) if may_be_miscounted else _wrong_tiles(field, tiles, nearest)
    if not _shapes_of(len(tiles)):
        raise InputError(field, "no_blank" if unmarked else "bad_count", cells=len(tiles))
    if unmarked and len(tiles) in tiles:
        if shape is None and isqrt(len(tiles) + 1) ** 2 == len(tiles) + 1:
            raise InputError(field, "no_blank", cells=len(tiles))
        tiles = [0 if tile == len(tiles) else tile for tile in tiles]
        notes.append(Message("highest_is_blank", tile=len(tiles)))
    if sorted(tiles) != list(range(len(tiles))):
        if may_be_miscounted:
            raise _miscount(field, tiles, min(_SQUARES, key=lambda cells: abs(cells - len(tiles))))
        raise _wrong_tiles(field, tiles, len(tiles))
    return TypedBoard(field, bytes(tiles), shape)


def _tiles(cells: list[Token], field: str, notes: list[Message]) -> list[int]:
    lettered = len(cells) > 10 and not any(re.fullmatch("[1-9][0-9]", cell.text) for cell in cells)
    tiles = []
    for cell in cells:
        if re.fullmatch("[0-9]{1,18}", cell.text):
            tiles.append(int(cell.text))
        elif lettered and re.fullmatch("[a-z]", cell.text) and int(cell.text, 36) < len(cells):
            tiles.append(int(cell.text, 36))
            notes.append(Message("letters_are_tiles"))
        elif is_blank_mark(cell.text):
            tiles.append(0)
            if not cell.text:
                notes.append(Message("empty_is_blank"))
            elif cell.text not in "x._":
                notes.append(Message("mark_is_blank", mark=cell.typed))
        else:
            raise InputError(field, "not_a_tile", text=excerpt(cell.typed))
    return tiles


def _written_shape(cells: list[Token], field: str, unmarked: bool) -> Shape | None:
    """Returns the shape given by the strongest kind of break that splits the cells into rows of equal length."""
    strengths = sorted({cell.gap for cell in cells[1:]}, reverse=True)[:-1]
    ragged = None
    for strength in strengths:
        widths = [len(row) for row in split_at(cells, strength)]
        if len(set(widths)) == 1:
            return checked_shape(len(widths), widths[0], field)
        if strength >= BAR:
            ragged = widths
    if ragged and unmarked and sum(ragged) + 1 == len(ragged) * max(ragged):
        raise InputError(field, "no_blank", cells=len(cells))
    if ragged:
        usual = Counter(ragged).most_common(1)[0][0]
        row = next(at for at, width in enumerate(ragged) if width != usual)
        other = ragged.index(usual) + 1
        raise InputError(field, "ragged", row=row + 1, found=ragged[row], other=other, usual=usual)
    return None


def _declared_shape(text: str, cells: int, written: Shape | None, field: str) -> Shape:
    sides = [int(side) for side in re.findall("[0-9]+", text)]
    if len(sides) == 1 and sides[0] in (cells, cells - 1) and isqrt(cells) ** 2 == cells:
        sides = [isqrt(cells)]  # "8" above an 8-puzzle
    shape = checked_shape(sides[0], sides[-1], field)
    if shape.cells != cells or written not in (None, shape):
        found = written or Message("cell_count", cells=cells)
        raise InputError(field, "wrong_size_line", shape=shape, found=found)
    return shape


def _distance(tiles: list[int], cells: int) -> int:
    """How many tiles must be added or taken away to make a board of this many cells."""
    return len(tiles) + cells - 2 * len(set(tiles) & set(range(cells)))


def _miscount(field: str, tiles: list[int], cells: int) -> InputError:
    """Returns the error for a flat list, read as a square board of this many cells.

    It says how many cells were read.
    """
    return _wrong_tiles(field, tiles, cells, Message("cells_read", cells=len(tiles), tiles=cells - 1, needed=cells))


def _wrong_tiles(field: str, tiles: list[int], cells: int, hint: Message | str = "") -> InputError:
    counts = Counter(tiles)
    faults = []
    if counts[0] != 1:
        faults.append(Message("many_blanks", count=counts[0]) if counts[0] else Message("blank_missing"))
    for tile, count in sorted(counts.items()):
        if tile >= cells:
            faults.append(Message("tile_too_big", tile=tile))
        elif tile and count > 1:
            faults.append(Message("tile_twice" if count == 2 else "tile_repeated", tile=tile, count=count))
    missing = [tile for tile in range(1, cells) if tile not in counts]
    lack = (
        Message("tiles_missing", tiles=listed(missing)) if missing[1:] else Message("tile_missing", tile=sum(missing))
    )
    shown = [*faults[:6], lack] if missing else faults[:6]
    return InputError(field, "wrong_tiles", hint=hint, faults=listed(shown), last=cells - 1)
