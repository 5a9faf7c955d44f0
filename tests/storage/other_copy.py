"""Another copy of the game, less its window. It plays by the words on its command line."""

import sys
from datetime import datetime

from sonic_tetris.app.storage.game_saver import GameSaver
from sonic_tetris.profile.load import load_profile
from sonic_tetris.session.choosing import choose
from sonic_tetris.session.run import Run
from sonic_tetris.session.session import Receivers
from sonic_tetris.storage import game_ids
from sonic_tetris.storage.players import update_players
from sonic_tetris.storage.progress import update_progress
from sonic_tetris.storage.saved_game import Unfinished

PROFILE = load_profile("visual")
KEYS = ("left", "hard")


def begin():
    game = Unfinished(choose("marathon", 0), PROFILE, [])
    saver = GameSaver(game, "")
    run = Run(game.setup, game.profile, Receivers(journal=saver.write))
    for n, key in enumerate(KEYS):
        run.key(500 * n + 500, "tap", key)
    return saver, run


def finish(saver, run, over=True):
    run.aside(run.t, "pause")
    run.stop()
    saved = saver.finish(run, over)
    assert not saved.troubles, saved.troubles
    print(saved.played.id, flush=True)


def remember(name):
    update_progress(lambda progress: progress.lessons.append(name))
    update_players(lambda players: players.names.update({players.new_id(): name}))


def wait_for_the_word():
    print("ready", flush=True)
    sys.stdin.readline()


class StoppedClock(datetime):
    @classmethod
    def now(cls, tz=None):
        return datetime(2030, 1, 2, 3, 4, 5)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["hold"]:
            game_ids.datetime = StoppedClock
            begun = begin()
            wait_for_the_word()
            finish(*begun)
        case ["remember", name]:
            wait_for_the_word()
            for n in range(15):
                remember(f"{name}{n}")
        case ["many", count]:
            wait_for_the_word()
            for _ in range(int(count)):
                finish(*begin())
