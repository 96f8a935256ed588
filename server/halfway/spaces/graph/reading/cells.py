"""Splits a line of a graph's text into cells, and recognises the header of a table of edges."""

import csv
import re
from typing import NamedTuple

from halfway.spaces.graph.names import without_quoted
from halfway.spaces.graph.network import name_of

MAX_LINE = 1000
"""The longest line that is accepted, in characters. Only a row of a matrix may be longer."""

ORIGINS = {"source", "from", "起点"}
TARGETS = {"target", "to", "终点"}
COSTS = {"weight", "cost", "distance", "代价", "权重", "距离"}


class Line(NamedTuple):
    number: int
    text: str


def separator_of(line: str) -> str:
    bare = without_quoted(line)
    return next((each for each in "\t;," if each in bare), " ")


def cells_of(line: str) -> list[str]:
    line = re.sub(r"^\((.*)\),?$", r"\1", line)
    line = re.sub(r"^\[([^\[\]]*)\],?$", r"\1", line)
    cells = [*map(name_of, next(csv.reader([line], delimiter=separator_of(line), skipinitialspace=True)))]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def titles_of(cells: list[str]) -> list[str]:
    """The first word of each cell, so that `Distance (km)` is `distance`."""
    return [re.split(r"[\s(（]", cell)[0].lower() for cell in cells]


def is_header(cells: list[str]) -> bool:
    titles = titles_of(cells)
    return len((ORIGINS | TARGETS | COSTS).intersection(titles)) > 1 or (len(titles) == 3 and titles[2] in COSTS)
