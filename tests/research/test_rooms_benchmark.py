"""The load generator reads the protocol by hand, so a change to it could go unnoticed."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow


@pytest.mark.skipif(sys.platform != "linux", reason="The benchmark needs Linux.")
def test_it_sees_steps_relayed():
    options = ["research.benchmarks.rooms", "--rooms", "1", "--seconds", "11", "--match", "2"]
    done = subprocess.run(
        [sys.executable, "-m", *options],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert re.search(r"(?m)^[1-9]\d* relays", done.stdout), done.stderr
