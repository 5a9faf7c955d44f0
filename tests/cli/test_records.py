import json
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from sonic_tetris.cli import main
from sonic_tetris.storage.database import records_path
from tests.recorded import recorded


@pytest.fixture
def command(capsys):
    def run(line, status=0):
        assert main(line.split()) == status
        return capsys.readouterr()

    return run


@pytest.fixture
def started(monkeypatch):
    """What `play` hands to the game in place of opening a window."""
    games = []
    monkeypatch.setattr(
        "sonic_tetris.platforms.desktop.loop.run", lambda _, first: first(None) or 0
    )
    monkeypatch.setattr(
        "sonic_tetris.app.screens.solo.game_screen.new_game",
        lambda _, setup, log, notice: games.append(SimpleNamespace(setup=setup, notice=notice)),
    )
    return games


def test_with_no_games_it_says_so_and_stores_nothing(command, home):
    assert command("records").out.splitlines()[:2] == [
        "Records of Player 1.",
        "Marathon. Not played yet.",
    ]
    assert not home.exists()


def test_the_records_are_plain_lines(command):
    recorded("sprint", 65_209)
    recorded("sprint", None)
    recorded("zen", None, reason=None, lines=7)
    recorded("ladder", 1, clock=90_000)
    recorded("daily", 61_000, mutators=["no-hold"], date="2020-06-15")
    lines = command("records").out.splitlines()
    assert lines[2:5] == [
        "Sprint. 2 games. Best: 1 minute 5.20 seconds, under sonic timings.",
        "Sprint top ten, sonic timings:",
        "Number 1: 1 minute 5.20 seconds, on 15 June 2020.",
    ]
    assert {"Zen. 1 game. 7 lines in all.", "Ladder. 1 game. Highest rung won: 1."} < set(lines)
    assert lines[-1] == "Sonic Tetris daily 2020-06-15, Sprint: 1:01.00, pace 4, No hold"


def test_the_records_as_json(command):
    game = recorded("daily", 800, "visual", date="2026-12-25")
    data = json.loads(command("records --json").out)
    assert (data["format"], data["player"], len(data["modes"])) == (1, "Player 1", 8)
    assert data["modes"]["ladder"]["open_rung"] == 1
    (table,), (day,) = (data["modes"]["daily"][part] for part in ("tables", "days"))
    assert (table["rules"], table["measure"], table["class"]["pace"]) == ("ultra", "score", 1)
    assert (table["top"][0]["id"], day["day"], day["result"]) == (game.id, "2026-12-25", 800)


@pytest.mark.parametrize("line", ["records", "records --json", "play ladder --rung 2"])
def test_newer_records_are_refused_and_not_taken_for_none(command, line):
    recorded("ladder", 1)
    with closing(sqlite3.connect(records_path())) as file:
        file.execute("PRAGMA user_version = 3")
    out, err = command(line, 2)
    assert (out, "format 3, from a newer version" in err) == ("", True)


def test_damage_is_reported_beside_the_json(command, home):
    home.mkdir()
    records_path().write_text("oops" * 100)
    out, err = command("records --json")
    assert "was damaged" in err
    assert json.loads(out)["modes"]["zen"]["plays"] == 0


def test_the_ladder_starts_at_the_highest_open_rung_and_no_higher(command, started):
    command("play ladder")
    recorded("ladder", 2, rung=2)
    command("play ladder")
    command("play ladder --rung 2")
    assert [game.setup.rung for game in started] == [1, 3, 2]
    assert command("play ladder --rung 4", 2).err.startswith("Rung 4 is locked. Win rung 3 first.")


def test_damage_met_on_the_way_to_the_ladder_is_left_for_the_game_to_say(command, started, home):
    home.mkdir()
    records_path().write_text("oops" * 100)
    command("play ladder")
    assert "was damaged" in started[0].notice
