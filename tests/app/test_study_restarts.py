"""What a restart must not undo: a required break, and a refusal."""

import time

import pytest

from sonic_tetris.app.screens.study.trial_pages import STILL_MS
from sonic_tetris.study.dataset import Dataset
from sonic_tetris.study.tables import read_table

BLOCKS = {"first": {"limit": {"pieces": 1}, "break": "60 s"}, "then": {"limit": {"pieces": 1}}}


@pytest.fixture
def date(monkeypatch):
    """Sets the computer's date, in seconds from the test's start."""
    start = time.time_ns()

    def set_to(seconds):
        monkeypatch.setattr(time, "time_ns", lambda: start + seconds * 10**9)

    set_to(0)
    return set_to


def breaks(me):
    rows = read_table(Dataset(me.root).breaks(me.sitting.who))
    return [(r["block"], r["required"], int(float(r["length"])), r["restarted"]) for r in rows]


def at_the_break(study):
    me = study(blocks=BLOCKS).arrive().start_game()
    me.press("space")
    me.wait(STILL_MS)
    assert "at least 1 minute" in me.press("return")
    return me


def test_a_break_is_recorded_and_does_not_come_again(study):
    me = at_the_break(study)
    me.wait(62_000)
    me.press("return")
    assert breaks(me) == [("first", "60", 62, "FALSE")]
    assert "Start the game" in study(blocks=BLOCKS, root=me.root).arrive().heard


@pytest.mark.slow
@pytest.mark.parametrize(("away_s", "left_s"), [(0, 60), (45, 15), (-3600, 60)])
def test_a_restart_leaves_the_rest_of_a_break_to_take(study, date, away_s, left_s):
    root = at_the_break(study).root
    date(away_s)
    me = study(blocks=BLOCKS, root=root).arrive()
    me.wait(left_s * 1000 - 1000)
    assert me.press("return") == "1 second left."
    me.wait(1000)
    assert "Start the game" in me.press("return")
    assert breaks(me) == [("first", "60", 60, "TRUE")]


def test_a_night_away_is_break_enough(study, date):
    root = at_the_break(study).root
    date(40_000)
    me = study(blocks=BLOCKS, root=root).arrive()
    assert "The break is over" in me.heard
    me.press("return")
    assert breaks(me) == [("first", "60", 40_000, "TRUE")]


def test_stopping_just_before_a_break_does_not_skip_it(study):
    me = study(blocks=BLOCKS).arrive().start_game()
    me.press("space")
    assert "at least 1 minute" in study(blocks=BLOCKS, root=me.root).arrive().heard


def test_a_break_that_was_never_recorded_is_not_owed_once_the_next_block_has_begun(study):
    me = at_the_break(study)
    me.wait(60_000)
    me.press("return")
    me.start_game().app.close()
    Dataset(me.root).breaks(me.sitting.who).unlink()
    assert "Start the game" in study(blocks=BLOCKS, root=me.root).arrive().heard


def test_refusing_a_reworded_consent_is_stored_and_takes_back_the_first(study):
    first = study(consent="May we?").arrive()
    first.choose("I agree")
    me = study(consent="May we, and share it?", root=first.root)
    assert me.visit(lambda me: me.choose("I do not agree")) == 0
    assert "left out of the results" in me.heard
    assert [row["text"] for row in me.answers] == ["agreed", "refused"]
    refusal = me.source("sitting-2.json")
    assert (refusal["own_check"], refusal["access_settings"]) == (None, {})

    again = study(consent="May we?", root=first.root).arrive()
    assert (again.sitting.refused, "May we?" in again.heard) == (True, True)
    again.choose("I agree")
    assert not study(consent="May we?", root=first.root).sitting.refused


def test_stopping_at_a_reworded_consent_is_no_answer(study):
    first = study(consent="May we?").arrive()
    first.choose("I agree")
    me = study(consent="May we, and share it?", root=first.root)
    me.visit(lambda me: me.press("escape down return"))
    assert [row["text"] for row in me.answers] == ["agreed"]
    assert not list(me.root.rglob("sitting-2.json"))
