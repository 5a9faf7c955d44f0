"""How often a bot beats an equal one that is ten times quicker, under `own` and `piece-for-piece`.

The room's own `MatchHost` plays both, on virtual time. This says nothing of people.
"""

import argparse

from sonic_tetris.formats.terms import PIECE_LIMIT_MS, Fairness, Terms
from sonic_tetris.match.match_host import MatchHost
from sonic_tetris.match.member import Member
from sonic_tetris.modes.match import Match
from sonic_tetris.modes.rival import RUNGS
from sonic_tetris.modes.table import RULES

QUICK_MS = 500
SLOWER = 10
FIRST_SEED = 1000


def slow_one_wins(fairness: Fairness, seed: int, rung: int) -> bool:
    """They change seats from one seed to the next."""
    slow = seed % 2
    pauses = [QUICK_MS * (SLOWER if seat == slow else 1) for seat in (0, 1)]
    match = Match(RULES["garbage"], seed, 2, fairness == "piece-for-piece")
    rungs = {n: RUNGS[rung]._replace(pause_ms=ms) for n, ms in enumerate(pauses, 1)}
    bots, terms = [Member("", rung=n) for n in rungs], Terms(fairness, 1, PIECE_LIMIT_MS, 0)
    match_host = MatchHost(1, bots, match, terms, lambda _: None, 0, rungs)
    match_host.tick(0)
    while (at := match_host.deadline) is not None:
        match_host.tick(at)
    assert match.outcome
    return match.outcome.winner == slow


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--rung", type=int, choices=list(RUNGS), default=5)
    given = parser.parse_args()
    seeds = range(FIRST_SEED, FIRST_SEED + given.games)
    fairnesses: tuple[Fairness, ...] = ("own", "piece-for-piece")
    for fairness in fairnesses:
        wins = sum(slow_one_wins(fairness, seed, given.rung) for seed in seeds)
        print(f"{fairness}: the slow bot wins {wins} of {given.games}", flush=True)
