import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from sonic_tetris import InputError
from sonic_tetris.storage import database
from sonic_tetris.storage.database import add_game, load_records, records_path
from tests.recorded import played, recorded

FRIDAY, SATURDAY = "2026-12-25", "2026-12-26"
YEARS = (2026, 2001, 2013)


def results(mode):
    return [[game.result for game in table.top] for table in load_records()[0].tables(mode)]


def run_sql(statement):
    with closing(sqlite3.connect(records_path(), isolation_level=None)) as file:
        file.execute(statement)


def test_a_game_comes_back_as_it_went_in_and_only_for_its_player():
    game = played("dig", 61_239, "untimed", ["no-hold"], lines=12, pieces=40, score=900)
    add_game(game)
    assert load_records()[0].games == {game.id: game._replace(serial=1)}
    assert load_records("2")[0].games == {}
    assert not records_path("2").exists()


@pytest.mark.parametrize(
    ("mode", "top"),
    [("marathon", range(12, 2, -1)), ("survival", range(12, 2, -1)), ("sprint", range(1, 11))],
)
def test_the_top_ten_has_the_best_first(mode, top):
    for result in (5, 12, 1, 7, 3, 9, 11, 2, 8, 4, 10, 6):
        recorded(mode, result)
    assert results(mode) == [list(top)]
    assert load_records()[0].plays(mode) == 12


def test_of_equal_results_the_earlier_is_ahead_whatever_the_clock_said():
    games = [recorded("ultra", 100, at=datetime(year, 1, 1, tzinfo=UTC)) for year in YEARS]
    assert load_records()[0].tables("ultra")[0].top == games


def test_games_with_nothing_to_rank_are_still_counted():
    for changes in ({"crossed": True}, {"result": 0}, {"reason": None, "result": None}):
        add_game(played("marathon", 500)._replace(**changes))
    assert (results("marathon"), load_records()[0].plays("marathon")) == ([], 3)


def test_each_class_has_a_table_and_the_last_played_comes_first():
    recorded("marathon", 1)
    recorded("marathon", 2, "visual")
    recorded("marathon", 3, mutators=["no-hold"])
    recorded("marathon", 4)
    assert results("marathon") == [[4, 1], [3], [2]]


def test_a_game_is_one_row_which_is_final_once_it_is_over():
    game = recorded("zen", None, reason=None, lines=5)
    add_game(game._replace(lines=9, reason="stopped", result=9))
    records, _ = add_game(game._replace(lines=2))
    assert (records.plays("zen"), records.lines("zen"), results("zen")) == (1, 9, [[9]])


def test_only_a_win_opens_the_next_rung_and_in_any_class():
    assert load_records()[0].open_rung == 1
    recorded("ladder", 1, "untimed", rung=1, crossed=True)
    recorded("ladder", None, rung=2)
    assert (load_records()[0].highest_rung, load_records()[0].open_rung) == (1, 2)
    recorded("ladder", 8, rung=8)
    assert load_records()[0].open_rung == 8


def test_a_days_result_is_its_attempt_in_whatever_order_they_are_written():
    recorded("daily", 50_000, date=SATURDAY, practice=True)
    first = recorded("daily", 90_000, date=SATURDAY)
    recorded("daily", 900, date="2026-12-22", practice=True)
    day_before = recorded("daily", 700, date=FRIDAY)
    assert list(load_records()[0].days.items()) == [(SATURDAY, first), (FRIDAY, day_before)]
    assert results("daily") == [[700], [90_000]]


def test_a_newer_file_is_refused_by_name_and_left_alone():
    recorded("dig", 1)
    run_sql("PRAGMA user_version = 2")
    before = records_path().read_bytes()
    assert load_records()[1].startswith("records.sqlite: This records file has format 2, from a")
    with pytest.raises(InputError, match="Update the game"):
        recorded("dig", 2)
    assert records_path().read_bytes() == before


DAMAGE = {
    "not a database": lambda path: path.write_text("oops" * 100),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "overwritten": lambda path: path.write_bytes(path.read_bytes()[:4096] + b"\xff" * 8192),
    "a broken schema": lambda path: path.write_bytes(
        path.read_bytes().replace(b"CREATE TABLE", b"CREATE \xd5ABLE")
    ),
    "another program's": lambda _: run_sql("PRAGMA application_id = 7"),
    "no table": lambda _: run_sql("DROP TABLE games"),
    "no column": lambda _: run_sql("ALTER TABLE games DROP COLUMN day"),
    "words for a number": lambda _: run_sql("UPDATE games SET result = 'lots'"),
    "a broken class": lambda _: run_sql("UPDATE games SET ranking = '{\"pace\": []}'"),
    "broken text": lambda _: run_sql("UPDATE games SET profile = CAST(x'ff' AS TEXT)"),
    "no such time": lambda _: run_sql("UPDATE games SET at = 5"),
}


@pytest.mark.parametrize("how", DAMAGE)
@pytest.mark.parametrize("by_a_write", [False, True])
def test_a_damaged_file_is_set_aside_and_reported_once(home, how, by_a_write):
    for ms in (1, 3, 4):
        recorded("dig", ms)
    DAMAGE[how](records_path())
    damaged = records_path().read_bytes()
    _, said = add_game(played("dig", 2)) if by_a_write else load_records()
    assert "kept as records.sqlite.damaged" in said
    assert (home / "records.sqlite.damaged").read_bytes() == damaged
    assert (results("dig"), load_records()[1]) == ([[2]] * by_a_write, None)


def test_what_a_later_version_added_is_passed_over_and_kept():
    recorded("dig", 1)
    run_sql("UPDATE games SET mode = 'chess'")
    run_sql("ALTER TABLE games ADD COLUMN mood TEXT")
    recorded("dig", 2)
    assert (results("dig"), load_records()[1]) == ([[2]], None)
    run_sql("UPDATE games SET mode = 'dig'")
    assert results("dig") == [[1, 2]]


def test_damage_is_reported_even_if_the_new_file_cannot_be_written(monkeypatch):
    def full(player):
        raise OSError(28, "No space")

    recorded("dig", 1)
    DAMAGE["not a database"](records_path())
    monkeypatch.setattr(database, "records_in_replays", full)
    with pytest.raises(OSError, match=r"No space.*kept as records\.sqlite\.damaged"):
        recorded("dig", 2)


def test_a_locked_file_is_not_damaged(home, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE_S", 0.01)
    recorded("dig", 1)
    with closing(sqlite3.connect(records_path(), isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert "another program is using the file" in load_records()[1]
        with pytest.raises(OSError, match="another program"):
            recorded("dig", 2)
    assert (results("dig"), list(home.glob("*.damaged"))) == ([[1]], [])


def test_a_read_only_file_is_read_and_not_damaged(home):
    recorded("dig", 1)
    # Root ignores permissions, but SQLite also takes this byte to mean read-only.
    content = bytearray(records_path().read_bytes())
    content[18] = 3
    records_path().write_bytes(content)
    with pytest.raises(OSError, match="readonly"):
        recorded("dig", 2)
    assert (results("dig"), records_path().read_bytes()) == ([[1]], content)


def test_a_folder_in_its_place_is_reported(home):
    records_path().mkdir(parents=True)
    assert "cannot be read" in load_records()[1]
    assert records_path().is_dir()


def test_finishing_a_put_aside_game_keeps_a_later_versions_column():
    game = recorded("zen", None, reason=None, lines=5)
    run_sql("ALTER TABLE games ADD COLUMN mood TEXT")
    run_sql("UPDATE games SET mood = 'calm'")
    add_game(game._replace(lines=9, reason="stopped", result=9))
    with closing(sqlite3.connect(records_path())) as file:
        assert file.execute("SELECT lines, mood FROM games").fetchall() == [(9, "calm")]
