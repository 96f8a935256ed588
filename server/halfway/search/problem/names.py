"""Finds a known name in running text, whatever its case and its spacing."""

import re
from collections.abc import Mapping
from itertools import islice
from unicodedata import normalize

from halfway.search.problem.node import State

TOKEN = r"[\u2e80-\u9fff]|[^\W\d_\u2e80-\u9fff]+|\d+(?:\.\d+)?(?:[eE][-+]\d+)?|\S"
"""A Chinese character, a word, a number or a mark. A name begins and ends where a token does."""
_VALUE = re.compile(r"(?:\(\w*\))? ?(?:=|: ?\d)(?!>)")
"""Marks the g of `g=3` as a label, so that it is not read as the node G."""


class StateNames:
    def __init__(self, states: Mapping[str, State]) -> None:
        self._exact, self._token = states, re.compile(TOKEN)
        # A pair such as (0, 1) is also known without its brackets.
        self._loose = {_loose(name.strip("()[]")): state for name, state in states.items() if "," in name}
        self._loose |= {_loose(name): state for name, state in states.items()}
        self._most_tokens = max((len(self._token.findall(name)) + name.count(" ") for name in states), default=0)

    def read(self, text: str, at: int) -> tuple[State, int] | None:
        """The state with the longest name that begins at `at`, and the place where that name ends."""
        tokens = islice(self._token.finditer(text, at), self._most_tokens)
        for end in reversed([token.end() for token in tokens]):
            written = text[at:end]
            if "\n" in written or (written[-1] in "'\"" and text[at - 1 : at] == written[-1]):
                continue  # The quotation mark that closes 'A' does not make it A'.
            if written in self._exact:
                return self._exact[written], end
            if (loose := _loose(written)) in self._loose and not _VALUE.match(text, end):
                return self._loose[loose], end
        return None


def _loose(name: str) -> str:
    plain = normalize("NFKC", name).casefold()
    return plain if plain.isalnum() else re.sub(r" ?([^\w ]) ?", r"\1", " ".join(plain.replace("_", " ").split()))
