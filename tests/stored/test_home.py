"""Every later version must open this home whole. Never change what these tests expect."""

import json
import shutil
from pathlib import Path

import pytest

from sonic_tetris import cli
from sonic_tetris.app.storage.game_saver import GameSaver
from sonic_tetris.formats.protocol import Invitation
from sonic_tetris.profile.model import Exact, Range
from sonic_tetris.profile.saved import load_choice, save_choice
from sonic_tetris.session.run import Run
from sonic_tetris.session.session import Receivers
from sonic_tetris.storage import unfinished
from sonic_tetris.storage.database import load_records
from sonic_tetris.storage.players import Players, load_players
from sonic_tetris.storage.progress import Progress, load_progress
from sonic_tetris.storage.seats import KeptSeat

ZEN = "2026-12-25-162344-383474ac4bd1"
GAMES = [
    # mode, mutators, reason, result, score, lines, pieces, clock
    ("marathon", (), "stopped", 700, 700, 2, 8, 41945),
    ("ladder", ("one-preview",), "top-out", None, 2874, 12, 43, 32940),
    ("survival", ("invisible", "no-hold"), "top-out", 26900, 2166, 9, 34, 26900),
    ("dig", ("no-ghost",), "goal", 26360, 4060, 20, 33, 26360),
    ("daily", (), "stopped", None, 298, 1, 5, 3000),
    ("zen", (), None, None, 540, 2, 9, 35131),
]
DIGESTS = {
    "replays/*-marathon.json": "20246e88fbe8b0d7a86c2f043719b572",
    "replays/*-ladder.json": "119b9f31d23b33af160369f9675d7eb1",
    "replays/*-survival.json": "1fdb750ee26b1696f2f41f681f17d56c",
    "replays/*-dig.json": "7cafb4b920e976f8cdcea2f83c8f190a",
    "replays/*-daily.json": "144f79d65b37da11def5e8f3b14eb0e1",
    "replays/*-zen.json": "0a6737a1834ef6d829033bc8fa66ed7e",
    "players/2/replays/*.json": "6ed54a4b827e34f55eebed1822460c8c",
}


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(Path(__file__).parent / "format-1" / "home", home)
    yield
    assert list(home.rglob("*.damaged*")) + list(home.rglob("*.kept*")) == []


def games(player=""):
    records, trouble = load_records(player)
    assert trouble is None
    return list(records.games.values())


def test_the_players():
    assert load_players() == (Players({"": "Zoë", "2": "Sam"}, ""), None)


def test_a_removed_player_keeps_their_name_and_files(home):
    shutil.copy(Path(__file__).parent / "format-1" / "players-removed.json", home / "players.json")
    assert load_players() == (Players({"": "Zoë"}, "", removed={"2": "Sam"}), None)
    assert load_choice("2")[0].profile().name == "speech"


def test_each_players_settings():
    (first, trouble), (second, other_trouble) = load_choice(), load_choice("2")
    profile = first.profile()
    assert (profile.name, profile.tempo, profile.sound.volume) == ("sonic", 75, 80)
    assert (profile.assists.undo, profile.bindings) == (True, (("hold", ("tab",)),))
    assert (second.profile().name, second.profile().speech.rate) == ("speech", 350)
    assert (trouble, other_trouble, save_choice(first)) == (None, None, None)


def test_the_progress():
    shelved = {"sonic": {"tempo": 90}, "visual": {}}
    done = {"lessons": ["well", "shapes"], "drills": {"piece": 120}, "shelved": shelved}
    typed = {"room_address": "localhost", "room_code": "OAK", "room_name": "Zoë"}
    assert load_progress() == (Progress(has_played=True, set_up=True, **done, **typed), None)


def test_the_records(home):
    shutil.rmtree(home / "replays")
    marathon, ladder, _, dig, daily, zen = found = games()
    assert [
        (g.mode, g.ranking.mutators, g.reason, g.result, g.score, g.lines, g.pieces, g.clock)
        for g in found
    ] == GAMES
    assert (marathon.ranking.level, marathon.ranking.assists) == (2, ("undo",))
    assert (ladder.rung, daily.day, daily.rules, zen.crossed) == (1, "2026-12-25", "ultra", True)
    assert (dig.at.isoformat(), dig.profile) == ("2026-12-25T16:23:43.968795+00:00", "visual")
    assert (dig.ranking.row_dwell, dig.ranking.lock) == (Range(1000, 0, 1000), Exact(500))
    assert [(game.profile, game.result) for game in games("2")] == [("speech", 120)]


def test_the_replays_alone_give_the_same_records(home):
    before = games()
    (home / "records.sqlite").unlink()
    assert games() == before


@pytest.mark.parametrize("pattern", DIGESTS)
def test_a_replay_plays_to_its_end(home, capsys, pattern):
    (path,) = home.glob(pattern)
    assert cli.main(["replay", str(path), "--headless"]) == 0
    log = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert log[-1]["digest"] == DIGESTS[pattern]
    assert log[-1].items() >= json.loads(path.read_bytes())["end"].items()
    assert any(entry["event"] == "cue" for entry in log)


def test_the_saved_game_resumes_and_plays_on(home):
    game, trouble = unfinished.take_up(*unfinished.waiting())
    saver = GameSaver(game, "")
    run = Run(game.setup, game.profile, Receivers(journal=saver.write))
    run.retrace(game.lines)
    assert (trouble, game.id, run.t) == (None, ZEN, 42020)
    assert run.game.digest() == DIGESTS["replays/*-zen.json"]
    assert [profile.tempo for profile in run.profiles] == [90, 75]
    run.aside(run.t, "unpause")
    run.key(run.t + 3000, "tap", "hard")
    run.stop()
    saved = saver.finish(run, over=True)
    assert (saved.troubles, unfinished.waiting(), len(games())) == ((), [], len(GAMES))
    assert (saved.records.games[ZEN].pieces, saved.records.games[ZEN].result) == (10, 2)
    assert cli.main(["replay", str(home / "replays" / f"{ZEN}-zen.json"), "--headless"]) == 0


def test_the_seat():
    seat = KeptSeat("ws://localhost:8765", Invitation("OAK", "Zoë"))
    seat.close()
    assert seat.invitation.token == "0123456789abcdef"
