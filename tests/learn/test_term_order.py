"""Every term of the glossary is set in bold before the chapters use it. Uses are found by the page's own rule."""

import pytest

from halfway.documents.document import Scene
from halfway.documents.glossary import glossary
from halfway.documents.markdown import MARKDOWN
from halfway.documents.reading import BUILT_IN, built_in, read_document

LANGUAGES = pytest.mark.parametrize("language", ["en", "zh"])

FIND_TERMS = """async ([terms, texts]) => {
  const { termFinder } = await import("/static/js/text/terms.js");
  const find = termFinder(terms);
  return texts.map((text) => find(text).map(({ term, from, to }) => [term.name, text.slice(from, to)]));
}"""


def found(app, terms, texts):
    """For each text, the name of each term that it uses, and the words that count as that use."""
    app.open_without_page()
    return app.page.evaluate(FIND_TERMS, [terms, texts])


def words_of(markdown):
    """Without code and formulas."""
    tokens = (token for block in MARKDOWN.parse(markdown) for token in block.children or ())
    return [token.content for token in tokens if token.type == "text"]


def texts_of(scene: Scene):
    texts = words_of(scene.title) + words_of(scene.text)
    for part in scene.parts:
        texts += [part.about, part.wording, part.otherwise, *(each.text for each in part.explanations)]
    if scene.figure:
        texts += [scene.figure.options.get(name, "") for name in ("caption", "task")]
    return texts


@LANGUAGES
def test_every_term_that_is_underlined_is_set_in_bold_somewhere(language):
    assert [term.name for term, introduced in glossary(language) if term.forms and not introduced] == []


@LANGUAGES
def test_no_term_is_used_before_the_scene_that_sets_it_in_bold(app, language):
    scenes = {
        (chapter, number): scene
        for chapter in BUILT_IN
        for number, scene in enumerate(read_document(built_in(chapter, language)).scenes, 1)
    }
    order = list(scenes)
    defined_at = {term.name: order.index(where[:2]) for term, where in glossary(language) if where}
    terms = [term._asdict() for term, _ in glossary(language)]
    texts = [(place, text) for place, scene in scenes.items() for text in texts_of(scene)]
    early = [
        f"{chapter} {number}: “{words}” in “{text}”"
        for ((chapter, number), text), uses in zip(texts, found(app, terms, [text for _, text in texts]), strict=True)
        for name, words in uses
        if order.index((chapter, number)) < defined_at.get(name, len(order))
    ]
    assert not early, "\n".join(early)


@pytest.mark.parametrize(
    ("text", "uses"),
    [
        ("A shortest path is a path.", ["shortest path", "path"]),
        ("Shortest\npath, pathway, footpath, paths", ["Shortest\npath", "paths"]),
        ("Use A*, and not A or IDA*.", ["A*"]),
        ("用BFS找最短路径，逆康托展开", ["BFS", "最短路径", "逆康托展开"]),
        ("左边和旁边都不算，这条边才算", ["边"]),
    ],
)
def test_a_use_is_a_whole_word_in_its_longest_form(app, text, uses):
    forms = ["path", "paths", "shortest path", "A*", "BFS", "路径", "最短路径", "康托展开", "逆康托展开"]
    terms = [{"name": form, "forms": [form]} for form in forms] + [{"name": "边", "forms": ["条边"]}]
    [matches] = found(app, terms, [text])
    assert [words for _, words in matches] == uses
