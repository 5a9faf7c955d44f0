"""Nobody is pooled who comes from another study, or who took their consent back."""

import json
import shutil
from pathlib import Path

import pytest

from sonic_tetris.files.errors import InputError
from sonic_tetris.report.command import write_report
from tests.report.sitting_in import SMALL, sitting_of, take
from tests.report.studies import out, page, table, tidy

pytestmark = pytest.mark.usefixtures("no_plots")

FORMAT_1 = Path(__file__).parents[1] / "stored" / "format-1" / "study" / "data"
LONGER = SMALL.replace("pieces: 2", "pieces: 3")
REWORDED = SMALL.replace("May we?", "May we share it?")
BOTH = ("sub-4", "sourcedata/sub-4")


@pytest.fixture
def ours(tmp_path):
    return take(tmp_path / "ours", "1")


def copy_in(theirs, ours, folders=BOTH):
    for folder in folders:
        shutil.copytree(theirs / folder, ours / folder, dirs_exist_ok=True)


def why_left_out(root, who):
    """Checks too that nothing of theirs is in the files."""
    (said,) = (line for line in write_report(root) if who in line)
    assert said.startswith(f"{who} is left out")
    assert page(root).text.count(who) == said.count(who)
    assert said in page(root).text
    assert not [path for path in out(root).glob("*.csv") if who in path.read_text("utf-8")]
    assert tidy(root, "games", participant_id="sub-1")
    return said


def used(root):
    write_report(root)
    return {row["participant_id"] for row in tidy(root, "means")}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "simulated", "folders", "reason"),
    [
        (LONGER, False, BOTH, "differs at: blocks test limit pieces"),
        (SMALL.replace("visual}", "visual, overrides: {previews: 2}}"), False, BOTH, "previews"),
        (SMALL.replace("ears:", "sound:"), False, BOTH, "another design"),
        (SMALL, True, BOTH, "holds simulated data"),
        (LONGER, False, BOTH[:1], "sourcedata/sub-4 has no sitting"),
    ],
    ids=["a block", "a setting", "a condition", "simulated", "no sourcedata"],
)
def test_a_folder_from_another_study(ours, tmp_path, text, simulated, folders, reason):
    copy_in(take(tmp_path / "theirs", "4", text, simulated), ours, folders)
    with pytest.raises(InputError, match=reason):
        take(ours, "4")
    take(ours, "5")
    assert reason in why_left_out(ours, "sub-4")
    assert used(ours) == {"sub-1", "sub-5"}


@pytest.mark.slow
def test_a_folder_that_was_copied_over_one_of_this_study(ours, tmp_path):
    copy_in(take(tmp_path / "theirs", "4", LONGER), take(ours, "4"), BOTH[:1])
    assert "not the ones that sourcedata/sub-4" in why_left_out(ours, "sub-4")


def test_the_same_design_from_another_computer_is_pooled(ours, tmp_path):
    copy_in(take(tmp_path / "theirs", "4", REWORDED), ours)
    assert used(ours) == {"sub-1", "sub-4"}


def _own_volume(sitting):
    sitting["access_settings"] = {"sound.volume": 30}
    for condition in sitting["conditions"]:
        condition["profile"]["settings"]["sound"]["volume"] = 30


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (
            lambda sitting: sitting["conditions"][0]["profile"]["settings"].update(previews=1),
            "previews",
        ),
        (lambda sitting: sitting.update(protocol="protocol-0.yaml"), "copy protocol-0.yaml into"),
        (lambda sitting: sitting.update(conditions=7), "cannot be compared"),
        (_own_volume, None),
    ],
)
def test_a_sitting_of_format_1(tmp_path, change, reason):
    root = shutil.copytree(FORMAT_1, tmp_path / "data")
    path = root / "sourcedata" / "sub-P02" / "sitting-1.json"
    change(sitting := json.loads(path.read_bytes()))
    path.write_text(json.dumps(sitting))
    if reason:
        assert reason in why_left_out(root, "sub-P02")
    else:
        assert used(root) == {"sub-1", "sub-P02"}


@pytest.mark.parametrize(
    "change",
    [{"limit": {"time_ms": None, "pieces": 2}}, {"games": [{"seed": 6, "position": None}]}],
)
def test_games_of_format_1_show_that_their_blocks_were_others(tmp_path, change):
    root = shutil.copytree(FORMAT_1, tmp_path / "data")
    design = json.loads((path := root / "sourcedata" / "design.json").read_bytes())
    design["blocks"][0] |= change
    path.write_text(json.dumps(design))
    assert "sub-P02 is left out of every result and file. Its game 1 is" in " ".join(
        write_report(root)
    )
    assert tidy(root, "games") == []


@pytest.mark.parametrize(("old", "new"), [("Fill rows.", "Fill the rows."), ("down: 1", "down: 2")])
def test_a_protocol_of_format_1_that_was_copied_in_with_its_participant(tmp_path, old, new):
    root = shutil.copytree(FORMAT_1, tmp_path / "data")
    (ours,) = root.glob("sourcedata/protocol-*.yaml")
    text = ours.read_text("utf-8")
    assert old in text
    assert "slow.yaml" in text  # A profile of its own, which is not beside the copy.
    ours.with_name("protocol-0.yaml").write_text(text.replace(old, new), "utf-8")
    path = root / "sourcedata" / "sub-P02" / "sitting-1.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"protocol": "protocol-0.yaml"}))
    if old == "down: 1":
        assert "blocks stairs staircase down" in why_left_out(root, "sub-P02")
    else:
        assert used(root) == {"sub-1", "sub-P02"}


@pytest.fixture
def refused(ours):
    with sitting_of(take(ours, "4"), "4", REWORDED) as sitting:
        sitting.refuse_consent()
    return ours


@pytest.mark.slow
def test_a_refusal_takes_earlier_data_out_of_the_report_until_they_agree(refused):
    assert "refused a reworded consent" in why_left_out(refused, "sub-4")
    with sitting_of(refused, "4", REWORDED) as sitting:
        sitting.consent()
    assert used(refused) == {"sub-1", "sub-4"}


@pytest.mark.slow
def test_damage_to_a_refusal_does_not_bring_them_back(refused):
    path = table(refused, 4, "answers")
    path.write_bytes(path.read_bytes().replace(b"refused", bytes(7)))
    assert "may have been a refusal" in why_left_out(refused, "sub-4")


def test_format_1_stored_no_refusals_so_those_who_may_have_are_named(tmp_path):
    root = shutil.copytree(FORMAT_1, tmp_path / "data")
    assert "stored no refusals" not in " ".join(write_report(root))
    (root / "sourcedata" / "consent-0123456789ab.txt").write_text("May we share it?")
    assert "every wording of the consent: sub-P02." in " ".join(write_report(root))
