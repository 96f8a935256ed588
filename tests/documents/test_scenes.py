"""A document's scenes and words."""

import re

import pytest
from click.testing import CliRunner

from halfway import InputError
from halfway.cli import main
from halfway.documents.links import plans_of
from halfway.documents.pictures import lines_for
from halfway.documents.reading import read_document
from halfway.operations import perform

LINK = "[Open](?start=413.26758)"


@pytest.mark.parametrize(
    "link", [LINK, "http://127.0.0.1:8642/?start=413.26758", "<https://example.org/halfway/?start=413.26758>"]
)
def test_a_scene_has_words_an_answer_and_a_link(link):
    text = f"\ufeff# Mine\r\n\r\n## One\r\n\r\nHow *far* <b>is</b> it?\r\n\r\n> Five.\r\n\r\n{link}\r\n"
    [scene] = scenes_of(text)
    assert (read_document(text).title, scene["title"], scene["params"]) == ("Mine", "One", {"start": "413.26758"})
    assert (scene["html"], scene["answer"]) == ("<p>How <em>far</em> &lt;b&gt;is&lt;/b&gt; it?</p>\n", "<p>Five.</p>\n")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("# Only a title", 1, "no scene"),
        (f"## One\n{LINK}\n\n## Two\n\n[Open](?algorithm=bfs)", 6, "does not contain a problem"),
        (f"## One\n{LINK}\n\n{LINK}", 4, "only one Halfway link"),
        ("## One\n\nWords.\n[Open](?start=11345678.)", 4, "tile 1 appears twice"),
        ("## One\n\n[Open](?graph=romania&algorithm=best)", 3, "best"),
        ("## One\n\n[Open](?graph=romania&algoritm=astar)", 3, "algoritm"),
        (f"## One\n{LINK}\n\n##Two\n{LINK}", 4, "needs a space"),
    ],
)
def test_a_mistake_gets_its_line(text, line, words):
    with pytest.raises(InputError, match=f"(?i)line {line}\\b.*{words}"):
        read_document(text).check()


def scenes_of(text):
    return perform("page/document/read", {"text": text})["scenes"]


def words_of(markdown):
    [scene] = scenes_of(f"## One\n\n{markdown}")
    return scene["html"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("A*算法与IDA*算法", "A*算法与IDA*算法"),
        ("A* and IDA*", "A* and IDA*"),
        ("A*, IDA*, and (SMA*)", "A*, IDA*, and (SMA*)"),
        ("h*(n) and g*(n)", "h*(n) and g*(n)"),
        ("2*3*4", "2*3*4"),
        ("*Both* A* and IDA*", "<em>Both</em> A* and IDA*"),
        ("**A* and IDA* search**", "<strong>A* and IDA* search</strong>"),
        ("**A*算法**与IDA*算法", "<strong>A*算法</strong>与IDA*算法"),
        ("node *A* is **B**", "node <em>A</em> is <strong>B</strong>"),
        ("这是*重点*内容", "这是<em>重点</em>内容"),
    ],
)
def test_a_star_in_a_name_stays_a_star(typed, shown):
    [scene] = scenes_of(f"## {typed}\n\n{typed}")
    assert (scene["title"], scene["title_html"], scene["html"]) == (typed, shown, f"<p>{shown}</p>\n")


def test_a_titles_formula_is_drawn():
    read = perform("page/document/read", {"text": "# $b^d$\n\n## Why $b^d$ <i>grows"})
    assert ["<msup>" in each["title_html"] for each in (read, *read["scenes"])] == [True, True]
    assert "&lt;i&gt;" in read["scenes"][0]["title_html"]


@pytest.mark.parametrize(
    "text", ["One\n---\nTwo", "One\n\n---\n\nTwo", f"One\n---\nTwo\n\n{LINK}", f"{LINK}\n\nOne\n---\nTwo"]
)
def test_three_dashes_draw_a_rule_within_a_scene(text):
    assert words_of(text) == "<p>One</p>\n<hr />\n<p>Two</p>\n"


def test_a_link_to_a_side_is_words_in_that_sides_colour():
    assert words_of("The [blue *queue*](#start), the [goal](#goal) and [a link](#notes)") == (
        '<p>The <b class="side-start">blue <em>queue</em></b>, the <b class="side-goal">goal</b> '
        'and <a href="#notes">a link</a></p>\n'
    )


def test_a_line_break_is_kept():
    assert words_of("One\nTwo") == "<p>One<br />\nTwo</p>\n"


def test_the_line_after_a_note_is_not_part_of_it():
    [scene] = scenes_of("## One\n\n> first\nsecond\n> third\nfourth")
    assert (scene["html"], scene["answer"]) == ("<p>second</p>\n<p>fourth</p>\n", "<p>first</p>\n<p>third</p>\n")


@pytest.mark.parametrize("link", ["[this\nsearch](?graph=romania)", "[this\nsearch][a]"])
def test_a_link_in_a_sentence_leaves_its_words(link):
    assert words_of(f"See {link} now.\n\n[a]: ?graph=romania") == "<p>See this<br />\nsearch now.</p>\n"


def test_a_mistake_names_its_scene():
    with pytest.raises(InputError, match=r'Scene 2 \("Two"\), line 3'):
        read_document("## One\n## Two\n[Open](?start=1)").check()


@pytest.mark.parametrize(
    ("markdown", "shown"),
    [
        (r"$h \le 3$", "<mi>h</mi><mo>≤</mo><mn>3</mn>"),
        ("$$\nf = g + h\n$$", '<math display="block">'),
        ("$f$ or ($g$), then", '</math> or <span class="punctuated">(<math'),
        ("$f$ or ($g$), then", "</math>),</span> then"),
        ("It costs $5 and $10.", "<p>It costs $5 and $10.</p>"),
        ("$x^$", '<code class="error">$x^$</code>'),
        ("| a |\n|--:|\n| 1 |", '<td class="right">1</td>'),
    ],
)
def test_formulas_and_tables(markdown, shown):
    assert shown in words_of(markdown)


@pytest.mark.parametrize(
    "markdown",
    [
        r"$\text{<script>x</script>}$",
        r"$\text{&lt;script&gt;}$",
        r"$\href{javascript:x}{a}\style{color:red}{b}$",
        '![" onerror="x](http://example.org/a.png)',
    ],
)
def test_words_hold_no_markup_and_load_nothing(markdown):
    assert not re.search(r'<script|href=|style=|src=|onerror="', words_of(markdown))


def test_the_command_line_takes_pictures_from_beside_the_file_and_nowhere_else(tmp_path):
    (folder := tmp_path / "unit").mkdir()
    for file in folder / "a tree.png", tmp_path / "private.png", folder / "marks.csv":
        file.write_bytes(b"tree")
    names = ["a tree.png", "../private.png", str(tmp_path / "private.png"), "marks.csv"]
    assert read_document("## One" + lines_for(names, folder)).pictures == {
        "a tree.png": "data:image/png;base64,dHJlZQ=="
    }
    (folder / "unit.md").write_text("## One\n\n![](a%20tree.png) ![](../private.png)")
    done = CliRunner().invoke(main, ["lesson", str(folder / "unit.md"), "--out", str(tmp_path / "unit.html")])
    assert (done.exit_code, re.findall('picture "(.*?)" is missing', done.stderr)) == (0, ["../private.png"])


def test_a_link_gives_the_rival_the_first_sides_rules_unless_it_has_its_own():
    link = {"graph": "romania", "view": "compare", "algorithm": "astar", "versus": "astar", "weight": "2"}
    changes = {}, {"versus_weight": "3"}, {"versus_rules": "own"}
    assert [plans_of(link | change)[1].options.weight for change in changes] == [2, 3, 1]
