"""Starter code for students. A line that ends in `# ...` is left out of the skeleton."""

import re
from pathlib import Path

STARTERS = ("bfs", "bidirectional", "dfs", "ucs", "astar")


def starter(algorithm: str, is_whole: bool) -> str:
    text = (Path(__file__).with_name("starter_code") / f"{algorithm}.py").read_text("utf-8")
    if is_whole:
        return text.replace("  # ...\n", "\n")
    return re.sub(r"^( *)\S.*  # \.\.\.\n(?:.*  # \.\.\.\n)*", r"\1...\n", text, flags=re.M)
