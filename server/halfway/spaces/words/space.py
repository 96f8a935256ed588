"""A list of words as a space to search."""

import re
from collections import defaultdict
from functools import cache, cached_property
from operator import ne
from pathlib import Path
from typing import Any, Self

from halfway.messages import InputError, Message, excerpt
from halfway.search.engine.presenter import Presenter, presenter_of
from halfway.search.problem.names import StateNames
from halfway.search.problem.node import Edge
from halfway.search.problem.space import Edges, Heuristic, Quality, Statement
from halfway.spaces.finite import Finite, is_given
from halfway.spaces.words.listing import WORD, WordList, plain

MAX_WORDS = 400_000
MAX_LETTERS = 30


class Words(Finite):
    name = "words"
    reads_ends = True
    heuristics = ("misplaced", "zero")
    usual_heuristic = "misplaced"
    least_cost = 1
    equal_costs = True

    def __init__(self, words: set[str], start: str, goal: str) -> None:
        self.start, self.goals = start, [goal]
        self.words = sorted(word for word in words if len(word) == len(start))
        self.size = len(self.words)
        self.edge_count = 10 * self.size  # In English a word has about five neighbours.

    @classmethod
    def built_in(cls, name: str) -> str | None:
        return _english() if name == "english" else None

    @classmethod
    def read(cls, statement: Statement) -> Self:
        listing = cls.list_of(statement)
        words = listing.words
        ends = {"start": statement.start, "goal": statement.goal}
        for field, given in ends.items():
            if not is_given(given):
                raise InputError(field, f"no_{field}_word")
        start, goal = (plain(str(given)).strip(" \t\n\"'") for given in ends.values())
        if len(start) != len(goal):
            lengths = {"start": excerpt(start), "goal": excerpt(goal), "first": len(start), "second": len(goal)}
            raise InputError("goal", "word_lengths_differ", **lengths)
        if len(start) > MAX_LETTERS:
            raise InputError("start", "word_too_long", limit=MAX_LETTERS)
        is_built_in = (
            isinstance(statement.text, str) and len(statement.text.split(None, 1)) == 1 and "," not in statement.text
        )
        # A user's own list often omits the start. A start that the built-in list lacks is more likely misspelt.
        if start not in words and (is_built_in or not WORD.fullmatch(start)):
            raise InputError("start", "unknown_word", text=excerpt(start))
        if is_built_in and goal not in words:
            raise InputError("goal", "unknown_word", text=excerpt(goal))
        ladder = cls(words | {start}, start, goal)
        if not is_built_in:
            listing.check(len(start))
            if goal not in words:
                raise listing.missing("goal", goal, start)
            ladder.notes = listing.notes(len(start))
            if start not in words:
                ladder.notes.insert(0, Message("start_not_listed", text=excerpt(start)))
        return ladder

    @classmethod
    def list_of(cls, statement: Statement) -> WordList:
        given = statement.text
        text = cls.text_of("\n".join(map(str, given)) if isinstance(given, list | tuple | set | frozenset) else given)
        listing = WordList(text)
        if len(listing.words) > MAX_WORDS:
            raise InputError("words", "too_many_words", limit=MAX_WORDS)
        if len(listing.words) < 2 or re.fullmatch(r"\S+\.\w{2,4}", text[:300].strip()):
            raise InputError("words", "no_words")
        return listing

    @cached_property
    def _words_by_pattern(self) -> dict[str, list[str]]:
        """The words that fit each pattern, such as `c_ld`."""
        alike = defaultdict(list)
        for word in self.words:
            for pattern in _patterns(word):
                alike[pattern].append(word)
        return alike

    @cached_property
    def _names(self) -> StateNames:
        return StateNames({word: word for word in self.words})

    def successors(self, state: str) -> list[Edge]:
        around = sorted(
            word for pattern in _patterns(state) for word in self._words_by_pattern[pattern] if word != state
        )
        return [(None, word, 1) for word in around]

    predecessors = successors  # Every change can be undone.

    def edges(self, order: str, backward: bool) -> Edges:
        return super().edges(order, backward) if order == "reversed" else self.successors

    @classmethod
    def orders(cls) -> tuple[str, ...]:
        return "alphabetical", "reversed"

    def usual_order(self, course: str | None, reverse: bool) -> str:
        return "reversed" if reverse else "alphabetical"

    def heuristic(self, name: str, backward: bool) -> Heuristic:
        end = self.start if backward else self.goals[0]
        return super().heuristic(name, backward) if name == "zero" else lambda word: sum(map(ne, word, end))

    def quality(self, heuristic: str, backward: bool) -> Quality:
        return "consistent"


class WordsPresenter(Presenter[Words]):
    @classmethod
    def outline(cls, statement: Statement, heuristic: str | None) -> dict[str, Any]:
        return {"size": len(Words.list_of(statement).words)}

    def cost_phrase(self, cost: float) -> Message:
        return Message("so_many_moves", moves=round(cost))


presenter_of.register(Words, WordsPresenter)


def _patterns(word: str) -> list[str]:
    return [f"{word[:at]}_{word[at + 1 :]}" for at in range(len(word))]


@cache
def _english() -> str:
    return Path(__file__).with_name("english.txt").read_text("utf-8")
