"""Every number in the chapters is worked out again, from the problem of the scene that states it."""

import re
from importlib import import_module

import pytest

from halfway.documents.reading import BUILT_IN, built_in, read_document
from tests.learn.claims.oracle import Facts

NOT_PROSE = [
    r"^```(?:graph|starter)\n(?s:.*?)^```",
    r"^\[\w+\]\(\?.*",  # The link
    r"^(?:step|stop|reveal|last|tiles|rank): .*",  # A figure's options
    r"^next \d+|: 1$",  # A part's step, and its marks
    r"^\d\. ",  # A list's numbering
    r"\b(?:8|15)-puzzle",
    r"`[^`\n]+`",  # Code
]
SCENES = [(name, at) for name in BUILT_IN for at in range(built_in(name, "en").count("\n## "))]


def prose_of(name, language, at):
    text = built_in(name, language).split("\n## ")[at + 1]
    text = re.sub("|".join(NOT_PROSE), "", text, flags=re.MULTILINE)
    # Algebra such as d + 1 gives no value, but an equation such as g = 4 does.
    return re.sub(r"\$[^$\n]+\$", lambda formula: formula[0] if "=" in formula[0] else "", text)


@pytest.mark.parametrize(("name", "at"), SCENES)
def test_every_number_is_one_that_the_search_gives(name, at):
    claims = import_module(f"tests.learn.claims.{name.replace('-', '_')}").SCENES[at]
    phrases = [*claims(Facts(read_document(built_in(name, "en")).scenes[at]))]
    prose = prose_of(name, "en", at)
    assert [phrase for phrase in phrases if not whole(phrase).search(prose)] == []
    covered = {place for phrase in phrases for found in whole(phrase).finditer(prose) for place in range(*found.span())}
    unchecked = [found.start() for found in re.finditer(r"\d+", prose) if found.start() not in covered]
    assert [prose[max(place - 30, 0) : place + 30] for place in unchecked] == []


def whole(phrase):
    """A phrase that ends in 22 does not match 220 or 22,000."""
    return re.compile(rf"(?<!\d){re.escape(phrase)}(?!,?\d)" if phrase[-1].isdigit() else re.escape(phrase))


@pytest.mark.parametrize(("name", "at"), SCENES)
def test_the_chinese_text_has_the_same_numbers(name, at):
    english, chinese = (prose_of(name, language, at) for language in ("en", "zh"))
    # Chinese counts large numbers in hundreds of millions.
    chinese = re.sub(r"(\d)0 亿", r"\1 billion", chinese)
    assert numbers_in(chinese) == numbers_in(english)


def numbers_in(prose):
    return set(re.findall(r"\d+(?:[.,]\d+)*", prose))
