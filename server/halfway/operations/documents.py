"""Operations that read, generate, hand out and export documents.

They import what they need when they are called, since Markdown and LaTeX would slow the start of a browser's engine.
"""

from dataclasses import replace
from typing import TYPE_CHECKING

from halfway.documents.exercises import MAX_SEED, exercises
from halfway.documents.order_questions import GENERATABLE, MAX_QUESTIONS, read_algorithms
from halfway.messages import InputError, Message
from halfway.operations.figures import expect_figure_of
from halfway.operations.host import Host
from halfway.operations.request import LANGUAGES, Reply, Request, errors_as_replies
from halfway.search.pacing import paced, work_time
from halfway.search.problem.choices import choice, whole_number
from halfway.spaces import all_search_options
from halfway.spaces.tiles.notation import read_goal
from halfway.spaces.tiles.random_boards import MAX_DISTANCE
from halfway.spaces.tiles.space import Tiles

if TYPE_CHECKING:
    from halfway.documents.document import Document

SERVED = "served"
"""The name of the document that `halfway lesson FILE` serves, or writes into a live file."""
MAX_BOARDS = 200
MAX_STATES = 500_000
"""The budget for each generated board. The command line has the usual budgets."""


@errors_as_replies
def read(request: Request) -> Reply:
    """Describes the teacher's own document. Its text is sent back if the request gave a name or a file."""
    from halfway.documents.parts import describe_kinds
    from halfway.documents.reading import MAX_VERSIONS, read_document
    from halfway.operations.describing import for_teacher

    text = _text_of(request, request.language)
    document = read_document(text, may_be_empty=not request.text("file"))
    version = whole_number("version", request.text("version") or 0, 0, MAX_VERSIONS)
    if request.switch("key"):
        _solve_boards(document, version, request.host)
    described = for_teacher(document, request.switch("questions"), request.switch("key"), version, request.host)
    if not request.text("text"):
        described["text"] = text
    return described | {"part_kinds": describe_kinds()}


def _solve_boards(document: "Document", version: int, host: Host) -> None:
    """Computes the answer keys of sliding-tile questions within the host's time limit, as each can take seconds."""
    deadline = work_time() + host.max_seconds
    for scene in document.questions:
        shown = version % len(scene.searches)
        question = None if scene.fault(shown) else scene.question(shown)
        if question and question.plan and isinstance(question.plan.space, Tiles):
            if work_time() > deadline:
                raise InputError("document", "keys_take_too_long", seconds=host.max_seconds)
            host.expect_boards(question.plan.space.puzzle.shape)
            for place in range(len(question.parts)):
                question.key_text(place)


@errors_as_replies
def handout(request: Request) -> Reply:
    """Returns the practice and homework copies for students, and what the browser must keep to mark the homework."""
    from halfway.documents.copies import students_copy
    from halfway.documents.document import Document
    from halfway.documents.reading import read_document
    from halfway.documents.writing import write_document

    document = read_document(_text_of(request, request.language))
    for scene in document.scenes:
        for version in paced(range(len(scene.searches)), 1):
            expect_figure_of(scene, version, request.host)
    practice, homework = students_copy(document, is_homework=False), students_copy(document, is_homework=True)
    wordless = Document(document.title, scenes=[replace(scene, text="") for scene in document.questions])
    marks = [part.marks for scene in document.questions for part in scene.parts]
    return {
        "practice": practice,
        "homework": homework,
        "for_marking": {
            "title": document.title,
            "fingerprint": document.fingerprint,
            "text": write_document(wordless),
            "parts": len(marks),
            "marks": sum(marks),
        },
    }


@errors_as_replies
def generate(request: Request) -> Reply:
    """Returns scenes to add to a document, numbered from `first`. `task` is as in `halfway exercises`."""
    from halfway.documents.generating import ORDER, generate_document
    from halfway.documents.reading import MAX_SCENES, MAX_VERSIONS
    from halfway.documents.writing import write_document

    task = choice("task", request.text("task") or "set", ("set", "order", "moves"))
    versions = whole_number("variants", request.text("variants") or 1, 1, MAX_VERSIONS)
    first = whole_number("first", request.text("first") or 1, 1, MAX_SCENES)
    if task == "moves":
        document = _boards(request, versions)
    else:
        count = whole_number("count", request.text("count"), 1, MAX_QUESTIONS)
        course = request.text("course") or None
        if task == "order":
            algorithms, parts = read_algorithms(request.text("algorithms")), [ORDER]
        else:
            algorithms, parts = read_algorithms(request.text("algorithms"), GENERATABLE), []
        document = generate_document(count, _seed(request), algorithms, course, versions, parts)
    for number, scene in enumerate(document.scenes, first):
        scene.title = Message("question_number", number=number).say(request.language)
    return {"text": write_document(document)}


def _boards(request: Request, versions: int) -> "Document":
    from halfway.documents.generating import boards_to_solve

    host, asked = request.host, request.tile_options()
    shape, goal = read_goal(request.text("goal") or None, request.text("shape") or None, asked.course)
    distance = whole_number("distance", request.text("distance"), 0, MAX_DISTANCE)
    count = whole_number("count", request.text("count"), 1, MAX_BOARDS) * versions
    if count > 5 * MAX_BOARDS:
        raise InputError("count", "too_many_boards_to_make", limit=5 * MAX_BOARDS)
    states = min(MAX_STATES, host.max_states or MAX_STATES)
    options = asked._replace(max_states=states, max_seconds=host.max_seconds / count)
    host.expect_boards(shape)
    boards = [*exercises(shape, goal, distance, count, _seed(request), options, host.max_seconds)]
    rules = {name: request.text(name) for name in all_search_options()} | {"algorithm": boards[0].algorithm}
    return boards_to_solve(boards, rules, versions, request.language)


@errors_as_replies
def copy(request: Request) -> Reply:
    """Describes one student's version of the document that is packed in `set`."""
    from halfway.documents.copies import read_copy
    from halfway.operations.describing import for_student

    document, is_homework = read_copy(request.text("set"))
    return for_student(document, request.text("student"), request.host) | {"is_homework": is_homework}


@errors_as_replies
def fresh(request: Request) -> Reply:
    """Generates one new question, and returns it as a practice copy.

    If `set` is given, the question is modelled on scene number `question` of that copy. Otherwise it uses `algorithm`.
    """
    from halfway.documents.copies import read_copy, students_copy
    from halfway.documents.document import Document, version_for
    from halfway.documents.generating import generate_document, similar_question

    seed = _seed(request)
    if request.text("set"):
        scenes = read_copy(request.text("set"))[0].scenes
        model = scenes[whole_number("question", request.text("question") or 1, 1, len(scenes)) - 1]
        version = version_for(request.text("student"), model)
        plan = model.question(version).plan
        if plan and isinstance(plan.space, Tiles):
            request.host.expect_boards(plan.space.puzzle.shape)
        document = Document(scenes=[similar_question(model, seed, version)])
    else:
        document = generate_document(1, seed, read_algorithms(request.text("algorithm") or "astar", GENERATABLE))
    return {"set": students_copy(document, is_homework=False)}


@errors_as_replies
def export(request: Request) -> Reply:
    """Writes a search or a document as one HTML file."""
    from halfway.documents.reading import read_document
    from halfway.operations.export.live import live_document, live_link
    from halfway.operations.export.page import write_page
    from halfway.operations.export.recording import record_document, record_link

    host, is_live = request.host, request.switch("live")
    if link := request.texts("link"):
        return {"html": live_link(link, host) if is_live else write_page([record_link(link, host)])}
    documents = {language: read_document(_text_of(request, language)) for language in LANGUAGES}
    if is_live:
        return {"html": live_document(request.text("name") or SERVED, documents, host)}
    return {"html": write_page(record_document(documents["en"], host), documents)}


def _text_of(request: Request, language: str) -> str:
    """Returns the Markdown of the document that the request asks for.

    A request gives a document's `text`, its `name`, or a `file` that holds Markdown or a table of exercises.
    """
    from halfway.documents.reading import BUILT_IN, built_in
    from halfway.documents.writing import write_document
    from halfway.marking.exercises import is_exercise_table, open_document
    from halfway.spaces.files import decode

    name = request.text("name")
    if request.text("file"):
        data, encoding = request.file("file"), request.text("encoding") or None
        if is_exercise_table(data, encoding):
            return write_document(open_document(data, encoding, request.text("goal") or None))
        return decode(data, "document", encoding)
    if name == SERVED and request.host.lesson:
        return request.host.lesson
    return built_in(choice("lesson", name, BUILT_IN), language) if name else request.text("text")


def _seed(request: Request) -> int:
    return whole_number("seed", request.text("seed"), 0, MAX_SEED)
