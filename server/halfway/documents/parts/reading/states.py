"""Reads a list of states, such as `S, B, A.`, `[S, B]`, `1. S 2. B`, `S to B` or `C(8) D(9)`."""

import re
from itertools import takewhile
from typing import Any, NamedTuple

from halfway.checking.logs.reading import JOINERS
from halfway.documents.parts.reading.text import LONGEST_ANSWER, Reading, plain, texts_of
from halfway.messages import InputError, excerpt
from halfway.search.problem.names import TOKEN
from halfway.search.problem.space import Space
from halfway.spaces.graph.space import Graph

_TOKEN = re.compile(TOKEN)
_WORD = re.compile(r"\w+(?:\.\d+)?")
_WITH_COMMAS = re.compile(r"\d+, ?\d+(?:,\d+)*")
_JOINERS = "|".join(sorted({*JOINERS, "first", "finally", "step"} - {"然后"}))
_JOINER = re.compile(rf"(?i:{_JOINERS})\b|然后|最后|首先|[到至和再]")
_LEAD_IN = re.compile(
    r"(?i:the|answer|order|of|expansion|expanded|path|frontier|states?|nodes?|they|meet|at|is|are)\b"
    r"|答案|扩展|顺序|路径|[是为]"
)
"""Words that may introduce the list."""
_COUNTER = re.compile(r"(\d+)(?:[):、]|\.(?!\d))(?=\s*\S)")
_NUMBERS = r"(?:[fgh]\s*[=:]\s*)?\d[\d.]*(?:\s*[,+=/]\s*(?:[fgh]\s*[=:]\s*)?\d[\d.]*)*"
_VALUE = re.compile(rf"\s*[(\[]\s*(?P<inside>{_NUMBERS})\s*[)\]]|\s*[:=]\s*\d[\d.]*")
"""A priority or a cost that is written after its state, as in `C(8)` or `C: 8`."""
_VALUE_IN_PAIR = re.compile(r"\s*,\s*\d[\d.]*\s*\)")
_NAMED_VALUE = re.compile(r"[fgh]\s*=\s*\d[\d.]*")
_END_OF_LABEL = re.compile(r"\s*[:=]")
_NOTHING = re.compile(r"(?i)none|nothing|empty|无|空|∅|\[\s*\]|\{\s*\}")


class UnknownWords(InputError):
    """An answer holds words that are not states."""

    stands_alone = False
    """Whether an unknown word is where a state should be, which suggests a misspelt state rather than a remark."""


class _Piece(NamedTuple):
    text: str
    is_state: bool
    is_label: bool = False


def read_states(space: Space, given: Any) -> Reading:
    """Reads an answer that is a list of states.

    Raises UnknownWords if a word is neither a state nor one that joins states.
    """
    names, ignored = list[str](), list[str]()
    for text in filter(None, texts_of(given)):
        pieces = _pieces(space, text)
        if not names:
            ignored += _title(pieces)
            pieces = pieces[len(_title(pieces)) :]
        if unknown := [piece.text for piece in pieces if not piece.is_state]:
            error = UnknownWords("answer", "answer_is_no_state", text=excerpt(unknown[0], 60))
            error.stands_alone = _has_lone_word(pieces)
            raise error
        names += [piece.text for piece in pieces]
    if not names and not any(map(_NOTHING.fullmatch, texts_of(given))):
        raise InputError("answer", "answer_is_no_state", text=excerpt(" ".join(texts_of(given)), 60))
    return listing(names)._replace(ignored=ignored)


def _title(pieces: list[_Piece]) -> list[str]:
    """The words before the first state, if they end in a colon, as in `My answer: S, B`."""
    words = [*takewhile(lambda piece: not piece.is_state, pieces)]
    is_title = 0 < len(words) < len(pieces) and words[-1].is_label
    return [word.text for word in words] if is_title else []


def listing(names: list[str]) -> Reading:
    """Returns a Reading of these states. In its text, a name that contains a comma is put in brackets."""
    written = [f"({name})" if "," in name and name[0] not in "([" else name for name in names]
    return Reading(names, ", ".join(written) or "∅")


def names_in(space: Space, text: str) -> list[str] | None:
    """The states that a text lists, with any unknown words as they were typed. None if it lists no state."""
    pieces = _pieces(space, text) if len(text) <= LONGEST_ANSWER else []
    return [piece.text for piece in pieces] if any(piece.is_state for piece in pieces) else None


def _pieces(space: Space, text: str) -> list[_Piece]:
    if isinstance(space, Graph) and text in space.network.nodes:
        return [_Piece(text, True)]
    text, pieces, at = plain(text), list[_Piece](), 0
    next_number = None  # In a numbered list, the number that the next item should have.
    while token := _TOKEN.search(text, at):
        begin = token.start()
        counter = _COUNTER.match(text, begin)
        if counter and (counter[1] == str(next_number) or (not pieces and _begins_numbering(space, text, counter))):
            next_number, at = int(counter[1]) + 1, counter.end()
        elif found := _state_at(space, text, token):
            pieces.append(_Piece(found[0], True))
            at = _after_value(space, text, begin, found[1])
        elif known := _words_around_states(text, begin, is_before_list=not pieces):
            at = known.end()
        elif token[0] != "_" and (word := _word_at(space, text, begin)):
            at = word.end()
            pieces.append(_Piece(word[0], False, is_label=bool(_END_OF_LABEL.match(text, at))))
        else:
            at = token.end()
    if len(pieces) == 1 and not pieces[0].is_state:
        return [] if _NOTHING.fullmatch(text) else _letter_by_letter(space, pieces[0].text) or pieces
    return pieces


def _words_around_states(text: str, at: int, is_before_list: bool) -> re.Match[str] | None:
    lead_in = _LEAD_IN.match(text, at) if is_before_list else None
    return _NAMED_VALUE.match(text, at) or _JOINER.match(text, at) or lead_in


def _begins_numbering(space: Space, text: str, counter: re.Match[str]) -> bool:
    """Whether this counter, such as `1.`, begins a numbered list.

    Where states are numbers, `1: 5` could be a state and its priority, so a second counter must follow.
    """
    if counter[1] not in ("0", "1"):
        return False
    if not space.read_state(text, counter.start()):
        return True
    second = re.escape(f"{int(counter[1]) + 1}{counter[0][-1]}")
    return counter[0][-1] != ":" and bool(re.search(rf"\s{second}", text))


def _state_at(space: Space, text: str, token: re.Match[str]) -> tuple[str, int] | None:
    """The name of the state that begins with this token, and the place where it ends."""
    if found := space.read_state(text, token.start()):
        return space.text(found[0]), found[1]
    # `read_state` treats the `c` of `c: 8` as a label, as in a log, so try the token alone.
    is_before_value = _VALUE.match(text, token.end()) and not _NAMED_VALUE.match(text, token.start())
    if is_before_value and (found := space.read_state(token[0], 0)):
        return space.text(found[0]), token.end()
    return None


def _after_value(space: Space, text: str, begin: int, end: int) -> int:
    """Returns the index just after the state at `text[begin:end]` and any priority that is written beside it."""
    is_in_brackets = text[begin - 1 : begin] == "("
    if is_in_brackets and (pair := _VALUE_IN_PAIR.match(text, end)):
        return end if space.read_state(pair[0].lstrip(", "), 0) else pair.end()
    value = _VALUE.match(text, end + 1 if is_in_brackets and text[end : end + 1] == ")" else end)
    if not value:
        return end
    return end if _is_meant_as_state(space, value["inside"] or "", is_in_brackets) else value.end()


def _is_meant_as_state(space: Space, numbers: str, follows_brackets: bool) -> bool:
    """Whether the numbers in a bracket name a state rather than a priority.

    In `(0,0) (0,1)` and in `(1) (2)` the second bracket holds the next state, but in `1(2)` it holds a priority.
    """
    if _has_commas(space) and _WITH_COMMAS.fullmatch(numbers):
        return True
    is_short_number = numbers.isdecimal() and len(numbers) < 6
    return bool(numbers and space.read_state(numbers, 0)) and (follows_brackets or not is_short_number)


def _has_commas(space: Space) -> bool:
    """Whether a state's name is several numbers, as a cell's is."""
    return "," in space.text(space.start)


def _word_at(space: Space, text: str, at: int) -> re.Match[str] | None:
    numbers = _WITH_COMMAS.match(text, at) if _has_commas(space) else None
    return numbers or _WORD.match(text, at)


def _letter_by_letter(space: Space, word: str) -> list[_Piece] | None:
    """Splits a word such as SABG into single-letter states. Returns None if a letter is not a state."""
    found = [space.read_state(letter, 0) for letter in word]
    if not word.isalpha() or None in found:
        return None
    return [_Piece(space.text(each[0]), True) for each in found if each]


def _has_lone_word(pieces: list[_Piece]) -> bool:
    words = [piece.text for piece in pieces if not piece.is_state]
    for at, piece in enumerate(pieces):
        neighbours = pieces[max(0, at - 1) : at] + pieces[at + 1 : at + 2]
        is_between_states = all(neighbour.is_state for neighbour in neighbours)
        if not piece.is_state and not piece.is_label and is_between_states and words.count(piece.text) == 1:
            return True
    return False
