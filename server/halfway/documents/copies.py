"""The students' copy of a document, which is stored in a link or a live file."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace

from halfway.documents.document import Document, Scene
from halfway.documents.figures import Figure
from halfway.documents.links import figure_keys, search_keys
from halfway.documents.markdown import MARKDOWN, lines_of
from halfway.documents.parts import is_worked_by_hand
from halfway.documents.reading import MAX_CHARACTERS, read_document
from halfway.documents.writing import write_document
from halfway.messages import InputError, Message

PRACTICE, HOMEWORK = "P", "H"
"""The first character of a copy's text, which says whether the copy is for practice or homework."""


def students_copy(document: Document, is_homework: bool) -> str:
    """Returns the value of `set` in the students' link. Raises InputError if any version of any scene is faulty."""
    document.check(every_version=True)
    scenes = [_students_scene(scene, is_homework) for scene in document.scenes]
    copy = Document(document.title, "", scenes)
    reread = read_document(write_document(copy))
    _check_copy(copy, reread)
    # A picture that only a note shows may be a solution.
    shown = {name for scene in reread.scenes for name in scene.missing}
    copy.pictures = {name: data for name, data in document.pictures.items() if name in shown}
    text = write_document(copy)
    packed = zlib.compress(((HOMEWORK if is_homework else PRACTICE) + text).encode(), 9)
    return urlsafe_b64encode(packed).decode().rstrip("=")


def _students_scene(scene: Scene, is_homework: bool) -> Scene:
    """The scene without the teacher's notes and, for homework, without its answer keys."""
    text = without_notes(scene.text)
    if not scene.is_question:
        if scene.is_link_in_note:
            return replace(scene, text=text, link={}, figure=None, variations=[])
        return replace(scene, text=text)
    first, *others = scene.searches
    variations = [
        {name: search.get(name, "") for name in variation}
        for variation, search in zip(scene.variations, others, strict=True)
    ]
    parts = [part.without_key() for part in scene.parts] if is_homework else scene.parts
    link, figure = first, scene.figure
    if figure:
        display = figure_keys() - search_keys()
        link = first | {name: value for name, value in scene.link.items() if name in display}
        if is_homework:
            figure = _homework_figure(figure, is_worked=any(map(is_worked_by_hand, parts)))
    return replace(scene, text=text, link=link, variations=variations, parts=parts, figure=figure)


def _homework_figure(figure: Figure, is_worked: bool) -> Figure:
    """Returns the figure as it appears in homework, where nothing may give an answer away.

    The `reveal` option is removed, since the step that it goes to may be the answer. If `is_worked` is true, students
    work the search by hand, so the figure stays at its opening step unless it has its own `stop`.
    """
    options = {name: text for name, text in figure.options.items() if name != "reveal"}
    if is_worked:
        options.setdefault("stop", options.get("step", "0"))
    return Figure(figure.kind, options)


def _check_copy(original: Document, copy: Document) -> None:
    """Checks that the copy reads back as the same scenes. An unclosed code block could swallow what follows it."""
    for number, scene in enumerate(original.scenes, 1):
        copied = copy.scenes[number - 1] if number <= len(copy.scenes) else None
        if (
            not copied
            or copied.format_fault
            or (copied.searches, copied.figure, len(copied.parts)) != (scene.searches, scene.figure, len(scene.parts))
        ):
            raise original.error_in(scene, scene.line, Message("scene_cannot_be_copied"))


def without_notes(text: str) -> str:
    """Removes the teacher's notes, which are the block quotes."""
    notes = {at for block in MARKDOWN.parse(text) if block.type == "blockquote_open" for at in lines_of(block)}
    return "\n".join("" if at in notes else line for at, line in enumerate(text.split("\n"))).strip("\n")


def read_copy(packed: str) -> tuple[Document, bool]:
    """Returns the document, and whether it is homework."""
    text = unpacked(packed, 20 * MAX_CHARACTERS)
    if text is None:
        raise InputError("set", "link_is_cut")
    document, is_homework = read_document(text[1:]), text[:1] == HOMEWORK
    for scene in document.questions:
        scene.needs_keys = not is_homework
    return document, is_homework


def unpacked(packed: str, most: int) -> str | None:
    """Decodes and decompresses a text. Returns None if it is truncated, damaged or longer than `most` bytes."""
    reader = zlib.decompressobj()
    try:
        data = reader.decompress(urlsafe_b64decode(packed + "=="), most)
        return data.decode() if reader.eof else None
    except (ValueError, zlib.error):
        return None
