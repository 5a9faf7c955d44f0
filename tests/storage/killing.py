"""Does one kind of write again and again, and is killed one step later each time.

    python -m tests.storage.killing WRITE FOLDER

FOLDER/start is the home to start from. FOLDER/N is what a kill before step N left, and the last of
them is what the whole write left.
"""

import itertools
import os
import shutil
import signal
import sys
from pathlib import Path

from sonic_tetris import cli
from sonic_tetris.app.storage.game_saver import GameSaver
from sonic_tetris.profile.saved import Choice, save_choice
from sonic_tetris.session.run import Run
from sonic_tetris.session.session import Receivers
from sonic_tetris.storage import unfinished
from sonic_tetris.storage.database import load_records
from sonic_tetris.storage.players import Players
from sonic_tetris.storage.progress import update_progress
from tests.recorded import save_players
from tests.storage.other_copy import begin, finish

STEPS = {
    *("open", "fsync", "replace", "rename", "link", "unlink", "mkdir", "connect"),
    *("FileIO.write", "BufferedWriter.write", "BufferedWriter.flush"),
    *("Connection.execute", "Connection.executemany", "Connection.close"),
}


def resume_and_end():
    game, _ = unfinished.take_up(*unfinished.waiting())
    saver = GameSaver(game, "")
    run = Run(game.setup, game.profile, Receivers(journal=saver.write))
    run.retrace(game.lines)
    run.aside(run.t, "unpause")
    finish(saver, run)


WRITES = {
    "settings": lambda: save_choice(Choice("visual")),
    "players": lambda: save_players(Players({"": "Ann"})),
    "progress": lambda: update_progress(lambda progress: progress.lessons.append("moving")),
    "records": load_records,
    "end": lambda: finish(*begin()),
    "leave": lambda: finish(*begin(), over=False),
    "resume": resume_and_end,
    "outputs": lambda: cli.main(
        ["simulate", "--until", "100", "--wav", "game.wav", "--replay", "game.json"]
    ),
}


def die_at(step):
    steps = itertools.count(1)

    def watch(frame, event, called):
        if event == "c_call" and called.__qualname__ in STEPS and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(watch)


def move_into(folder, name):
    os.chdir(shutil.copytree(folder / "start", folder / name))
    os.environ["SONIC_TETRIS_HOME"] = str(folder / name)


def main(write, folder):
    # Once in full, so that imports and caches add no steps.
    move_into(folder, "rehearsal")
    write()
    for step in itertools.count(1):
        move_into(folder, str(step))
        if not (child := os.fork()):
            die_at(step)
            write()
            os._exit(0)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status != -signal.SIGKILL:
            return status
    return None


if __name__ == "__main__":
    sys.exit(main(WRITES[sys.argv[1]], Path(sys.argv[2])))
