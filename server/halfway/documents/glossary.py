"""The glossary of the chapters: each term, its definition, and the scene that introduces it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from halfway.documents.markdown import MARKDOWN
from halfway.documents.reading import BUILT_IN, built_in, read_document

_FORMS = re.compile(r"Forms[:：](.*)\n?")


class GlossaryEntry(NamedTuple):
    name: str
    forms: list[str]
    """The words that count as uses of the term. A term with no forms is never underlined."""
    definition: str
    """In Markdown."""


class SceneAddress(NamedTuple):
    chapter: str
    scene: int
    """Counted from 1."""
    title: str


def read_glossary(text: str) -> list[GlossaryEntry]:
    """Parses a glossary's Markdown into its entries.

    Each `##` section is a term. Its first line may list the term's forms, as in `Forms: edge, edges`.
    """
    terms = []
    for section in read_document(text).scenes:
        forms, definition = [], section.text
        if listed := _FORMS.match(definition):
            forms = [form.strip() for form in re.split("[,，、]", listed[1]) if form.strip()]
            definition = definition[listed.end() :]
        terms.append(GlossaryEntry(section.title, forms, definition.strip()))
    return terms


def bold_phrases(markdown: str) -> Iterator[str]:
    for block in MARKDOWN.parse(markdown):
        phrase = ""
        for token in block.children or ():
            if token.type == "strong_open":
                phrase = ""
            elif token.type == "strong_close":
                yield phrase
            else:
                phrase += token.content


@cache
def glossary(language: str) -> list[tuple[GlossaryEntry, SceneAddress | None]]:
    """Each term, with the first scene that sets its name or one of its forms in bold."""
    first_in_bold: dict[str, SceneAddress] = {}
    for chapter in BUILT_IN:
        for number, scene in enumerate(read_document(built_in(chapter, language)).scenes, 1):
            for phrase in bold_phrases(scene.text):
                first_in_bold.setdefault(phrase.casefold(), SceneAddress(chapter, number, scene.title))

    entries = []
    for term in read_glossary(built_in("glossary", language)):
        spellings = {spelling.casefold() for spelling in (term.name, *term.forms)}
        introduced = next((scene for phrase, scene in first_in_bold.items() if phrase in spellings), None)
        entries.append((term, introduced))
    return entries
