"""Drives a chapter's slides with the clicker, and checks what each press shows."""

from itertools import groupby
from typing import NamedTuple

from playwright.sync_api import expect

from halfway.documents.reading import built_in, read_document

MOMENT = """() => [
  Number.parseInt(document.querySelector(".turns span").textContent),
  document.querySelector(".lesson h2").textContent,
  document.querySelector(".figure-position")?.textContent ??
    document.querySelector(".slide-figure [type=range]")?.value,
  Boolean(document.querySelector(".slide-answer")?.textContent),
  Boolean(document.querySelector(".slide-asked")?.textContent),
]"""
SMALL_TYPE = """(least) => [...document.querySelectorAll(".lesson *")].flatMap((element) => {
  const texts = [...element.childNodes].filter((node) => node.nodeType === 3);
  const words = texts.map((node) => node.data).join("").trim();
  const size = parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
  const isRead = words && element.checkVisibility() && !element.closest("math, sup, sub, .unseen");
  return isRead && size < least - 0.05 ? [[size, words]] : [];
}).slice(0, 5)"""


class Moment(NamedTuple):
    scene: int
    title: str
    step: str | None
    is_revealed: bool
    has_question: bool


def moment(app):
    return Moment(*app.page.evaluate(MOMENT))


def press(app, key="PageDown"):
    app.page.keyboard.press(key)
    app.settle()
    if app.page.locator(".search-figure, .race-figure").count():
        expect(app.page.locator(".slide-figure canvas").first).to_be_visible()
        app.wait_for_replies()
    return moment(app)


def check_clicking_through(app, name, language="en"):
    """The chapter must be open at its first scene, at 1280x720."""
    scenes = read_document(built_in(name, language)).scenes
    expect(app.page.locator(".turns")).to_contain_text(f"1 / {len(scenes)}")
    app.wait_for_replies()
    moments = [moment(app)]
    while True:
        assert app.page.evaluate(SMALL_TYPE, 16) == [], moments[-1]
        assert app.page.locator(".more-text, .lesson .error:not(:empty)").count() == 0, moments[-1]
        assert app.page.locator(".live-figure > *").count() > 0, moments[-1]
        if (reached := press(app)) == moments[-1]:
            break
        moments.append(reached)

    by_scene = [list(presses) for _, presses in groupby(moments, lambda each: each.scene)]
    assert [presses[0].title for presses in by_scene] == [scene.title for scene in scenes]
    for scene, presses in zip(scenes, by_scene, strict=True):
        assert len(presses) <= 20
        assert presses[0].has_question
        assert not presses[0].is_revealed
        assert presses[-1].is_revealed == ("\n> " in scene.text)
    assert [press(app, "PageUp") for _ in moments[1:]] == moments[-2::-1]
