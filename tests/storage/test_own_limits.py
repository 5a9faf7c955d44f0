"""Whatever the game can write, it can read."""

import pytest

from sonic_tetris import InputError, cli
from sonic_tetris.profile.load import load_profile
from sonic_tetris.profile.saved import Choice
from sonic_tetris.session import simulation
from sonic_tetris.session.choosing import choose
from sonic_tetris.session.key_script import parse_key_script
from sonic_tetris.session.position import load_position
from sonic_tetris.storage import replay, unfinished
from sonic_tetris.storage.database import load_records, records_path
from sonic_tetris.storage.saved_game import Unfinished
from tests.storage.test_damaged_games import muddle, playing, put_aside

DAY_MS = 24 * 60 * 60 * 1000


def zen(profile):
    return playing(Unfinished(choose("zen", 0), profile, []))


def resumes_and_replays(saver, run):
    put_aside(saver, run)
    game, said = unfinished.take_up(*unfinished.waiting())
    assert (said, len(game.lines)) == (None, len(saver.game.lines))
    put_aside(*playing(game), over=True)
    assert cli.main(["replay", str(replay.kept()[0].path), "--headless"]) == 0
    records_path().unlink()
    assert load_records()[0].games[game.id].clock == run.clock


def test_a_game_of_over_a_year():
    saver, run = zen(Choice("untimed", {"sound.refresh": "off"}).profile())
    for days in (8, 400):
        run.key(days * DAY_MS, "tap", "hard")
    resumes_and_replays(saver, run)


@pytest.mark.slow
def test_a_game_of_more_steps_than_are_parsed_in_one_piece(monkeypatch):
    monkeypatch.setattr(replay, "MAX_BYTES", 12_000)
    saver, run = zen(load_profile("sonic"))
    muddle(run, 0, 300)
    resumes_and_replays(saver, run)
    path = replay.kept()[0].path
    assert path.stat().st_size > 12_000
    path.write_text(path.read_text()[:-50])
    with pytest.raises(InputError, match="damaged at step"):
        replay.load_replay(path)


def test_a_very_long_text_that_was_read_out():
    saver, run = zen(load_profile("visual"))
    run.aside(100, "read", "word " * 3000)
    resumes_and_replays(saver, run)


def test_time_does_not_go_back_when_a_piece_slides_off_a_ledge_during_a_wait(tmp_path):
    profile = Choice("sonic", {"timings.row_dwell": 500}).profile()
    setup = choose("zen", 0, load_position({"board": ["#######..."] * 9, "queue": "O"}))
    keys = parse_key_script("700 tap land\n900 down right\n1000 tap say_terrain\n3000 up right")
    times = [step.t for step in simulation.play(setup, profile, keys, 4000, len).replay().steps]
    assert times == sorted(times)


def test_a_fall_that_the_first_release_dated_back_is_no_damage(tmp_path):
    recorded = simulation.play(choose("zen", 0), load_profile("visual"), [], 2500, len).replay()
    (path := tmp_path / "game.json").write_text(recorded.as_text().replace("[2000,", "[900,"))
    assert "[900," in path.read_text()
    assert cli.main(["replay", str(path), "--headless"]) == 0
