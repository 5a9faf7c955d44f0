"""python -m research.readers.speech [--games N] [--first-seed S] [--control other-game|silence]

Shows whether the words of the `speech` profile carry enough to play by, and nothing about people.
"""

import argparse
import statistics
import sys

from research.readers.speech_trial import GOAL_LINES, Outcome, play
from sonic_tetris import InputError
from sonic_tetris.core.chance import SEEDS
from sonic_tetris.profile.load import load_profile
from sonic_tetris.session.choosing import checked_seed


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m research.readers.speech")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--control", choices=("other-game", "silence"), help="hear this instead")
    arguments = parser.parse_args(argv)
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.games)
    try:
        checked_seed(seeds[0])
        checked_seed(seeds[-1])
    except InputError as error:
        parser.error(str(error))
    outcomes = []
    for seed in seeds:
        outcome = game(seed, arguments.control)
        outcomes.append(outcome)
        ending = "finished" if outcome.finished else "failed"
        print(f"Seed {seed}: {ending}, {outcome.lines} lines, {outcome.pieces} pieces.", flush=True)
    print(summary(outcomes))
    return 0


def game(seed: int, control: str | None = None) -> Outcome:
    profile = load_profile("speech")
    if control == "other-game":
        return play(profile, seed, play(profile, (seed + SEEDS // 2) % SEEDS).heard)
    return play(profile, seed, [] if control else None)


def summary(outcomes: list[Outcome]) -> str:
    controls = [key.control for outcome in outcomes for key in outcome.keys]
    finished = sum(outcome.finished for outcome in outcomes)
    lines = statistics.median(outcome.lines for outcome in outcomes)
    piece_s = statistics.median(o.length_ms / o.pieces for o in outcomes) / 1000
    return (
        f"The model player cleared {GOAL_LINES} lines in {finished} of {len(outcomes)} games.\n"
        f"Medians: {lines:g} lines, {piece_s:.1f} s a piece.\n"
        f"Outline wrong at {sum(o.misread for o in outcomes)} of {controls.count('hard')} drops. "
        f"Questions asked: {sum(control.startswith('say_') for control in controls)}."
    )


if __name__ == "__main__":
    sys.exit(main())
