"""SIGKILL before each step of each kind of write. The next start loses and doubles nothing."""

import itertools
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from sonic_tetris.profile.saved import Choice, load_choice, save_choice
from sonic_tetris.storage import replay, unfinished
from sonic_tetris.storage.claims import Claim
from sonic_tetris.storage.database import load_records
from sonic_tetris.storage.ended_games import remove_leftovers, retraced, save_ended_games
from sonic_tetris.storage.players import load_players
from sonic_tetris.storage.progress import load_progress

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="It needs fork and SIGKILL.")


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.setenv("SONIC_TETRIS_HOME", str(tmp_path / "start"))
    return shutil.copytree(ROOT / "tests/stored/format-1/home", tmp_path / "start")


@pytest.fixture
def after_each_kill(start, tmp_path, monkeypatch):
    """Yields each home once the game has started again in it. The last write was not killed."""
    monkeypatch.setattr("sonic_tetris.files.write.STALE_S", -60)

    def homes(write):
        command = [sys.executable, "-m", "tests.storage.killing", write, tmp_path]
        subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
        found = [*itertools.takewhile(Path.exists, (tmp_path / str(n) for n in itertools.count(1)))]
        assert len(found) > 5
        for home in found:
            monkeypatch.setenv("SONIC_TETRIS_HOME", str(home))
            assert save_ended_games("") == []
            yield home
            assert list(home.rglob(".*")) + list(home.rglob("*.ended")) == []
            for lock in home.glob("unfinished/*.lock"):
                assert lock.with_suffix(".jsonl").exists()

    return homes


def in_turn(states):
    return [state for state, _ in itertools.groupby(states)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("write", "load"),
    [("settings", load_choice), ("players", load_players), ("progress", load_progress)],
)
def test_a_small_file_is_the_old_one_and_then_the_new(after_each_kill, write, load):
    before = load()
    old, (_, trouble) = in_turn(load() for _ in after_each_kill(write))
    assert (old, trouble) == (before, None)


@pytest.mark.slow
def test_settings_that_were_edited_hold_until_the_new_ones_do(after_each_kill, start):
    (start / "settings.yaml").write_text("extends: speech\n")
    bases = []
    for home in after_each_kill("settings"):
        bases.append(load_choice()[0].base)
        save_choice(Choice("visual"))
        assert [path.read_text() for path in home.glob("*.kept")] == ["extends: speech\n"]
        assert len(list(home.glob("settings*"))) == 2
    assert in_turn(bases) == ["speech", "visual"]


@pytest.mark.slow
def test_damaged_records_come_back_whole(after_each_kill, start):
    before = load_records()[0].games
    (start / "records.sqlite").write_text("oops" * 100)
    for home in after_each_kill("records"):
        assert load_records()[0].games == before
        assert [path.read_text() for path in home.glob("*.damaged*")] == ["oops" * 100]


@pytest.mark.slow
@pytest.mark.parametrize("write", ["end", "leave", "resume"])
def test_a_game_only_moves_on_and_is_in_one_place(after_each_kill, start, write):
    if write != "resume":
        shutil.rmtree(start / "unfinished")
    earlier = {game.id: game for game in load_records()[0].games.values() if game.reason}
    states = []
    for _ in after_each_kill(write):
        records, trouble = load_records()
        assert (trouble, records.games | earlier) == (None, records.games)
        held = {each.id for each in replay.kept()} | {path.stem for path in unfinished.waiting()}
        assert records.games.keys() <= held
        waiting = [retraced(unfinished.load_unfinished(p)[0]) for p in unfinished.waiting()]
        over = [game for game in records.games.values() if game.reason and game.id not in earlier]
        states.append(([run.game.tally.pieces for run in waiting], [g.pieces for g in over]))
    begun = [([], []), ([0], []), ([1], [])]
    expected = {"end": [*begun, ([], [1])], "leave": begun, "resume": [([9], []), ([], [9])]}
    assert in_turn(states) == expected[write]


@pytest.mark.slow
def test_an_output_is_the_old_file_or_the_whole_new_one(after_each_kill, start):
    paths = ("game.wav", "game.json")
    for name in paths:
        (start / name).write_text("old")
    seen = [[(home / name).read_bytes() for name in paths] for home in after_each_kill("outputs")]
    for contents in zip(*seen, strict=True):
        old, new = in_turn(contents)
        assert (old, len(new) > 1000) == (b"old", True)


def test_what_another_copy_is_writing_is_not_a_leftover(home, monkeypatch):
    claim = Claim(home / "unfinished" / "game.jsonl")
    (draft := home / ".progress.json.1.part").touch()
    remove_leftovers("")
    assert draft.exists()
    monkeypatch.setattr("sonic_tetris.files.write.STALE_S", -60)
    remove_leftovers("")
    assert (draft.exists(), (home / "unfinished" / "game.lock").exists()) == (False, True)
    claim.close()
