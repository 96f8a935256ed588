"""A document: a list of scenes, some of which are questions. docs/documents.md describes the file format."""

import json
import re
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import Any
from unicodedata import normalize

from halfway.documents.figures import Figure, FigureKind, open_figure
from halfway.documents.links import Params, check_link, search_keys
from halfway.documents.parts import Part
from halfway.documents.parts.explanations import FaultyExplanation
from halfway.documents.question import Question, ask, trimmed, with_every_rule
from halfway.documents.spacing import without_trailing_spaces
from halfway.messages import InputError, Message, excerpt
from halfway.search.pacing import paced
from halfway.spaces import space_options

TEXT_ONLY_PARAMS = {"view": "lesson"}
"""The parameters of a scene that has no search."""


@dataclass
class Scene:
    """One `##` section of a document. No search runs until an answer key is needed or the scene is checked."""

    title: str = ""
    text: str = ""
    """The scene's Markdown, without the link, the problem, the figure and the parts."""
    link: Params = field(default_factory=dict)
    """The parameters of the scene's link. For a question or a figure, they include any problem written in a block."""
    parts: list[Part] = field(default_factory=list)
    variations: list[Params] = field(default_factory=list)
    """For each version after the first, the link parameters that replace those of the first version."""
    figure: Figure | None = None
    is_question: bool = False
    needs_keys: bool = True
    """Whether number and choice parts must have answer keys. False only in a homework copy."""
    line: int = 0
    """The line number of the scene's heading, from 1."""
    link_line: int = 0
    figure_line: int = 0
    is_link_in_note: bool = False
    missing: list[str] = field(default_factory=list)
    """The names of pictures that the scene uses but the document does not contain."""
    format_fault: tuple[int, Message] | None = None
    """The first line that could not be read, and why."""
    _questions: dict[int, Question] = field(default_factory=dict, init=False, repr=False, compare=False)
    _figures: dict[int, FigureKind] = field(default_factory=dict, init=False, repr=False, compare=False)

    @cached_property
    def searches_as_written(self) -> list[Params]:
        keys = search_keys()
        links = [self.link | variation for variation in ({}, *self.variations)]
        return [
            {name: trimmed(value) for name, value in link.items() if value.strip() and name in keys} for link in links
        ]

    @cached_property
    def searches(self) -> list[Params]:
        """The search of each version. A search is empty if the question needs none."""
        return [*map(without_trailing_spaces, self.searches_as_written)]

    def flag(self, line: int, fault: Message) -> None:
        """Notes a line that could not be read. Only the first such fault is kept."""
        self.format_fault = self.format_fault or (line, fault)

    def params(self, version: int = 0) -> Params:
        """Returns the link parameters that show this version of the scene."""
        if not self.is_question:
            return self.link or TEXT_ONLY_PARAMS
        if not self.searches[version]:
            return TEXT_ONLY_PARAMS
        display = {name: value for name, value in self.link.items() if (name, value) != ("view", "question")}
        return display | with_every_rule(self.searches[version])

    def question(self, version: int = 0) -> Question:
        """Returns one version of the question, with its answer key. Raises InputError if that version is faulty."""
        if self.format_fault:
            _, fault = self.format_fault
            raise InputError("document", fault.code, **fault.values)
        if version not in self._questions:
            question = ask(self.searches[version], self.parts)
            if self.needs_keys and question.lacks_key:
                raise InputError("parts", "question_lacks_key")
            self._questions[version] = question
        return self._questions[version]

    def opened_figure(self, version: int = 0) -> FigureKind | None:
        """Returns the figure for `version`, or None if the scene has no figure. No search is run."""
        if self.figure and version not in self._figures:
            self._figures[version] = open_figure(self.figure, self.params(version))
        return self._figures.get(version)

    def fault(self, version: int = 0, draws_figure: bool = False) -> tuple[int, Message] | None:
        """Returns the line number and message of the first fault in this version of the scene, or None.

        Some faults of a figure, such as a search that is too long, are found only if `draws_figure` is true.
        """
        if self.format_fault:
            return self.format_fault
        line = self.link_line or self.line
        try:
            if self.is_question:
                self.question(version)
            elif self.link.keys() & {"start", *space_options()}:
                check_link(self.link)
            line = self.figure_line or line
            if figure := self.opened_figure(version):
                figure.check()
                if draws_figure:
                    figure.described()
        except InputError as error:
            if error.code == "over_time":  # The server has stopped the whole request, which is not this scene's fault.
                raise
            if isinstance(error, FaultyExplanation):
                line = error.line
            fault = Message("in_version", version=version + 1, fault=error.message) if version else error.message
            return line, fault
        return None


@dataclass
class Document:
    title: str = ""
    introduction: str = ""
    """The teacher's words above the first scene."""
    scenes: list[Scene] = field(default_factory=list)
    pictures: dict[str, str] = field(default_factory=dict)
    """Each picture's `data:` URL, by the picture's name."""
    references: dict[str, Any] = field(default_factory=dict)
    """The targets of Markdown's reference links, which any scene may use."""

    @cached_property
    def questions(self) -> list[Scene]:
        return [scene for scene in self.scenes if scene.is_question]

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the problems, rules and parts. It ignores the wording, the marks, the answer keys and spacing."""
        return fingerprint_of([_asked(scene.searches, scene.parts) for scene in self.questions])

    @cached_property
    def fingerprints(self) -> list[str]:
        """Every fingerprint that saved answers to this document may carry.

        Older ones include a problem's trailing spaces.
        """
        as_written = fingerprint_of([_asked(scene.searches_as_written, scene.parts) for scene in self.questions])
        return [*dict.fromkeys([self.fingerprint, as_written])]

    def check(self, every_version: bool = False) -> None:
        """Raises InputError, with the scene and the line, for the first fault."""
        for scene in self.scenes:
            for version in paced(range(len(scene.searches) if every_version else 1), 1):
                if fault := scene.fault(version, draws_figure=True):
                    raise self.error_in(scene, *fault)

    def error_in(self, scene: Scene, line: int, fault: Message) -> InputError:
        """The error for a fault in a scene. A question is numbered among the questions only, as it is for students."""
        code, siblings = ("in_question", self.questions) if scene.is_question else ("in_scene", self.scenes)
        number = next(number for number, each in enumerate(siblings, 1) if each is scene)
        return InputError("document", code, scene=number, title=excerpt(scene.title), line=line, fault=fault)


def _asked(searches: list[Params], parts: list[Part]) -> list[object]:
    first, *others = searches
    return [first, [(part.kind, part.about) for part in parts], *others]


def fingerprint_of(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:10]


def normalised_id(text: str) -> str:
    """A student's ID without differences of case, width or spacing."""
    return "".join(normalize("NFKC", text).casefold().split())


def version_for(student_id: str, scene: Scene) -> int:
    """Returns the version that a student gets, from 0. Saved answers depend on this, so it must never change.

    A class's IDs are often consecutive. With n versions, each block of n consecutive IDs gets every version once. The
    block's first version comes from a hash of the block and the question, so two students who share a version of one
    question need not share the others.
    """
    count = len(scene.searches)
    if count == 1:
        return 0
    name = normalised_id(student_id)[:200]
    numbers = [*re.finditer("[0-9]+", name)]
    number = 0
    if numbers:
        last = numbers[-1]
        name, number = name[: last.start()] + name[last.end() :], int(last[0])
    offset = int(fingerprint_of([name, number // count, scene.searches[0]]), 16)
    return (offset + number) % count
