"""A request or more for every operation, in every space. `python -m tests.operations.requests` answers them bare."""

import json
import sys
import threading
import time
import zlib
from base64 import b64encode, urlsafe_b64encode

BOARDS = {"start": "413.26758", "goal": "12345678."}
PROBLEMS = [
    BOARDS,
    {"graph": "romania"},
    {"maze": "maze-7", "diagonal": True},
    {"words": "english", "start": "cold", "goal": "warm"},
    {"python": "pancakes"},
]
LOG = {"graph": "romania", "algorithm": "astar", "log": "Arad\nSibiu\nRimnicu\nFagaras\nPitesti"}
SET = "## A\n\n```parts\norder: 1\n```\n\n[Rules](?view=question&graph=romania&algorithm=astar)"
COPY = urlsafe_b64encode(zlib.compress(f"P{SET}".encode())).decode()

REQUESTS = [
    *((route, problem) for route in ("page/read", "api/v1/solve", "page/cheapest") for problem in PROBLEMS),
    *(
        ("api/v1/trace", problem | {"algorithm": algorithm, "encoding": encoding})
        for problem in PROBLEMS
        for algorithm, encoding in [("bidirectional", "packed"), ("astar", "packed"), ("idastar", "steps")]
        if algorithm != "idastar" or "maze" not in problem
    ),
    ("page/read", {"start": "11345678.", "lang": "zh"}),
    ("api/v1/grade", BOARDS | {"moves": "URDDR"}),
    ("api/v1/check", LOG),
    ("api/v1/check", BOARDS | {"algorithm": "bfs", "expanded": 20}),
    ("page/check", LOG),
    ("page/replay", LOG),
    ("page/decode", {"file": b64encode("起点 413.26758".encode("utf-16")).decode()}),
    ("page/baseline", BOARDS | {"algorithm": "astar", "reached": 12}),
    ("page/random", {"shape": "2x2", "distance": 6}),
    ("page/paths", BOARDS | {"moves": "URDDR"}),
    ("page/estimate", BOARDS | {"heuristic": "linear-conflict"}),
    ("page/growth", {"algorithm": "astar", "length": 6}),
    ("page/faulty", BOARDS | {"bug": "roots"}),
    ("page/rate", {"bug": "turns"}),
    ("page/program", {"judge": "lanqiao", "runs": '[{"board": "12345.786", "output": "3"}]'}),
    ("page/starter", {"algorithm": "astar"}),
    ("page/mark", {"file": [["submission_metadata.yml", b64encode(b"submission_1:\n  :submitters: []").decode()]]}),
    ("page/mark", {"file": [["class.csv", b64encode(b"name,start,moves\nA,413.26758,URDDR\n").decode()]]}),
    ("page/document/read", {"name": "uninformed", "lang": "zh"}),
    ("page/document/read", {"text": SET, "key": True}),
    ("page/document/read", {"file": b64encode(b"start,goal\n413.26758,12345678.\n").decode()}),
    ("page/document/handout", {"text": SET}),
    ("page/document/generate", {"count": 1, "seed": 1, "algorithms": "beam", "course": "mit", "variants": 2}),
    ("page/document/generate", {"task": "moves", "count": 2, "seed": 1, "distance": 6}),
    ("page/document/copy", {"set": COPY, "student": "s1"}),
    ("page/document/fresh", {"set": COPY, "seed": 1}),
    ("page/chapters", {"lang": "zh"}),
    ("page/scene", {"name": "both-ends", "scene": 2}),
    ("page/figure", BOARDS | {"kind": "steps", "algorithm": "bidirectional", "options": {"step": 2}}),
    ("page/answer/read", {"set": COPY, "answers": ["Arad to Zerind"]}),
    ("page/answer/check", {"set": COPY, "answers": ["Arad to Zerind"]}),
    ("page/gradebook", {"file": b64encode(b"ID,Name\n7,Ada").decode(), "students": [], "out_of": 6}),
    ("page/glossary", {"lang": "zh"}),
    ("page/export", {"link": BOARDS}),
]


def comparable(reply):
    """A budget depends on the host and on whether there are kernels, and so does a page that records one.

    A students' link depends on the version of zlib.
    """
    if isinstance(reply, dict):
        return {
            key: comparable(value)
            for key, value in reply.items()
            if key not in ("max_states", "html", "set", "practice", "homework")
        }
    return [comparable(each) for each in reply] if isinstance(reply, list) else reply


if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(["flask", "werkzeug", "pydantic", "pydantic_core", "psutil", "numba", "numpy"]))
    del time.thread_time, threading.Thread.start

    import halfway
    from halfway.operations import perform

    replies = [perform(route, values) for route, values in json.load(sys.stdin)]
    assert "<iframe" in halfway.show("413.26758")._repr_html_()
    json.dump([reply if isinstance(reply, dict) else list(reply) for reply in replies], sys.stdout)
