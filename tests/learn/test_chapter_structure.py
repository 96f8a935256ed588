"""The chapters are sound documents, and their two languages ask and show the same things."""

from functools import cache

import pytest

from halfway.documents.copies import read_copy
from halfway.documents.parts import takes_code
from halfway.documents.reading import BUILT_IN, built_in, read_document
from halfway.operations import perform

LANGUAGES = ("en", "zh")
each_chapter = pytest.mark.parametrize("name", BUILT_IN)
each_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def chapter(name, language):
    return read_document(built_in(name, language))


def figure_without_words(scene):
    if scene.figure is None:
        return None
    options = scene.figure.options.items()
    return scene.figure.kind, {name: "words" if name in ("caption", "task") else text for name, text in options}


def part_without_words(part):
    about = "words" if part.kind in ("number", "choice") else part.about
    extras = bool(part.wording), len(part.explanations), bool(part.otherwise), bool(part.starter)
    return part.kind, about, part.marks, part.key, extras


@each_chapter
def test_both_languages_have_the_same_searches_figures_parts_and_keys(name):
    english, chinese = (
        [
            (scene.link, figure_without_words(scene), [*map(part_without_words, scene.parts)])
            for scene in chapter(name, language).scenes
        ]
        for language in LANGUAGES
    )
    assert english == chinese


@each_language
def test_the_list_has_every_chapter_with_its_summary_and_length(language):
    listed = perform("page/chapters", {"lang": language})["chapters"]
    assert [each["name"] for each in listed] == [*BUILT_IN]
    for each in listed:
        document = chapter(each["name"], language)
        assert document.introduction.startswith(f"{each['summary']}\n\n")
        assert (each["title"], 1 <= each["minutes"] <= 30) == (document.title, True)
        assert [scene["title"] for scene in each["scenes"]] == [scene.title for scene in document.scenes]


def fingerprints(name, language="en"):
    listed = perform("page/chapters", {"lang": language})["chapters"][BUILT_IN.index(name)]
    return [scene["fingerprint"] for scene in listed["scenes"]]


@each_chapter
def test_every_scene_has_a_fingerprint_of_its_own_in_both_languages(name):
    """Two scenes with one fingerprint would share their saved answers."""
    english = fingerprints(name)
    assert len(set(english)) == len(english)
    assert fingerprints(name, "zh") == english


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("## Wait your turn", "## The queue", 0),
        ("ask: BFS expands S and then A.", "ask: S and A come first.", 0),
        ("next 2: 1", "next 3: 1", 1),
        ("( ) D and E (x) Only E", "(x) Only E ( ) D and E", 1),
    ],
)
def test_an_edit_loses_saved_answers_only_if_it_changes_what_is_asked(monkeypatch, old, new, changed):
    before = fingerprints("bfs")
    assert old in built_in("bfs", "en")
    monkeypatch.setattr("halfway.documents.reading.built_in", lambda *which: built_in(*which).replace(old, new))
    assert len(set(before) - set(fingerprints("bfs"))) == changed


@each_language
@each_chapter
def test_every_scene_opens_and_takes_its_own_keys(name, language):
    for number, scene in enumerate(chapter(name, language).scenes, 1):
        reply = perform("page/scene", {"name": name, "scene": number, "lang": language})
        described = reply["scene"]
        assert (described["title"], described["fault"]) == (scene.title, None)
        assert (bool(described["figure"]), bool(reply["set"])) == (bool(scene.figure), scene.is_question)
        if scene.is_question:
            keys = described["question"]["answers"]
            marks = perform("page/answer/check", {"set": reply["set"], "answers": keys})["marks"]
            expected = ["blank" if takes_code(part) else "right" for part in scene.parts]
            assert [mark["status"] for mark in marks] == expected, scene.title


@each_language
@each_chapter
def test_every_wrong_choice_has_its_own_explanation(name, language):
    for scene in chapter(name, language).questions:
        question = scene.question()
        for place, part in enumerate(question.described_parts()):
            wrong = [each["value"] for each in part["options"] if each["value"] not in question.keys[place]]
            written = {explanation.text for explanation in scene.parts[place].explanations}
            reasons = {str(question.mark(place, value).reason) for value in wrong}
            assert (reasons <= written, len(reasons)) == (True, len(wrong)), scene.title


@each_language
@each_chapter
def test_a_chapter_can_be_handed_out(name, language):
    original = chapter(name, language)
    copies = perform("page/document/handout", {"name": name, "lang": language})
    practice, homework = (read_copy(copies[use])[0] for use in ("practice", "homework"))
    homework.check()
    assert [(scene.figure, scene.parts) for scene in practice.scenes] == [
        (scene.figure, scene.parts) for scene in original.scenes
    ]
    assert [scene.parts for scene in homework.scenes] == [
        [part.without_key() for part in scene.parts] for scene in original.scenes
    ]
    for_marking = read_document(copies["for_marking"]["text"])
    assert {practice.fingerprint, homework.fingerprint, for_marking.fingerprint} == {original.fingerprint}


@pytest.mark.parametrize("values", [{"name": "glossary"}, {"name": "../bfs"}, {"name": "bfs", "scene": 99}])
def test_a_scene_that_does_not_exist_is_refused(values):
    assert perform("page/scene", values)["error"]["code"] in ("bad_choice", "bad_whole_number")
