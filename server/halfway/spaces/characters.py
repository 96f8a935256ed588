"""Converts full-width characters, which Chinese and Japanese keyboards type, to ASCII."""

import re

_SHIFT = ord("Ａ") - ord("A")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\x1a"))
_LETTERS = {code + _SHIFT: code for code in range(128) if chr(code).isalnum()} | _INVISIBLE
_MARKS = {ord(mark) + _SHIFT: ord(mark) for mark in "\"#%'()*+,-./:;<=>[]{|}"} | {ord("\u3000"): ord(" ")}
_KEPT = re.compile(r"""("[^"\n]*"|(?<!\w)'[^'\n]*'|(?<=[\u2e80-\u9fff])（[^\d（）\n]+）)""")
"""Punctuation in quotes is part of a name, and so are the brackets of 北京（西）."""


def narrow(text: str) -> str:
    """Converts full-width characters to ASCII, and removes the invisible characters that come with pasted text.

    >>> narrow("Ｓ －＞ Ａ　２")
    'S -> A 2'
    """
    if text.isascii():
        return text.replace("\x1a", "")
    pieces = _KEPT.split(text.translate(_LETTERS))
    pieces[::2] = [piece.translate(_MARKS) for piece in pieces[::2]]
    return "".join(pieces)
