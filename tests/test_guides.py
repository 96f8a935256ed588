"""The guides' pictures and labels are those of the real page."""

import re
import subprocess
import sys

import pytest

from tests.helpers import ROOT
from tests.screenshots import DOCS, PICTURES, bold_labels, text_of
from tests.test_messages import page_strings

ALL_PICTURES = sorted(name for names in PICTURES.values() for name in names)
LARGEST_PICTURE_BYTES = 100_000
PUNCTUATION = ".。…"


@pytest.mark.parametrize("guide", PICTURES)
def test_a_guide_shows_the_pictures_that_the_script_takes_and_describes_them(guide):
    assert re.findall(r"!\[[^\]]{15,}\]\(images/(.+?)\)", text_of(guide)) == PICTURES[guide]


def test_the_folder_holds_only_those_pictures():
    assert sorted(path.name for path in (DOCS / "images").glob("*.png")) == ALL_PICTURES


def test_the_pictures_are_small():
    assert [name for name in ALL_PICTURES if (DOCS / "images" / name).stat().st_size > LARGEST_PICTURE_BYTES] == []


@pytest.mark.parametrize("guide", PICTURES)
def test_every_bold_label_is_in_the_interface(guide):
    strings = page_strings("zh" if guide.endswith(".zh.md") else "en").values()
    known = {text.rstrip(PUNCTUATION) for text in strings} | {"⋯"}
    labels = {label.rstrip(PUNCTUATION) for label in bold_labels(guide)}
    assert labels - known == set()


@pytest.mark.sweep
@pytest.mark.timeout(600)
def test_the_guides_steps_work_on_the_real_page(tmp_path):
    subprocess.run([sys.executable, "-m", "tests.screenshots", tmp_path], cwd=ROOT, check=True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ALL_PICTURES
