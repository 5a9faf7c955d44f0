"""What the table of games says of a trial before it is played, and of a staircase's after."""

from collections.abc import Mapping, Sequence
from typing import Any

from sonic_tetris.profile.model import Profile
from sonic_tetris.session.mutation import mutated
from sonic_tetris.session.run import agree
from sonic_tetris.study import staircase
from sonic_tetris.study.course import Trial
from sonic_tetris.study.layout import Row
from sonic_tetris.study.tables import as_text
from sonic_tetris.text import study as words


def described(trial: Trial, profile: Profile, earlier: Sequence[Row]) -> dict[str, Any]:
    setup, block = trial.setup, trial.block
    agreed = agree(mutated(profile, setup), setup.first_level)
    place = (trial.condition.name, block.name, str(trial.number))
    tries = sum((row["condition"], row["block"], row["trial"]) == place for row in earlier)
    repeat = agreed.autorepeat
    return {
        "kind": block.kind,
        "period": trial.period,
        "trial": trial.number,
        "attempt": tries + 1,
        "presentation": trial.condition.presentation,
        "profile": as_text(profile.name),
        "mode": setup.mode.name,
        "mutators": ",".join(setup.mutators),
        "seed": setup.seed,
        "position": block.starts[trial.number - 1].name,
        "row_dwell": agreed.row_dwell_ms,
        "lock": agreed.lock_ms,
        "spawn_delay": agreed.spawn_delay_ms,
        "repeat_delay": repeat and repeat.delay_ms,
        "autorepeat": repeat and repeat.interval_ms,
        "key_dwell": agreed.key_dwell_ms,
        "pace": profile.pace,
        "staircase": block.staircase and block.staircase.timeout,
    }


def judged(
    trial: Trial, row: Mapping[str, Any], before: Sequence[bool]
) -> tuple[dict[str, Any], str]:
    """More of a finished game's row and, if it ends a staircase, a sentence on the threshold."""
    if not (stairs := trial.block.staircase):
        return {}, ""
    counts = (row[name] for name in ("lines", "gaps", "caught"))
    passed = staircase.passes(stairs, row["reason"] == "top-out", *counts)
    climb = staircase.climb(stairs, [*before, passed])
    if not climb.done and trial.number < len(trial.block.starts):
        return {"passed": passed}, ""
    form = words.NO_THRESHOLD if climb.threshold_ms is None else words.THRESHOLD
    said = form.format(
        condition=trial.condition.name,
        timeout=stairs.timeout,
        ms=climb.threshold_ms or trial.staircase_ms,
        reversals=len(climb.reversals_ms),
    )
    return {"passed": passed, "threshold": climb.threshold_ms}, said
