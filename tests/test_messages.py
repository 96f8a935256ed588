"""Both languages say everything, with the same values."""

import re

import pytest

from halfway.messages import Message
from halfway.messages.topics import CHINESE, ENGLISH, TOPICS
from halfway.search.planning.options import RULES, algorithm_names
from halfway.spaces import heuristic_names
from tests.helpers import ROOT


def page_entries(language):
    topics = "".join(path.read_text("utf-8") for path in (ROOT / "static/js/i18n/topics").glob("*.js"))
    source = "".join(re.findall(rf"^export const {language} = {{$.*?^}};$", topics, re.M | re.S))
    return [(key, text) for key, _, text in re.findall(r"""^  "?([\w.-]+)"?:\s+(["'])(.*)\2,$""", source, re.M)]


def page_strings(language):
    return dict(page_entries(language))


def sources(folder, pattern):
    paths = (path for path in (ROOT / folder).rglob(pattern) if path.parent.name != "topics")
    return "\n".join(path.read_text("utf-8") for path in paths)


def test_every_topic_file_is_loaded():
    files = {path.stem for path in (ROOT / "server/halfway/messages/topics").glob("[a-z]*.py")}
    assert {topic.__name__.rpartition(".")[2] for topic in TOPICS} == files


def test_no_key_is_in_two_topics():
    assert sum(len(topic.ENGLISH) for topic in TOPICS) == len(ENGLISH)
    assert len(page_entries("en")) == len(page_strings("en"))


@pytest.mark.parametrize(
    ("english", "chinese"), [(ENGLISH, CHINESE), (page_strings("en"), page_strings("zh"))], ids=["server", "page"]
)
def test_no_string_is_missing_from_either_language(english, chinese):
    assert len(english) > 50
    assert english.keys() == chinese.keys()
    for key in english:
        assert set(re.findall(r"\{(\w+)", english[key])) == set(re.findall(r"\{(\w+)", chinese[key])), key
        has_no_words = re.fullmatch(r"\{\w+\}|<[^ ]+>", english[key])
        assert english[key] != chinese[key] or key.startswith("algorithm.") or has_no_words, key


def test_every_string_that_the_code_names_exists():
    """Keys that the page builds as it runs are caught by the browser tests, since a missing one is a console error."""
    assert set(re.findall(r'\bt\("([\w.-]+)"', sources("static/js", "*.js"))) <= page_strings("en").keys()
    named = {f"algorithm.{name}" for name in algorithm_names()} | {f"heuristic.{name}" for name in heuristic_names()}
    named |= {f"rules.{rule}.{name}" for rule, names in RULES.items() for name in names}
    assert named <= page_strings("en").keys()
    codes = re.findall(r'(?:Message\(|InputError\(\s*[^,()]+,)\s*"(\w+)"', sources("server", "*.py"))
    assert set(codes) <= ENGLISH.keys()


def test_the_api_answers_in_chinese_when_asked(client):
    error = client.get("/api/v1/solve?start=11345678.&lang=zh").json["error"]
    assert (error["code"], "数字 1 出现了两次、缺少数字 2" in error["message"]) == ("wrong_tiles", True)
    assert "逆序数" in client.get("/api/v1/solve?start=812043765&lang=zh").json["notes"][0]


@pytest.mark.parametrize(
    ("code", "values", "words"),
    [
        ("bad_count", {"cells": 1}, "1 cell does not make a board"),
        ("bad_count", {"cells": 0}, "0 cells do not make a board"),
        ("too_few", {"found": 1, "distance": 21}, "1 different board was found 21 moves from"),
        ("limit_states", {"states": 1001}, "1,001 states."),
        ("limit_seconds", {"seconds": 1.0}, "1 second."),
        ("limit_seconds", {"seconds": 0.1}, "0.1 seconds."),
    ],
)
def test_nouns_and_verbs_agree_with_their_count(code, values, words):
    assert words in Message(code, **values)


@pytest.mark.parametrize("text", ["1 moves", "{text|move|moves}"])
def test_a_users_own_text_is_never_altered(text):
    assert f"“{text}”" in Message("not_a_move", text=text)


def test_chinese_has_no_plurals():
    assert [text for text in [*CHINESE.values(), *page_strings("zh").values()] if re.search(r"\{\w+\|", text)] == []


@pytest.mark.parametrize("english", [ENGLISH, page_strings("en")], ids=["server", "page"])
def test_a_count_that_can_be_one_has_both_forms_of_its_noun(english):
    counted = (
        r"\{(?:reached|length|distance|moves|made|steps?|seconds|tried|found)(?::[^}]*)?\} (?!is|has|takes)[a-z]+s\b"
    )
    assert [key for key, text in english.items() if re.search(counted, text)] == []
