"""A message names an option as its reader knows it: by its label, its flag or its parameter."""

import json
import re
from collections import defaultdict

import pytest
from click.testing import CliRunner

from halfway.cli import main
from halfway.messages import Message
from halfway.messages.names import PageLabels
from halfway.messages.page_labels import LABELS
from halfway.messages.topics import CHINESE, ENGLISH
from halfway.search.planning.options import RULES
from halfway.spaces import all_search_options
from tests.test_messages import page_strings

FROM_PAGE = {"Halfway-Page": "1"}
RAW_NAME = re.compile(
    r"\b(max_states|max_seconds|goal_test|depth_limit|exhaust|astar|idastar|iddfs|ucs|bfs|dfs|dfbnb|linear-conflict)\b"
    rf"|\b({'|'.join(all_search_options())})=",
    re.ASCII,
)
QUOTE_WHAT_IS_TYPED = {"part_needs_a_problem", "part_needs_an_algorithm", "figure_needs_two_searches", "other_methods"}
"""These show a line to write in a document, or an argument of the user's own program."""


class Placeholder:
    def __format__(self, spec):
        return "1"


@pytest.mark.parametrize(("language", "templates"), [("en", ENGLISH), ("zh", CHINESE)])
def test_no_message_on_the_page_holds_a_raw_name(language, templates):
    raw = {"algorithm": "astar", "heuristic": "linear-conflict", "budget": "max_states"}
    # The first is given an algorithm's title, and the second quotes a link in a document.
    already_words = {"label_search", "estimate_not_by_tile"}
    found = {}
    for code in templates.keys() - QUOTE_WHAT_IS_TYPED:
        values = defaultdict(Placeholder, {} if code in already_words else raw)
        names = re.findall(r"\{(\w+)", ENGLISH[code])
        text = Message(code, **{name: values[name] for name in names}).say(language, PageLabels(language))
        if RAW_NAME.search(text):
            found[code] = text
    assert found == {}


@pytest.mark.parametrize("language", LABELS)
def test_the_labels_are_the_pages_own(language):
    on_page = page_strings(language)
    assert LABELS[language] == {key: on_page.get(key) for key in LABELS["en"]}


def test_every_option_and_every_value_of_a_rule_has_a_label():
    labels = PageLabels("en")
    assert [name for name in all_search_options() if labels.option(name) == name] == []
    assert {f"rules.{rule}.{value}" for rule in RULES for value in RULES[rule]} <= LABELS["en"].keys()


@pytest.mark.parametrize("language", LABELS)
@pytest.mark.parametrize(
    ("route", "values"),
    [
        ("solve", {"max_states": 0}),
        ("solve", {"max_states": 5, "algorithm": "astar"}),
        ("solve", {"algorithm": "astar", "goal_test": "generate"}),
        ("solve", {"algorithm": "dfs", "depth_limit": 2, "weight": 2}),
        ("trace", {"max_states": 5, "algorithm": "bfs"}),
        ("check", {"algorithm": "astar", "goal_test": "generate", "expanded": 5}),
    ],
)
def test_the_page_gets_labels_where_a_program_gets_parameters(client, language, route, values):
    def messages(headers):
        body = {"start": "413.26758", "lang": language, **values}
        reply = client.post(f"/api/v1/{route}", json=body, headers=headers)
        last = json.loads(reply.text.splitlines()[-1]) if route == "trace" else reply.json
        return last["error"]["message"] if "error" in last else " ".join(last.get("result", last)["notes"])

    assert RAW_NAME.search(messages({}))
    assert not RAW_NAME.search(messages(FROM_PAGE))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--max-states", "0"], "halfway: --max-states must be a whole number"),
        (["--max-states", "5", "--algorithm", "bfs"], "raise --max-states"),
        (["--algorithm", "astar", "--goal-test", "generate"], "use --goal-test early"),
    ],
)
def test_the_command_line_names_flags(options, words):
    assert words in CliRunner().invoke(main, ["solve", "413.26758", *options]).stderr
