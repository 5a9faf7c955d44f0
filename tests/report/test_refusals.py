import json
import subprocess
import sys

import pytest

from sonic_tetris.cli import main
from sonic_tetris.files.errors import InputError
from sonic_tetris.report.command import write_report
from tests.report.studies import edit, out, table, tidy


def refusal(root):
    with pytest.raises(InputError) as caught:
        write_report(root)
    return caught.value


def test_a_folder_that_is_no_study(tmp_path, capsys):
    assert main(["study", "report", str(tmp_path / "nowhere")]) == 2
    assert "There is no study's data in this folder" in capsys.readouterr().err
    assert not (tmp_path / "nowhere").exists()


@pytest.mark.parametrize(
    "change",
    [{"format": 3}, {"conditions": []}, {"blocks": [7]}, {"after": ["lost"]}, {"title": None}],
)
def test_a_newer_or_edited_design(study, change):
    path = study / "sourcedata" / "design.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    error = refusal(study)
    assert error.source == path
    assert ("not a design" in error.problem) == ("format" not in change)


@pytest.mark.parametrize(
    ("part", "change"),
    [
        ("conditions", {"presentation": "smell"}),
        ("conditions", {"mutators": "20g"}),
        ("blocks", {"kind": "adaptive", "staircase": None}),
        ("blocks", {"only": ["nobody"]}),
        ("blocks", {"games": []}),
        ("blocks", {"break_ms": "long"}),
        ("questionnaires", {"items": [{"name": "a", "ask": "", "is_scale": True}]}),
    ],
)
def test_an_edited_part_of_a_design(study, part, change):
    path = study / "sourcedata" / "design.json"
    design = json.loads(path.read_bytes())
    design[part][0] |= change
    path.write_text(json.dumps(design))
    assert "not a design" in refusal(study).problem


def test_a_table_that_a_spreadsheet_saved_is_read_and_its_formulas_are_disarmed(study):
    path = table(study, 1, "games")
    edit(path, lambda row: {"simulated": "TRUE", "reason": "=1+1", "lock": "500.0"})
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    write_report(study)
    assert {row["reason"] for row in tidy(study, "games", participant_id="sub-1")} == {"'=1+1"}


def test_a_failed_write_leaves_the_last_report_whole(study):
    (out(study) / "report.html").mkdir(parents=True)
    (out(study) / "games.csv").write_text("earlier")
    assert "The report cannot be written" in refusal(study).problem
    assert sorted(path.name for path in out(study).iterdir()) == ["games.csv", "report.html"]
    assert (out(study) / "games.csv").read_text() == "earlier"


@pytest.mark.parametrize("module", ["scipy.optimize", "matplotlib.figure"])
def test_without_the_extra_it_says_how_to_install_it(study, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    assert 'pip install ".[research]"' in refusal(study).problem


@pytest.mark.slow
def test_nothing_else_loads_the_extra():
    code = (
        "import sys, sonic_tetris.cli, sonic_tetris.report.command;"
        "sonic_tetris.cli.main(['study', 'check', 'demo']);"
        "print([name for name in ('scipy', 'matplotlib') if name in sys.modules])"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1] == "[]"
