"""A study of format 1 goes on as it began, even from a protocol that a new study would refuse."""

import json
import shutil
from pathlib import Path

import pytest

from sonic_tetris import cli

STORED = Path(__file__).parents[1] / "stored" / "format-1" / "study"


def study(*arguments):
    return cli.main(["study", *map(str, arguments)])


@pytest.fixture
def begun(tmp_path):
    """The stored study with no participants yet, and with its slips read as 1.0.0 read them."""
    shutil.copy(STORED / "slow.yaml", tmp_path)
    text = (STORED / "protocol.yaml").read_text(encoding="utf-8")
    for right, slip in (
        ("May we store your games?", "Approved as study #42 by the board."),
        ("[18-40, 41-99]", "[under $1,000, more]"),
        ("seeds: [11]", "seeds: [1,000]"),
    ):
        text = text.replace(right, slip)
    (tmp_path / "protocol.yaml").write_text(text, encoding="utf-8")
    design = json.loads((STORED / "data/sourcedata/design.json").read_bytes())
    design["simulated"] = True
    design["blocks"][1]["games"] = [{"seed": seed, "position": None} for seed in (1, 0)]
    design["questionnaires"][0]["items"][0]["answers"] = ["under $1", "000", "more"]
    (tmp_path / "data/sourcedata").mkdir(parents=True)
    (tmp_path / "data/sourcedata/design.json").write_text(json.dumps(design), encoding="utf-8")
    return tmp_path


@pytest.mark.slow
def test_it_keeps_its_seeds_and_choices_and_shows_the_whole_consent(begun):
    data = begun / "data"
    assert (
        study("run", begun / "protocol.yaml", "--participant", 1, "--out", data, "--simulate") == 0
    )
    table = (data / "sub-1/beh/sub-1_task-games_beh.tsv").read_text(encoding="utf-8")
    header, *rows = (line.split("\t") for line in table.splitlines())
    block, seed = header.index("block"), header.index("seed")
    assert [row[seed] for row in rows if row[block] == "test"] == ["1", "0", "1", "0"]
    (consent,) = data.glob("sourcedata/consent-*.txt")
    assert consent.read_text(encoding="utf-8").endswith("Approved as study #42 by the board.\n")
    assert study("report", data) == 0


def test_a_new_study_refuses_the_same_protocol(begun, capsys):
    new = begun / "new"
    assert (
        study("run", begun / "protocol.yaml", "--participant", 1, "--out", new, "--simulate") == 2
    )
    assert 'protocol.yaml, line 49: "under $1,000"' in capsys.readouterr().err
    assert not new.exists()
