"""Works out a saved game's lines from what is left of its file.

A game that was put aside has a replay too, which holds the same steps and a digest to prove them.
That is trusted next after the file's own checks. Lines that neither vouches for are kept for as
long as they make sense.
"""

import heapq
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from sonic_tetris.formats.journal import Line, ProfileChange
from sonic_tetris.formats.replay import Replay
from sonic_tetris.modes.setup import Setup
from sonic_tetris.storage.step_checks import StepChecker, plausible
from sonic_tetris.timing.steps import Step


class Repair(NamedTuple):
    """The lines that a damaged saved game still gives, and what it has lost."""

    lines: list[Line]
    is_mended: bool = False
    """The lines are not just those that the file has."""
    has_loss: bool = False
    """The game went on after the last of the lines."""
    lacks_a_change: bool = False


def repaired(
    setup: Setup, sure: list[Line], rest: list[Line | None], replay: Replay | None
) -> Repair:
    """`sure` are the lines that checks vouch for. In `rest`, None is a gap."""
    doubled = {n for n, pair in enumerate(pairwise(rest)) if _is_one_change(*pair)}
    rest = [line for n, line in enumerate(rest) if n not in doubled]
    is_mended, lacks_a_change = bool(doubled), False
    if replay and replay.setup == setup and (beyond := _steps_beyond(sure, replay)):
        lacks_a_change = _lacks_a_change(replay, [*sure, *rest])
        places = [n for n, line in enumerate(rest) if not isinstance(line, ProfileChange)][
            : len(beyond)
        ]
        if [rest[n] for n in places] == beyond:
            end = places[-1] + 1
            sure, rest = [*sure, *filter(None, rest[:end])], rest[end:]
        elif comes_out_right(replay):
            is_mended, end_t = True, beyond[-1].t
            changes = (line for line in rest if isinstance(line, ProfileChange))
            early = {c.t: c for c in changes if (sure[-1].t if sure else 0) <= c.t <= end_t}
            in_order: list[Sequence[Line]] = [beyond, [early[t] for t in sorted(early)]]
            sure = [*sure, *heapq.merge(*in_order, key=lambda line: line.t)]
            rest = _played_since(rest, replay)
    kept = plausible(setup, sure, rest)
    # Doubled steps are left out too, and are no loss.
    has_loss = bool(rest) and (not kept or kept[-1] != rest[-1])
    return Repair([*sure, *kept], is_mended or len(kept) < len(rest), has_loss, lacks_a_change)


def comes_out_right(replay: Replay) -> bool:
    checker = StepChecker(replay.setup)
    for step in replay.steps:
        checker.follow(step)
    return bool(checker.game.digest() == replay.end["digest"])


def _is_one_change(first: Line | None, second: Line | None) -> bool:
    return isinstance(first, ProfileChange) and first == second


def _steps_beyond(sure: Sequence[Line], replay: Replay) -> list[Step]:
    """Empty if the replay is no longer than these lines, or of a game that went another way."""
    known, steps = [line for line in sure if isinstance(line, Step)], list(replay.steps)
    # Making a replay from a journal pauses it once more.
    if [step.cause for step in steps[-2:]] == ["pause", "pause"] and len(known) == len(steps) - 1:
        steps.pop()
    return steps[len(known) :] if steps[: len(known)] == known else []


def _lacks_a_change(replay: Replay, lines: Sequence[Line | None]) -> bool:
    """Within one level, only a change of profile brings a new agreement."""
    changed_at = [line.t for line in lines if isinstance(line, ProfileChange)]
    agreements = (each for each in replay.agreements if isinstance(each, dict))
    return any(
        new.get("level") == old.get("level") and new.get("t") not in changed_at
        for old, new in pairwise(agreements)
    )


def _played_since(rest: Sequence[Line | None], replay: Replay) -> list[Line | None]:
    """What was played after the replay was made, up to a crash."""
    last = replay.steps[-1]
    later = [*takewhile(lambda line: not line or line.t >= last.t, reversed(rest))][::-1]
    # Pauses of one moment are alike, so they are counted.
    if places := [n for n, line in enumerate(later) if line == last][: replay.steps.count(last)]:
        return later[places[-1] + 1 :]
    return later if any(line and line.t > last.t for line in later) else []
