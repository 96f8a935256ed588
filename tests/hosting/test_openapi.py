import subprocess
import sys
from pathlib import Path

import pytest

from tests.server import needs, serving


@pytest.mark.sweep
def test_schemathesis_finds_no_fault(tmp_path):
    needs(modules=["schemathesis"])
    with serving("--max-states", "5000") as (address, _):
        # No schema can say which texts are boards, so a 400 for a request that fits the schema is no fault.
        checks = ["--checks=all", "--exclude-checks=positive_data_acceptance", "--max-examples=40", "--seed=1"]
        program = Path(sys.executable).with_name("schemathesis")
        command = [program, "run", f"{address}/api/v1/openapi.json", "--url", address, *checks]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert "Tested: 8" in done.stdout
