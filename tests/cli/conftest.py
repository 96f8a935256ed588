import pytest
from click.testing import CliRunner

from halfway.cli import main


@pytest.fixture
def halfway():
    return lambda *arguments, stdin=None: CliRunner().invoke(
        main, list(map(str, arguments)), stdin, catch_exceptions=False
    )
