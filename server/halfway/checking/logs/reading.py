"""Finds the steps of a log, using a line that contains the start state as a template.

Every line in the same format as the template is a step. The step's state is at the position where the template has the
start state.

The start state may appear on several lines, so a text can have several interpretations. This module ranks them by their
layout alone, without judging the search.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import compress, islice, pairwise, takewhile
from typing import NamedTuple

from halfway.checking.logs.mentions import MAX_LINES, Mention, mentions_by_line, plain_text
from halfway.messages import InputError, excerpt
from halfway.search.planning.plan import Plan
from halfway.search.problem.choices import whole_number
from halfway.search.problem.node import State
from halfway.search.problem.space import Space

MOST_SHAPES = 10
JOINERS = frozenset(["to", "and", "then", "next", "end", "done", "然后"])
WORD = re.compile(r"[^\W\d_]+")
_LABEL = re.compile(r"(?:[^\W\d_]{2}\s*[:=]|^:)\D*$")


class LogReading(NamedTuple):
    steps: list[Mention]
    is_loose: bool = False
    """Whether the steps' lines differ in format."""

    @property
    def states(self) -> list[State]:
        return [mention.state for mention in self.steps]

    @property
    def repeats(self) -> int:
        return len(self.steps) - len(set(self.states))


def read_like(given: str | None) -> list[int]:
    """Parses the `like` option into line numbers. `2,-7` says that line 2 is a step, and that line 7 is not."""
    numbers = (given or "").replace(",", " ").split()[:100]
    return [whole_number("like", number, -MAX_LINES, MAX_LINES) for number in numbers]


def leads_to(space: Space, state: State, child: State) -> bool:
    return any(edge[1] == child for edge in space.successors(state))


def is_path(states: list[State], space: Space) -> bool:
    ends_fit = len(states) > 1 and states[0] == space.start and states[-1] in space.goals
    return ends_fit and all(leads_to(space, *pair) for pair in pairwise(states))


class PrintedLog:
    def __init__(self, text: str, plan: Plan, like: Collection[int] = ()) -> None:
        """`like` has the lines that the user says are steps and, as negative numbers, those that are not."""
        self._plan, self.space, self.like = plan, plan.space, like
        self.text = re.sub(r"\b[A-Za-z]{2,}\b", self._letter_by_letter, text) if len(text) < 200 else text
        self.text = plain_text(self.text)
        self.lines = self.text.split("\n")
        self.rows = mentions_by_line(self.text, plan.space)
        if not self.rows:
            raise InputError(
                "log", "no_states" if text.strip() else "left_blank", example=excerpt(plan.space.text(plan.space.start))
            )
        self.path = self._last_path()
        """The last sequence of printed states that forms a path between the start and a goal, in printed order."""
        readings: list[LogReading] = []
        for each in sorted(map(self._trimmed, self._readings()), key=lambda each: each.is_loose):
            if all(each.steps != other.steps for other in readings):
                readings.append(each)
        plausible = [*filter(self._is_plausible, readings)]
        self.of_children = [each for each in plausible if any(self._lists_children(each, other) for other in plausible)]
        ranked = sorted(plausible, key=self._rank, reverse=True) if len(plausible) > 1 else plausible
        ranked = [each._replace(steps=self._with_users_choices(each.steps)) for each in ranked]
        self.readings = [each for each in ranked if each.steps] or plausible
        """The possible readings, with the most likely first."""

    def _letter_by_letter(self, word: re.Match[str]) -> str:
        """Puts spaces into a word such as SABG if it lists single-letter states. Other words are unchanged."""
        states = [(self.space.read_state(letter, 0) or [None])[0] for letter in word[0]]
        is_alone = word[0].isupper() or word[0] == word.string.strip()
        is_list = is_alone and states[0] == self.space.start and None not in states
        return " ".join(word[0]) if is_list and not self.space.read_state(word[0], 0) else word[0]

    def _readings(self) -> Iterator[LogReading]:
        mentions = [mention for row in self.rows.values() for mention in row]
        starts = [mention for mention in mentions if mention.state == self.space.start]
        chosen = [mention for line in self.like for mention in self.rows.get(line, [])[:3]]
        anchors = {mention.shape: mention for mention in reversed([*chosen, *starts[:1000]] or mentions[:1])}
        for anchor in islice(reversed(anchors.values()), MOST_SHAPES):
            column = self._column(re.escape(anchor.shape))
            if len(column) > 1 and all(mention.state == self.space.start for mention in column):
                column = [self._end_of_list(mention) for mention in column]
            if anchor in chosen and starts and starts[0].line < column[0].line and column[0] not in starts:
                column.insert(0, starts[0])
            # The words after a state may tell lines apart too, as in `S added` and `S popped`.
            remarks = [*map(self._remark, column)]
            of_start = dict.fromkeys(
                remark for mention, remark in zip(column, remarks, strict=True) if mention.state == self.space.start
            )
            usual = Counter(remarks[1:] or [""]).most_common(1)[0][0]
            yield LogReading(column, len(of_start) > 1)
            as_usual = compress(column[1:], (remark == usual for remark in remarks[1:]))
            yield LogReading([*column[:1], *as_usual], len(of_start) > 1)
            for remark in [*of_start][:3] if len(of_start) > 1 else ():
                yield LogReading([*compress(column, (each == remark for each in remarks))])
            listed = [each for mention in column for each in self._list_with(mention)]
            yield LogReading(listed, len(column) > 1 and self.is_number(anchor))
            # One word may vary between steps, such as the side's name. A None always varies, because it stands for the
            # start's missing parent or move.
            for word in [*WORD.finditer(anchor.shape)][-4:]:
                around = anchor.shape[: word.start()], anchor.shape[word.end() :]
                yield LogReading(self._column(".+".join(map(re.escape, around))), word[0] not in ("None", "null"))
        firsts = [row[0] for row in self.rows.values()]
        yield LogReading(firsts, len(starts) > 0)
        wrapped = [mention for first in firsts for mention in self.list_from(first)]
        if len(firsts) <= self._plan.algorithm.sides or not any(
            WORD.search(self.text[a.end : b.begin]) for a, b in pairwise(wrapped)
        ):
            yield LogReading(wrapped, len(firsts) > 1)

    def _column(self, shape: str) -> list[Mention]:
        fits = re.compile(shape).fullmatch
        column = []
        for row in self.rows.values():
            for mention in row:
                if fits(mention.shape):
                    column.append(mention)
                    break
        return column

    def rest_of_line(self, mention: Mention) -> str:
        end = self.text.find("\n", mention.end)
        return self.text[mention.end : None if end < 0 else end]

    def _remark(self, mention: Mention) -> str:
        """The first word after a state, if no other state comes before it."""
        row = self.rows[mention.line]
        following = (
            None if mention is row[-1] else next((each.begin for each in row if each.begin >= mention.end), None)
        )
        word = WORD.search(self.text[mention.end : following] if following else self.rest_of_line(mention))
        return word[0] if word else ""

    def is_number(self, mention: Mention) -> bool:
        """Whether the state is written as a plain number, which could also be a cost or a count."""
        return mention.end - mention.begin < 7 and self.text[mention.begin : mention.end].isdecimal()

    def list_from(self, first: Mention) -> list[Mention]:
        """Returns the states listed on the line from `first` onwards, stopping at a label or at a different list."""
        run = [first]
        if first is self.rows[first.line][-1]:
            return run
        for mention in self.rows[first.line]:
            if mention.begin >= run[-1].end:
                gap = self.text[run[-1].end : mention.begin]
                if (_depth(gap) > 0 and len(run) == 1 and gap != "(" and "=" not in gap) or _LABEL.search(gap):
                    break
                run.append(mention)
        # In `0(5) 1(3)` or `S(g=0) A(g=2)`, the steps are the states followed by the same character as the first.
        after = [self.text[mention.end : mention.end + 1].strip() for mention in run]
        alike = [mention for mention, mark in zip(run, after, strict=True) if mark == after[0]]
        has_numbers = all(re.search(r"\d", self.text[a.end : b.begin]) for a, b in pairwise(alike))
        fewest = 2 if after[0] == "(" else 3
        if len(alike) >= fewest and has_numbers:
            return alike
        gaps = [self.text[a.end : b.begin].strip() for a, b in pairwise(run)] if self.is_number(first) else []
        is_listed = [gap in JOINERS or not re.search(r"\w|[\[(]", gap) for gap in gaps]
        return run[: is_listed.index(False) + 1] if False in is_listed else run

    def _list_with(self, mention: Mention) -> list[Mention]:
        if len(self.rows[mention.line]) == 1:
            return [mention]
        earlier = takewhile(lambda each: each.end <= mention.begin, self.rows[mention.line][:3])
        whole = self.list_from(next(earlier, mention))
        is_worded = WORD.search(self.text[whole[0].end : mention.begin]) and whole[0].state != self.space.start
        return whole if mention in whole and not self.is_number(mention) and not is_worded else self.list_from(mention)

    def _end_of_list(self, first: Mention) -> Mention:
        """The last state of a path, or of a list that grows by a state on each line."""
        run = self.list_from(first)
        for at, (before, mention) in enumerate(pairwise(run), 1):
            gap = self.text[before.end : mention.begin]
            is_stray = self.is_number(mention) and not any(
                leads_to(self.space, s.state, mention.state) for s in run[:at]
            )
            if is_stray or _depth(gap) < 0 or WORD.search(gap):
                return before
        return run[-1]

    def _last_path(self) -> list[Mention]:
        last_rows = [*self.rows.values()][-5000:]
        ends = [[row[0], *[*filter(self._is_end, row)][-3:]] for row in last_rows[-5:]]
        ends.sort(key=lambda row: "path" in row[0].shape.lower())
        for mentions in [
            *(self.list_from(mention) for row in ends[::-1] for mention in row[::-1]),
            [row[0] for row in last_rows],
        ]:
            places = [at for at, mention in enumerate(mentions) if self._is_end(mention)]
            for first, last in reversed([*pairwise(places[-3:])]):
                states = [mention.state for mention in mentions[first : last + 1]]
                if is_path(states, self.space) or is_path(states[::-1], self.space):
                    return mentions[first : last + 1]
        return []

    def _is_end(self, mention: Mention) -> bool:
        return mention.state == self.space.start or mention.state in self.space.goals

    def _trimmed(self, reading: LogReading) -> LogReading:
        """Removes the start and goal if they are printed above the steps, and the path if it is printed below."""
        steps = reading.steps
        roots = [self.space.start, *self.space.goals][: None if self._plan.algorithm.sides == 2 else 1]
        if first := next((mention for mention in steps if mention.state in roots), None):
            # A title such as "A* search" may name a state. So a line above the start is a step only if it has exactly
            # the format of the start's line.
            above = [mention for mention in steps[: steps.index(first)] if self._has_same_format(mention, first)]
            steps = above + steps[steps.index(first) :]
        for count in 2, 1:
            if len(steps) > count and steps[count].state == self.space.start and all(map(self._is_end, steps[:count])):
                is_labelled = steps[0].shape != steps[count].shape or "\n" in steps[0].shape
                is_pair = steps[1].state != steps[0].state and self._plan.algorithm.sides == 1
                steps = steps[count:] if (is_labelled or is_pair) and steps[0].line < steps[count].line else steps
        if (
            self.path
            and self.path[0] in steps[1:]
            and not (self._plan.is_tree_search or self._plan.algorithm.iterative)
        ):
            above = steps[: steps.index(self.path[0])]
            if {mention.state for mention in self.path} <= {*(mention.state for mention in above), *self.space.goals}:
                steps = above
        return reading._replace(steps=steps)

    def _has_same_format(self, mention: Mention, other: Mention) -> bool:
        is_alike = (mention.shape, self._remark(mention)) == (other.shape, self._remark(other))
        return mention.line == other.line or mention.line in self.like or is_alike

    def _is_plausible(self, reading: LogReading) -> bool:
        """Whether this reading of the log could be a list of expanded states.

        Lines of several shapes, or several lines of several states, are one list only if no state comes twice.
        """
        lines = len({mention.line for mention in reading.steps})
        is_plain = not reading.is_loose and lines in (1, len(reading.steps))
        if lines == 1 and reading.repeats == len(reading.steps) - 1 > 0:
            # Two copies may be one state beside its path, which so far holds only that state.
            return len(reading.steps) > 2
        return lines > 0 and (is_plain or reading.repeats < self._plan.algorithm.sides)

    def _lists_children(self, reading: LogReading, other: LogReading) -> bool:
        """Whether each step of `reading` is a child of the preceding step of `other`, as with `push A` lines."""
        is_wider = other.steps[0] in reading.steps and not reading.is_loose
        if is_wider or other.is_loose or any(mention is not self.rows[mention.line][0] for mention in other.steps[:9]):
            return False
        parents = {mention.line: mention for mention in other.steps[:200]}
        own = [
            mention
            for mention in reading.steps[:100]
            if mention.line >= min(parents) and mention not in other.steps[:200]
        ]
        latest = [parents[max(line for line in parents if line <= mention.line)] for mention in own]
        pairs = zip(latest, own, strict=True)
        return bool(own) and all(a.line < b.line and leads_to(self.space, a.state, b.state) for a, b in pairs)

    def _with_users_choices(self, steps: list[Mention]) -> list[Mention]:
        if not self.like:
            return steps
        own = {mention.line for mention in steps}
        added = [self.rows[line][0] for line in self.like if line in self.rows and line not in own]
        return sorted(
            [mention for mention in steps + added if -mention.line not in self.like], key=lambda mention: mention.begin
        )

    def _rank(self, reading: LogReading) -> tuple[float, ...]:
        lines = {mention.line for mention in reading.steps}
        different = len(set(reading.states).difference(self.space.goals))
        return (
            sum(line in lines for line in self.like),
            reading not in self.of_children and not (reading.is_loose and self.is_number(reading.steps[-1])),
            different > 1 and len(lines) > 1 and not any(-line in lines for line in self.like),
            different > 1 and len(lines) > 1 and (not reading.is_loose or self._plan.algorithm.sides == 2),
            -self._count_unreachable(reading) if len(lines) > 1 and self.is_number(reading.steps[0]) else 0,
            different,
            not reading.is_loose,
            -reading.repeats if len(lines) > 1 else 0,
            len(lines),
            -sum(len(self.rows[line]) for line in lines),
            len(reading.steps),
        )

    def _count_unreachable(self, reading: LogReading) -> int:
        """Counts the early states that are not a child of any state before them, as in a column of costs."""
        states = reading.states[:20]
        return sum(not any(leads_to(self.space, a, b) for a in states[:at]) for at, b in enumerate(states) if at)

    def line(self, number: int) -> str:
        return self.lines[number - 1]

    def lines_of(self, mention: Mention) -> range:
        return range(mention.line, mention.line + self.text.count("\n", mention.begin, mention.end) + 1)

    def lines_with(self, mentions: list[Mention]) -> set[int]:
        grids = [mention for mention in mentions if self.text.find("\n", mention.begin, mention.end) >= 0]
        return {mention.line for mention in mentions}.union(*map(self.lines_of, grids))


def _depth(text: str) -> int:
    return sum(map(text.count, "([{")) - sum(map(text.count, ")]}"))
