"""Machine code comes from the cache only if it is exactly what was saved."""

import numba
import pytest

from halfway.spaces.tiles.compiled import kernel


def double(number):
    return 2 * number


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    return tmp_path


def run(number):
    """What a fresh kernel returns, and whether it came from the cache."""
    compiled = kernel(double)
    return compiled(number), bool(compiled.stats.cache_hits)


def test_a_sound_entry_is_used():
    assert [run(2), run(2)] == [(4, False), (4, True)]


def test_a_zeroed_block_of_machine_code_is_compiled_again_and_saved(folder):
    run(2)
    [file] = folder.rglob("*.nbc")
    saved = file.read_bytes()
    file.write_bytes(saved[:256] + bytes(512) + saved[768:])  # The object file comes first, so the pickle stays valid.
    assert [run(2), run(2)] == [(4, False), (4, True)]


def test_the_code_of_another_signature_is_not_used(folder):
    run(2)
    run(0.25)
    for_integers, for_floats = sorted(folder.rglob("*.nbc"))
    for_floats.write_bytes(for_integers.read_bytes())
    assert run(0.25) == (0.5, False)
