"""A link parameter that belongs to one screen never follows the user to another."""

import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.driver import EXAMPLE

DOCS = Path(__file__).parents[3] / "docs"
TABS = ["Explore", "Learn", "Compare", "Check", "Teach"]
PAGE_WIDE = {"view", "mode", "speed", "lang", "theme", "present", "embed"}
"""These say which screen is open, or apply to every screen."""
PICTURE = {"picture": "area", "follow": "1"}
OWN_PARAMETERS = {
    ("explore", ""): PICTURE | {"note": "Look", "path": "1"},
    ("compare", ""): PICTURE,
    ("learn", ""): {"chapter": "puzzle", "scene": "2", "own_board": "1234.5678", "own_step": "1"},
    ("practise", ""): {"answers": "0:0"},
    ("practise", "play"): {"moves": "U"},
    ("bugs", ""): {"bug": "depth", "answers": "1"},
    ("check", ""): {"log": "100", "like": "1", "stated": "1"},
    ("check", "code"): {"code": "x = 1", "on": "problem", "call": "f(start)"},
    ("check", "program"): {"judge": "poj1077", "runs": "[]"},
    ("teach", "present"): {"doc": "puzzle", "scene": "2"},
    ("homework", "check"): {"moves": "U"},
    ("homework", "key"): {"task": "moves", "distance": "8", "count": "3", "seed": "7", "sheet_shape": "3x3"},
}


def parameters_in(url):
    return dict(parse_qsl(urlsplit(url).query))


@pytest.mark.parametrize(("view", "mode"), OWN_PARAMETERS)
def test_no_parameter_of_a_screen_survives_a_move_to_another_tab(app, view, mode):
    own = OWN_PARAMETERS[view, mode]
    app.open(view=view, mode=mode, step=0, **EXAMPLE, **own)
    tabs = app.page.get_by_role("navigation").first
    expect(tabs.get_by_role("link")).to_have_text(TABS)
    assert own.keys() <= parameters_in(app.page.url).keys()

    for tab in tabs.get_by_role("link").all():
        assert not own.keys() & parameters_in(tab.get_attribute("href")).keys(), tab.inner_text()

    destination = "Learn" if view == "teach" else "Teach"
    tabs.get_by_role("link", name=destination).click()
    app.link_has(view=destination.lower())
    assert not own.keys() & parameters_in(app.page.url).keys()


def test_any_link_to_another_screen_drops_the_parameters_that_only_the_first_one_uses(app):
    app.open(view="check", like=1, stated=1, picture="area", **EXAMPLE)
    destination = app.page.evaluate(
        "async () => (await import('./static/js/state/navigation/address.js')).destination({ view: 'explore' })"
    )
    assert [destination[name] for name in ("like", "stated", "picture")] == ["", "", "area"]


def test_every_documented_parameter_belongs_to_a_screen_the_search_or_the_whole_page(app):
    pages = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    table = next(table for table in pages.split("\n\n") if "\n| `step` |" in table and "\n| `view` |" in table)
    first_cells = " ".join(row.split("|")[1] for row in table.strip().splitlines())
    app.open(step=0, **EXAMPLE)
    declared = app.page.evaluate(
        """async () => {
          const { MOMENTARY_KEYS, searchOf } = await import("./static/js/state/navigation/address.js");
          const { SCREEN_PARAMETERS } = await import("./static/js/state/navigation/screens.js");
          return [...SCREEN_PARAMETERS, ...MOMENTARY_KEYS, ...Object.keys(searchOf({}))];
        }"""
    )
    assert set(re.findall(r"`(\w+)`", first_cells)) - set(declared) == PAGE_WIDE
