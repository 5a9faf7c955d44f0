"""A platform with no links, locks or sleep can keep the game's files through a store of its own."""

import os
import subprocess
import sys
import time

import pytest

from sonic_tetris.files import store, write
from sonic_tetris.storage import replay, unfinished
from sonic_tetris.storage.daily import FirstGame, first_game, offer_first_game
from sonic_tetris.storage.database import load_records
from sonic_tetris.storage.game_ids import new_id
from sonic_tetris.storage.progress import load_progress, update_progress
from tests.bare_store import BareStore
from tests.storage.other_copy import begin, finish


@pytest.fixture
def tab(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "_installed", tab := BareStore(tmp_path / "tab"))
    monkeypatch.setitem(sys.modules, "filelock", None)
    for module, name in ((os, "link"), (os, "fsync"), (time, "sleep")):
        monkeypatch.delattr(module, name)
    return tab


def test_a_game_is_hidden_while_it_is_played_and_then_recorded(tab, home):
    begun = begin()
    assert (len(list(tab.root.glob("unfinished/*.jsonl"))), unfinished.waiting()) == (1, [])
    finish(*begun)
    assert [each.id for each in replay.kept()] == list(load_records()[0].games) != []
    assert tab.root / "replays" in tab.synced
    assert (tab.held, home.exists()) == (set(), False)


def test_small_files_are_kept(tab):
    update_progress(lambda progress: progress.lessons.append("moving"))
    first, second = (FirstGame(new_id(), "daily") for _ in range(2))
    for game in (first, second):
        offer_first_game("2026-12-25", game, "")
    assert (load_progress()[0].lessons, first_game("2026-12-25", "")) == (["moving"], first)


@pytest.mark.parametrize("has_links", [True, False])
def test_the_desktop_leaves_a_file_that_it_may_not_overwrite(home, monkeypatch, has_links):
    def refuse(*_):
        raise PermissionError

    if not has_links:
        monkeypatch.setattr(os, "link", refuse)
    for text in ("first", "second"):
        write.store(home / "key", text, overwrite=False)
    assert [path.read_text() for path in home.iterdir()] == ["first"]


def test_importing_the_package_loads_no_library_for_storage():
    script = "import sys, sonic_tetris.session.run; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"sqlite3", "cattrs", "filelock"} & set(loaded)
