"""A function's real source, prepared for the code panel."""

import inspect
import re
from collections.abc import Callable
from typing import TypedDict

_MARK = re.compile(r"  # @(\w+)$")


class Listing(TypedDict):
    lines: list[str]
    marks: dict[str, int]
    """The index of each line that the source names with a comment such as `# @expand`."""


def listing(*functions: Callable[..., object]) -> Listing:
    return listing_of("\n".join(map(inspect.getsource, functions)))


def listing_of(source: str) -> Listing:
    """Without docstrings and the marks."""
    lines = re.sub(r' +""".*?"""\n', "", source, flags=re.DOTALL).splitlines()
    marks = {mark[1]: at for at, line in enumerate(lines) if (mark := _MARK.search(line))}
    return {"lines": [_MARK.sub("", line) for line in lines], "marks": marks}
