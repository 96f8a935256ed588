import csv
import io

import pytest

from halfway import solve


def rows(done):
    return list(csv.DictReader(io.StringIO(done.stdout)))


def test_exercises_are_distinct_exact_and_counted_by_the_chosen_rules(halfway):
    rules = {"algorithm": "bfs", "goal_test": "expand", "order": "RLDU"}
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in rules.items()]
    made = rows(halfway("exercises", "--distance", 12, "--count", 30, "--seed", 1, *flags))
    assert len({row["start"] for row in made}) == 30
    for row in made:
        result = solve(row["start"], row["goal"], **rules)
        assert result["length"] == 12
        assert all(
            row[column] == str(result[column]) for column in ("length", "moves", "expanded", "generated", "reached")
        )


def test_a_seed_gives_the_same_boards_in_every_release(halfway):
    assert [row["start"] for row in rows(halfway("exercises", "--count", 2, "--seed", 1))] == [
        "0 1 2/4 3 6/5 7 8",
        "1 2 0/4 6 8/7 3 5",
    ]
    assert [row["start"] for row in rows(halfway("exercises", "--count", 2, "--seed", 7, "--shape", "4x4"))] == [
        "2 3 0 7/1 6 8 4/5 9 10 12/13 14 11 15",
        "1 2 3 4/5 7 15 8/9 14 0 11/13 6 10 12",
    ]


def test_the_key_is_marked_shortest_even_when_dfs_gives_the_counts(halfway):
    key = halfway("exercises", "--shape", "2x3", "--goal", "spiral", "--count", 5, "--algorithm", "dfs").stdout
    assert [row["verdict"] for row in rows(halfway("grade", "-", stdin=key))] == ["shortest"] * 5


def test_too_many_exercises_is_bad_input(halfway):
    done = halfway("exercises", "--distance", 2)
    assert (done.exit_code, done.stdout, "Only 4 different boards" in done.stderr) == (2, "", True)


CLASS = [
    ["Name", "Start", "Goal", "Moves"],
    ["王芳", "413.26758", "12345678.", "上,右,下,下,右"],
    ['=HYPERLINK("x")', "4 1 3\n0 2 6\n7 5 8", "", "URLRDDR"],
    ["", "", "", ""],
    ["Slip; of the pen", "11345678.", "", "U"],
    ["@late", "413.26758", "blank-last", ""],
]


@pytest.mark.parametrize(("encoding", "separator"), [("utf-8-sig", ","), ("utf-16", "\t"), ("gb18030", ";")])
def test_a_class_file_as_spreadsheets_save_it(halfway, tmp_path, encoding, separator):
    file = tmp_path / "class.csv"
    with file.open("w", encoding=encoding, newline="") as sheet:
        csv.writer(sheet, delimiter=separator).writerows([["Week 3 answers"], [], *CLASS])
    done = halfway("grade", file)
    assert [(row["Name"], row["verdict"]) for row in rows(done)] == [
        ("王芳", "shortest"),
        ('\'=HYPERLINK("x")', "longer"),
        ("Slip; of the pen", "unreadable"),
        ("'@late", "unfinished"),
    ]
    assert "line 9: In the start column: On this board tile 1 appears twice" in done.stderr
    assert halfway("grade", "-", stdin=done.stdout).stdout == done.stdout


def test_broken_quoting_spoils_only_its_own_row(halfway):
    lines = [
        "name,start,goal,moves",
        '"Open,1234567.8,,R',
        "Commas,413.26758,,U,R,D,D,R",
        "Board,1,2,3,4,5,6,7,0,8,,R",
        "Last,1234567.8,,R",
    ]
    marked = rows(halfway("grade", "-", stdin="\n".join(lines)))
    assert [row["verdict"] for row in marked] == ["shortest", "shortest", "unreadable", "shortest"]
    assert "Put quotes around" in marked[2]["reason"]


@pytest.mark.parametrize(
    ("text", "cause"), [("Ann,1234567.8,,R", "No header"), ("name,start\nAnn,1234567.8", "no moves column")]
)
def test_a_file_without_its_columns_is_bad_input(halfway, text, cause):
    done = halfway("grade", "-", stdin=text)
    assert (done.exit_code, cause in done.stderr) == (2, True)


def test_other_titles_for_the_columns_and_a_stray_pair_of_quotes(halfway):
    lines = ["Name,Start State,End,Moves", 'J,283164705,123804765,"UULDR', 'K,283164705,123804765,UULDR"']
    assert [row["verdict"] for row in rows(halfway("grade", "-", stdin="\n".join(lines)))] == ["shortest"] * 2
