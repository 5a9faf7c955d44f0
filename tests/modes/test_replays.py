"""Every mode gives the same game for the same seed, replays it, and resumes it."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sonic_tetris import InputError
from sonic_tetris.modes import rival
from sonic_tetris.modes.table import MODES, MUTATORS
from sonic_tetris.profile.load import load_profile
from sonic_tetris.session import simulation
from sonic_tetris.session.choosing import choose
from sonic_tetris.session.key_script import parse_key_script
from sonic_tetris.session.run import Run
from sonic_tetris.session.session import Receivers
from sonic_tetris.storage.replay import load_replay
from tests.games import key_scripts

pytestmark = pytest.mark.slow


def setup_of(mode, seed=3, mutators=()):
    chosen = {"ladder": {"rung": 7}, "daily": {"date": f"2027-01-0{seed}"}}.get(mode, {})
    return choose(mode, seed, mutators=mutators, **chosen)


def played(setup, profile, inputs=None, until=40_000):
    log = []
    return simulation.play(setup, load_profile(profile), inputs, until, log.append), log


def stored(run, folder):
    (folder / "replay.json").write_text(run.replay().as_text())
    return load_replay(folder / "replay.json")


def replayed(replay, profile=None, speed=1):
    log = []
    return simulation.play_back(replay, profile or replay.profile, speed, log.append, None), log


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("profile", ["visual", "sonic"])
def test_a_seed_gives_one_game_and_its_replay_the_same_log(mode, profile, tmp_path):
    run, log = played(setup_of(mode), profile)
    assert log == played(setup_of(mode), profile)[1]
    assert log[-1]["digest"] != played(setup_of(mode, 4), profile)[1][-1]["digest"]
    playback, again = replayed(stored(run, tmp_path))
    assert playback.matches
    assert again == log


@pytest.mark.parametrize("mode", ["ultra", "survival", "ladder"])
def test_another_profile_and_speed_leave_the_modes_clocks_alone(mode, tmp_path):
    run, _ = played(setup_of(mode), "visual")
    playback, _ = replayed(stored(run, tmp_path), load_profile("speech"), speed=4)
    assert playback.matches
    assert playback.standing == run.standing


def test_a_replay_does_not_ask_the_bot(tmp_path, monkeypatch):
    run, log = played(setup_of("ladder"), "visual")
    monkeypatch.delattr(rival, "turn")
    assert replayed(stored(run, tmp_path))[1] == log


@pytest.mark.parametrize("mode", MODES)
def test_a_game_resumed_after_any_step_stands_as_it_did(mode):
    journal, standings, profile = [], [], load_profile("sonic-parity")

    def note(step, events, snapshot):
        standings.append((run.standing, run.runner.due_at, run.game.digest()))

    run = Run(setup_of(mode), profile, Receivers(journal=journal.append, peers=[note]))
    for t in range(2000, 23_000, 3000):
        run.key(t, "tap", "hard")
    cuts = [n for n, step in enumerate(journal) if step.cause in ("hard", "garbage", "queued")]
    for cut in [*cuts, len(journal) - 1]:
        resumed = Run(setup_of(mode), profile, Receivers())
        resumed.retrace(journal[: cut + 1])
        assert (resumed.standing, resumed.runner.due_at, resumed.game.digest()) == standings[cut]


@settings(max_examples=60)
@given(
    st.sampled_from(list(MODES)),
    st.lists(st.sampled_from(list(MUTATORS)), max_size=3),
    st.sampled_from(["sonic", "sonic-expert", "speech", "visual"]),
    key_scripts(),
)
def test_any_keys_replay(mode, mutators, profile, keys):
    mutators = [name for name in mutators if name != "20g" or profile == "visual"]
    run, log = played(setup_of(mode, 3, mutators), profile, parse_key_script(keys), 70_000)
    assert replayed(run.replay())[1] == log


@pytest.mark.parametrize(
    "damage",
    [
        *({"mutators": ["fog"]}, {"mutators": "20g"}, {"mutators": [[]]}, {"level": 99}),
        *({"rung": 9}, {"rung": []}, {"mode": "daily", "seed": 20271301}),
    ],
)
def test_a_damaged_setup_is_refused(damage, tmp_path):
    run, _ = played(setup_of("marathon"), "visual", until=100)
    (tmp_path / "replay.json").write_text(json.dumps(json.loads(run.replay().as_text()) | damage))
    with pytest.raises(InputError, match=[*damage][-1]):
        load_replay(tmp_path / "replay.json")
