"""How long a very long log takes to check, in processor time."""

from time import process_time

import halfway
from halfway.checking.logs.verdicts import check_log
from halfway.spaces import read_plan
from tests.benchmarks.searches import baseline

SEARCH = {"start": "8672543.1", "algorithm": "bfs"}
STYLES = {
    "867254301": lambda board: "".join(map(str, board)),
    "(8, 6, 7, …)": lambda board: str(tuple(board)),
    "pop [8, 6, 7, …] g=3": lambda board: f"pop {list(board)} g=3",
}


def seconds(job, *given):
    began = process_time()
    result = job(*given)
    return process_time() - began, result


def long_log():
    boards = [record["board"] for record in halfway.trace(**SEARCH) if record["type"] == "expand"]
    for name, write in STYLES.items():
        plain, _ = seconds(baseline)
        taken, report = seconds(check_log, read_plan(**SEARCH), "\n".join(map(write, boards)))
        assert report["verdict"] == "right"
        yield f"{len(boards):,} states like {name}: {taken:.1f} s (target 5 s), {taken / plain:.0f}x the baseline"
