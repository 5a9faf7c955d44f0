"""A study as format 2 stored it. Every later version must pass: never make its files again.

The bot took it as 1 and 2, stored as people are, and 2 then refused a reworded consent.
"""

import shutil
from pathlib import Path

import pytest

from sonic_tetris.cli import main
from sonic_tetris.report import plots
from tests.report.sitting_in import take
from tests.report.studies import tidy

STORED = Path(__file__).parent / "format-2" / "study"


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setattr(plots, "svg", lambda drawing, simulated: b"")
    return shutil.copytree(STORED / "data", tmp_path / "data")


def reported(data, name, columns):
    return [" ".join(row[column] for column in columns.split()) for row in tidy(data, name)]


def test_the_report_reads_the_games_the_check_the_break_and_the_refusal(data, capsys):
    assert main(["study", "report", str(data)]) == 0
    said = capsys.readouterr().out
    assert "sub-2 is left out of every result and file. They refused" in said
    assert "Damage" not in said
    games = reported(data, "games", "participant_id condition seed score")
    assert games == ["sub-1 eyes 1 78", "sub-1 ears 100001 80"]
    assert reported(data, "checks", "volume ears reduced_motion") == ["30 left TRUE"]
    assert reported(data, "breaks", "condition required restarted") == ["eyes 20 FALSE"]


def test_someone_new_joins_it(data):
    take(data, "3", (STORED / "protocol.yaml").read_text("utf-8"))
    assert main(["study", "report", str(data)]) == 0
    assert reported(data, "games", "participant_id")[2:] == ["sub-3", "sub-3"]
