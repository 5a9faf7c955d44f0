"""participants.tsv as editors and spreadsheets save it, and as damage leaves it."""

import pytest

from sonic_tetris.cli import main
from sonic_tetris.report.cautions import cautions
from sonic_tetris.report.reading import read_study
from sonic_tetris.study.tables import read_table

HEADER = "participant_id\torder\tsimulated\tage\thand"
FIRST, SECOND = "sub-1\teyes,ears\tTRUE\t41\tleft", "sub-2\tears,eyes\ttrue\t29"
SAVED = {
    "an empty last cell": f"{HEADER}\n{FIRST}\n{SECOND}\t",
    "no last tab": f"{HEADER}\n{FIRST}\n{SECOND}",
    "a short row in the middle": f"{HEADER}\n{SECOND}\n{FIRST}\n",
    "Windows": f"\ufeff{HEADER}\r\n{FIRST}\r\n{SECOND}",
    "an old Mac": f"{HEADER}\r{FIRST}\r{SECOND}\t",
    "spare rows and columns": f"{HEADER}\t\t\n{FIRST}\t\t\n\t\t\t\n{SECOND}\t\t\t\n\t\t",
    "quotes": '"participant_id"\t"order"\t"simulated"\t"age"\n'
    '"sub-1"\t"eyes,ears"\tTRUE\t41\n"sub-2"\t"ears,eyes"\tTRUE\t"29"',
    "a line break in a cell": f'{HEADER}\n{FIRST}\n{SECOND}\t"left,\nmostly"',
    "columns in between": "participant_id\tage\thand\torder\tsimulated\n"
    "sub-1\t41\t\teyes,ears\tTRUE\nsub-2\t29\t\tears,eyes\tTRUE",
}


@pytest.fixture
def run(protocol_file, tmp_path):
    def simulate(who):
        command = ["study", "run", str(protocol_file()), "--participant", who, "--simulate"]
        return main([*command, "--out", str(tmp_path / "data")])

    assert simulate("1-2") == 0
    return simulate


@pytest.mark.slow
@pytest.mark.parametrize(
    "saved",
    [
        *(text.encode() for text in SAVED.values()),
        f"{HEADER}\n{FIRST}\n{SECOND}\tlevá".encode("cp1250"),
    ],
    ids=[*SAVED, "a code page in a column of their own"],
)
def test_an_edited_table_loses_nobody(run, tmp_path, saved):
    (path := tmp_path / "data" / "participants.tsv").write_bytes(saved)
    assert run("3") == 0
    assert path.read_bytes().startswith(saved)
    ages = [(row["participant_id"], row["age"]) for row in read_table(path)]
    assert sorted(ages) == [("sub-1", "41"), ("sub-2", "29"), ("sub-3", "n/a")]
    study = read_study(tmp_path / "data")
    assert (len(study.participants), study.damage, study.absent, study.unlisted) == (3, [], [], [])


def test_a_row_with_a_nul_costs_itself_and_is_told(run, tmp_path, capsys):
    path = tmp_path / "data" / "participants.tsv"
    path.write_bytes(saved := path.read_bytes().replace(b"eyes,ears", b"eyes\0ears"))
    assert run("3") == 0
    assert "participants.tsv, line 2: Not read, as it is damaged" in capsys.readouterr().out
    assert path.read_bytes().startswith(saved)
    assert [row["participant_id"] for row in read_table(path)] == ["sub-2", "sub-3"]
    said = " ".join(cautions(study := read_study(tmp_path / "data")))
    assert "participants.tsv, line 2" in said
    assert "used all the same: sub-1." in said
    assert len(study.participants) == 3


def test_zeros_after_a_whole_row_cost_nothing(run, tmp_path):
    path = tmp_path / "data" / "participants.tsv"
    path.write_bytes(path.read_bytes().rstrip() + bytes(200))
    assert run("3") == 0
    assert len(read_table(path)) == 3
    assert b"\0" not in path.read_bytes()


def test_a_spreadsheets_unicode_text_is_read_and_never_added_to(run, tmp_path, capsys):
    path = tmp_path / "data" / "participants.tsv"
    path.write_bytes(saved := f"{HEADER}\r\n{FIRST}\r\n{SECOND}\t".encode("utf-16"))
    assert run("3") == 2
    assert "Save it as UTF-8" in capsys.readouterr().err
    study = read_study(tmp_path / "data")
    assert (study.damage, study.unlisted, path.read_bytes()) == ([], [], saved)


def test_commas_stop_a_run_with_the_cure_and_do_not_stop_a_report(run, tmp_path, capsys):
    path = tmp_path / "data" / "participants.tsv"
    path.write_bytes(path.read_bytes().replace(b"\t", b","))
    assert run("3") == 2
    assert "Save the table as tab-separated text" in capsys.readouterr().err
    assert len(read_study(tmp_path / "data").participants) == 2
