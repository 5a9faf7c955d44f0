"""The application needs nothing of the desktop."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow


def test_it_all_works_with_pygame_pyo_speech_and_sockets_unimportable(tmp_path):
    command = [sys.executable, "-m", "tests.app.bare_journey", tmp_path]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.split() == ["setup", "lesson", "game", "settings", "match", "study"]
