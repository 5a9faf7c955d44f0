"""The speed of the bare rules against PyPI's `tetris`, and how checking a replay scales."""

import random
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import tetris

from sonic_tetris import Action, Game
from sonic_tetris.modes.setup import Setup
from sonic_tetris.modes.table import MODES
from sonic_tetris.profile.load import load_profile
from sonic_tetris.session import simulation
from sonic_tetris.storage.replay import load_replay

ROUNDS = 7
Placements = list[tuple[int, int]]


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def ours(placements: Placements) -> None:
    game = Game()
    for number, (turns, shift) in enumerate(placements):
        for _ in range(turns):
            game.apply(Action.CW)
        for _ in range(abs(shift)):
            game.apply(Action.LEFT if shift < 0 else Action.RIGHT)
        game.apply(Action.HARD)
        game.apply(Action.SPAWN)
        if game.over:
            game = Game(number)


def theirs(placements: Placements) -> None:
    game = tetris.BaseGame(seed=0)
    for number, (turns, shift) in enumerate(placements):
        for _ in range(turns):
            game.rotate()
        for _ in range(abs(shift)):
            (game.left if shift < 0 else game.right)()
        game.hard_drop()
        if game.lost:
            game = tetris.BaseGame(seed=number)


def compare() -> None:
    chance = random.Random(0)
    placements = [(chance.randrange(4), chance.randint(-5, 5)) for _ in range(2000)]
    rounds = [
        [seconds(partial(play, placements)) for play in (ours, theirs)] for _ in range(ROUNDS)
    ]
    our_s, their_s = map(statistics.median, zip(*rounds, strict=True))
    count = len(placements)
    print(f"Core: {count / our_s:,.0f} pieces a second; tetris: {count / their_s:,.0f}.")
    print(f"That is {their_s / our_s:.1f} times as many.")


def check(path: Path) -> None:
    replay = load_replay(path)
    if not simulation.play_back(replay, replay.profile, 1, lambda _: None, None).matches:
        raise SystemExit("The replay's digest differs.")


def scale() -> None:
    for minutes in (6, 60):
        setup, profile = Setup(MODES["marathon"], 0), load_profile("sonic-expert")
        run = simulation.play(setup, profile, None, minutes * 60_000, lambda _: None)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "replay.json")
            path.write_text(run.replay().as_text())
            took_s = statistics.median(seconds(partial(check, path)) for _ in range(ROUNDS))
        print(f"Replay check: {run.game.tally.pieces} pieces in {took_s * 1000:.0f} ms.")


if __name__ == "__main__":
    compare()
    scale()
