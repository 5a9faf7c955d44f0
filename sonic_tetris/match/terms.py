"""A room's negotiation: from each player's tempo to the terms that all of them accept."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from sonic_tetris.profile.model import Exact, Profile
from sonic_tetris.session.run import agree, all_needs
from sonic_tetris.timing.agreement import GAME_TIMERS

Fairness = Literal["own", "shared", "piece-for-piece"]

LONGEST_MS = 60_000
"""Of a row dwell, a lock, or the waits of one piece."""
LONGEST_SPAWN_MS = 5000
PACES = (0.01, 16.0)
TAKING_IN_MS = (1500, 30_000)
PIECE_LIMIT_MS = 20_000
"""At a pace of 1 or less."""


class Tempo(NamedTuple):
    """What a player's own negotiation came to. None is `off`."""

    row_dwell: int | None
    lock: int | None
    spawn_delay: int
    max_wait: int
    pace: float
    taking_in: int
    """How long they need to take in a new board."""


class Terms(NamedTuple):
    fairness: Fairness
    pace: float
    """The slowest player's."""
    piece_limit_ms: int
    swap_pause_ms: int
    shared: Tempo | None = None


def tempo_of(profile: Profile) -> Tempo:
    agreed = agree(profile, 1)
    needed = (max(n.ms_by_detail.values()) for n in all_needs(profile) if n.timeout == "row_dwell")
    return Tempo(
        agreed.row_dwell_ms and min(agreed.row_dwell_ms, LONGEST_MS),
        agreed.lock_ms and min(agreed.lock_ms, LONGEST_MS),
        min(agreed.spawn_delay_ms, LONGEST_SPAWN_MS),
        0 if agreed.firm == GAME_TIMERS else min(agreed.max_wait_ms, LONGEST_MS),
        min(max(profile.pace, PACES[0]), PACES[1]),
        min(max(max(needed, default=0), TAKING_IN_MS[0]), TAKING_IN_MS[1]),
    )


def settle(tempos: Sequence[Tempo], asked: Fairness | None) -> Terms:
    """With nothing `asked`, it is `piece-for-piece` if the tempos differ, and `own` if not."""
    differ = len({(tempo.row_dwell, tempo.lock, tempo.pace) for tempo in tempos}) > 1
    fairness = asked or ("piece-for-piece" if differ else "own")
    slowest = Tempo(
        _longest([tempo.row_dwell for tempo in tempos]),
        _longest([tempo.lock for tempo in tempos]),
        max(tempo.spawn_delay for tempo in tempos),
        max(tempo.max_wait for tempo in tempos),
        max(tempo.pace for tempo in tempos),
        max(tempo.taking_in for tempo in tempos),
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
