"""Reads what is inside a scene's `figure`, `parts` and `starter` blocks. Each fault is flagged with its line."""

import re
from collections.abc import Iterator

from markdown_it.token import Token

from halfway.documents.document import Scene
from halfway.documents.figures import Figure, figure_kind
from halfway.documents.markdown import lines_of
from halfway.documents.parts import Part, read_part, takes_code
from halfway.documents.parts.base import Explanation
from halfway.messages import InputError, Message, excerpt

MAX_EXPLANATIONS = 30
"""The most `if` lines that one part may have."""
_OPTION = re.compile(r"([\w-]+)\s*[:：](.*)")
_BELOW_A_PART = re.compile(r"(ask|if|otherwise)(?![\w-])([^:：]*)(?:[:：](.*))?", re.IGNORECASE)


def words_after_fence(block: Token) -> list[str]:
    return block.info.lower().split()


def _numbered_lines(block: Token) -> Iterator[tuple[int, str]]:
    for line, text in enumerate(block.content.split("\n"), lines_of(block).start + 2):
        if text.strip():
            yield line, text.strip()


def read_figure(block: Token, scene: Scene) -> None:
    name, options = " ".join(words_after_fence(block)[1:]), dict[str, str]()
    scene.figure, scene.figure_line = Figure(name, options), lines_of(block).start + 1
    try:
        kind = figure_kind(name)
    except InputError as error:
        scene.flag(scene.figure_line, error.message)
        return
    for line, text in _numbered_lines(block):
        try:
            option, value = _option_in(text)
            if option in options:
                raise InputError("figure", "figure_option_twice", name=option)
            kind.read_option(option, value)
            options[option] = value
        except InputError as error:
            scene.flag(line, error.message)


def _option_in(text: str) -> tuple[str, str]:
    found = _OPTION.fullmatch(text)
    if not found:
        raise InputError("figure", "bad_figure_line", text=excerpt(text))
    return found[1].lower(), found[2].strip()


def read_parts(block: Token, scene: Scene) -> None:
    for line, text in _numbered_lines(block):
        try:
            found = _BELOW_A_PART.fullmatch(text)
            if not found:
                scene.parts.append(read_part(text))
            elif scene.parts:
                scene.parts[-1] = _with_line(scene.parts[-1], found, line)
            else:
                raise InputError("parts", "line_before_any_part", word=found[1].lower())
        except InputError as error:
            scene.flag(line, error.message)


def _with_line(part: Part, found: re.Match[str], line: int) -> Part:
    """Returns the part with one more `ask`, `if` or `otherwise` line."""
    word, answer, words = found[1].lower(), found[2].strip(), (found[3] or "").strip()
    if not words or bool(answer) != (word == "if"):
        raise InputError("parts", f"bad_{word}_line", text=excerpt(found[0]))
    if word == "if":
        if len(part.explanations) == MAX_EXPLANATIONS:
            raise InputError("parts", "too_many_ifs", limit=MAX_EXPLANATIONS)
        return part._replace(explanations=(*part.explanations, Explanation(answer, words, line)))
    if word == "ask" and not part.wording:
        return part._replace(wording=words)
    if word == "otherwise" and not part.otherwise:
        return part._replace(otherwise=words)
    raise InputError("parts", "line_twice_below_part", word=word)


def read_starters(blocks: list[Token], scene: Scene) -> None:
    """Gives each code part its starter code. The first block goes to the first code part, and so on."""
    places = [place for place, part in enumerate(scene.parts) if takes_code(part)]
    for place, block in zip(places, blocks, strict=False):
        code = block.content.rstrip().lstrip("\n")
        scene.parts[place] = scene.parts[place]._replace(starter=f"{code}\n" if code else "")
    for block in blocks[len(places) :]:
        scene.flag(lines_of(block).start + 1, Message("too_many_starters"))
