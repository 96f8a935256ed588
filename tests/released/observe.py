"""Records what the documented interface gives: results, traces, CSV files and links.

`python -m tests.released.observe`, run against a release, writes the values that every later release must match.
"""

import csv
import hashlib
import io
import json
from base64 import b64decode
from itertools import product
from pathlib import Path

from click.testing import CliRunner
from playwright.sync_api import expect, sync_playwright

import halfway
from halfway.cli import main
from halfway.web import create_app
from tests.browser.driver import App
from tests.chromium import launch_options
from tests.server import serving

FOLDER = Path(__file__).parent
METHODS = [
    *({"algorithm": name} for name in ("auto", "bidirectional", "bfs", "dfs", "iddfs")),
    {"algorithm": "greedy", "heuristic": "misplaced"},
    {"algorithm": "astar", "heuristic": "manhattan"},
    {"algorithm": "idastar", "heuristic": "pattern-database"},
    {"algorithm": "mm", "heuristic": "linear-conflict"},
]
PUZZLES = [
    {"start": "1234.5678"},
    {"start": "3 5 0/4 2 1", "order": "RULD", "goal_test": "expand", "alternate": "node"},
    {"start": "2 1/3 0", "exhaust": True},
    {"start": "13524678.", "goal": "46758123.", "max_states": 77},
]
SEARCHES = [
    *(puzzle | method for puzzle, method in product(PUZZLES, METHODS)),
    {"start": "123456780"},
    {"start": "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12", "algorithm": "bfs", "max_states": 3000},
    {"start": "1 2 3 4 5/6 7 8 9 10/11 0 12 14 15/16 17 13 18 20/21 22 23 19 24"},
    {"start": "812043765"},
]
COMMANDS = [
    ("solve", "23415x768"),
    ("solve 812043765 spiral --algorithm astar", ""),
    ("batch -", "23415x768\n812043765\n11345678.\n"),
    ("batch - --algorithm bfs --max-states 900", "1234.5678\n8672543.1\n"),
    ("exercises --count 4 --seed 1", ""),
    ("exercises --count 3 --seed 7 --distance 9 --shape 4x4 --algorithm astar --order LRDU", ""),
    ("grade -", "name,start,goal,moves\nA,413.26758,,URDDR\nB,413.26758,,UD\nC,413.26758,,L\nD,413.26758,,?\n"),
]
LINKS = [
    "start=13524678.&goal=46758123.&step=300",
    "start=12345678.&goal=123.46758&algorithm=bfs&goal_test=expand&order=RLDU&step=end",
    "start=1234.5678&algorithm=astar&heuristic=misplaced&step=40&picture=area&speed=2&follow=1",
    "start=1234.5678&algorithm=idastar&step=25&theme=dark",
    "start=413.26758&algorithm=iddfs&step=end",
    "start=350421&shape=2x3&algorithm=dfs&step=7",
    "start=1234.5678&alternate=node&view=compare&versus=mm&versus_heuristic=linear-conflict&step=30",
    "start=2 1/3 0&exhaust=true&algorithm=greedy&step=end",
    "start=8672543.1&algorithm=bfs&max_states=500&max_seconds=9&step=end",
]

# Later releases may add keys and reword sentences, so only these keys are compared, and no column of sentences.
HEADER_KEYS = ("type", "version", "encoding", "rows", "cols", "start", "goal", "algorithm", "heuristic", "order")
RESULT_KEYS = (
    *("status", "algorithm", "heuristic", "start", "goal", "length", "cost", "moves", "meeting", "optimal"),
    *("expanded", "generated", "reached", "max_frontier", "max_depth", "layers", "limit"),
)
SENTENCE_COLUMNS = ("note", "reason")
STEP_KEYS = ("step", "side", "depth", "h", "iteration", "bound", "board")
CHILD_KEYS = ("move", "board", "status", "h")
PACKED_KEYS = ("steps", "nodes", "marks", "estimates")


def digest(data):
    return hashlib.sha256(data if isinstance(data, bytes) else json.dumps(data).encode()).hexdigest()[:16]


def only(keys, record):
    return {key: record[key] for key in keys if key in record}


def search(query):
    """Where one packed record ends and the next begins is not promised, so they are joined."""
    first, *records, last = halfway.trace(**query)
    steps = [
        only(STEP_KEYS, record) | {"children": [only(CHILD_KEYS, child) for child in record["children"]]}
        for record in records
        if record["type"] == "expand"
    ]
    reply = create_app({"WARM_UP": False}).test_client().post("/api/v1/trace", json=query | {"encoding": "packed"})
    columns, roots = dict.fromkeys(PACKED_KEYS, b""), []
    for record in map(json.loads, reply.data.splitlines()):
        if record["type"] == "packed":
            roots += [[len(columns["steps"]), root["side"], root["h"], root["bound"]] for root in record["roots"]]
            columns = {key: column + b64decode(record.get(key, "")) for key, column in columns.items()}
    reply.close()
    layers = last["result"]["layers"]
    moves = last["result"]["moves"]
    shortened = {"layers": digest(layers), "moves": digest(moves)} if len(layers["forward"]) > 40 else {}
    return {
        "start": only(HEADER_KEYS, first),
        "steps": digest(steps),
        "packed": {"roots": roots} | {key: digest(column) for key, column in columns.items() if column},
        "result": only(RESULT_KEYS, last["result"]) | shortened,
    }


def command(words, stdin):
    done = CliRunner().invoke(main, words.split(), input=stdin)
    header, *rows = csv.reader(io.StringIO(done.stdout))
    facts = [[cell for title, cell in zip(header, row, strict=True) if title not in SENTENCE_COLUMNS] for row in rows]
    return {"status": done.exit_code, "rows": [header, *facts]}


def link(app, query):
    app.page.goto(f"{app.address}/?{query}")
    expect(app.slider).not_to_have_value("0")
    app.wait_for_replies()
    seen = {"start": app.start.input_value(), "step": app.slider.input_value(), "of": app.slider.get_attribute("max")}
    for name in "Steps (CSV)", "Layers (CSV)":
        data = app.exported(name)
        seen[name] = [data.decode().splitlines()[0], digest(data)]
    return seen


def pinned(name):
    """Pairs of what was asked and what the release gave."""
    return [json.loads(line) for line in (FOLDER / f"{name}.jsonl").read_text("utf-8").splitlines()]


def pin(name, pairs):
    lines = (json.dumps(pair, ensure_ascii=False, separators=(",", ":")) + "\n" for pair in pairs)
    (FOLDER / f"{name}.jsonl").write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    pin("searches", ([query, search(query)] for query in SEARCHES))
    pin("commands", ([given, command(*given)] for given in COMMANDS))
    with serving() as (address, _), sync_playwright() as playwright:
        app = App(playwright.chromium.launch(**launch_options(playwright)).new_page(locale="en-GB"), address)
        pin("links", ([query, link(app, query)] for query in LINKS))
