"""Recognises code that failed because it is not Python 3: Python 2, Java or C++."""

import re

from halfway.messages import Message

_OTHER_LANGUAGES = {
    "C++": r"""
        \#\s*include\s*[<"] | using\s+namespace\b | int\s+main\s*\( | [^\#\n]*\bstd::
        | (const\s+)?(vector|queue|priority_queue|unordered_map|unordered_set|map|pair)\s*<.*>.*[;{]\s*$
        | (string|bool|struct)\s+\w+.*[;{]\s*$ | (public|private):\s*$
    """,
    "Java": r"""
        import\s+java\. | package\s+[\w.]+; | (public|private|protected)\s+\w+[\s<\[].*[;{)]\s*$ | System\.out\.
        | (static\s+)?(String|boolean|[A-Z]\w*<.*>)(\[\])*\s+\w+.*[;{]\s*$
    """,
    "C++ / Java": r"(static\s+)?(int|void|long|double|char)(\[\])*\s+\w+\s*\(.*\)\s*\{",
}
"""Patterns for the start of a line in each language. No line of Python matches them."""

_PYTHON_2_SYNTAX = {
    r"\bprint\s+[^\s(=]|\bprint\s*>>": ("print x", "print(x)"),
    r"^\s*except\s+[^:]+,\s*\w+\s*:": ("except Error, e", "except Error as e"),
    r"^\s*raise\s+\w+\s*,": ("raise Error, text", "raise Error(text)"),
    r"\blambda\s*\(": ("lambda (a, b): a", "lambda pair: pair[0]"),
    r"<>": ("<>", "!="),
}
_PYTHON_2_NAMES: dict[type[BaseException], dict[str, str]] = {
    NameError: {
        "xrange": "range",
        "raw_input": "input",
        "unicode": "str",
        "basestring": "str",
        "long": "int",
        "reduce": "functools.reduce",
        "cmp": "(a > b) - (a < b)",
    },
    AttributeError: {
        "has_key": "key in mapping",
        "iteritems": "items",
        "iterkeys": "keys",
        "itervalues": "values",
        "maxint": "maxsize",
    },
    ModuleNotFoundError: {"Queue": "queue", "sets": "set", "cPickle": "pickle", "Tkinter": "tkinter"},
}
_LONGEST_LINE = 300
"""Only this many characters of a line are matched, which keeps the patterns fast on any text."""


def other_language(text: str) -> str | None:
    """Returns the language of a text that Python could not compile, if it is a familiar one."""
    lines = [line.strip()[:_LONGEST_LINE] for line in text.splitlines()]
    for language, pattern in _OTHER_LANGUAGES.items():
        if any(map(re.compile(pattern, re.VERBOSE).match, lines)):
            return language
    return None


def python_2_syntax(error: SyntaxError) -> Message | None:
    line = re.sub(r"""(["']).*?\1""", '""', (error.text or "")[:_LONGEST_LINE]).partition("#")[0]
    for pattern, (old, new) in _PYTHON_2_SYNTAX.items():
        if re.search(pattern, line):
            return Message("python_2", old=old, new=new)
    return None


def python_2_name(error: BaseException) -> Message | None:
    """Returns advice if the error was caused by a Python 2 name that Python 3 no longer has."""
    old = str(getattr(error, "name", ""))
    new = _PYTHON_2_NAMES.get(type(error), {}).get(old)
    return Message("python_2", old=old, new=new) if new else None
