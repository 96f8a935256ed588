"""Parses typed answers. Each result includes the answer as it was understood, and the words that were ignored."""

from halfway.documents.parts.reading.numbers import number_text, read_number, read_range
from halfway.documents.parts.reading.states import UnknownWords, listing, names_in, read_states
from halfway.documents.parts.reading.text import LONGEST_ANSWER, Reading, plain, text_of, texts_of

__all__ = [
    "LONGEST_ANSWER", "Reading", "UnknownWords", "listing", "names_in", "number_text", "plain", "read_number",
    "read_range", "read_states", "text_of", "texts_of",
]  # fmt: skip
