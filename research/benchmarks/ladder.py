"""Each rung of the ladder against the one below it, on seeds that nothing was tuned on."""

import argparse
import statistics
import time
from collections.abc import Sequence
from typing import NamedTuple

from sonic_tetris.modes import rival
from sonic_tetris.modes.match import Match
from sonic_tetris.modes.table import MODES

FIRST_UNSEEN_SEED = 1000


class Bout(NamedTuple):
    """The higher rung comes first in each pair."""

    higher_won: bool
    length_ms: int
    sent: tuple[int, int]
    turn_ms: list[float]
    """The processor time of each of the higher rung's turns."""


def bout(rung: int, seed: int) -> Bout:
    """Both get the same pieces, as in the ladder. The higher rung changes sides with each seed."""
    higher = seed % 2
    rungs = [rival.RUNGS[rung - (side != higher)] for side in range(2)]
    match = Match(MODES["ladder"], seed, players=2, in_step=False)
    due_at, now, turn_ms = [each.pause_ms for each in rungs], 0, []
    while not match.outcome:
        now = min(due_at)
        side = due_at.index(now)
        seat = match.seats[side]
        match.deliver(seat)
        started = time.process_time()
        # With one seed for both, they would slip on the same pieces.
        actions = rival.turn(seat.game, rungs[side], len(seat.incoming), 2 * seed + side)
        if side == higher:
            turn_ms.append(1000 * (time.process_time() - started))
        match.play_turn(seat, actions)
        due_at[side] += rungs[side].pause_ms
    sent = match.seats[higher].sent, match.seats[1 - higher].sent
    return Bout(match.outcome.winner == higher, now, sent, turn_ms)


def pieces_alone(rung: int, seed: int) -> int:
    """How many it places before it tops out, against an opponent who never moves."""
    match = Match(MODES["ladder"], seed, players=2, in_step=False)
    seat = match.seats[0]
    while not match.outcome:
        match.play_turn(seat, rival.turn(seat.game, rival.RUNGS[rung], 0, seed))
    return seat.game.tally.pieces


def row(rung: int, bouts: Sequence[Bout]) -> str:
    minutes = sum(each.length_ms for each in bouts) / 60_000
    higher, lower = (sum(each.sent[n] for each in bouts) / minutes for n in range(2))
    turn_ms = [ms for each in bouts for ms in each.turn_ms]
    cells = (
        f"{rung} against {rung - 1}",
        f"{sum(each.higher_won for each in bouts)}",
        f"{statistics.median(each.length_ms for each in bouts) / 1000:.0f} s",
        f"{higher:.1f} against {lower:.1f}",
        f"{statistics.median(turn_ms):.1f}, {statistics.quantiles(turn_ms, n=100)[-1]:.1f} ms",
    )
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser("python -m research.benchmarks.ladder", description=__doc__)
    parser.add_argument("--games", type=int, default=100, metavar="N", help="for each pair")
    parser.add_argument("--first-seed", type=int, default=FIRST_UNSEEN_SEED, metavar="S")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be 1 or more")
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.games)
    print(
        f"| Rungs | Wins, of {len(seeds)} | Median length | Rows sent a minute"
        " | A turn: median, 99th percentile |\n|---|---|---|---|---|"
    )
    for rung in list(rival.RUNGS)[1:]:
        print(row(rung, [bout(rung, seed) for seed in seeds]), flush=True)
    lives = [pieces_alone(1, seed) for seed in seeds]
    print(f"Left alone, rung 1 lasts {statistics.median(lives):.0f} pieces; at least {min(lives)}.")


if __name__ == "__main__":
    main()
