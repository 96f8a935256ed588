"""Reads a document's Markdown. A fault in one scene is kept with that scene, so that the others still open."""

import re
from difflib import get_close_matches
from itertools import pairwise
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from markdown_it.token import Token

from halfway.documents.blocks import read_figure, read_parts, read_starters, words_after_fence
from halfway.documents.document import Document, Scene
from halfway.documents.links import Params, figure_keys, search_keys
from halfway.documents.markdown import MARKDOWN, lines_of
from halfway.documents.parts import takes_code
from halfway.documents.pictures import name_in, take_pictures
from halfway.messages import InputError, Message, excerpt
from halfway.spaces import space_options

BUILT_IN = ("puzzle", "bfs", "growth", "both-ends", "ranking", "write-it", "uninformed", "heuristics")
"""The chapters, in order."""
MAX_CHARACTERS, MAX_SCENES, MAX_VERSIONS = 500_000, 200, 50
_VERSION = re.compile(r"(\w+)\s+version\s+([0-9]{1,9})")


def built_in(name: str, language: str) -> str:
    return (Path(__file__).with_name("chapters") / f"{name}.{language}.md").read_text("utf-8")


def read_document(whole: str, may_be_empty: bool = False) -> Document:
    """Parses a document's text.

    Raises InputError only for an error in the whole file. `Document.check` reports the errors in its scenes.
    """
    text, pictures = take_pictures(re.sub(r"\r\n?", "\n", whole.removeprefix("\ufeff")))
    if len(text) > MAX_CHARACTERS:
        raise InputError("document", "text_too_long", limit=MAX_CHARACTERS)
    lines = text.split("\n")
    tokens, references = _parse(text)
    begins = _headings(tokens, "h2")
    above = tokens[: begins[0]] if begins else tokens
    if line := _heading_without_space(above, lines):
        raise _on_line(line, Message("heading_space"))
    if not begins and not may_be_empty:
        raise _on_line(1, Message("no_scenes"))
    starts = [*(lines_of(tokens[at]).start for at in begins), len(lines)]
    if len(begins) > MAX_SCENES:
        raise _on_line(starts[MAX_SCENES] + 1, Message("too_many_scenes", limit=MAX_SCENES))

    title, title_lines = "", range(0)
    for at in _headings(above, "h1")[:1]:
        title, title_lines = above[at + 1].content, lines_of(above[at])
    introduction = "\n".join(line for at, line in enumerate(lines[: starts[0]]) if at not in title_lines)
    scenes = [
        _SceneReader(tokens[begin:end], lines, stop).read(pictures)
        for (begin, end), stop in zip(pairwise([*begins, len(tokens)]), starts[1:], strict=True)
    ]
    return Document(title, introduction.strip(), scenes, pictures, references)


def _on_line(line: int, fault: Message) -> InputError:
    return InputError("document", "on_that_line", line=line, fault=fault)


def _parse(text: str) -> tuple[list[Token], dict[str, Any]]:
    """Returns the tokens, and the targets of reference links."""
    env: dict[str, Any] = {}
    tokens = MARKDOWN.parse(text, env)
    # A reference is written once and may be used any number of times, so links can be longer than the text.
    if sum(len(str(value)) for _, link in _children(tokens, "link_open") for value in link.attrs.values()) > (
        MAX_CHARACTERS
    ):
        raise InputError("document", "links_too_long", limit=MAX_CHARACTERS)
    if headings := _underlined_headings(tokens, env.get("underlined", [])):
        tokens = MARKDOWN.parse(text, {"underlined_headings": headings})
    return tokens, env.get("references", {})


def _underlined_headings(tokens: list[Token], underlined: list[int]) -> set[int]:
    """Of the lines that have `---` below them, returns those that begin scenes.

    Markdown reads such a line as a heading, but people who type `---` usually mean a rule. It begins a scene only
    where the document would make no sense otherwise: there is no `##` at all, or a link would lack a scene of its own.
    """
    headings = {lines_of(tokens[at]).start for at in _headings(tokens, "h2")}
    if not headings:
        return set(underlined)
    links = {lines_of(block).stop - 1 for block, link in _children(tokens, "link_open") if _halfway_link(link)}
    candidates, chosen = set(underlined), set[int]()
    is_taken, latest = True, None
    for line in sorted(headings | links | candidates):
        if line in headings:
            is_taken, latest = False, None
        elif line in links:
            if is_taken and latest is not None:
                chosen.add(latest)
            is_taken, latest = True, None
        else:
            latest = line
    return chosen


def _headings(tokens: list[Token], tag: str) -> list[int]:
    return [at for at, token in enumerate(tokens) if (token.type, token.tag, token.level) == ("heading_open", tag, 0)]


def _heading_without_space(tokens: list[Token], lines: list[str]) -> int | None:
    in_paragraphs = (at for token in tokens if token.type == "inline" for at in lines_of(token))
    return next((at + 1 for at in in_paragraphs if re.match(r"##[^#\s]", lines[at])), None)


def _children(tokens: list[Token], kind: str) -> list[tuple[Token, Token]]:
    """Returns a (block, token) pair for each inline token of type `kind`."""
    return [(block, child) for block in tokens for child in block.children or () if child.type == kind]


def _query(link: Token) -> Params:
    return dict(parse_qsl(str(link.attrs["href"]).partition("?")[2].partition("#")[0]))


def _halfway_link(link: Token) -> bool:
    """Whether a link leads to a Halfway page, on any host."""
    path = urlsplit(str(link.attrs["href"]).replace("[", "").replace("]", "")).path
    return path[-1:] in ("", "/") and bool(_query(link).keys() & {"start", "view", "omitted", *space_options()})


class _SceneReader:
    """Takes the link and the blocks out of one scene's lines. What is left is the scene's text."""

    def __init__(self, tokens: list[Token], lines: list[str], stop: int) -> None:
        heading, title, _, *self.body = tokens
        self.lines = {at: lines[at] for at in range(lines_of(heading).stop, stop)}
        self.scene = Scene(title.content, line=lines_of(heading).start + 1)
        if line := _heading_without_space(self.body, lines):
            self.scene.flag(line, Message("heading_space"))

    def read(self, pictures: dict[str, str]) -> Scene:
        scene, fences = self.scene, [token for token in self.body if token.type == "fence"]
        parts = [fence for fence in fences if fence.info.strip().lower() == "parts"]
        scene.is_question = bool(parts)
        # What stands in a note is not for students, so it can be neither their figure nor their starting code.
        named = [(words_after_fence(fence), fence) for fence in fences if not self.is_in_note(fence)]
        figures = [fence for words, fence in named if words[:1] == ["figure"] and len(words) > 1]
        starters = [fence for words, fence in named if words[:1] == ["starter"]]
        self.read_figure(figures)
        self.read_link()
        if scene.link.get("view") == "question" and scene.link.keys() & search_keys():
            scene.is_question = True
        if scene.figure or (scene.link and scene.is_question):
            self.read_problems(fences)
        self.read_parts(parts, starters)
        scene.text = "\n".join(self.lines.values()).strip("\n").rstrip()
        shown = dict.fromkeys(name_in(image) for _, image in _children(self.body, "image"))
        scene.missing = [name for name in shown if name not in pictures]
        return scene

    def is_in_note(self, block: Token) -> bool:
        return self.lines[lines_of(block).start].lstrip().startswith(">")

    def remove(self, block: Token) -> None:
        """Removes a block's lines, leaving one empty line so that the paragraphs around it do not join."""
        first, *rest = lines_of(block)
        self.lines[first] = ""
        for at in rest:
            self.lines.pop(at, None)

    def read_link(self) -> None:
        scene, every = self.scene, _children(self.body, "link_open")
        links = [(block, link) for block, link in every if _halfway_link(link)]
        rules = figure_keys() if scene.figure else search_keys()
        rules_alone = [(block, link) for block, link in every if _query(link).keys() & rules]
        if (scene.is_question or scene.figure) and not links:  # Its problem may be in a block.
            links = [(block, link) for block, link in rules_alone if str(link.attrs["href"]).startswith("?")]
        if not links:
            for block, _ in rules_alone:
                self.scene.flag(lines_of(block).stop, Message("scene_without_link"))
            return
        (block, link), *others = links
        for other, _ in others:
            self.scene.flag(lines_of(other).stop, Message("scene_with_links"))
        own = lines_of(block)
        scene.link = _query(link)
        scene.link_line = next((at for at in own if "?" in self.lines[at] and "=" in self.lines[at]), own.start) + 1
        scene.is_link_in_note = self.is_in_note(block)
        if "omitted" in scene.link:
            self.scene.flag(scene.link_line, Message("link_without_problem"))
        for name in sorted(scene.link.keys() - search_keys()):
            for meant in get_close_matches(name, search_keys(), 1, 0.85):
                self.scene.flag(scene.link_line, Message("unknown_option", text=excerpt(name), choices=meant))
        self.unlink(own, link)

    def unlink(self, own: range, link: Token) -> None:
        """Takes the link out of its paragraph, keeping its words if they are part of a sentence."""
        paragraph = "\n".join(self.lines[at] for at in own)
        # The parser has removed the indentation and the quote marks from each line of the link's source.
        source = r"[ \t]*\n[>\s]*".join(re.escape(line.strip()) for line in link.meta["source"].split("\n"))
        found = re.search(f"<?{source}>?" if link.markup == "autolink" else source, paragraph)
        if not found:
            return
        before, after = paragraph[: found.start()], paragraph[found.end() :]
        is_alone = not before.rpartition("\n")[2].strip("> \t") and not after.strip()
        words = "" if is_alone else link.meta["words"]
        rewritten = (before + words + after).rstrip()
        for at in own:
            self.lines[at] = ""
        self.lines[own.start] = rewritten

    def read_problems(self, fences: list[Token]) -> None:
        """Moves the problem and its versions from their blocks into the scene.

        If a block is repeated, the first counts.
        """
        scene, versions = self.scene, dict[int, Params]()
        problem_names = set(space_options())
        stated = scene.link.keys() | {fence.info.strip() for fence in fences}
        if not scene.link or stated & (problem_names - {"python"}):
            problem_names.remove("python")  # With no link, or beside another problem, Python is just code to read.
        for fence in fences:
            name, number, line = fence.info.strip(), 1, lines_of(fence).start + 1
            if version := _VERSION.fullmatch(name):
                name, number = version[1], int(version[2])
                if name not in search_keys():
                    continue
                if number > MAX_VERSIONS:
                    self.scene.flag(line, Message("too_many_versions", limit=MAX_VERSIONS))
                    continue
                if name in versions.get(number, {}) or not 1 <= number <= max(versions, default=1) + 1:
                    self.scene.flag(line, Message("version_out_of_order", expected=max(versions, default=1) + 1))
            elif name not in problem_names:
                continue
            versions.setdefault(number, {}).setdefault(name, fence.content)
            self.remove(fence)
        scene.link |= versions.pop(1, {})
        scene.variations = [versions[number] for number in sorted(versions)]

    def read_figure(self, blocks: list[Token]) -> None:
        for block in blocks[:1]:
            read_figure(block, self.scene)
        for block in blocks[1:]:
            self.scene.flag(lines_of(block).start + 1, Message("second_figure"))
        for block in blocks:
            self.remove(block)

    def read_parts(self, blocks: list[Token], starters: list[Token]) -> None:
        for block in blocks[:1]:
            read_parts(block, self.scene)
        for block in blocks:
            self.remove(block)
        if any(map(takes_code, self.scene.parts)):  # In any other scene a starter is just code to read.
            read_starters(starters, self.scene)
            for block in starters:
                self.remove(block)
