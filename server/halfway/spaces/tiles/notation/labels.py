"""Finds labels, and tells which of them name the start or the goal."""

import re

# Control characters stand for what labels meant. `normalise` keeps users' text from containing them.
START, GOAL, ARROW = "\x01", "\x02", "\x03"
BESIDE = "\x05"
"""Precedes START or GOAL at the front of a line if the label was beside this row, and so begins no new board."""

_ROLES = {
    **dict.fromkeys(["start", "starting", "init", "initial", "begin", "source", "src", "from", "original"], START),
    **dict.fromkeys(["goal", "target", "final", "end", "ending", "dest", "destination", "to", "solved"], GOAL),
}
_NEUTRAL = {"the", "a", "is", "and", "state", "board", "position", "configuration", "config", "puzzle", "grid", "node"}
_CHINESE = re.compile(
    r"(?:(初始|起始|起点|开始|原始|初态|从)|目标|最终|终止|终点|终局|结束|末态|终态|到)"
    r"(?:状态|局面|棋盘|布局)?[为是]? ?:?"
)

_ASSIGNMENT = re.compile(r"^(?=\s*[^\W\d]|\s*\$)(?![^=]*[0-9](?:\W{0,3}[0-9]){3})[^=]{1,80}=")
_LABEL = re.compile(r'(?<![^\W\d])[^\W\d][\w .#<>*-]{0,60}(?:\[\w{0,9}\] ?){0,3}\w{0,30}"? ?[:=]')


def _words(text: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\x00-\x7f]", text[:200])]


def role_of(phrase: str) -> str:
    """Returns START or GOAL if the phrase is only a label for a board, and otherwise "". The first role word decides.

    So "Goal state" is a label, and "Final exam" is a title.
    """
    words = _words(_CHINESE.sub(lambda found: " start " if found[1] else " goal ", phrase))
    roles = [_ROLES[word] for word in words if word in _ROLES]
    return roles[0] if roles and all(word in _ROLES or word in _NEUTRAL for word in words) else ""


def _role_of_variable(declaration: str) -> str:
    """Returns the role that a variable's name gives. The last role word decides, as in `static final int[] start`."""
    roles = [_ROLES[word] for word in _words(re.sub(r"\bfinal +(?=\w)", "", declaration)) if word in _ROLES]
    return roles[-1] if roles else role_of(declaration)


def beside(phrase: str) -> str:
    """Returns the control characters that stand for a label at the end of a row, or "" if the phrase is not a label."""
    return BESIDE + role if (role := role_of(phrase)) else ""


def without_labels(line: str) -> str:
    """Returns the line with each label replaced by START, GOAL or nothing, and each arrow by ARROW."""

    def replace(label: re.Match[str]) -> str:
        # In `start: 1 2 x 3 goal: …` the second label begins at its first word, not at the x.
        word = re.search(r"[^\W\d_]{2}", label[0])
        cells = label[0][: word.start()] if word and label.start() else ""
        name = label[0][len(cells) :]
        return cells + (_role_of_variable(name) if name.endswith("=") else role_of(name))

    line = re.sub(r"(?:-{1,2}|={1,2})>|[→⇒⟶➡]", ARROW, line)
    if re.search(r"[0-9](?:\W{0,3}[0-9]){3}", line):
        line = _CHINESE.sub(lambda found: START if found[1] else GOAL, line)
    if "=" in line:
        line = _ASSIGNMENT.sub(lambda declaration: _role_of_variable(declaration[0]), line)
    return _LABEL.sub(replace, line) if (":" in line or "=" in line) and len(line) < 4000 else line
