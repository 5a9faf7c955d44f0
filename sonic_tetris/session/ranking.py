"""Which runs are ranked together.

A class holds what the profile asked for, and not what was agreed. The agreement moves with the
speech rate, the buffer and much else, and none of that should start a new table.
"""

from collections.abc import Collection
from datetime import datetime

from sonic_tetris.files.spelling import printable
from sonic_tetris.formats.record import Played, RankingClass
from sonic_tetris.modes.setup import Setup
from sonic_tetris.profile.model import Exact, Profile, Range, Timeout
from sonic_tetris.session.mutation import mutated
from sonic_tetris.session.records import Records
from sonic_tetris.session.run import Run
from sonic_tetris.timing.steps import ASSISTS


def class_of(profile: Profile, setup: Setup, assists: Collection[str] = ()) -> RankingClass:
    """A setting that can have no effect on these timings is left at its default."""

    def plain(timeout: Timeout) -> Timeout:
        if isinstance(timeout, Range):
            return timeout
        return Exact(timeout.ms, bool(timeout.stretchable and profile.max_wait_ms and timeout.ms))

    timings = mutated(profile, setup).timings
    dwell, lock, spawn = map(plain, (timings.row_dwell, timings.lock, timings.spawn_delay))
    has_range = any(isinstance(timeout, Range) for timeout in (dwell, lock, spawn))
    return RankingClass(
        row_dwell=dwell,
        lock=lock,
        spawn_delay=spawn,
        speedup=profile.speedup if isinstance(dwell, Range) else "none",
        tempo=profile.tempo if has_range else 100,
        max_wait_ms=profile.max_wait_ms,
        pace=profile.pace,
        level=setup.first_level,
        mutators=setup.mutators,
        assists=tuple(name for name in ASSISTS if name in assists),
    )


def _was_paused(run: Run) -> bool:
    """A pause that play never went on from gave nothing."""
    resumed = any(step.cause == "unpause" for step in run.replay().steps)
    return resumed and run.setup.rules.is_against_the_clock


def as_played(run: Run, game_id: str, at: datetime, over: bool) -> Played:
    """`run` has ended. Unless it is `over`, it has only been put aside."""
    assert run.result
    setup, end = run.setup, run.result
    first, *others = (class_of(profile, setup, run.assists) for profile in run.profiles)
    return Played(
        id=game_id,
        at=at,
        mode=setup.mode.name,
        rules=setup.rules.name,
        day=setup.day,
        rung=setup.rung,
        profile=printable(run.profiles[0].name),
        ranking=first._replace(paused=_was_paused(run)),
        crossed=any(other != first for other in others),
        reason=end["reason"] if over else None,
        result=setup.result(end) if over else None,
        **{count: end[count] for count in ("score", "lines", "pieces", "clock")},
    )


def score_to_beat(records: Records, profile: Profile, setup: Setup) -> int | None:
    if setup.rules.measure != "score":
        return None
    top = records.top(setup.mode.name, setup.rules.name, class_of(profile, setup))
    return top[0].result if top else None
