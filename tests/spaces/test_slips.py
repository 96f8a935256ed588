"""One slip in a graph's text is never taken in silence for something that it does not plainly say."""

import re
from random import Random

import pytest

import halfway
from halfway.spaces import read_plan

EDGES = [("S", "A", 3), ("S", "B", 1), ("B", "A", 1), ("A", "D", 3), ("D", "E", 12), ("D", "G", 6), ("E", "G", 2)]
H = {"S": 7, "A": 5, "B": 6, "D": 3, "E": 2, "G": 0}
TEXTS = {
    "arrows": [f"{a} -> {b} {cost}" for a, b, cost in EDGES] + [f"{name} h={h}" for name, h in H.items()],
    "lines": [f"{a} -- {b} {cost}" for a, b, cost in EDGES] + [f"h({name}) = {h}" for name, h in H.items()],
    "rows": [f"{a},{b},{cost}" for a, b, cost in EDGES],
}
NAME, NUMBER = r"([A-Za-z]\w*|\d+)", r"(\d+\.?\d*|\.\d+)"
PLAIN_EDGE = re.compile(rf" *{NAME} *(-+>|--+|<-+>|,) *{NAME}[ ,:]+\(?{NUMBER}\)?[ ,;]*")
PLAIN_H = re.compile(rf" *(?:{NAME}[ ,:]+h *= *|h ?\( *{NAME} *\) *[=:] *){NUMBER}[ ,;]*")


def slipped(line, random):
    at, mark = random.randrange(len(line) + 1), random.choice(" -=>,.:;()h2Aa<")
    before, after = line[:at], line[at:]
    return random.choice(
        [
            before + after[1:],
            before + mark + after,
            before + mark + after[1:],
            before + after[1:2] + after[:1] + after[2:],
        ]
    )


def plainly(lines):
    """The graph by a grammar much narrower than the product's. None if a line is outside it."""
    links, estimates = [], {}
    for line in lines:
        if edge := PLAIN_EDGE.fullmatch(line):
            links.append((edge[1], edge[3], float(edge[4]), not re.fullmatch("-+>", edge[2])))
        elif h := PLAIN_H.fullmatch(line):
            estimates[h[1] or h[2]] = float(h[3])
        else:
            return None
    return links, estimates


@pytest.mark.parametrize("form", TEXTS)
def test_a_slip_gives_the_same_graph_a_refusal_a_note_or_what_it_spells(form):
    for seed in range(1500):
        random, lines = Random(seed), TEXTS[form].copy()
        at = random.randrange(len(lines))
        lines[at] = slipped(lines[at], random)
        try:
            space = read_plan("S", "G", graph="\n".join(lines)).space
        except halfway.InputError as error:
            assert f"Line {at + 1}" in str(error), lines[at]
            continue
        read = [*map(tuple, space.network.links)], space.network.h
        assert space.notes or read in (plainly(TEXTS[form]), plainly(lines)), (lines[at], read[0][at : at + 1])
