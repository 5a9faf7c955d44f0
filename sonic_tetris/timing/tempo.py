"""Slower and faster: how far the tempo can go, and whether a game gives reason to change it."""

import statistics
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from sonic_tetris.core.game import Action
from sonic_tetris.timing.agreement import Agreement
from sonic_tetris.timing.steps import Step

SLOWEST, FASTEST = 10, 1000

_RATIO = 1.2
_FEWEST_CAUGHT = 3
_SHARE_CAUGHT = 0.25
_FEWEST_TO_HURRY = 20
_SHARE_USED = 0.25


class Evidence(NamedTuple):
    advice: Literal["slower", "faster"]
    pieces: int
    caught: int
    """Pieces that locked by themselves before the player had brought them down."""
    percent_used: int


def nudged(tempo: int, faster: bool, agree_at: Callable[[int], Agreement]) -> int | None:
    """The nearest tempo that changes the agreement. None if bounds and exact values forbid it."""
    before = agree_at(tempo).values()
    while tempo != (FASTEST if faster else SLOWEST):
        tempo = min(max(round(tempo * _RATIO if faster else tempo / _RATIO), SLOWEST), FASTEST)
        if agree_at(tempo).values() != before:
            return tempo
    return None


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
