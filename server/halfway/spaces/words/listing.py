"""Reads a list of words, and finds the lines of its typos."""

import re
from difflib import get_close_matches
from itertools import islice
from unicodedata import normalize

from halfway.messages import InputError, Message, excerpt, listed
from halfway.spaces.characters import narrow

WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")
MOST_TYPOS = 3
"""A list with more unusual entries than this probably has them on purpose, as a dictionary has AT&T and 2nd."""
MOST_COMPARED = 20_000

_SEPARATOR = r"\s,;:/|、\"'()\[\]{}<>→=-"


def plain(text: str) -> str:
    return normalize("NFC", narrow(text)).lower().replace("’", "'")


class WordList:
    def __init__(self, text: str) -> None:
        self._text = re.sub(r"(?m)^ *[#*].*", "", plain(text))
        self.words = set(WORD.findall(self._text))

    def missing(self, field: str, word: str, other_end: str) -> InputError:
        """Returns the error for a start or goal that is not in the list.

        It points to a similar word, if there is one.
        """
        others = [each for each in self.words if each != other_end] if len(self.words) <= MOST_COMPARED else []
        if matches := get_close_matches(word, others, 1, 0.65):
            near = matches[0]
            return InputError(field, "misspelt_word", line=self._line_of(near), word=excerpt(near), text=excerpt(word))
        return InputError(field, "unknown_word", text=excerpt(word))

    def check(self, length: int) -> None:
        """Refuses an entry such as `co?d`, which has the ladder's length but would be read as two shorter words."""
        entry = rf"(?<![^{_SEPARATOR}])(?=[^{_SEPARATOR}]{{{length}}}(?![^{_SEPARATOR}]))"
        broken = re.finditer(rf"{entry}[^\W\d_]+(?:_|[^\w{_SEPARATOR}])[^\W\d_]+(?![^{_SEPARATOR}])", self._text)
        typos = [*islice(broken, MOST_TYPOS + 1)]
        if 1 <= len(typos) <= MOST_TYPOS:
            raise InputError("words", "broken_word", line=self._line_at(typos[0].start()), text=excerpt(typos[0][0]))

    def notes(self, length: int) -> list[Message]:
        notes = []
        with_digits = [word for word in self.words if len(word) == length and re.search(r"[a-z]\d|\d[a-z]", word)]
        if len(with_digits) <= MOST_TYPOS and 2 * len(with_digits) < len(self.words):
            for word in sorted(with_digits):
                notes.append(Message("digit_in_word", line=self._line_of(word), text=excerpt(word)))
        if others := [word for word in self.words if len(word) != length]:
            # A typo is most likely among the words that are nearest to the right length.
            others.sort(key=lambda word: (abs(len(word) - length), word))
            named: list[object] = [
                Message("word_on_line", word=excerpt(word), line=self._line_of(word)) for word in others[:MOST_TYPOS]
            ]
            if len(others) > MOST_TYPOS:
                named.append(Message("other_words"))
            notes.append(Message("other_lengths", count=len(others), length=length, words=listed(named)))
        return notes

    def _line_of(self, word: str) -> int:
        return self._line_at(next(found.start() for found in WORD.finditer(self._text) if found[0] == word))

    def _line_at(self, place: int) -> int:
        return self._text.count("\n", 0, place) + 1
