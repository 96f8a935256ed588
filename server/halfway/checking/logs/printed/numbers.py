"""Finds the numbers on a line that may be a program's answer, by the words around them."""

import re
from collections.abc import Iterator
from math import inf
from typing import Literal, NamedTuple

Measure = Literal["cost", "moves", "steps", "length", "answer"]

_MEASURES: dict[Measure, re.Pattern[str]] = {
    "cost": re.compile(r"\b(?:costs?|costing|weight|km|miles)\b|^\W*g\W*$|代价|花费|成本|费用|开销|耗散|权值|公里"),
    "moves": re.compile(r"\b(?:moves|actions|edges|hops|slides|swaps|depth|move count)\b|步数|移动|深度|边数"),
    "steps": re.compile(r"\b(?:steps|step count)\b|步骤"),
    "length": re.compile(r"\b(?:length|len)\b|长度|路长"),
    "answer": re.compile(r"\b(?:distance|dist|answer|ans|result|solution|path|route)\b|距离|路程|答案|结果"),
}
"""The first matching pattern is used, so `path cost` is a cost. An `answer` may be a cost or a number of moves."""

_STATISTIC = re.compile(
    r"\b(?:expan|explor|visit|generat|iterat|examin|enqueu|dequeu|push|pop|creat|prun)"
    r"|\b(?:nodes?|states?|times?|elapsed|runtime|[mnµu]?s|(?:milli|micro)?sec(?:ond)?s?|minutes|cpu|memory|ram|[kmg]i?b"
    r"|bytes|max|maximum|limit|bound|threshold|cutoff|frontier|fringe|queue|stack|heap|open|closed|size|branching"
    r"|heuristic|estimated?|manhattan|h|f|initial|current|average|case|test|step cost|search (?:cost|steps))\b"
    r"|时间|耗时|用时|秒|内存|节点|结点|状态|扩展|访问|生成|迭代|循环|队列|最大|限制|上限|阈值|启发|估|当前|初始|搜索(?:了|步|次|代价)"
)
"""Words that make a number a time, a count of nodes or a setting."""
_ARRIVAL = re.compile(r"\b(?:goal|final|target) (?:node|state)\b|目标(?:节点|结点|状态)")
_PLAIN = re.compile(
    r"\b(?:the|a|an|of|to|from|is|was|are|in|at|with|has|have|for|and|it|its|this|my|we|i|you|total|final|best|shortest"
    r"|cheapest|optimal|min|minimum|minimal|least|lowest|fewest|number|num|no|count|found|find|reached|reach|solved"
    r"|solve|solvable|takes?|took|needs?|needed|requires?|required|taken|used|made|goal|target|start|puzzle|done"
    r"|finished|complete|completed|success|exists|bfs|dfs|ucs|astar|idastar|iddfs|greedy|bidirectional|step|move)\b"
    r"|最[短少小低优终佳]|路径|路线|找到|到达|目标|需要|一共|成功|完成|还原|[总共的为是了解需用从到次数所走少至步]"
)
"""Words that show that a number beside them describes the solution."""
_WORD_AFTER = re.compile(r" ?(?:个|次)? ?([a-zµ]+|[\u2e80-\u9fff]{1,2})")
_UNITS: dict[Measure, re.Pattern[str]] = {
    "cost": re.compile(r"(?:km|miles)$|公里"),
    "moves": re.compile(r"(?:move|action|edge|hop|slide|swap)s?$|步|移动"),
    "steps": re.compile(r"steps?$"),
}
_NUMBER = re.compile(
    r"(?<![a-z\d.#第])-?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d{1,15})(?:\.(\d+))?(?:e[-+]?\d{1,2})?(?![\d]|[:./]\d)"
    r"|\binf(?:inity)?\b"
)
_CLAUSE_END = re.compile(r"[,;|、。!]|\.\s")


class PrintedNumber(NamedTuple):
    line: int
    value: float
    measure: Measure
    label: str
    """The words that say what the number measures, or empty if the number stands alone."""
    is_sure: bool
    """Whether those words can only mean the solution."""
    decimals: int = 0

    def equals(self, exact: float) -> bool:
        """Whether this number equals `exact`, allowing for rounding if it was printed with decimals."""
        rounding = 10**-self.decimals / 2 if self.decimals else 0
        return abs(self.value - exact) <= rounding + 1e-9 * max(1, exact)

    @property
    def means_no_path(self) -> bool:
        return self.value in (-1, inf)


def numbers_on(line: int, text: str) -> Iterator[PrintedNumber]:
    """Yields the numbers on a line that may be a path's cost or length. `text` is the line without its states."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", text).lower()
    text = _ARRIVAL.sub("goal", re.sub(r"^\W*case #?\d+", "answer", text))
    # Chinese puts no spaces around an English word.
    text = re.sub(r"(?<=[a-z])(?=[\u2e80-\u9fff])|(?<=[\u2e80-\u9fff])(?=[a-z])", " ", text)
    label_begin = 0
    for number in _NUMBER.finditer(text):
        label = _CLAUSE_END.split(text[label_begin : number.start()])[-1]
        unit = _unit_after(text, number.end(), label)
        label_begin = unit.end() if unit else number.end()
        word = unit[1] if unit else ""
        unit_measure = _unit_measure(word)
        if _STATISTIC.search(word) or (_STATISTIC.search(label) and not _is_other_clause(label, unit_measure)):
            continue
        words = " ".join(re.findall(r"[^\W\d]+", f"{label} {word}"))
        measure = unit_measure or _measure_of(label)
        if words and not measure:
            continue
        is_listed = re.match(r"[ ,>-]+\d+\s*(?:[,>\])-]|\d|$)", text[number.end() :])
        is_sure = bool(measure) and _is_plain(words) and not is_listed
        value = float(number[0].replace(",", ""))
        yield PrintedNumber(line, value, measure or "answer", words, is_sure, len(number[1] or ""))


def _unit_after(text: str, at: int, label: str) -> re.Match[str] | None:
    """Returns the match for the unit after a number, or None if the number has no unit.

    In `cost 418 nodes 6` the word after a number is the next number's label, and in `6 nodes` it is a unit.
    """
    unit = _WORD_AFTER.match(text, at)
    if not unit or unit[1].endswith("ing") or not (_unit_measure(unit[1]) or _STATISTIC.search(unit[1])):
        return None
    rest = text[unit.end() :]
    has_label = _measure_of(label) not in (None, "answer") or _STATISTIC.search(label)
    is_next_label = has_label and re.match(r"\s*\d|[^\d,;.()]*[:=]\s*-?\d", rest)
    return None if is_next_label else unit


def _unit_measure(word: str) -> Measure | None:
    return next((measure for measure, pattern in _UNITS.items() if pattern.match(word)), None)


def _measure_of(words: str) -> Measure | None:
    return next((measure for measure, pattern in _MEASURES.items() if pattern.search(words)), None)


def _is_other_clause(label: str, unit_measure: Measure | None) -> bool:
    """Whether the statistic belongs to another part of the sentence, as in `visited them all and solved in 3 moves`."""
    return bool(unit_measure) and not _STATISTIC.search(re.split(r"\band\b", label)[-1])


def _is_plain(words: str) -> bool:
    for pattern in (*_MEASURES.values(), _PLAIN):
        words = pattern.sub(" ", words)
    return not words.strip()
