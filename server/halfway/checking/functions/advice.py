"""Help for a beginner: what Python's errors mean, and where a starter's gaps have been left unfilled."""

import ast
import re

from halfway.messages import Message

_ADVICE = {
    r"SyntaxError: invalid character": "advice_wide_character",
    r"SyntaxError\b": "advice_syntax",
    r"(Indentation|Tab)Error\b": "advice_indentation",
    r"NameError\b": "advice_name",
    r"KeyError\b": "advice_key",
    r"AttributeError\b": "advice_attribute",
    r"TypeError\b": "advice_type",
    r"IndexError\b": "advice_index",
}
"""The first pattern that matches the error is used."""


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


def first_gap(code: str) -> int | None:
    """The first line on which `...` stands in place of a statement."""
    try:
        tree = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    statements = [node for node in ast.walk(tree) if isinstance(node, ast.Expr)]
    gaps = [each for each in statements if isinstance(each.value, ast.Constant) and each.value.value is ...]
    return min((gap.lineno for gap in gaps), default=None)
