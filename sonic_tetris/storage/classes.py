"""A ranking class as plain data: all that two runs must share to be ranked together."""

from dataclasses import asdict
from typing import Any, NamedTuple, get_args

from sonic_tetris.profile.model import Exact, Range, Speedup, Timeout
from sonic_tetris.storage.stored import is_count
from sonic_tetris.timing.agreement import GAME_TIMERS


class RankingClass(NamedTuple):
    row_dwell: Timeout
    lock: Timeout
    spawn_delay: Timeout
    speedup: Speedup
    tempo: int
    max_wait_ms: int
    pace: float
    level: int
    mutators: tuple[str, ...]
    assists: tuple[str, ...]
    paused: bool = False
    """Play went on after a pause, in a game against the clock."""

    def as_data(self) -> dict[str, Any]:
        return self._asdict() | {name: asdict(getattr(self, name)) for name in GAME_TIMERS}


def class_from_data(data: Any) -> RankingClass:
    """Raises ValueError."""
    match data:
        case {
            "speedup": speedup,
            "tempo": int(tempo),
            "max_wait_ms": max_wait_ms,
            "pace": int(pace) | float(pace),
            "level": int(level),
            "mutators": list(mutators),
            "assists": list(assists),
        } if (
            speedup in get_args(Speedup)
            and all(map(is_count, (tempo, max_wait_ms, level)))
            and 0 < pace < 1e9
            and isinstance(data.get("paused", False), bool)
            and all(isinstance(name, str) for name in (*mutators, *assists))
        ):
            dwell, lock, spawn = (_timeout(data.get(name)) for name in GAME_TIMERS)
            used = tuple(mutators), tuple(assists), data.get("paused", False)
            return RankingClass(dwell, lock, spawn, speedup, tempo, max_wait_ms, pace, level, *used)
    raise ValueError(data)


def _timeout(data: object) -> Timeout:
    def are_times(*times: object) -> bool:
        return all(ms is None or is_count(ms) for ms in times)

    match data:
        case {"ms": ms, "stretchable": bool(stretchable)} if are_times(ms):
            return Exact(ms, stretchable)
        case {"prefer_ms": int(ms), "min_ms": least, "max_ms": most} if are_times(ms, least, most):
            return Range(ms, least, most)
    raise ValueError(data)
