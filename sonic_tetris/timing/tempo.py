"""Steps the tempo up or down, and judges from a game whether it should change."""

import statistics
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from sonic_tetris.core.game import Action
from sonic_tetris.timing.agreement import Agreement
from sonic_tetris.timing.steps import Step

_STEPS = (
    *(10, 11, 13, 16, 19, 23, 28, 33, 40, 48, 58, 69, 83, 100),
    *(120, 144, 173, 208, 250, 300, 360, 432, 518, 622, 746, 895, 1000),
)
"""About a fifth apart. They are fixed, so that both ways meet the same tempos and records."""
_LEAST_RATIO = 1.1
_FEWEST_CAUGHT = 3
_SHARE_CAUGHT = 0.25
_FEWEST_TO_HURRY = 20
_SHARE_USED = 0.25


class Evidence(NamedTuple):
    """Advice to change the tempo, and the figures behind it."""

    advice: Literal["slower", "faster"]
    pieces: int
    caught: int
    """Pieces that locked by themselves before the player had brought them down."""
    percent_used: int


def nudged(
    tempo: int, faster: bool, agree_at: Callable[[int], Agreement], usual: int
) -> int | None:
    """The next tempo that changes the agreement. None if bounds and exact values forbid it.

    Of several that give one agreement, it takes the nearest to `usual`, the profile's own. It
    never passes that, even if nothing changes there.
    """
    steps = {usual, *_apart_from(usual, _STEPS)}
    if tempo not in steps:
        steps = {usual, *_apart_from(tempo, steps)}
    ahead = sorted(each for each in steps if each != tempo and (each > tempo) == faster)
    before = agree_at(tempo).values()
    for values, alike in groupby(ahead[:: 1 if faster else -1], lambda t: agree_at(t).values()):
        nearest = min(alike, key=lambda each: abs(each - usual))
        if values != before or nearest == usual:
            return nearest
    return None


def _apart_from(tempo: int, steps: Iterable[int]) -> list[int]:
    """Without those that nobody could tell from `tempo`."""
    return [each for each in steps if max(each / tempo, tempo / each) >= _LEAST_RATIO]


def evidence(steps: Sequence[Step]) -> Evidence | None:
    shares: list[float] = []
    pieces = caught = 0
    start, lowered = None, False
    for step in steps:
        if step.cause in ("start", "undo") or Action.SPAWN in step.actions:
            start, lowered = step, False
        lowered |= Action.SOFT in step.actions
        if start and (Action.HARD in step.actions or Action.LOCK in step.actions):
            pieces += 1
            caught += step.cause == "lock" and not lowered
            if start.due_ms:
                shares.append((step.t - start.t) / start.due_ms)
    used = statistics.median(shares) if shares else 1
    if caught >= max(_FEWEST_CAUGHT, pieces * _SHARE_CAUGHT):
        return Evidence("slower", pieces, caught, round(used * 100))
    if len(shares) >= _FEWEST_TO_HURRY and caught < _FEWEST_CAUGHT and used < _SHARE_USED:
        return Evidence("faster", pieces, caught, max(1, round(used * 100)))
    return None
