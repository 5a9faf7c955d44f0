"""The same keys at the same times show no effect of presentation on anything that is compared."""

import random

import pytest

from sonic_tetris.report.command import write_report
from sonic_tetris.session.session import Receivers
from sonic_tetris.study.course import Trial
from tests.report.sitting_in import sitting_of
from tests.report.studies import page, tidy

pytestmark = pytest.mark.usefixtures("no_plots")

PROTOCOL = """
conditions:
  eyes: {{profile: {profile}, presentation: visual, overrides: {eyes}}}
  ears: {{profile: {profile}, presentation: {presentation}}}
blocks:
  test: {{seeds: [7], limit: {limit}}}
"""
KEYS = ("left", "right", "cw", "say_fit", "say_terrain")


def play(recording, chance):
    """Each piece gets its keys by the time since it appeared, whatever is heard."""
    run = recording.run
    run.advance(0)
    while not run.result:
        if not run.game.piece:
            run.advance(max(run.deadline or 0, run.t + 1))
            continue
        for control in (*chance.choices(KEYS, k=4), "hard"):
            run.advance(run.t + chance.randrange(300, 700))
            for motion in ("down", "up"):
                if not run.result:
                    recording.key(run.t, control, control, motion == "down")
                    run.key(run.t, motion, control)


def comparisons(root, profile="study-sonic", presentation="sonic", limit="{pieces: 4}", eyes="{}"):
    text = PROTOCOL.format(profile=profile, presentation=presentation, limit=limit, eyes=eyes)
    for who in "123":
        with sitting_of(root, who, text, True) as sitting:
            for trial in (task for task in sitting.tasks() if isinstance(task, Trial)):
                play(recording := sitting.begin(trial, Receivers(), None), random.Random(who))
                sitting.end(recording)
    write_report(root)
    rows = tidy(root, "comparisons")
    assert all(row["n"] == "3" for row in rows)
    return {row["measure"]: (row["difference"], row["sd"]) for row in rows if row["difference"]}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changes", "not_compared"),
    [
        ({}, {"questions"}),
        ({"presentation": "both"}, {"questions"}),
        ({"profile": "sonic"}, {"questions", "score", "length"}),
        ({"eyes": "{timings: {spawn_delay: 200}}"}, {"questions", "score", "length"}),
    ],
    ids=["exact timeouts", "with sight too", "waits", "a spawn delay"],
)
def test_no_compared_measure_differs(tmp_path, changes, not_compared):
    root = tmp_path / "data"
    found = comparisons(root, **changes)
    assert {name: each for name, each in found.items() if each != ("0", "0")} == {}
    assert {row["measure"] for row in tidy(root, "comparisons")} - set(found) == not_compared
    assert {"time_to_drop", "first_key_latency", "gaps"} <= set(found)
    assert float(tidy(root, "means", condition="ears", measure="listening_time")[0]["value"]) > 0


@pytest.mark.slow
def test_what_grows_with_the_pieces_is_not_compared_where_waits_use_up_the_time(tmp_path):
    found = comparisons(tmp_path / "data", profile="sonic", limit="{time: 20 s}")
    pieces = {
        row["condition"]: row["value"] for row in tidy(tmp_path / "data", "means", measure="pieces")
    }
    assert float(pieces["ears"]) < float(pieces["eyes"])
    assert not {"lines", "pieces", "holes", "max_height", "jaggedness"} & set(found)
    assert "time_to_drop" in found


@pytest.mark.slow
def test_the_page_leads_with_lines_and_has_no_thinking_time(study):
    write_report(study)
    shown = page(study)
    measures = [row[0] for row in shown.rows("Outcomes, block puzzle")]
    assert (measures[0], measures[-1]) == ("Lines", "Score (points)")
    assert "thinking" not in shown.text.lower().replace("how much thinking", "")
