"""Writes a document as Markdown, in the form that `reading` reads."""

import re
from urllib.parse import urlencode

from halfway.documents.document import Document, Scene
from halfway.documents.parts import takes_code, write_parts
from halfway.documents.question import trimmed
from halfway.messages import Message
from halfway.spaces import space_options


def write_document(document: Document) -> str:
    blocks = [_heading("#", document.title)] if document.title.strip() else []
    blocks.append(document.introduction)
    for number, scene in enumerate(document.scenes, 1):
        usual_title = Message("question_number", number=number) if scene.is_question else ""
        blocks.append(_heading("##", scene.title or usual_title))
        blocks.append(scene.text)
        blocks += _with_blocks(scene) if scene.is_question or scene.figure else _link(scene)
    blocks += [f"[{name}]: {data}" for name, data in document.pictures.items()]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _heading(marks: str, title: str) -> str:
    return " ".join([marks, *title.split()])


def _link(scene: Scene) -> list[str]:
    return [f"[Open](?{urlencode(scene.link)})"] if scene.link else []


def _with_blocks(scene: Scene) -> list[str]:
    """Returns the Markdown blocks and the link for a scene that has a question or a figure.

    A problem of several lines goes in a block, which is easier to read than a link.
    """
    problems = {name: text for name, text in scene.link.items() if name in space_options() and "\n" in text.strip()}
    rules = {name: value for name, value in scene.link.items() if value and name not in problems}
    blocks = [_fenced(name, trimmed(text)) for name, text in problems.items()]
    if scene.figure:
        options = [f"{name}: {text}" for name, text in scene.figure.options.items()]
        blocks.append(_fenced(f"figure {scene.figure.kind}", "\n".join(options)))
    if scene.is_question:
        blocks += _parts(scene)
        if scene.link:
            blocks.append(f"[Rules](?{urlencode({'view': 'question'} | rules)})")
    elif rules or "python" in problems:  # With no link at all, a block of Python would be only code to read.
        blocks.append(f"[Open](?{urlencode(rules or {'view': 'explore'})})")
    for number, variation in enumerate(scene.variations, 2):
        blocks += [_fenced(f"{name} version {number}", trimmed(text)) for name, text in variation.items()]
    return blocks


def _parts(scene: Scene) -> list[str]:
    """Returns a scene's `starter` and `parts` blocks as Markdown.

    Starters are matched to code parts in order, so if one part has a starter, a block is written for each of them.
    """
    starters = [part.starter.rstrip() for part in scene.parts if takes_code(part)]
    blocks = [_fenced("starter", code) for code in starters] if any(starters) else []
    return [*blocks, _fenced("parts", write_parts(scene.parts))]


def _fenced(name: str, content: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", content))])
    return f"{fence}{name}\n{content}\n{fence}"
