"""Lets the braille model play, on virtual time: `python -m research.readers.braille --seeds 20`."""

import argparse
import math
import statistics
from dataclasses import replace
from typing import NamedTuple

from research.readers import braille_player
from sonic_tetris.braille.line import GameLine
from sonic_tetris.modes.setup import Setup
from sonic_tetris.modes.table import MODES
from sonic_tetris.profile.load import load_profile
from sonic_tetris.profile.model import Profile
from sonic_tetris.session.run import Run
from sonic_tetris.session.session import Receivers

CELLS = 20
LINES = 40


class Result(NamedTuple):
    """The result of one game by the braille model."""

    lines: int
    pieces: int
    dropped: int
    """The other pieces locked before the player had placed them."""
    cells_read: int
    duration_ms: int


def trial(profile: Profile, seed: int, lines: int = LINES) -> Result:
    """Each cell takes the profile's reading time, and each key its reaction time. No sound."""
    line = GameLine()
    receivers = Receivers(peers=[lambda _step, events, _snapshot: line.follow(events)])
    run = Run(Setup(MODES["marathon"], seed), profile, receivers)
    cell_ms = math.ceil(1000 / profile.braille.rate)
    player = braille_player.play()
    act, cells_read, dropped = next(player), 0, 0
    tally = run.game.tally
    while not run.result and tally.lines < lines:
        if isinstance(act, int):
            run.advance(run.t + cell_ms)
            cells_read += 1
            act = player.send(line.cells(run.snapshot, CELLS)[act])
        else:
            run.advance(run.t + profile.reaction_ms)
            before = run.game.tally.pieces
            run.key(run.t, "tap", act)
            dropped += run.game.tally.pieces - before
            act = player.send("")
        tally = run.game.tally
    return Result(tally.lines, tally.pieces, dropped, cells_read, run.t)


def main() -> None:
    parser = argparse.ArgumentParser(description=braille_player.__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--lines", type=int, default=LINES)
    parser.add_argument("--profile", default="braille")
    parser.add_argument("--rate", type=int, help="cells a second, in place of the profile's")
    given = parser.parse_args()
    profile = load_profile(given.profile)
    rate = given.rate or profile.braille.rate
    profile = replace(profile, braille=replace(profile.braille, game=True, rate=rate))
    results = [trial(profile, seed, given.lines) for seed in range(given.seeds)]
    for seed, result in enumerate(results):
        print(f"seed {seed}: {result}")
    pieces = sum(result.pieces for result in results)
    print(
        f"{sum(r.lines >= given.lines for r in results)} of {len(results)} games reached "
        f"{given.lines} lines, in a median of "
        f"{statistics.median(r.duration_ms for r in results) / 1000:.0f} s. A piece took "
        f"{sum(r.duration_ms for r in results) / pieces / 1000:.1f} s and "
        f"{sum(r.cells_read for r in results) / pieces:.1f} cells. "
        f"{pieces - sum(r.dropped for r in results)} of {pieces} pieces locked by themselves."
    )


if __name__ == "__main__":
    main()
