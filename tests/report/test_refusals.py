import json
import subprocess
import sys

import pytest

from sonic_tetris.cli import main
from sonic_tetris.files.errors import InputError
from sonic_tetris.report.command import write_report
from tests.report.studies import edit, keep_rows, out, raw, table, tidy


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
    ("task", "column", "cell", "said"),
    [
        ("games", "lines", "many", "lines cannot be"),
        ("games", "lines", "n/a", "lines cannot be"),
        ("games", "length", "nan", "length cannot be"),
        ("games", "score", "-1", "score cannot be"),
        ("games", "condition", "other", "condition cannot be"),
        ("games", "status", "done", "status cannot be"),
        ("games", "run", "7", "out of order"),
        ("games", "trial", "2", "out of order"),
        ("games", "simulated", "false", "whether it is simulated"),
        ("games", "digest", "a\tb", "does not have the table's columns"),
        ("play_run-002", "time_to_drop", "1,5", "time_to_drop cannot be"),
        ("answers", "value", "101", "value cannot be"),
        ("answers", "item", "mental", "a second one"),
    ],
)
def test_an_edited_cell_is_placed_at_its_line(study, task, column, cell, said):
    path = table(study, 1, task)
    second = raw(path)[1]
    edit(path, lambda row: {column: cell} if row == second else None)
    path.write_bytes(path.read_bytes().replace(b"\n", b"\n\n", 1))
    error = refusal(study)
    assert (error.source, error.line) == (path, 4)
    assert said in error.problem
    assert not out(study).exists()


def test_a_missing_column_and_missing_pieces(study):
    path = table(study, 2, "games")
    path.write_bytes(path.read_bytes().replace(b"\tscore\t", b"\tpoints\t"))
    assert "line 1: The column score is missing" in str(refusal(study))
    keep_rows(table(study, 1, "play_run-002"), 2)
    assert "had 3 pieces, but 2 are here" in refusal(study).problem


def test_a_table_that_a_spreadsheet_saved_is_read_and_its_formulas_are_disarmed(study):
    path = table(study, 1, "games")
    edit(path, lambda row: {"simulated": "TRUE", "mode": "=1+1"})
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    write_report(study)
    assert {row["mode"] for row in tidy(study, "games", participant_id="sub-1")} == {"'=1+1"}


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


def test_nothing_else_loads_the_extra():
    code = (
        "import sys, sonic_tetris.cli, sonic_tetris.report.command;"
        "sonic_tetris.cli.main(['study', 'check', 'demo']);"
        "print([name for name in ('scipy', 'matplotlib') if name in sys.modules])"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1] == "[]"


@pytest.mark.parametrize("game", [None, {"run": 2}, {"run": 1, "mode": "a\tb"}])
def test_an_edited_start_of_a_game_that_was_cut_off(study, game):
    keep_rows(table(study, 1, "games"), 0)
    path = study / "sourcedata" / "sub-1" / "run-001_start.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"game": game}))
    assert refusal(study).source == path
