"""What every kind of part has in common: a key, a parser for answers, and a marker."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Literal, NamedTuple

from halfway.documents.links import Params, search_of
from halfway.documents.parts.reading import Reading, listing, read_states, texts_of
from halfway.documents.worked_search import SIDES, WorkedSearch, work
from halfway.messages import InputError, Message, excerpt, sentences
from halfway.search.planning.plan import Plan
from halfway.spaces import read_plan, space_options

Status = Literal["right", "wrong", "blank", "unreadable", "pending"]
Job = dict[str, Any]
"""A student's code to run: its `kind`, the `code`, and the `options` of the search or problem."""
RunCode = Callable[[Job], Mapping[str, Any] | None]
"""Returns the checker's report, or an `error` with its `message`, or None if the code has not been run yet."""


@dataclass(frozen=True)
class Explanation:
    """An `if` line: one wrong answer, as the teacher wrote it, and what to tell a student who gives it."""

    answer: str
    text: str
    line: int = field(default=0, compare=False)


class Part(NamedTuple):
    kind: str
    about: str
    """The text between the part's kind and its marks, such as a side, a step or a node, without the answer key."""
    marks: float
    key: str = ""
    """The correct answer, for the kinds whose key the teacher writes."""
    wording: str = ""
    """The text of the part's `ask` line, which replaces the default wording for its kind."""
    explanations: tuple[Explanation, ...] = ()
    otherwise: str = ""
    """What to tell a student whose wrong answer has no explanation of its own."""
    starter: str = ""
    """The starting code of a code part, if it is not the usual one."""

    def without_key(self) -> "Part":
        """Returns this part without its answer key, and without its explanations, which reveal wrong answers."""
        return self._replace(key="", explanations=(), otherwise="")


class PartMark(NamedTuple):
    status: Status
    reason: Message
    read: str = ""
    """The answer as it was read."""
    step: int | None = None
    """The step of the search at which an order first goes wrong."""
    mistake: str = ""
    """A code for the kind of mistake. Answers that are wrong in the same way have the same code."""
    description: Message | None = None
    """The mistake in a few words, which can follow "61 students"."""
    verdict: str = ""
    """The word that `halfway grade --exercises` prints."""
    job: Job | None = None
    """The code that must be run before a pending mark can be settled."""
    notes_on_reading: Message | None = None
    disclosure: Message | None = None
    """The rest of the reason, which gives away the correct answer. It is kept from a student who can try again."""
    hint: Message | None = None
    """The teacher's advice on wrong code. A student who can try again sees it apart from the reason."""

    def disclosed(self) -> "PartMark":
        """Returns the mark with `hint` and `disclosure` appended to its reason."""
        reason = sentences(self.reason, *filter(None, [self.hint, self.disclosure]))
        return self._replace(reason=reason, disclosure=None, hint=None)

    @property
    def is_right(self) -> bool:
        return self.status == "right"

    @property
    def full_reason(self) -> Message:
        return sentences(self.reason, self.notes_on_reading) if self.notes_on_reading else self.reason


def right(reason: Message | None = None) -> PartMark:
    return PartMark("right", reason or Message("part_right"))


def wrong(mistake: str, reason: Message, step: int | None = None) -> PartMark:
    return PartMark("wrong", reason, step=step, mistake=mistake, description=Message(f"mistake_{mistake}"))


def shown(name: str) -> str:
    """Returns a state's name, shortened for quoting in feedback."""
    return excerpt(name, 60)


def heuristic_name(plan: Plan) -> str:
    """Returns the name of the plan's heuristic, or of the space's usual heuristic if the plan has none.

    A question about h may come with a search that uses no heuristic.
    """
    return plan.options.heuristic or plan.space.usual_heuristic


class Subject:
    """The search that a question's parts ask about. It is worked out only if one of them needs its steps."""

    def __init__(self, search: Params, plan: Plan | None = None) -> None:
        if plan is None and search.keys() & {"start", *space_options()}:
            plan = read_plan(**search_of(search))
        self.search, self._plan = search, plan
        self.has_problem = plan is not None

    @property
    def plan(self) -> Plan:
        if self._plan is None:
            raise InputError("parts", "part_needs_a_problem")
        return self._plan

    @cached_property
    def worked_search(self) -> WorkedSearch:
        return work(self.plan)

    def side(self, name: str) -> int:
        """Returns the side called `name` ("start" or "goal"). Raises InputError if the search is not bidirectional."""
        if self.plan.algorithm.sides == 1:
            raise InputError("parts", "part_needs_two_sides")
        return SIDES[name]


class Kind:
    """One part of one question. A subclass implements `key`, `parse` and `grade`."""

    name: ClassVar[str]
    widget: ClassVar[str]
    """The kind of input field in which the student answers on the page."""
    needs: ClassVar[str] = "search"
    """What the question must have: nothing, a problem, a search, two-sides, a graph or a board."""
    about: ClassVar[str] = ""
    """What the teacher writes after the kind's name, for the editor to ask for."""
    about_pattern: ClassVar[str] = ""
    example_about: ClassVar[str] = ""
    has_written_key: ClassVar[bool] = False
    verdicts: ClassVar[Mapping[str, str]] = {}
    """The documented verdict for each status whose verdict is a different word."""

    def __init__(self, part: Part, subject: Subject) -> None:
        self.part, self.subject = part, subject

    @classmethod
    def read_about(cls, text: str) -> tuple[str, str]:
        """Splits the text after the kind's name into what students see and the key."""
        return text, ""

    @classmethod
    def write_about(cls, part: Part) -> str:
        return part.about

    @cached_property
    def key(self) -> Any:
        """The correct answer, as plain data. Raises InputError if the part has no single answer."""
        return None

    def check(self) -> None:
        """Raises InputError if this part cannot be asked."""
        _ = self.key

    def parse(self, given: Any) -> Reading:
        """Reads an answer that is not blank, without looking at the key. Raises InputError if it cannot."""
        raise NotImplementedError

    def grade(self, values: Sequence[Any]) -> PartMark:
        raise NotImplementedError

    def is_blank(self, given: Any) -> bool:
        return not any(texts_of(given))

    def mark(self, given: Any, run_code: RunCode | None = None) -> PartMark:
        try:
            mark = self.mark_blank() if self.is_blank(given) else self.mark_answer(given, run_code)
        except InputError as error:
            mark = PartMark("unreadable", error.message)
        return mark._replace(verdict=mark.verdict or self.verdicts.get(mark.status, mark.status))

    def mark_blank(self) -> PartMark:
        return PartMark("blank", Message("left_blank"))

    def mark_answer(self, given: Any, run_code: RunCode | None) -> PartMark:
        return self.mark_reading(self.parse(given))

    def mark_reading(self, reading: Reading) -> PartMark:
        if self.has_written_key and not self.part.key:
            raise InputError("parts", "part_has_no_key")
        mark = self.grade(reading.values)
        reason = mark.reason
        if reading.ignored:
            reason = sentences(reason, Message("words_ignored", words=excerpt(" ".join(reading.ignored), 120)))
        notes_on_reading = Message("read_as", text=excerpt(reading.text, 120))
        return mark._replace(reason=reason, read=reading.text, notes_on_reading=notes_on_reading)

    def usual_form(self, given: Any, mark: PartMark) -> str:
        """Returns a canonical form of the answer, which is the same however the answer was written."""
        return mark.read

    def wrong_pieces(self, given: Any) -> list[str]:
        """Returns the items of an answer that are wrong by themselves, such as wrong options, in canonical form."""
        return []

    def key_text(self) -> str:
        return "" if self.key is None else str(self.key)

    def label(self) -> str:
        """The part's wording, for the student."""
        return Message(f"label_{self.name.replace('-', '_')}", about=self.part.about)

    def hint(self) -> Message | None:
        return None

    def described(self) -> dict[str, Any]:
        return {
            "kind": self.name,
            "about": self.part.about,
            "marks": self.part.marks,
            "label": self.part.wording or self.label(),
            "hint": self.hint(),
            "widget": self.widget,
            "side": "",
            "step": None,
            "prompt": "",
            "options": [],
            "several": False,
            "starter": "",
        }


class StateList(Kind):
    """A part that is answered with states."""

    widget = "states"

    def parse(self, given: Any) -> Reading:
        return read_states(self.subject.plan.space, given)

    def key_text(self) -> str:
        return listing(self.key).text


class OneState(StateList):
    """A part that is answered with a single state, whose name is its key."""

    widget = "state"

    def parse(self, given: Any) -> Reading:
        reading = super().parse(given)
        if len(reading.values) != 1:
            raise InputError("answer", "answer_is_not_one_state", count=len(reading.values))
        return reading

    def key_text(self) -> str:
        return str(self.key)


def first_difference(given: Sequence[str], wanted: Sequence[str]) -> int:
    """The first place at which two lists differ, or at which one of them ends."""
    pairs = enumerate(zip(given, wanted, strict=False))
    return next((at for at, (one, other) in pairs if one != other), min(len(given), len(wanted)))
