"""Negotiates a room's terms from the timings of all its players."""

from collections.abc import Sequence
from dataclasses import replace

from sonic_tetris.formats.terms import (
    LONGEST_MS,
    LONGEST_SPAWN_MS,
    PACES,
    PIECE_LIMIT_MS,
    TAKING_IN_MS,
    Fairness,
    Tempo,
    Terms,
)
from sonic_tetris.profile.model import Exact, Profile
from sonic_tetris.session.run import agree, all_needs
from sonic_tetris.timing.agreement import GAME_TIMERS, greatest_ms


def tempo_of(profile: Profile) -> Tempo:
    agreed = agree(profile, 1)
    needed_ms = greatest_ms(all_needs(profile), "row_dwell")
    return Tempo(
        row_dwell=agreed.row_dwell_ms and min(agreed.row_dwell_ms, LONGEST_MS),
        lock=agreed.lock_ms and min(agreed.lock_ms, LONGEST_MS),
        spawn_delay=min(agreed.spawn_delay_ms, LONGEST_SPAWN_MS),
        max_wait=0 if agreed.firm == GAME_TIMERS else min(agreed.max_wait_ms, LONGEST_MS),
        pace=min(max(profile.pace, PACES[0]), PACES[1]),
        taking_in=min(max(needed_ms, TAKING_IN_MS[0]), TAKING_IN_MS[1]),
    )


def settle(tempos: Sequence[Tempo], asked: Fairness | None) -> Terms:
    """With nothing `asked`, it is `piece-for-piece` if the tempos differ, and `own` if not."""
    differ = len({(tempo.row_dwell, tempo.lock, tempo.pace) for tempo in tempos}) > 1
    fairness = asked or ("piece-for-piece" if differ else "own")
    slowest = Tempo(
        row_dwell=_longest([tempo.row_dwell for tempo in tempos]),
        lock=_longest([tempo.lock for tempo in tempos]),
        spawn_delay=max(tempo.spawn_delay for tempo in tempos),
        max_wait=max(tempo.max_wait for tempo in tempos),
        pace=max(tempo.pace for tempo in tempos),
        taking_in=max(tempo.taking_in for tempo in tempos),
    )
    limit_ms = round(PIECE_LIMIT_MS * max(1, slowest.pace))
    shared = slowest if fairness == "shared" else None
    return Terms(fairness, slowest.pace, limit_ms, slowest.taking_in, shared)


def under(profile: Profile, tempo: Tempo) -> Profile:
    """The profile with these timings, even over exact ones. Key dwell and autorepeat stay."""
    waits = tempo.max_wait > 0
    timings = replace(
        profile.timings,
        row_dwell=Exact(tempo.row_dwell, waits),
        lock=Exact(tempo.lock, waits),
        spawn_delay=Exact(tempo.spawn_delay, waits),
    )
    return replace(profile, timings=timings, max_wait_ms=tempo.max_wait)


def _longest(times: list[int | None]) -> int | None:
    return None if None in times else max(ms or 0 for ms in times)
