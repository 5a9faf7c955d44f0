"""An adaptive block's staircase: the next value, and the threshold, from the trials so far.

It is Levitt's transformed up-down rule, in equal ratios. Until the first reversal one pass makes it
harder, so that it gets near the threshold quickly.
"""

import statistics
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sonic_tetris.study.model import Staircase

_EARLY_REVERSALS = 2
_FEWEST_AVERAGED = 2


class StaircaseState(NamedTuple):
    """Where a staircase stands after some games."""

    next_ms: int
    reversals_ms: tuple[int, ...]
    done: bool

    @property
    def threshold_ms(self) -> int | None:
        """The geometric mean of the last even number of reversals, without the first two."""
        late = self.reversals_ms[_EARLY_REVERSALS:]
        late = late[len(late) % 2 :]
        return round(statistics.geometric_mean(late)) if len(late) >= _FEWEST_AVERAGED else None


def state_after(stairs: Staircase, passes: Sequence[bool]) -> StaircaseState:
    value, streak = float(stairs.start_ms), 0
    last_harder: bool | None = None
    reversals: list[int] = []
    for passed in passes:
        streak = streak + 1 if passed else 0
        if passed and streak < (stairs.down if reversals else 1):
            continue
        if last_harder is not None and passed != last_harder:
            reversals.append(round(value))
        streak, last_harder = 0, passed
        value *= 1 / stairs.factor if passed == stairs.shorter_is_harder else stairs.factor
        value = min(max(value, stairs.min_ms), stairs.max_ms)
    return StaircaseState(round(value), tuple(reversals), len(reversals) >= stairs.reversals)


def passes(stairs: Staircase, topped_out: bool, lines: int, gaps: int, caught: int) -> bool:
    least_lines, most_gaps, most_caught = stairs.to_pass
    return not (
        topped_out
        or lines < (least_lines or 0)
        or (most_gaps is not None and gaps > most_gaps)
        or (most_caught is not None and caught > most_caught)
    )


def verdict(
    stairs: Staircase, game: Mapping[str, Any], before: Sequence[bool], most_games: int
) -> tuple[bool, StaircaseState | None]:
    """Whether the game in this row passed and, if it was the last, how the staircase ended."""
    counts = (int(game[name]) for name in ("lines", "gaps", "caught"))
    passed = passes(stairs, game["reason"] == "top-out", *counts)
    state = state_after(stairs, [*before, passed])
    return passed, state if state.done or len(before) + 1 >= most_games else None
