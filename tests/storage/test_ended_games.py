"""Ended games are saved as the game starts, so no journal may ever stop it from starting."""

import json
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sonic_tetris.core.game import Action
from sonic_tetris.formats.journal import ProfileChange
from sonic_tetris.modes.table import MODES
from sonic_tetris.profile.load import load_profile
from sonic_tetris.session.choosing import choose
from sonic_tetris.storage import replay, unfinished
from sonic_tetris.storage.database import load_records, records_path
from sonic_tetris.storage.ended_games import save_ended_games
from sonic_tetris.storage.saved_game import Unfinished
from sonic_tetris.storage.unfinished import Journal
from sonic_tetris.timing.steps import CAUSES, Step

actions = st.lists(st.sampled_from(Action), max_size=6).map(tuple)
any_steps = st.lists(st.tuples(st.sampled_from(CAUSES), actions), max_size=12)


def ended(mode, steps, last="pause"):
    lines = [Step(100 * n, *step) for n, step in enumerate([*steps, (last, ())])]
    game = Unfinished(choose(mode, 0), load_profile("sonic"), lines)
    Journal(game, "").close()
    game.mark_ended()
    return game


@pytest.mark.slow
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(st.sampled_from(list(MODES)), any_steps)
def test_steps_that_make_no_sense_are_recorded_or_set_aside(mode, steps):
    game = ended(mode, steps)
    game.let_go()
    said = " ".join(save_ended_games(""))
    assert (game.id in load_records()[0].games) != ("was damaged" in said)


def test_steps_that_no_game_could_have_taken_are_not_met_twice():
    ended("zen", [("spawn", (Action.HARD, Action.SPAWN, Action.HARD)), ("undo", ())]).let_go()
    save_ended_games("")
    assert unfinished.ended() == []


def test_a_game_that_another_copy_is_recording_is_left_to_it():
    game = ended("zen", [("start", ())])
    assert (save_ended_games(""), load_records()[0].games, game.path.exists()) == ([], {}, True)


@pytest.mark.parametrize("damage", [("{", "?"), ('"id":"', '"id":"../')])
def test_a_damaged_journal_is_set_aside_and_the_next_is_recorded(damage):
    bad, good = ended("zen", []), ended("zen", [])
    bad.path.write_text(bad.path.read_text().replace(*damage))
    bad.let_go()
    good.let_go()
    (said,) = save_ended_games("")
    assert "was damaged" in said
    assert (list(load_records()[0].games), unfinished.ended()) == ([good.id], [])


def test_zeros_that_a_power_cut_left_at_the_end_lose_only_the_torn_line():
    game = ended("zen", [("start", ()), ("hard", (Action.HARD,))])
    game.path.write_bytes(game.path.read_bytes() + b'[900,"sp' + bytes(4000))
    found, said = unfinished.load_unfinished(game.path)
    assert (found.lines, found.damage, said) == (game.lines, "", None)


@pytest.mark.parametrize(("last", "torn"), [("unpause", b""), ("pause", b'[900,"unpau')])
def test_a_journal_that_lacks_its_end_gives_no_score_and_can_be_carried_on(last, torn):
    game = ended("marathon", [("start", ()), ("hard", (Action.HARD,)), ("pause", ())], last)
    game.let_go()
    game.path.write_bytes(game.path.read_bytes() + torn)
    (said,) = save_ended_games("")
    assert said.startswith("The end of a game could not be saved, so it has no result.")
    assert (load_records()[0].games, replay.kept(), len(unfinished.waiting())) == ({}, [], 1)


def test_a_change_to_a_profile_with_a_very_long_description_is_no_damage():
    wordy = replace(load_profile("sonic"), description="x" * 100_000)
    game = Unfinished(choose("zen", 0), load_profile("sonic"), [ProfileChange(0, wordy)])
    Journal(game, "").close()
    assert unfinished.load_unfinished(game.path)[0].lines == game.lines


def test_playing_on_keeps_what_a_later_version_added_to_a_saved_game():
    (first := ended("zen", [("unpause", ())])).let_go()
    path = first.path
    heading = json.loads(path.read_text().splitlines()[0])
    del heading["check"]
    heading["mood"] = heading["profile"]["settings"]["mood"] = "calm"
    later = [heading, [0, "start", "", None, 0, False, "", "more"]]
    path.write_text("".join(f"{json.dumps(line)}\n" for line in later) + "[99, ")
    game, _ = unfinished.load_unfinished(path)
    game.lines.append(Step(100, "pause"))
    Journal(game, "").close()
    heading, step, _ = map(json.loads, path.read_text().splitlines())
    del heading["check"], step[-1]
    assert [heading, step] == later
    assert unfinished.load_unfinished(path)[0].lines == game.lines


@pytest.mark.parametrize(
    "changed",
    [
        lambda text: text[:-9],
        lambda text: text[:-90] + "\0" * 90,
        lambda text: text.replace('"agreements": [', '"agreements" ?'),
        lambda text: json.dumps(json.loads(text), indent=2),
    ],
    ids=["it is cut short", "it ends in zeros", "its head is damaged", "it is laid out anew"],
)
def test_a_replay_gives_its_record_back_though(changed):
    ended("zen", [("unpause", ())] * 3).let_go()
    save_ended_games("")
    before, (kept,) = load_records()[0].games, replay.kept()
    kept.path.write_text(changed(kept.path.read_text()))
    records_path().unlink()
    assert (len(before), load_records()[0].games) == (1, before)
