"""Renders a document's Markdown: CommonMark, tables, formulas and pictures. HTML is escaped and nothing is fetched."""

import re
from collections.abc import Sequence
from html import escape, unescape
from typing import Any
from xml.etree.ElementTree import tostring

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

from halfway.documents.markdown_rules import document_rules
from halfway.documents.pictures import name_in

LONGEST_FORMULA = 2_000
_LAYOUT = {
    "accent", "accentunder", "columnalign", "display", "displaystyle", "fence", "form", "linethickness", "lspace",
    "mathvariant", "maxsize", "minsize", "movablelimits", "rspace", "scriptlevel", "stretchy", "width",
}  # fmt: skip
"""The only attributes that a formula keeps. LaTeX can also ask for links and styles."""
_INLINE_FORMULA = re.compile(r'([(（“‘]*)<math display="inline">.*?</math>([,.;:!?)”’，。、；：！？）]*)', re.DOTALL)
"""A formula in a line of text, with the punctuation on each side of it."""

MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable("table").use(document_rules)
# With no space inside the dollars and no digit outside, "$5 and $10" stays words.
MARKDOWN.use(dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False, double_inline=True)


def lines_of(token: Token) -> range:
    return range(*token.map) if token.map else range(0)


def render(text: str, references: dict[str, Any]) -> str:
    return _keep_punctuation(MARKDOWN.render(text, {"references": dict(references)}))


def render_title(title: str) -> str:
    return _keep_punctuation(MARKDOWN.renderInline(title))


def _keep_punctuation(html: str) -> str:
    """Keeps punctuation on the same line as its formula. Browsers would break the line between the two."""

    def joined(match: re.Match[str]) -> str:
        return f'<span class="punctuated">{match[0]}</span>' if any(match.groups()) else match[0]

    return _INLINE_FORMULA.sub(joined, html)


def words_and_notes(text: str, references: dict[str, Any]) -> tuple[str, str]:
    """Returns two HTML strings: a scene's main text, and its block quotes (the teacher's notes)."""
    words, notes, depth = list[Token](), list[Token](), 0
    for token in MARKDOWN.parse(text, {"references": dict(references)}):
        if token.tag == "blockquote":
            depth += token.nesting
        else:
            (notes if depth else words).append(token)
    return _html_of(words), _html_of(notes)


def _html_of(tokens: Sequence[Token]) -> str:
    return _keep_punctuation(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))


def _formula(_renderer: Any, tokens: Sequence[Token], at: int, *_: Any) -> str:
    """Writes LaTeX as MathML, which browsers draw themselves. What cannot be read is shown as it was typed."""
    latex, is_inline = tokens[at].content.strip(), tokens[at].type == "math_inline"
    as_typed = f'<code class="error">${escape(latex)}$</code>'
    if len(latex) > LONGEST_FORMULA:
        return as_typed
    try:
        math = convert_to_element(latex, display="inline" if is_inline else "block")
        for element in math.iter():
            # The library leaves entities in the text, and its own serialiser would let markup through.
            element.text = element.text and unescape(element.text)
            element.attrib = {name: value for name, value in element.attrib.items() if name in _LAYOUT}
        return tostring(math, encoding="unicode", short_empty_elements=False)
    except Exception:  # The library's errors share no class.
        return as_typed


def _picture(_renderer: Any, tokens: Sequence[Token], at: int, *_: Any) -> str:
    """Writes an `img` with only the picture's name. The page fills it in from the document's own pictures."""
    name, words = escape(name_in(tokens[at])), escape(tokens[at].content)
    return f'<img data-picture="{name}" alt="{words or name}">'


def _side_words(state: StateCore) -> None:
    """Renders `[words](#start)` and `[words](#goal)` as bold words in the colour of that side of the search."""
    for block in state.tokens:
        is_in_side = False
        for token in block.children or ():
            if token.type == "link_open" and token.attrs["href"] in ("#start", "#goal"):
                side = str(token.attrs["href"]).removeprefix("#")
                token.type, token.tag, token.attrs = "side_open", "b", {"class": f"side-{side}"}
                is_in_side = True
            elif token.type == "link_close" and is_in_side:
                token.type, token.tag = "side_close", "b"
                is_in_side = False


def _cell(_renderer: Any, tokens: Sequence[Token], at: int, *_: Any) -> str:
    """Writes a table cell with its alignment as a class, since the page's security policy allows no style attribute."""
    side = str(tokens[at].attrs.get("style", "text-align:left")).partition(":")[2]
    return f'<{tokens[at].tag} class="{side}">'


for _kind in "math_inline", "math_inline_double", "math_block":
    MARKDOWN.add_render_rule(_kind, _formula)
for _kind in "th_open", "td_open":
    MARKDOWN.add_render_rule(_kind, _cell)
MARKDOWN.add_render_rule("image", _picture)
MARKDOWN.core.ruler.push("side_words", _side_words)
