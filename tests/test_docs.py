"""What the docs show is run."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import halfway
from halfway.cli.common import DEFAULT_PORT
from halfway.documents.figures import FIGURES
from halfway.documents.parts import KINDS
from halfway.documents.reading import read_document
from halfway.search.planning.options import RULES, Options, algorithm_names
from halfway.spaces import heuristic_names
from halfway.spaces.tiles import rank
from tests.helpers import COUNT_TABLE, ROOT
from tests.server import needs

PAGES = {path: path.read_text("utf-8") for path in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])}
SESSIONS = re.findall(r"```console\n(.*?)```", "".join(PAGES.values()), re.S)
COMMANDS = [example.split("\n", 1) for session in SESSIONS for example in re.split(r"^\$ ", session, flags=re.M)[1:]]


def anchors(text):
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall(r"^#+ (.*)", text, re.M)]


def page(name):
    return PAGES[ROOT / "docs" / name]


@pytest.mark.parametrize(("command", "printed"), COMMANDS, ids=[command[:50] for command, _ in COMMANDS])
def test_commands_print_what_is_shown(address, command, printed):
    if os.name == "nt":
        pytest.skip("the example needs a POSIX shell")
    if command.startswith("curl"):
        needs("curl")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = command.replace(f"http://127.0.0.1:{DEFAULT_PORT}", address)
    assert subprocess.check_output(command, shell=True, text=True, env=os.environ | {"PATH": path}) == printed


def test_python_examples():
    pages = (doctest.testfile(str(path), False, encoding="utf-8") for path, text in PAGES.items() if ">>>" in text)
    outcomes = [*pages, doctest.testmod(halfway), doctest.testmod(rank)]
    assert [(outcome.failed, outcome.attempted > 0) for outcome in outcomes] == [(0, True)] * 7


def test_links_between_pages_lead_somewhere():
    for path, text in PAGES.items():
        without_code = re.sub(r"`[^`\n]+`", "", text)
        for target, anchor in re.findall(r"\]\((?!http|\?)([^)#]*)#?([^)]*)\)", without_code):
            file = (path.parent / target).resolve() if target else path
            assert file.exists(), f"{path.name} links to {target}"
            assert not anchor or anchor in anchors(PAGES[file]), f"{target}#{anchor}"


def test_every_option_and_choice_is_documented():
    text = page("api.md") + page("algorithms.md")
    names = [*Options().by_name(), *algorithm_names(), *heuristic_names(), *sum(RULES.values(), ())]
    assert [name for name in names if f"`{name}`" not in text] == []


def test_every_kind_of_figure_and_part_is_documented():
    for name, kind in FIGURES.items():
        [row] = re.findall(rf"^\| `{name}` \|.*", page("documents.md"), re.M)
        assert [word for word in (*kind.own_options, *kind.hides) if f"`{word}" not in row] == [], name
        assert [word for word in kind.shows if word not in row] == [], name
    assert [name for name in KINDS if not re.search(rf"(`|^    ){name}\b", page("questions.md"), re.M)] == []


@pytest.mark.parametrize("name", ["documents.md", "questions.md"])
def test_the_example_documents_have_no_fault(name):
    examples = re.findall(r"^````markdown\n(#.*?)^````", page(name), re.S | re.M)
    assert len(examples) >= 2
    for example in examples:
        read_document(example).check()


def test_the_count_table_is_the_tested_one():
    for start, goal, length, *counts in COUNT_TABLE:
        cells = " | ".join(" / ".join(f"{count:,}" for count in three) for three in counts)
        assert f"| `{start}` → `{goal}` | {length} | {cells} |" in page("algorithms.md")


def test_every_way_of_writing_an_answer_is_marked_shortest(client):
    table = page("marking.md").split("| Way | Answer |")[1].split("\n\n")[0]
    marks = [
        client.post("/api/v1/grade", json={"start": "413.26758", "moves": moves}).json
        for moves in re.findall("`(.+?)`", table)
    ]
    assert [mark["verdict"] for mark in marks] == ["shortest"] * 10
