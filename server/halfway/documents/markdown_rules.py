"""Parser rules that differ from CommonMark, so that a document appears as the teacher typed it."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, blockquote, lheading
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline, autolink, emphasis, link

# The last word of a paragraph. Only a word's first "?" is tried, so each word is read once.
_BARE_ADDRESS = re.compile(r"(?<!\S)https?://\S[^\s?]*+\?\S++\Z")


def document_rules(markdown: MarkdownIt) -> None:
    """A markdown-it plugin that installs this module's rules."""
    markdown.block.ruler.at("blockquote", _note, {"alt": ["paragraph", "reference", "blockquote", "list"]})
    markdown.block.ruler.at("lheading", _underlined)
    markdown.core.ruler.before("inline", "bare_addresses", _bare_addresses)
    markdown.inline.ruler.at("emphasis", _stars)
    markdown.inline.ruler.at("link", _link)
    markdown.inline.ruler.at("autolink", _autolink)


def _note(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The Markdown rule for block quotes, changed so that a quote ends at the first line without a leading ">"."""

    def is_marked(at: int) -> bool:
        return state.src.startswith(">", state.bMarks[at] + state.tShift[at])

    if silent or not is_marked(start):
        return blockquote(state, start, end, silent)
    end = next((at for at in range(start + 1, end) if not is_marked(at)), end)
    # A paragraph inside the quote would otherwise run on as far as `lineMax`.
    line_max, state.lineMax = state.lineMax, end
    is_quote = blockquote(state, start, end, silent)
    state.lineMax = line_max
    return is_quote


def _underlined(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The Markdown rule for underlined headings.

    A line with `---` below it is a heading only if `underlined_headings` lists it. Other such lines are recorded in
    `underlined`.
    """
    if not lheading(state, start, end, silent):
        return False
    if state.tokens[-1].markup == "=" or start in state.env.get("underlined_headings", ()):
        return True
    del state.tokens[-3:]
    state.line = start
    if state.level == 0:
        state.env.setdefault("underlined", []).append(start)
    return False


def _bare_addresses(state: StateCore) -> None:
    """The Markdown rule that turns a web address at the end of a paragraph into a link."""
    for block in state.tokens:
        if block.type == "inline" and (bare := _BARE_ADDRESS.search(block.content)):
            block.content = f"{block.content[: bare.start()]}<{bare[0]}>"


def _stars(state: StateInline, silent: bool) -> bool:
    """The Markdown rule for emphasis, changed so that names such as A* keep their star.

    One star after a letter or digit, as in A* or 2*3, can end italics but never begins them.
    """
    at = state.pos
    before = state.src[at - 1] if at else ""
    is_single = state.src[at] == "*" and not state.src.startswith("**", at)
    if silent or not (is_single and before.isascii() and before.isalnum()):
        return emphasis.tokenize(state, silent)
    latest = state.delimiters[-1] if state.delimiters else None
    is_in_bold = latest is not None and latest.open and latest.length == 2 and not latest.close
    if latest is None or is_in_bold:
        state.pending += "*"
        state.pos += 1
        return True
    emphasis.tokenize(state, silent)
    state.delimiters[-1].open = False
    return True


def _link(state: StateInline, silent: bool) -> bool:
    """The Markdown rule for links, changed to record each link's source and label.

    They are needed to remove a scene's link from the scene's text.
    """
    start, count = state.pos, len(state.tokens)
    if not link(state, silent):
        return False
    if not silent:
        words = state.src[start + 1 : state.md.helpers.parseLinkLabel(state, start, True)]
        opening = next(token for token in state.tokens[count:] if token.type == "link_open")
        opening.meta |= {"source": state.src[start : state.pos], "words": words}
    return True


def _autolink(state: StateInline, silent: bool) -> bool:
    start = state.pos
    if not autolink(state, silent):
        return False
    if not silent:
        state.tokens[-3].meta |= {"source": state.src[start + 1 : state.pos - 1], "words": ""}
    return True
