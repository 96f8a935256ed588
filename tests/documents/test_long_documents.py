"""A document's work grows with its length, and no faster."""

from unittest.mock import patch

import pytest
from markdown_it.rules_block import StateBlock

from halfway.documents.reading import MAX_CHARACTERS, read_document
from halfway.messages import InputError
from halfway.operations import perform

ADDRESS = "http://localhost/?start=13524678."


@pytest.mark.parametrize("piece", ["?", "http://a?"])
def test_the_longest_word_that_looks_like_an_address_is_read(piece):
    """A pattern that tried each "?" against each ending would need up to 10^11 steps here."""
    word = "http://" + piece * ((MAX_CHARACTERS - 100) // len(piece))
    [scene] = read_document(f"## One\n\n{word} {ADDRESS}").scenes
    assert scene.link == {"start": "13524678."}
    [scene] = read_document(f"## One\n\n{word} end\n\n{ADDRESS}").scenes
    assert scene.link == {"start": "13524678."}


@pytest.mark.parametrize("target", ["/" + "x" * 1000, f"/ '{'x' * 1000}'"], ids=["address", "title"])
def test_a_reference_cannot_multiply_a_lesson_beyond_the_limit(target):
    with pytest.raises(InputError, match="links have over 500,000 characters"):
        read_document(f"## One\n\n{ADDRESS}\n\n{'[a] ' * 1000}\n\n[a]: {target}")


def test_a_reference_may_be_used_more_than_once():
    [scene] = perform("page/document/read", {"text": f"## One\n\n{ADDRESS}\n\n[a] and [a]\n\n[a]: /notes"})["scenes"]
    assert scene["html"].count('href="/notes"') == 2


def test_quotes_with_no_blank_line_between_them_are_read_in_linear_work():
    def lines_examined(quotes):
        with patch.object(StateBlock, "is_code_block", autospec=True, side_effect=StateBlock.is_code_block) as examine:
            read_document(f"## One\n\n{ADDRESS}\n\n" + "> # Answer\nWords\n" * quotes)
        return examine.call_count

    assert lines_examined(80) <= 4 * lines_examined(20)
