"""Graphs, mazes, word lists and functions as people write them, and what is said of their mistakes."""

import json

import networkx as nx
import pytest
from click.testing import CliRunner

import halfway
from halfway.cli import main
from tests.helpers import data

ENDS = "start A\ngoal C\n"
SAME_GRAPH = [
    ENDS + "A -- B 3\nB -- C 4.5\nA -- C 9",
    "\ufeff# Roads\r\nStart: A\r\nGoal: C\r\n\r\nA->B 3  # short\r\nB→C: 4.5\r\nC — A (9)\r\n",
    ENDS + "A B 3\nC\tB\t4.5\nA  C  9",
    ENDS + 'source,target,weight\n"A", B, 3\nB,C,4.5,\nA,C,9\n,,\n',
    "起点 A\n终点 C\nA -> B：3\nB -> C cost 4.5",
    ENDS + "From,To,Distance (km)\n(A,B,3)\n(B,C,4.5),",
    ENDS + "A;B;3\nB;C;4,5\nA;C;9",
    '{"A": {"B": 3, "C": 9}, "B": {"C": {"weight": 4.5}}}',
    "  # mine\n  graph = {\n    'A': [('B', 3), ('C', 9)],\n    'B': [('C', 4.5)],\n  }\n  h = {'A': 7, 'B': 1}",
    "def h(n):\n    return {'A': 7, 'B': 4, 'C': 0}[n]\nedges = [('A', 'B', 3), ('B', 'C', 4.5), ('A', 'C', 9)]",
    '[["A", "B", 3], ["B", "C", 4.5]]',
    "Roads\n3 2\nA B 3\nB C 4.5",
    "Roads of the north\nfrom to cost\nA B 3\nB C 4.5\nh(A) = 7, h(B)=4\nh['C']: 0",
    {"A": {"B": 3, "C": 9}, "B": [["C", 4.5]], "C": []},
    nx.Graph([("A", "B", {"weight": 3}), ("C", "B", {"weight": 4.5}), ("A", "C", {"weight": 9})]),
    nx.MultiDiGraph([("A", "B", {"weight": 3}), ("A", "B", {"weight": 8}), ("B", "C", {"weight": 4.5})]),
]


@pytest.mark.parametrize("graph", SAME_GRAPH, ids=range(len(SAME_GRAPH)))
def test_every_way_to_write_a_graph(graph):
    result = halfway.solve("A", "C", graph=graph)
    assert (result["path"], result["cost"], result["optimal"]) == (["A", "B", "C"], 7.5, True)


@pytest.mark.parametrize(
    ("graph", "path"),
    [
        ("start New York\ngoal San Jose\nNew York -- Salt Lake City 3\nSalt Lake City -- San Jose", None),
        ("start 北京\ngoal 广州\n北京，武汉，3\n武汉，广州", ["北京", "武汉", "广州"]),
        ("start Gate 1\ngoal Gate 3\nGate 1 -> Gate 2 3\nGate 2 -> Gate 3", ["Gate 1", "Gate 2", "Gate 3"]),
        ('start 1\ngoal 7 <b>\n1 -> "a -> b # c" 3\n"a -> b # c" -> <b>\n7 h=0', ["1", "a -> b # c", "<b>"]),
        ("start start\ngoal goal\nstart -> Cluj-Napoca 3\nCluj-Napoca -> goal", ["start", "Cluj-Napoca", "goal"]),
    ],
)
def test_names_are_any_text(graph, path):
    result = halfway.solve(graph=graph)
    assert (result["path"], result["cost"]) == (path or ["New York", "Salt Lake City", "San Jose"], 4)


def test_rows_are_two_way_unless_directed():
    searches = {"graph": "A B"}, {"graph": "A B", "directed": True}, {"graph": "directed\nA B"}
    assert [halfway.solve("B", "A", **search)["cost"] for search in searches] == [1, None, None]


def test_decimal_costs_tie_as_they_do_on_paper():
    _, *steps, end = halfway.trace("S", "G", graph="S -> A 0.1\nA -> B 0.2\nS -> C 0.3\nB -> G 0.3", algorithm="ucs",
                                   ties="newest")  # fmt: skip
    assert ([step["state"] for step in steps], end["result"]["cost"]) == (["S", "A", "B", "C"], 0.6)


def test_a_networkx_grid_has_pairs_for_nodes():
    assert halfway.solve((0, 0), [(2, 2), (0, 3)], graph=nx.grid_2d_graph(4, 4))["path"][-1] == "(0, 3)"


@pytest.mark.parametrize(
    "maze",
    [
        "#####\n#S.G#\n#####",
        "\ufeff\r\n#####  \r\n#A B#\r\n#####\r\n\r\n",
        "    #####\n    #S1G#\n    #####\n",
        "XXXXX\nXS EX\nXXXXX",
        "3 5\n1 1 1 1 1\n1 S 0 G 1\n1 1 1 1 1",
        "maze = ['#####',\n        '#S.G#',\n        '#####']",
        "#,#,#,#,#\n#,S,.,G,#\n#,#,#,#,#",
        "%%%%%\n%P .%\n%%%%%\n",
        "```\n#####\n#S G#\n#####\n```",
    ],
)
def test_every_way_to_write_a_maze(maze):
    assert halfway.solve(maze=maze)["path"] == ["1,1", "1,2", "1,3"]


def test_spaces_at_a_mazes_edge_are_floor():
    assert halfway.solve(maze="S# \n #G\n   ")["length"] == 5


def test_generated_mazes_never_change_and_always_have_a_path():
    assert [halfway.solve(maze=name)["cost"] for name in ("maze-1", "maze-7", "ground-1")] == [76, 64, 56]
    assert all(halfway.solve(maze=f"{kind}-{seed}")["optimal"] for kind in ("maze", "ground") for seed in range(30))


@pytest.mark.parametrize(
    ("search", "words"),
    [
        ({"maze": "S01\n001\n10G"}, "0 was read as floor"),
        ({"maze": "110\n011", "start": "0,0", "goal": "1,2"}, "1 was read as floor"),
        ({"maze": "010\n002", "start": "0,0", "goal": "0,2"}, "This maze has no walls"),
        ({"graph": "{0: [(5, 1), (9, 2)], 1: [(2, 2)], 2: []}", "start": "0", "goal": "2"}, "If the cost comes first"),
        ({"graph": "4 3\n1 2\n2 4\n1 4", "start": "1", "goal": "3"}, "was read as an edge"),
        ({"maze": "S . #\n# . G"}, "Every second column"),
        ({"graph": ENDS + "A -> C\na h=2"}, "“a” has an h but no edges"),
        ({"graph": ENDS + "A -> B 1\nA -> C 9\nB -> C2"}, "Line 5: the edge from “B” to “C2” has no cost"),
        ({"graph": ENDS + "A -> B\nA -> C\nB -> C2"}, "“C2” is a node with only one edge. Did you mean “C 2”?"),
        ({"graph": "4 3\n1 2\n2 3\n3 4", "start": "1", "goal": "4"}, "Line 1, “4 3”, was read as a title or a count"),
        ({"words": "cold cord car card", "start": "cold", "goal": "card"}, "left out: 1 (car on line 1)"),
        ({"words": "cord card", "start": "cold", "goal": "card"}, "“cold”, is not in the list"),
    ],
)
def test_what_is_legal_but_may_not_be_meant_gets_a_note(search, words):
    assert words in halfway.solve(**search)["notes"][0]


@pytest.mark.parametrize("case", data("texts.json"), ids=lambda case: case["kind"])
def test_texts_met_in_students_work(client, case):
    reply = client.post("/api/v1/solve", json=case["options"]).json
    if "error" in reply:
        assert (case["may_refuse"], reply["error"]["message"].startswith(f"Line {reply['error']['line']}")) == (
            True,
            True,
        )
    else:
        assert (reply["cost"], reply["expanded"]) == (case["cost"], case.get("expanded", reply["expanded"]))


def test_words():
    assert halfway.solve("COLD", "warm", words="english")["length"] == 4
    result = halfway.solve("大人", "小孩", words='["大人", "小人", "小孩", "三个字"]')
    assert (result["path"], "left out: 1" in result["notes"][0]) == (["大人", "小人", "小孩"], True)


@pytest.mark.parametrize(
    ("search", "field", "words"),
    [
        ({"graph": "A -- B\nB -- C -2"}, "graph", "Line 2: the cost -2 is negative"),
        ({"graph": "A -- B\nA -- B three"}, "graph", "Line 2"),
        ({"graph": "A -- B 3km"}, "graph", "Line 1: the cost “3km”"),
        ({"graph": "S -> A, B"}, "graph", "Line 1: write one whole edge"),
        ({"graph": "S: A, B"}, "graph", "Line 1"),
        ({"graph": "S,A,3\nnode,h\nS,4"}, "graph", "Line 3 has one name and a number"),
        ({"successors": lambda state: None, "start": 0, "goal": 1}, "successors", "returned None"),
        ({"graph": "A -> B -> C"}, "graph", "Line 1: write one whole edge"),
        ({"graph": "A -- B\n\nA h=-1"}, "graph", "Line 3: h is -1"),
        ({"graph": "Arad -- B\nstart arad"}, "graph", "Line 2: the start “arad” is not a node of the graph. Did you"),
        ({"graph": "A -- B\nwhat is this line"}, "graph", "Line 2"),
        ({"graph": "{'A': ['B'],\n 'B' []}"}, "graph", "Line 2"),
        ({"graph": "digraph g {\n A -> B\n}"}, "graph", "Line 1 looks like Graphviz's DOT"),
        ({"graph": "% arcs\narc(a, b, 3)."}, "graph", "Line 2 looks like Prolog"),
        ({"graph": "g = {}\ng['A'] = ['B']"}, "graph", "Line 2 looks like code"),
        ({"graph": "A -- B 3\nA = 5"}, "graph", "Line 2 has one name and a number. Write an estimate as h(A) = 5"),
        ({"graph": "A -- B 3\nA h 5"}, "graph", "Line 2 has one name and a number"),
        ({"graph": "A -- B 3\nB -A 1"}, "graph", "Line 2: “B -A 1” cannot be read"),
        ({"graph": "A -- B 3\nB -- C = 1"}, "graph", "Line 2"),
        ({"graph": "A -- B 3\nB -- A=1"}, "graph", "Line 2"),
        ({"graph": "A -- B 3\nB -- C 2 km"}, "graph", "Line 2: the cost “2 km”"),
        ({"graph": "My graph\nA -- B 3"}, "graph", "Line 1"),
        ({"graph": "3 5\n1 2 1\n2 3 1"}, "graph", "since 2 edges follow it"),
        ({"graph": '{"A": {"B": null}}'}, "graph", "the cost “null”"),
        ({"graph": "{'S': ('A', 1)}"}, "graph", "not a list of neighbours"),
        ({"graph": "{'S': ['A']}\ncost = {('S', 'A'): 3}"}, "graph", "Line 2: no key of this dict"),
        ({"graph": "A -- B 1e20"}, "graph", "too large"),
        ({"graph": "{'A': ['B'],\n'A': ['C']}"}, "graph", "key “A” twice"),
        ({"graph": "{'A': ['B']}\nh = {'A': 1,\n'B': big, 'C': 0}"}, "graph", "Line 3"),
        ({"graph": "g = {'A': ['B']}\n" * 30_000}, "graph", "500,000 characters"),
        ({"maze": "[[0, 10], [0, 0]]"}, "maze", "Line 1"),
        ({"graph": "{" * 5000}, "graph", "Line 1"),
        ({"graph": {"A": {"B": -1}}}, "graph", "At “A”: the cost -1"),
        ({"graph": "start A\nA -- B"}, "goal", "No goal is marked"),
        ({"graph": "romania", "start": "Aradd"}, "start", "Did you mean “Arad”?"),
        ({"graph": "roads.txt"}, "graph", "built-in name romania"),
        ({"graph": ENDS + "A C", "heuristic": "euclidean"}, "heuristic", "needs x and y"),
        ({"graph": "A B\n" * 250_001}, "graph", "250,000 edges"),
        ({"graph": "romania", "diagonal": True}, "diagonal", "does not apply"),
        ({"graph": "romania", "maze": "maze-1"}, "maze", "Give just one"),
        ({"maze": "\n####\n#SG\n####"}, "maze", "Line 3 has 3 cells"),
        ({"maze": "S.\n?G"}, "maze", "Line 2, column 1"),
        ({"maze": "S.."}, "goal", "No goal is marked"),
        ({"maze": "S.\nSG"}, "maze", "Line 2 marks a second start"),
        ({"maze": "S#G", "start": "0,1"}, "start", "is a wall"),
        ({"maze": "S.G", "goal": (1, 0)}, "goal", "outside the maze"),
        ({"maze": "type octile\nheight 2\nwidth 2\nmap\n..\n"}, "maze", "1 row of 2"),
        ({"maze": ("." * 1300 + "\n") * 1300}, "maze", "1,500,000 cells"),
        ({"words": "english", "start": "cold", "goal": "hot"}, "goal", "different lengths"),
        ({"words": "english", "start": "colx", "goal": "warm"}, "start", "not in the list"),
        ({"words": "words.txt", "start": "a", "goal": "b"}, "words", "not a list of words"),
        ({"successors": lambda n: [[n]], "start": 0, "goal": 1}, "successors", "not hashable"),
        ({"successors": lambda n: [("add", n + 1, -1)], "start": 0, "goal": 1}, "successors", "costs -1"),
        ({"successors": lambda n: [], "start": 0, "goal": 1, "algorithm": "mm"}, "algorithm", "predecessors"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_names_its_place_and_its_cause(search, field, words):
    with pytest.raises(halfway.InputError) as caught:
        halfway.solve(**search)
    assert (caught.value.field, words in str(caught.value)) == (field, True), str(caught.value)


@pytest.mark.parametrize(
    ("write", "cost"),
    [
        (lambda state: state, 3),
        (lambda state: (state, 2), 6),
        (lambda state: ("go", state), 3),
        (lambda state: ("go", state, 2), 6),
    ],
)
@pytest.mark.parametrize("make", [int, str, lambda n: (n, 0), lambda n: (n, 0, 1), lambda n: (1,) * n])
def test_a_function_may_give_states_alone_or_with_actions_and_costs(make, write, cost):
    after = {make(n): make(n + 1) for n in range(5)}
    result = halfway.solve(make(0), make(3), successors=lambda state: [write(after[state])])
    assert (result["cost"], result["optimal"], result["path"][-1]) == (cost, True, str(make(3)))


def test_the_command_line_takes_a_file_standard_input_or_a_name(tmp_path):
    (file := tmp_path / "roads.csv").write_bytes("Zürich,Genève,2.5\nGenève,Besançon,1\n".encode("cp1252"))
    for words, stdin, printed in (
        (["Zürich", "Besançon", "--graph", str(file)], "", "3.5\n"),
        (["--graph", "romania"], "", "418\n"),
        (["--maze", "-", "--diagonal"], "S.\n.G", "1.414213562\n"),
        (["--maze", "-"], "S#G", "-1\n"),
        (["cold", "warm", "--words", "english"], "", "4\n"),
        (["--graph", "nowhere.txt"], "", ""),
    ):
        done = CliRunner().invoke(main, ["solve", *words], input=stdin)
        assert (done.stdout, done.exit_code) == (printed, 0 if printed else 2)


def test_the_api_takes_a_text_a_name_or_a_dict_but_never_a_path(client, tmp_path):
    (file := tmp_path / "graph.txt").write_text(ENDS + "A C")
    assert client.get("/api/v1/solve?graph=romania").json["cost"] == 418
    assert client.post("/api/v1/solve", json={"graph": {"A": ["B"]}, "start": "A", "goal": ["B"]}).json["cost"] == 1
    assert client.post("/api/v1/solve", json={"graph": str(file)}).status_code == 400
    large = {"maze": "SG" + "." * 1022 + ("\n" + "." * 1024) * 1023}
    lines = client.post("/api/v1/trace", json=large).data.splitlines()
    assert json.loads(lines[-1])["result"]["path"] == ["0,0", "0,1"]


def test_a_table_of_edges_may_have_its_columns_in_any_order():
    table = "cost,remarks,to,from\n3,old road,B,A\n4,,C,B"
    assert halfway.solve("A", "C", graph=table, directed=True)["cost"] == 7
