"""Records of 1.0.0 say nothing of pauses or practice, and have no serial numbers."""

import json
import shutil
from pathlib import Path

import pytest

from sonic_tetris.storage.database import load_records, records_path
from tests.recorded import recorded


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(Path(__file__).parent / "format-1" / "home", home)


def paused():
    records, trouble = load_records()
    assert (trouble, len(records.games)) == (None, 6)
    return [game.mode for game in records.games.values() if game.ranking.paused]


def pause_the_dig(home):
    (path,) = home.glob("replays/*-dig.json")
    data = json.loads(path.read_bytes())
    data["steps"][1:1] = [[0, "pause", "", None, 0], [0, "unpause", "", None, 0]]
    path.write_text(json.dumps(data))


def test_a_paused_marathon_stays_in_its_table():
    assert paused() == []


@pytest.mark.parametrize("rebuilt", [False, True])
def test_a_pause_is_found_in_the_replay_and_then_kept(home, rebuilt):
    pause_the_dig(home)
    if rebuilt:
        records_path().unlink()
    assert paused() == ["dig"]
    shutil.rmtree(home / "replays")
    assert paused() == ["dig"]


def test_a_read_only_file_opens_whole_and_unchanged(home):
    pause_the_dig(home)
    # Root ignores permissions, but SQLite also takes this byte to mean read-only.
    content = bytearray(records_path().read_bytes())
    content[18] = 3
    records_path().write_bytes(content)
    assert (paused(), records_path().read_bytes()) == (["dig"], content)


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_text("oops" * 100)])
def test_a_replay_that_cannot_give_its_record_back_is_named_once(home, lose):
    (path,) = home.glob("replays/*-dig.json")
    path.write_text(path.read_text().replace('"record": {', '"record": ?'))
    lose(records_path())
    records, said = load_records()
    assert (len(records.games), path.name in said, load_records()[1]) == (5, True, None)


def test_a_new_game_comes_after_them_though_its_clock_is_behind():
    before = list(load_records()[0].games)
    game = recorded("dig", 1)
    assert list(load_records()[0].games) == [*before, game.id]
