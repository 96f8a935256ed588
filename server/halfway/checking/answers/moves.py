"""Reads a list of directions or tiles. Each number may be a repeat count, a tile, a step number or the length."""

from collections.abc import Iterator
from itertools import pairwise

from halfway.checking.answers.reading import MovesReading, Step, check_length
from halfway.checking.answers.words import JOINED, LINE, PUNCTUATED, SPACED, MoveToken, take_statistics, tokenize
from halfway.messages import InputError
from halfway.spaces.tiles.board import Shape, opposite

Tokens = list[MoveToken]


def move_readings(text: str, shape: Shape) -> list[MovesReading]:
    """Returns each way to read the text as moves or tiles. Raises InputError if there is none."""
    rest, stated = take_statistics(text)
    tokens = tokenize(rest)
    check_length(len(tokens) // 3)
    if len(tokens) + len(stated) == 1 and not any(token.move for token in tokens):
        return _lone_number(next(iter(stated)) if stated else tokens[0].number, shape)
    readings, clash = [], None
    for numbered, is_likely in _with_and_without_ordinals(tokens):
        for body, length, is_sure in _with_and_without_length(numbered, shape):
            for reading in _readings(body, shape):
                wrong = (stated | {length}) - {len(reading.steps), None}
                if not wrong:
                    check_length(len(reading.steps))
                    readings.append(reading._replace(likely=reading.likely and is_likely and is_sure))
                elif reading.likely and is_likely and is_sure:
                    clash = clash or InputError("moves", "length_clash", stated=wrong.pop(), found=len(reading.steps))
    if not any(reading.likely for reading in readings) and (clash or not readings):
        raise clash or InputError("moves", "unclear_numbers")
    return readings


def _lone_number(number: int, shape: Shape) -> list[MovesReading]:
    """Reads an answer that is one number, as the tiles to move.

    A small number is probably a length, so that reading is marked as unlikely. In a large number each digit is a tile.
    """
    if number == 0:
        return [MovesReading([], "moves", likely=False)]
    tiles = [int(tile) for tile in str(number)] if shape.cells <= 10 else [number]
    return [MovesReading([Step(tile=tile) for tile in tiles], "tiles", likely=number > 99 and shape.cells <= 10)]


def _with_and_without_ordinals(tokens: Tokens) -> Iterator[tuple[Tokens, bool]]:
    """Yields the tokens without and with their step numbers, and whether each reading is the likely one.

    `1. U 2. R` is numbered. `1 U 2 R 3 D` probably is, and `1D 2R` may be.
    """
    has_moves = any(token.move for token in tokens)
    for needs_mark in True, False:
        places: list[int] = []
        for at, token in enumerate(tokens[:-1]):
            is_next = token.number == tokens[places[-1]].number + 1 if places else token.number in (0, 1) and at < 2
            follows = bool(places) and at == places[-1] + 1
            if not token.move and is_next and not follows and (token.mark == "ordinal" or not needs_mark):
                places.append(at)
        items = [after - at - 1 for at, after in pairwise([*places, len(tokens)])]
        if not places or max(items[:-1], default=0) > 3 or items[-1] > (4 if places[1:] else 2):
            continue
        ordinals = set(places)
        rest = [
            token._replace(gap=LINE) if at - 1 in ordinals else token
            for at, token in enumerate(tokens)
            if at not in ordinals
        ]
        is_likely = needs_mark or (has_moves and len(places) > 2 and len(set(items[:-1])) == 1)
        yield rest, is_likely
        yield tokens, not is_likely
        return
    yield tokens, True


def _with_and_without_length(tokens: Tokens, shape: Shape) -> Iterator[tuple[Tokens, int | None, bool]]:
    """Yields the tokens that are moves, the length stated before or after them, and whether that reading is likely."""
    has_moves = any(token.move for token in tokens)
    is_whole_likely = True
    ends = [(tokens[-1], tokens[-1].gap, tokens[:-1]), (tokens[0], tokens[1].gap, tokens[1:])] if tokens[1:] else []
    for token, gap, body in ends:
        if token.move or token.mark in ("x", "times"):
            continue
        inner = max((other.gap for other in body[1:]), default=JOINED)
        if has_moves:
            # Beside a move, a number may be its count or its tile, unless it is too large to be a count.
            is_apart = gap >= PUNCTUATED or (token.mark == "bracket" and gap == SPACED and token.number >= max(shape))
            is_only_number = all(other.move for other in body) and len(body) > 1
            is_sure = is_apart or (
                is_only_number and (token.number >= max(shape) or (gap > inner and token.number == len(body)))
            )
        else:
            is_sure = (token.mark == "bracket" and token is tokens[-1]) or (
                gap > inner and gap >= PUNCTUATED and len(body) > 1
            )
        is_whole_likely &= not is_sure
        yield body, token.number, is_sure
    yield tokens, None, is_whole_likely


def _readings(tokens: Tokens, shape: Shape) -> Iterator[MovesReading]:
    """Yields each way to read the numbers among the moves: as tiles, or as repeat counts."""
    numbers = [token.number for token in tokens if not token.move]
    if numbers and len(numbers) == len(tokens):
        is_packed = shape.cells <= 10 and max(numbers) > 9
        tiles = [int(tile) for number in numbers for tile in str(number)] if is_packed else numbers
        if all(0 < tile < shape.cells for tile in tiles):
            yield MovesReading([Step(tile=tile) for tile in tiles], "tiles")
        return
    found = [pairs for before in (False, True) if (pairs := _paired(tokens, before)) is not None]
    for pairs in found[:1] if found[1:] == found[:1] else found:
        # A number that is too large to be a repeat count on this board must be a tile.
        are_tiles = len(numbers) == len(pairs) > 0 and all(0 < number < shape.cells for number in numbers)
        is_too_far = max(numbers, default=0) >= max(shape) or any(token.mark == "tile" for token in tokens)
        is_counted = any(token.mark in ("x", "times") for token in tokens) or (
            tokens and tokens[0].move is not None and all(token.move or token.gap == JOINED for token in tokens)
        )
        as_tiles = are_tiles and is_too_far and not is_counted
        if are_tiles:
            for turn in opposite, str:
                yield MovesReading(
                    [Step(turn(move), tile) for move, tile in pairs], "tiles", likely=as_tiles and turn is opposite
                )
        if 0 not in numbers:
            check_length(sum(count or 1 for _, count in pairs))
            moves = "".join(move * (count or 1) for move, count in pairs)
            yield MovesReading([*map(Step, moves)], "moves", likely=not as_tiles)
            yield MovesReading([*map(Step, opposite(moves))], "tiles' directions", likely=False)


def _paired(tokens: Tokens, before: bool) -> list[tuple[str, int | None]] | None:
    """Pairs each move with its number, or returns None if a number is left over.

    A number belongs to the nearer move. In a tie, `before` says that numbers are written before their moves.
    """
    numbers: dict[int, int] = {}
    for at, token in enumerate(tokens):
        if token.move:
            continue
        left = token.gap if at and tokens[at - 1].move and token.mark != "times" else LINE
        right = tokens[at + 1].gap if at + 1 < len(tokens) and tokens[at + 1].move and token.mark != "x" else LINE
        if token.mark == "times" and right >= PUNCTUATED and at and tokens[at - 1].move:
            left = token.gap  # "down 2x"
        owner = at + 1 if right < left or (right == left and before) else at - 1
        if min(left, right) >= PUNCTUATED or owner in numbers:
            return None
        numbers[owner] = token.number
    return [(token.move, numbers.get(at)) for at, token in enumerate(tokens) if token.move]
