"""Finds the dicts and lists that are written out in a piece of Python or JSON. Nothing in it is run."""

import ast
from collections.abc import Iterator
from itertools import repeat
from math import inf
from textwrap import dedent
from typing import Any, NamedTuple

from halfway.messages import InputError

MAX_PYTHON = 500_000
"""The longest Python text that is parsed, in characters. The parser needs hundreds of bytes for each character."""


class Literal(NamedTuple):
    line: int
    name: str
    """The name of the variable that the literal is assigned to, if any."""
    value: Any
    keys: tuple[Any, ...] = ()
    """A dict's keys as they were written, including duplicates."""
    lines: tuple[int, ...] = ()
    """The line of each item of a list, or key of a dict."""

    def items(self) -> Iterator[tuple[int, Any]]:
        """Each item of a list, or key of a dict, with its line."""
        return zip(self.lines or repeat(self.line), self.value, strict=False)


class _Infinities(ast.NodeTransformer):
    """Replaces names and calls that mean infinity with a constant, inside lists such as an adjacency matrix."""

    def __init__(self) -> None:
        self._names = {"inf", "infinity", "math.inf", "np.inf", "numpy.inf", "sys.maxsize"}

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        if self._is_infinite(node.value):
            self._names |= {ast.unparse(target).lower() for target in node.targets}
        return self.generic_visit(node)

    def visit_List(self, node: ast.List) -> ast.AST:
        infinity = ast.Constant(inf, lineno=node.lineno)
        node.elts = [infinity if self._is_infinite(item) else item for item in node.elts]
        return self.generic_visit(node)

    def _is_infinite(self, node: ast.AST) -> bool:
        if not isinstance(node, ast.Name | ast.Attribute | ast.Call):
            return False
        text = ast.unparse(node).lower()
        return text in self._names or text in ("float('inf')", "float('infinity')")


def literals(text: str, field: str) -> list[Literal]:
    """Returns every literal in the text, even inside a function. Raises InputError if the text is not Python."""
    if len(text) > MAX_PYTHON:
        raise InputError(field, "python_too_long", limit=MAX_PYTHON)
    try:
        try:
            tree = ast.parse(dedent(text))
        except IndentationError:  # The text may be pieces of a program, each with its original indentation.
            tree = ast.parse("\n".join(line.lstrip() for line in text.split("\n")))
        return [*_within(_Infinities().visit(tree), "")]
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError) as error:
        raise InputError(field, "bad_python", line=getattr(error, "lineno", None) or 1) from None


def _within(node: ast.AST, name: str) -> Iterator[Literal]:
    if isinstance(node, ast.Assign | ast.AnnAssign):
        name = ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
    if not isinstance(node, ast.Dict | ast.List | ast.Constant):
        for child in ast.iter_child_nodes(node):
            yield from _within(child, name)
        return
    try:
        keys = tuple(ast.literal_eval(key or node) for key in getattr(node, "keys", ()))
        lines = tuple(item.lineno for item in getattr(node, "elts", None) or getattr(node, "keys", ()))
        yield Literal(node.lineno, name, ast.literal_eval(node), keys, lines)
    except ValueError:
        # A table that contains a variable or an expression is an error. A small one, such as `{start: 0}`, is
        # more likely part of the surrounding program, so it is ignored.
        if len(node.keys if isinstance(node, ast.Dict) else getattr(node, "elts", ())) > 2:
            odd = (each for each in ast.walk(node) if isinstance(each, ast.Name | ast.BinOp | ast.Call))
            raise SyntaxError("not a literal", ("", next(odd, node).lineno, 0, "")) from None
