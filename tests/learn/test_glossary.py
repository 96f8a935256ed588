"""Reading the glossary, and finding the scene that introduces each term."""

import pytest

from halfway.documents.glossary import GlossaryEntry, bold_phrases, glossary, read_glossary
from halfway.operations import perform


def test_an_entry_has_its_forms_and_its_definition():
    text = (
        "# G\n\n## edge\n\nForms: edge, edges\n\nA line.\n\n## 边\nForms：条边，各边\n一条线。\n\n## move\n\nA slide."
    )
    assert read_glossary(text) == [
        GlossaryEntry("edge", ["edge", "edges"], "A line."),
        GlossaryEntry("边", ["条边", "各边"], "一条线。"),
        GlossaryEntry("move", [], "A slide."),
    ]


def test_only_what_is_drawn_in_bold_is_a_definition():
    text = "A **path**, `**code**` and *this*, the [blue queue](#start).\n\n> **A* search**"
    assert list(bold_phrases(text)) == ["path", "A* search"]


def test_a_term_leads_to_the_scene_that_sets_it_in_bold():
    [term] = [each for each in perform("page/glossary", {})["terms"] if each["name"] == "place value"]
    where = term["introduced"]
    scene = perform("page/scene", {"name": where["chapter"], "scene": where["scene"]})["scene"]
    assert "<strong>place value</strong>" in scene["html"]
    assert scene["title"] == where["title"]


def test_both_languages_introduce_their_terms_in_the_same_scenes():
    english, chinese = ([where and where[:2] for _, where in glossary(language)] for language in ("en", "zh"))
    assert english == chinese


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_term_has_a_definition_and_forms_of_its_own(language):
    terms = [term for term, _ in glossary(language)]
    forms = [form.casefold() for term in terms for form in term.forms]
    assert len(forms) == len(set(forms))
    assert [term.name for term in terms if not term.definition or "Forms" in term.definition] == []
