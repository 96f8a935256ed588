"""Reads a printed path, given as states or as moves, and follows it through the problem."""

import re
from itertools import pairwise
from typing import NamedTuple

from halfway.checking.answers.words import MOVE_OF
from halfway.checking.logs.reading import is_path, leads_to
from halfway.messages import Message, excerpt
from halfway.search.problem.node import State
from halfway.search.problem.space import Space
from halfway.spaces.tiles.board import MOVES, opposite
from halfway.spaces.tiles.space import Tiles

_NAMES = {name: move for name, move in MOVE_OF.items() if name not in ("^", "<", ">", "top", "bottom")}
_NAME = "|".join(_NAMES)
_MOVE = rf"(?<![a-z])(?:(?:{_NAME})+|[udlr]+)(?![a-z])"
_MOVES = re.compile(rf"{_MOVE}(?:[ ,'\"、>-]*{_MOVE})*")
_BEFORE_MOVES = re.compile(
    r"(?:^\W*(?:\d+\W*)?|[:=为是]\W*|\b(?:move|go|blank|(?:path|moves|solution)(?: is| are)?)\W+)$"
)
_NOT_A_SOLUTION = re.compile(r"order|legal|valid|possible|available|last|next|顺序|可")


class Total(NamedTuple):
    cost: float
    edges: int


class PrintedPath(NamedTuple):
    line: int
    states: list[State]
    """The path's states, from the start up to the last one that could be followed."""
    fault: Message | None = None
    """Why it is not a path to a goal."""
    is_unclear: bool = False
    """Whether the text may be something other than a whole path. If so, `fault` does not prove the answer wrong."""


def total_of(space: Space, states: list[State]) -> Total:
    costs = [min(cost for _, to, cost in space.successors(a) if to == b) for a, b in pairwise(states)]
    return Total(sum(costs), len(costs))


def whole_path(space: Space, states: list[State]) -> list[State] | None:
    """Returns `states` as a path from the start to a goal, or None. `states` may be reversed, or omit the start."""
    for listed in states, states[::-1]:
        whole = listed if listed[0] == space.start else [space.start, *listed]
        if is_path(whole, space):
            return whole
    return None


def path_of_states(space: Space, line: int, states: list[State]) -> PrintedPath:
    """Reads a list of states that the program labelled as a path. The list may omit the start or the goal."""
    for listed in states, *([*states, goal] for goal in space.goals if goal not in states):
        if whole := whole_path(space, listed):
            return PrintedPath(line, whole)
    if states[0] in space.goals:
        states = states[::-1]
    if states[0] != space.start or states[-1] not in space.goals:
        return PrintedPath(line, [], Message("path_unread", line=line), is_unclear=True)
    gap = next(pair for pair in pairwise(states) if not leads_to(space, *pair))
    first, second = (excerpt(space.text(state), 60) for state in gap)
    return PrintedPath(line, [], Message("printed_path_broken", line=line, first=first, second=second))


def has_directions(space: Space) -> bool:
    """Whether the problem's actions are the four directions, as on a board or in a maze."""
    edges = [*space.successors(space.start)]
    return bool(edges) and all(action in tuple(MOVES) and action != space.text(to) for action, to, _ in edges)


def moves_on(text: str) -> tuple[str, str]:
    """The list of moves on a line, as the letters UDLR, and the line without it."""
    plain = re.sub("[向往]([上下左右])(?:移动?|走)?|([上下左右])移动?", r"\1\2", text).lower()
    if re.search(r"[udlr上下左右]|st\b", plain):
        plain = plain.replace("→", ",")  # Among letters or words, this arrow is a separator and not a move.
    for found in _MOVES.finditer(plain):
        before, after = plain[: found.start()], plain[found.end() :]
        is_label = re.match(r" ?[^\W\d]|\s*[:=]", after)
        if _BEFORE_MOVES.search(before) and not _NOT_A_SOLUTION.search(before) and not is_label:
            names = re.findall(rf"{_NAME}|[udlr]", found[0])
            return "".join(_NAMES.get(name, name.upper()) for name in names), f"{before}|{after}"
    return "", text


def path_of_moves(space: Space, line: int, moves: str) -> PrintedPath:
    """Returns the path that these moves make from the start.

    On a board, a move may be named by the direction of the blank or by that of the tile.
    """
    path = _followed(space, line, moves)
    if path.fault and isinstance(space, Tiles) and not (of_tiles := _followed(space, line, opposite(moves))).fault:
        return of_tiles
    return path


def _followed(space: Space, line: int, moves: str) -> PrintedPath:
    states, edges = [space.start], space.edges(MOVES, backward=False)
    for number, move in enumerate(moves, 1):
        children = {action: to for action, to, _ in edges(states[-1])}
        if move not in children:
            return PrintedPath(line, states, Message("printed_move_illegal", line=line, number=number, move=move))
        states.append(children[move])
    if states[-1] in space.goals:
        return PrintedPath(line, states)
    return PrintedPath(
        line, states, Message("printed_moves_astray", line=line, end=excerpt(space.text(states[-1]), 60))
    )
