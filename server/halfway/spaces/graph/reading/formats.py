"""Recognises the format of a graph's text, and gives the text to that format's reader."""

import re

from halfway.messages import Message, excerpt
from halfway.spaces.characters import narrow
from halfway.spaces.graph.network import Network, fault
from halfway.spaces.graph.reading.lines import read_lines
from halfway.spaces.graph.reading.pasted import read_pasted

_BLOCK = r'^{}: *"""(.*?)"""'
_UNREAD = {
    "dot": r"^[ \t]*(?:strict +)?(?:di)?graph(?: +[\w\"]+)?\s*\{",
    "prolog": r"^[ \t]*[a-z]\w*\(.*\)\.[ \t]*(?:%.*)?$",
    "calls": r"^[ \t]*(?:[\w.]*(?:add_?[eE]dge|connect)\w*\([ '\"\d]"
    r"|\w+\[['\"\d][^\]]*\](?:\[.*\] *=| *= *[\[{]|\.append))",
}
"""Formats that are recognised but not supported, so that the error can name them."""
_LITERAL = r"""^[ \t]*(?:[\w.]+ *(?::[^=\n]*)?= *(?:[\w.]+\()?|return +)?(?:\{|\[\s*[\[({])|^def \w+\("""


def read_text(text: str, directed: bool) -> Network:
    text = narrow(text)
    if re.search(_BLOCK.format("graph"), text, re.MULTILINE | re.DOTALL):
        return _read_cs188(text)
    for name, pattern in _UNREAD.items():
        if found := re.search(pattern, text[:100_000], re.MULTILINE):
            raise fault(text.count("\n", 0, found.start()) + 1, "format_not_read", format=Message(f"format_{name}"))
    if re.search(_LITERAL, text[:10_000], re.MULTILINE):
        return read_pasted(text, directed)
    return read_lines(text, directed)


def _read_cs188(text: str) -> Network:
    """Reads a test case of Berkeley's autograder.

    Each line is rewritten in place, so errors keep their line numbers.
    """
    lines = [""] * (text.count("\n") + 1)
    for block in "graph", "heuristic":
        if found := re.search(_BLOCK.format(block), text, re.MULTILINE | re.DOTALL):
            for at, line in enumerate(found[1].split("\n"), text.count("\n", 0, found.start(1))):
                match block, line.split():
                    case "heuristic", [name, h]:
                        lines[at] = f'"{name}" h={h}'
                    case "graph", ["start_state:" | "goal_states:" as end, *names]:
                        lines[at] = " ".join([end.partition("_")[0], *names])
                    case "graph", [origin, _, target, *cost]:
                        lines[at] = " ".join([f'"{origin}" -> "{target}"', *cost])
                    case _, [_, *_]:
                        raise fault(at + 1, "bad_graph_line", text=excerpt(line))
    return read_lines("\n".join(lines), directed=True)
