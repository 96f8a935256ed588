"""Help for a beginner: what Python's errors mean, and which lines of their code do nothing."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from halfway.messages import Message

_ADVICE = {
    r"SyntaxError: invalid character": "advice_wide_character",
    r"SyntaxError\b": "advice_syntax",
    r"(Indentation|Tab)Error\b": "advice_indentation",
    r"NameError\b": "advice_name",
    r"KeyError\b": "advice_key",
    r"AttributeError: 'collections.deque' object": "advice_deque_method",
    r"AttributeError\b": "advice_attribute",
    r"TypeError: (deque\.)?pop(left)?\(\) takes no": "advice_popleft",
    r"TypeError\b": "advice_type",
    r"IndexError\b": "advice_index",
}
"""The first pattern that matches the error is used."""

_JUMPS = {ast.Continue: "continue", ast.Break: "break", ast.Return: "return", ast.Raise: "raise"}


class IdleLine(NamedTuple):
    line: int
    words: Message


def advice_on(fault: Message) -> list[Message]:
    """Explains the Python error that a fault quotes, if it is a common one."""
    inner = fault.values.get("fault")
    if isinstance(inner, Message):
        return advice_on(inner)
    if fault.code == "goes_in_circles":
        return [Message("advice_circles")]
    if fault.code == "raised":
        for pattern, advice in _ADVICE.items():
            if re.match(pattern, str(fault.values["error"])):
                return [Message(advice)]
    return []


def is_crash(fault: Message) -> bool:
    """Whether a fault quotes an error that was raised while the code ran. Code with a syntax error never runs."""
    inner = fault.values.get("fault")
    if isinstance(inner, Message):
        return is_crash(inner)
    return fault.code == "raised" and not re.match(r"(Syntax|Indentation|Tab)Error\b", str(fault.values["error"]))


def idle_lines(code: str) -> list[IdleLine]:
    """The first line that can never run, and the first `...` that is left, in the order of the code."""
    try:
        tree = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    firsts = [min(lines, default=None) for lines in (_unreachable(tree), _gaps(tree))]
    return sorted(each for each in firsts if each)


def _is_gap(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and node.value.value is ...


def _gaps(tree: ast.AST) -> Iterator[IdleLine]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and _is_gap(node):
            yield IdleLine(node.lineno, Message("gap_is_left", line=node.lineno))


def _unreachable(tree: ast.AST) -> Iterator[IdleLine]:
    """Yields each statement that never runs because it follows a jump such as `return`.

    A spare `break` or `pass` after a `return` does no harm, so it is not reported.
    """
    blocks = [value for node in ast.walk(tree) for _, value in ast.iter_fields(node) if isinstance(value, list)]
    for block in blocks:
        for jump, after in pairwise(block):
            word = _JUMPS.get(type(jump))
            if word and not isinstance(after, ast.Pass | ast.Break | ast.Continue) and not _is_gap(after):
                yield IdleLine(after.lineno, Message("never_runs", line=after.lineno, word=word, above=jump.lineno))
