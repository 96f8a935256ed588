"""Uses the Learn tab."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from halfway.documents.reading import BUILT_IN, built_in, read_document

CHAPTERS = {name: read_document(built_in(name, "en")) for name in BUILT_IN}
STOPPING = ("both-ends", "When can it stop?")
QUEUE = ("bfs", "Wait your turn")
COUNTING = ("ranking", "Count the boards before it")
ARRAY = ("ranking", "An array instead of a hash table")
REPAIR = ("write-it", "Repair a broken search")


def number_of(chapter, title):
    return [scene.title for scene in CHAPTERS[chapter].scenes].index(title) + 1


def heading(app, title):
    return app.page.get_by_role("heading", name=title, exact=True)


def open_scene(app, chapter, title, **params):
    app.open(view="learn", chapter=chapter, scene=number_of(chapter, title), **params)
    expect(heading(app, title)).to_be_visible()


def box(app):
    return app.page.get_by_role("region", name="Try it")


def feedback(app):
    return box(app).get_by_role("status")


def expect_chips(app, names):
    expect(app.page.get_by_role("button", name=re.compile("^Remove "))).to_have_text([*names])


def expect_query(app, query):
    app.page.wait_for_url(lambda url: urlsplit(url).query == query)


def is_uncovered(locator):
    """Being within the window is not enough, since the figure and the foot may lie over it."""
    return locator.evaluate(
        """(element) => {
          const { left, top, bottom } = element.getBoundingClientRect();
          return [top + 3, bottom - 3].every((y) => element.contains(document.elementFromPoint(left + 8, y)));
        }"""
    )
