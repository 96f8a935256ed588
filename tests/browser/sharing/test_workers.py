"""What becomes of a job when the engine's workers crash, in each order that a real tab meets only by chance."""

from pathlib import Path

import pytest

DRIVE = Path(__file__).with_name("workers.js").read_text().split("\n", 1)[1].strip().rstrip(";")


@pytest.mark.parametrize(
    ("events", "outcome"),
    [
        ("ask fail-to-start", ["failed", "unstarted"]),
        ("start ask crash start finish", ["ready", "done"]),
        ("start ask crash-all start finish", ["ready", "done"]),
        ("start ask start crash-all start finish", ["ready", "done"]),
        ("start ask crash fail-to-start fail-to-start start finish", ["ready", "done"]),
        ("start ask crash fail-to-start fail-to-start fail-to-start", ["failed", "unstarted"]),
        ("start ask crash start crash start ask finish", ["ready", "crashed", "done"]),
    ],
)
def test_a_job_outlives_one_crash_and_is_told_of_more(app, events, outcome):
    app.open_without_page()
    assert app.page.evaluate(DRIVE, events.split()) == outcome
