"""Operations that read a lesson, and write a search or a lesson as one file."""

from halfway.operations.export import described, write_page
from halfway.operations.recording import record_lesson, record_link
from halfway.operations.request import LANGUAGES, Reply, Request, forgiving
from halfway.search.problem.choices import choice
from halfway.teaching.lessons import BUILT_IN, Lesson, built_in, read_lesson

SERVED = "served"
"""The name of the lesson that `halfway lesson FILE` serves."""


@forgiving
def lesson(request: Request) -> Reply:
    return described(_lesson_of(request, request.language))


@forgiving
def export(request: Request) -> Reply:
    if link := request.texts("link"):
        return {"html": write_page([record_link(link, request.host)])}
    lessons = {language: _lesson_of(request, language) for language in LANGUAGES}
    return {"html": write_page(record_lesson(lessons["en"], request.host), lessons)}


def _lesson_of(request: Request, language: str) -> Lesson:
    name = request.text("name")
    if name == SERVED and request.host.lesson:
        return read_lesson(request.host.lesson)
    return read_lesson(built_in(choice("lesson", name, BUILT_IN), language) if name else request.text("text"))
