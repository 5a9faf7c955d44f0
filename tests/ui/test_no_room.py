"""With a disk that really refuses, the player is told, plays on, and loses nothing older."""

import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from sonic_tetris.storage.database import load_records
from tests.ui.steps import begin

resource = pytest.importorskip("resource")
_NOBODY = 65534


@contextmanager
def full(home):
    """No file can grow."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(home):
    """Root ignores permissions, so it stops being root for a while."""
    me, paths = os.geteuid(), [home, *home.rglob("*")]
    for path in paths:
        path.chmod(0o555)
    os.seteuid(me or _NOBODY)
    try:
        yield
    finally:
        os.seteuid(me)
        for path in paths:
            path.chmod(0o755)


def contents(home):
    files = (path for path in home.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path: path.read_bytes() for path in files}


def play_and_end(player):
    run = begin(player, "Play Marathon")
    for key in ("minus", "space", "space"):
        player.wait(3000)
        player.press(key)
    player.press("escape")
    player.choose("End this game")
    player.press("escape")
    return run.game.tally.pieces


@pytest.mark.parametrize("refusing", [full, read_only])
def test_it_is_said_and_the_game_goes_on(launch, monkeypatch, capsys, refusing):
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        shutil.copytree(
            Path(__file__).parents[1] / "stored/format-1/home", home, dirs_exist_ok=True
        )
        (home / "players.json").unlink()
        shutil.rmtree(home / "players")
        monkeypatch.setenv("SONIC_TETRIS_HOME", folder)
        player = launch()
        play_and_end(player)  # Whatever is loaded late is loaded now.
        before, games = contents(home), load_records()[0].games
        player.speech.said.clear()
        with refusing(home):
            pieces = play_and_end(player)
        said = " ".join(player.speech.said)
        assert pieces == 2
        for what in ("This game", "The replay", "The record"):
            assert f"{what} could not be saved: " in said
        assert (contents(home), load_records()[0].games) == (before, games)
