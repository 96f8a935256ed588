"""The teacher's own explanations of wrong answers: a part's `if` and `otherwise` lines."""

from halfway.documents.parts.base import Explanation, Kind, PartMark
from halfway.documents.parts.code import CODE_MISTAKE
from halfway.messages import InputError, Message, excerpt, sentences

_GENERIC_REASONS = ("number_differs", "choice_differs")
"""These reasons say only that the answer is wrong, so the teacher's `otherwise` text replaces them."""


class FaultyExplanation(InputError):
    line = 0
    """The line number of the faulty `if` in the document."""


class Explanations:
    def __init__(self, kind: Kind) -> None:
        """Reads the part's `if` lines. Raises FaultyExplanation unless each gives a different wrong answer."""
        self._kind = kind
        self._texts: dict[str, str] = {}
        if kind.has_written_key and not kind.part.key:
            return
        for explanation in kind.part.explanations:
            self._add(explanation)

    def _add(self, explanation: Explanation) -> None:
        kind = self._kind
        if kind.widget == "code":
            raise _fault(explanation, "if_under_code")
        mark = kind.mark(explanation.answer)
        if mark.is_right:
            raise _fault(explanation, "if_is_right")
        if mark.status != "wrong":
            raise _fault(explanation, "if_is_unreadable", reason=mark.reason)
        answer = kind.usual_form(explanation.answer, mark)
        if answer in self._texts:
            raise _fault(explanation, "if_is_repeated")
        self._texts[answer] = explanation.text

    def applied_to(self, given: object, mark: PartMark) -> PartMark:
        """Returns the mark with the teacher's explanation of this wrong answer, if there is one.

        The text of an `if` line replaces the marker's reason, and the text of `otherwise` follows that reason.
        For a code part, whose reasons are long, the text of `otherwise` becomes the mark's `hint` instead.
        """
        kind = self._kind
        if mark.status != "wrong" or mark.mistake == CODE_MISTAKE:
            return mark
        if self._texts:
            for answer in (kind.usual_form(given, mark), *kind.wrong_pieces(given)):
                if answer in self._texts:
                    return mark._replace(reason=Message("teachers_words", text=self._texts[answer]))
        if not kind.part.otherwise:
            return mark
        words = Message("teachers_words", text=kind.part.otherwise)
        if kind.widget == "code":
            return mark._replace(hint=words)
        return mark._replace(reason=words if mark.reason.code in _GENERIC_REASONS else sentences(mark.reason, words))


def _fault(explanation: Explanation, code: str, **values: object) -> FaultyExplanation:
    error = FaultyExplanation("parts", code, answer=excerpt(explanation.answer), **values)
    error.line = explanation.line
    return error
