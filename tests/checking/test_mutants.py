"""No mutant of a correct search is called right if it is really wrong. `pytest -s -m ""` prints the counts."""

import signal
from collections import Counter

import pytest

from halfway import InputError
from halfway.checking.functions import sweeps
from tests.checking.mutants import is_really_wrong, mutants_of
from tests.checking.searches import checked, names_of
from tests.checking.styles import STYLES
from tests.helpers import swept

pytestmark = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="The oracle needs an interval timer")


def verdict_on(text, algorithm):
    try:
        return checked(text, algorithm)["verdict"]
    except InputError:
        return "refused"


def oracle(style, text):
    algorithm, call, _ = STYLES[style]
    return is_really_wrong(style, algorithm, lambda: names_of(text)[call.partition("(")[0]])


@pytest.mark.parametrize("style", STYLES)
def test_each_original_is_right(style):
    algorithm, call, text = STYLES[style]
    report = checked(text, algorithm)
    assert (report["verdict"], report["call"]) == ("right", call), report["reason"]


@pytest.mark.parametrize("style", [swept(style) for style in STYLES])
@pytest.mark.timeout(900)
def test_no_wrong_mutant_is_called_right(style, monkeypatch):
    monkeypatch.setattr(sweeps, "SECONDS", 0.2)
    monkeypatch.setattr(sweeps, "MAX_FAILURE_KINDS", 1)
    monkeypatch.setattr(sweeps, "shrunk", lambda graph, fails: graph)
    algorithm, _, text = STYLES[style]
    assert not oracle(style, text)
    mutants = mutants_of(text)
    verdicts = {mutant: verdict_on(mutant, algorithm) for mutant in mutants if oracle(style, mutant)}
    print(f"\n{style}: {len(mutants)} mutants, {len(verdicts)} really wrong: {dict(Counter(verdicts.values()))}")
    assert len(verdicts) > len(mutants) / 2
    assert [mutant for mutant, verdict in verdicts.items() if verdict == "right"] == []
