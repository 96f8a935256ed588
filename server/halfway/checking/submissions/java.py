"""Reads enough of a Java source file to know what it must be called, and which of its classes has `main`."""

import re
from typing import NamedTuple

_NOT_CODE = re.compile(r'//[^\n]*|/\*.*?(?:\*/|\Z)|""".*?(?:"""|\Z)|"(?:\\.|[^"\\\n])*"?|\'(?:\\.|[^\'\\\n])*\'?', re.S)
_TOKEN = re.compile(r"[\w$]+|[{}();.]")
_KINDS = ("class", "interface", "enum", "record")


class JavaSource(NamedTuple):
    classes: list[str]
    """The names of the top-level classes."""
    public_class: str | None
    main_classes: list[str]
    """The classes that have `main`, named as `java` expects: with the package, and with $ before a nested class."""
    words: set[str]


def without_comments_and_strings(text: str) -> str:
    """Replaces comments and string literals with spaces. It works on C and C++ too."""
    return _NOT_CODE.sub(" ", text)


def read_java(text: str) -> JavaSource:
    tokens = _TOKEN.findall(without_comments_and_strings(text))
    package = "".join(tokens[1 : tokens.index(";")]) + "." if tokens[:1] == ["package"] and ";" in tokens else ""
    classes, main_classes = list[str](), list[str]()
    public_class = declared = None
    is_public = False
    blocks: list[str | None] = []  # The class that each open brace began, if it began one.
    for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
        if token == "{":
            blocks.append(declared)
            declared = None
        elif token == "}" and blocks:
            blocks.pop()
        elif token == "public" and not blocks:
            is_public = True
        elif token in _KINDS and before != "." and after.replace("$", "_").isidentifier():
            declared = after
            if not blocks:
                classes.append(after)
                public_class = after if is_public else public_class
                is_public = False
        elif (before, token, after) == ("void", "main", "(") and blocks and None not in blocks:
            main_classes.append(package + "$".join(map(str, blocks)))
    return JavaSource(classes, public_class, list(dict.fromkeys(main_classes)), set(tokens))
