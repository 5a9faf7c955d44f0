"""The bot at the keyboard, as in `simulate --bot`, on seeds that nothing was tuned on."""

import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from sonic_tetris.profile.load import load_profile
from sonic_tetris.session import simulation
from sonic_tetris.session.choosing import choose
from sonic_tetris.session.log import Entry

SEEDS = range(1000, 1020)
RUNS = (
    "sprint sonic",
    *("sprint visual", "sprint visual no-hold", "sprint visual 20g"),
    *("dig sonic", "dig sonic no-hold"),
    *("dig visual", "dig visual no-hold", "dig visual 20g"),
)


def end_of(run: str, seed: int) -> Entry:
    mode, profile, *mutators = run.split()
    setup = choose(mode, seed, mutators=mutators)
    return simulation.play(setup, load_profile(profile), None, None, lambda _: None).replay().end


def row(run: str, ends: list[Entry]) -> str:
    finished = [end for end in ends if end["reason"] == "goal"]
    pieces, times_s = [end["pieces"] for end in finished], [end["t"] / 1000 for end in finished]
    return (
        f"{run}: {len(finished)} of {len(ends)} finished. "
        f"Pieces: median {statistics.median(pieces):g}, most {max(pieces)}. "
        f"Time: median {statistics.median(times_s):.0f} s, longest {max(times_s):.0f}."
    )


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        for run in RUNS:
            print(row(run, list(pool.map(partial(end_of, run), SEEDS))), flush=True)
