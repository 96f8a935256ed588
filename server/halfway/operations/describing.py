"""A document as plain data for the page: as its teacher sees it, and as a student does."""

from typing import Any

from halfway.documents.document import Document, Scene, fingerprint_of, normalised_id, version_for
from halfway.documents.links import search_of
from halfway.documents.markdown import render, render_title, words_and_notes
from halfway.documents.question import Question, heuristic_name, with_every_rule
from halfway.operations.figures import expect_figure_of
from halfway.operations.host import Host
from halfway.operations.reading import reading_of
from halfway.operations.statement import statement_of
from halfway.search.pacing import paced
from halfway.search.trace.records import records


def for_teacher(
    document: Document, with_questions: bool = False, with_key: bool = False, version: int = 0, host: Host | None = None
) -> dict[str, Any]:
    """Describes a document for its teacher. Each question is shown in `version`, modulo its number of versions."""
    scenes = []
    for scene in paced(document.scenes, 1):
        shown = version % len(scene.searches)
        described = _scene(document, scene, shown, with_questions or with_key, with_key, host or Host())
        scenes.append(described | {"line": scene.line, "text": scene.text, "missing": scene.missing})
    return _document_fields(document, scenes) | {
        "introduction": render(document.introduction, document.references),
        "fingerprints": document.fingerprints,
        "marks": sum(part.marks for scene in document.questions for part in scene.parts),
    }


def for_student(document: Document, student: str, host: Host) -> dict[str, Any]:
    """Describes one student's version of a document, without the teacher's notes or the answer key."""
    scenes = [
        _scene(document, scene, version_for(student, scene), with_question=True, with_key=False, host=host)
        | {"answer": ""}
        for scene in paced(document.scenes, 1)
    ]
    return _document_fields(document, scenes) | {"student": normalised_id(student)}


def for_reader(document: Document, scene: Scene, host: Host) -> dict[str, Any]:
    """Describes one scene, with its answers, for somebody who studies alone."""
    described = _scene(document, scene, 0, with_question=True, with_key=False, host=host)
    if "question" in described:
        described["question"]["answers"] = _key_texts(scene.question())
    return described


def _document_fields(document: Document, scenes: list[dict[str, Any]]) -> dict[str, Any]:
    return {
        "title": document.title,
        "title_html": render_title(document.title),
        "fingerprint": document.fingerprint,
        "has_versions": any(scene.variations for scene in document.scenes),
        "pictures": document.pictures,
        "scenes": scenes,
    }


def _scene(
    document: Document, scene: Scene, version: int, with_question: bool, with_key: bool, host: Host
) -> dict[str, Any]:
    words, notes = words_and_notes(scene.text, document.references)
    expect_figure_of(scene, version, host)
    fault = scene.fault(version, draws_figure=True)
    figure = None if fault else scene.opened_figure(version)
    shared = {
        "title": scene.title,
        "title_html": render_title(scene.title),
        "html": words,
        "version": version,
        "versions": len(scene.searches),
    }
    described = shared | {
        "answer": notes,
        "params": Scene().params() if fault else scene.params(version),
        "figure": figure.described() if figure else None,
        "is_question": scene.is_question,
        "parts": [{"kind": part.kind, "about": part.about, "marks": part.marks} for part in scene.parts],
        "fault": {"line": fault[0], "message": fault[1]} if fault else None,
    }
    if with_question and scene.is_question and not fault:
        question = scene.question(version)
        # A browser keeps a student's answers under this fingerprint.
        own = shared | _question(question) | {"fingerprint": fingerprint_of(scene.searches_as_written[version])}
        if with_key:
            own |= _key(question) | {"html": render(scene.text, document.references)}
        described["question"] = own
    return described


def _question(question: Question) -> dict[str, Any]:
    """All that is needed to draw the question and to state its rules."""
    described = {"search": question.search, "parts": question.described_parts(), **statement_of(question)}
    plan = question.plan
    if plan is None:
        return described | {"link": None, "header": None, "reading": None}
    header = next(records(plan, "packed"))
    if question.shows_h:
        # The picture then shows h, but a search that has no heuristic cannot use h to break ties.
        ties = "oldest" if header["ties"] == "h" and not header["heuristic"] else header["ties"]
        header = header | {"heuristic": heuristic_name(plan), "ties": ties}
    drawn = plan._replace(options=plan.options._replace(heuristic=header["heuristic"]))
    reading = reading_of(search_of(question.search), drawn)
    if audit := reading.get("outline", {}).get("audit"):  # The audit would give away whether h is admissible.
        audit |= {"quality": None, "overestimates": [], "drops": []}
    return described | {"link": with_every_rule(question.search), "header": header, "reading": reading}


def _key_texts(question: Question) -> list[str]:
    return [question.key_text(place) for place in range(len(question.parts))]


def _key(question: Question) -> dict[str, Any]:
    """Returns the correct answers and, if students work the search by hand, the search's whole trace."""
    is_worked = statement_of(question)["is_worked"]
    return {
        "answers": _key_texts(question),
        "records": [*records(question.worked_search.plan, "packed")] if is_worked else None,
    }
