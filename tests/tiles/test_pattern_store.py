"""Whatever happens to the cache folder, the answer is right."""

import os
import subprocess
import sys
from unittest.mock import Mock

import pytest

import halfway
from halfway.spaces.tiles.patterns import build as patterns
from halfway.spaces.tiles.patterns import store

SEARCH = {"start": "8672543.1", "algorithm": "astar", "heuristic": "pattern-database"}


@pytest.fixture
def fresh(tmp_path, monkeypatch):
    """Solves as a new process would, with a cache folder of its own. Gives the result and whether it built."""
    monkeypatch.setenv("HALFWAY_CACHE", str(tmp_path / "cache"))
    builds, build = [], patterns.build
    monkeypatch.setattr(patterns, "build", lambda *arguments: builds.append(1) or build(*arguments))

    def solve():
        store._kept.clear()
        builds.clear()
        return halfway.solve(**SEARCH), bool(builds)

    return solve


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: b"",
        lambda data: data + b"!",
        lambda data: b"\x63" * 999 + data[999:],
    ],
    ids=["truncated", "empty", "longer", "corrupt"],
)
def test_a_damaged_file_is_built_again(fresh, tmp_path, damage):
    result, built = fresh()
    assert (result["length"], built) == (31, True)
    assert fresh() == (result, False)
    (file,) = (tmp_path / "cache").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert fresh() == (result, True)
    assert fresh() == (result, False)


def test_an_interrupted_build_begins_again(fresh, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(patterns, "build", Mock(side_effect=KeyboardInterrupt))
        with pytest.raises(KeyboardInterrupt) as kept_by_a_notebook:
            fresh()
    assert (fresh()[0]["length"], kept_by_a_notebook.type) == (31, KeyboardInterrupt)


def test_a_folder_that_cannot_be_written(fresh, tmp_path):
    (tmp_path / "cache").write_text("Permissions do not stop root, but a file in the way does.")
    assert [(result["length"], built) for result, built in (fresh(), fresh())] == [(31, True)] * 2


def test_two_processes_building_at_once(fresh, tmp_path):
    flags = [f"--{name}={SEARCH[name]}" for name in ("algorithm", "heuristic")]
    command = [sys.executable, "-m", "halfway", "solve", SEARCH["start"], *flags]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ) for _ in range(2)]
    assert [process.communicate()[0] for process in processes] == ["31\n"] * 2
    assert len(list((tmp_path / "cache").iterdir())) == 1
    assert fresh()[1] is False


@pytest.mark.sweep
def test_a_terminal_shows_the_building(on_terminal, tmp_path, monkeypatch):
    monkeypatch.setenv("HALFWAY_CACHE", str(tmp_path))
    drawn = on_terminal(
        "solve",
        "8 12 5 3/13 11 2 1/9 6 0 4/14 7 10 15",
        "1 2 3 4/5 0 6 7/8 9 10 11/12 13 14 15",
        "--heuristic",
        "pattern-database",
    )
    assert "Building the pattern database" in drawn
    assert "40 moves" in drawn
