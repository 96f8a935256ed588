"""Operations for the Learn tab: the list of chapters, and one scene at a time."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from halfway.operations.request import Reply, Request, errors_as_replies
from halfway.search.problem.choices import choice, whole_number

if TYPE_CHECKING:
    from halfway.documents.document import Document, Scene


def chapters(request: Request) -> Reply:
    """Lists the chapters in order. It runs no search."""
    from halfway.documents.reading import BUILT_IN

    return {"chapters": [_outline(name, request.language) for name in BUILT_IN]}


@errors_as_replies
def scene(request: Request) -> Reply:
    """Returns scene number `scene` (from 1) of the chapter `name`, with its figure, question, note and answer keys.

    `set` is a practice copy that holds only this scene, for reading and checking answers to it.
    """
    from halfway.documents.copies import students_copy
    from halfway.documents.document import Document
    from halfway.documents.reading import BUILT_IN
    from halfway.operations.describing import for_reader

    document = _chapter(choice("chapter", request.text("name"), BUILT_IN), request.language)
    chosen = document.scenes[whole_number("scene", request.text("scene") or 1, 1, len(document.scenes)) - 1]
    described = for_reader(document, chosen, request.host)
    copy = None
    if "question" in described:
        copy = students_copy(Document(scenes=[replace(chosen, text="", figure=None)]), is_homework=False)
    return {"scene": described, "set": copy, "pictures": document.pictures}


def _chapter(name: str, language: str) -> "Document":
    from halfway.documents.reading import built_in, read_document

    return read_document(built_in(name, language))


def _outline(name: str, language: str) -> dict[str, Any]:
    """Returns a chapter's title, summary, length and list of scenes.

    Above its first scene, a chapter has a paragraph of summary and then one that gives its length in minutes.
    """
    from halfway.documents.markdown import render_title

    document = _chapter(name, language)
    summary, _, length = document.introduction.partition("\n\n")
    minutes = re.search("[0-9]+", length)
    english = document if language == "en" else _chapter(name, "en")
    scenes = [
        {"title": each.title, "is_question": each.is_question, "fingerprint": _fingerprint(original)}
        for each, original in zip(document.scenes, english.scenes, strict=True)
    ]
    return {
        "name": name,
        "title": document.title,
        "summary": summary,
        "summary_html": render_title(summary),
        "minutes": int(minutes[0]) if minutes else None,
        "scenes": scenes,
    }


def _fingerprint(english: "Scene") -> str:
    """The key under which a browser keeps a reader's work on a scene, in either language and wherever the scene moves.

    As in a handed-out document, a question is identified by its search and its parts. The starting code counts too,
    since some questions differ in nothing else. A scene with no question is identified by its title.
    """
    from halfway.documents.document import fingerprint_of

    if not english.is_question:
        return fingerprint_of(english.title)
    return fingerprint_of([english.searches, [(part.kind, part.about, part.starter) for part in english.parts]])
