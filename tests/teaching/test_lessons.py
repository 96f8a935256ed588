"""The lesson format, and the lessons that come with Halfway."""

import re

import pytest

from halfway import InputError
from halfway.search.engine.run import finish
from halfway.teaching.lessons import BUILT_IN, built_in, plans_of, read_lesson

# For each scene, what its figures are, in the order that it quotes them.
FIGURES = {
    "both-ends": ["length", "reached length", "reached length", "", "expanded rival.expanded", "length reached"],
    "uninformed": [
        "length cost",
        "cost",
        "length cost",
        "reached length",
        "max_frontier",
        "expanded rival.expanded max_frontier rival.max_frontier",
    ],
    "heuristics": [
        "expanded cost",
        "expanded cost",
        "expanded cost",
        "cost rival.cost",
        "expanded rival.expanded rival.length",
        "expanded length",
    ],
}
LINK = "[Open](?start=413.26758)"


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_figure_that_a_lesson_quotes_is_true(name):
    english, chinese = (read_lesson(built_in(name, language)).scenes for language in ("en", "zh"))
    for *scenes, figures in zip(english, chinese, FIGURES[name], strict=True):
        results = [finish(plan) for plan in plans_of(scenes[0].params)]
        true = [results[figure.startswith("rival.")][figure.removeprefix("rival.")] for figure in figures.split()]
        for scene in scenes:
            quoted = re.findall(r"\d(?:[\d,]*\d)?", (scene.title + scene.text).replace("8-puzzle", ""))
            assert ([int(number.replace(",", "")) for number in quoted], scene.params) == (true, scenes[0].params)


@pytest.mark.parametrize(
    "link", [LINK, "http://127.0.0.1:8642/?start=413.26758", "<https://example.org/halfway/?start=413.26758>"]
)
def test_a_scene_has_words_an_answer_and_a_link(link):
    lesson = read_lesson(f"\ufeff# Mine\r\n\r\n## One\r\n\r\nHow *far* <b>is</b> it?\r\n\r\n> Five.\r\n\r\n{link}\r\n")
    [scene] = lesson.scenes
    assert (lesson.title, scene.title, scene.params, scene.link) == ("Mine", "One", {"start": "413.26758"}, link)
    assert (scene.html, scene.answer) == ("<p>How <em>far</em> &lt;b&gt;is&lt;/b&gt; it?</p>\n", "<p>Five.</p>\n")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("# Only a title", 1, "no scene"),
        (f"## One\n{LINK}\n\n## Two\n\nWords.", 4, "no Halfway link"),
        (f"## One\n{LINK}\n\n{LINK}", 4, "second Halfway link"),
        ("## One\n\nWords.\n[Open](?start=11345678.)", 4, "tile 1 appears twice"),
        ("## One\n\n[Open](?graph=romania&algorithm=best)", 3, "best"),
        ("## One\n\n[Open](?graph=romania&algoritm=astar)", 3, "algoritm"),
        (f"## One\n{LINK}\n\n##Two\n{LINK}", 4, "needs a space"),
    ],
)
def test_a_mistake_gets_its_line(text, line, words):
    with pytest.raises(InputError, match=f"(?i)line {line}\\b.*{words}"):
        read_lesson(text)
