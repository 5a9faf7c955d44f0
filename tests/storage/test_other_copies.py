"""Real processes, side by side and killed, lose no game."""

import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from sonic_tetris.session import simulation
from sonic_tetris.storage import replay, unfinished
from sonic_tetris.storage.claims import ClaimedError
from sonic_tetris.storage.database import load_records
from sonic_tetris.storage.ended_games import retraced, save_ended_games
from sonic_tetris.storage.players import load_players
from sonic_tetris.storage.progress import load_progress

pytestmark = pytest.mark.slow


@pytest.fixture
def copy():
    with ExitStack() as stack:

        def start(*arguments):
            command = [sys.executable, "-m", "tests.storage.other_copy", *map(str, arguments)]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            process = subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes)
            stack.enter_context(process)
            stack.callback(process.kill)
            assert process.stdout.readline() == "ready\n"
            return process

        yield start


def go(*processes):
    for process in processes:
        print(file=process.stdin, flush=True)


def filed_by(process, status=0):
    ids = process.stdout.read().split()
    assert process.wait() == status
    return set(ids)


def on_file():
    """The games with a record. Each must have a replay too, which comes out right."""
    records, trouble = load_records()
    assert trouble is None
    assert {each.id for each in replay.kept()} >= records.games.keys()
    for each in replay.kept()[:3]:
        kept = replay.load_replay(each.path)
        assert simulation.play_back(kept, kept.profile, 1, lambda _: None, None).matches
    return set(records.games)


def test_three_copies_that_all_finish_games_at_once_keep_every_one(copy, home):
    copies = [copy("many", 20) for _ in range(3)]
    go(*copies)
    ids = set().union(*map(filed_by, copies))
    assert len(ids) == 60
    assert on_file() == ids
    assert list((home / "unfinished").iterdir()) == []


def test_two_copies_keep_each_others_progress_and_players(copy):
    copies = [copy("remember", name) for name in "ab"]
    go(*copies)
    assert [each.wait() for each in copies] == [0, 0]
    names = {f"{name}{n}" for name in "ab" for n in range(15)}
    assert set(load_progress()[0].lessons) == names
    assert set(load_players()[0].names.values()) == {"Player 1", *names}


def test_two_games_that_begin_at_the_very_same_time_stay_apart(copy, home):
    copies = [copy("hold"), copy("hold")]
    assert len(list(home.glob("unfinished/2030-01-02-030405-*.jsonl"))) == 2
    go(*copies)
    ids = set().union(*map(filed_by, copies))
    assert (on_file(), len(ids)) == (ids, 2)


def test_a_game_is_not_offered_while_another_copy_plays_it_but_is_once_that_dies(copy, home):
    other = copy("hold")
    (path,) = home.glob("unfinished/*.jsonl")
    assert unfinished.waiting() == []
    with pytest.raises(ClaimedError):
        unfinished.take_up(path)
    other.kill()
    other.wait()
    assert unfinished.waiting() == [path]
    assert retraced(unfinished.take_up(path)[0]).game.tally.pieces == 1


def test_kills_at_any_moment_lose_no_game_that_was_recorded(copy):
    ids = set()
    for n in range(8):
        other = copy("many", 10_000)
        go(other)
        ids.add(other.stdout.readline().strip())
        time.sleep(0.003 * n)
        other.kill()
        ids |= filed_by(other, -getattr(signal, "SIGKILL", -1))
        assert save_ended_games("") == []
        assert on_file() >= ids
