"""The timings that players tell a room, and the terms that it offers them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from sonic_tetris.formats.convert import between

LONGEST_MS = 60_000
"""Of a row dwell, a lock, or the waits of one piece."""
LONGEST_SPAWN_MS = 5000
PACES = (0.01, 16.0)
TAKING_IN_MS = (1500, 30_000)
PIECE_LIMIT_MS = 20_000
"""At a pace of 1 or less."""

Fairness = Literal["own", "shared", "piece-for-piece"]
_Timeout = Annotated[int, between(0, LONGEST_MS)]
_Pace = Annotated[float, between(*PACES)]
_TakingIn = Annotated[int, between(*TAKING_IN_MS)]


@dataclass(frozen=True, kw_only=True)
class Tempo:
    """One player's timings in milliseconds, as negotiated from their profile. None is `off`."""

    row_dwell: _Timeout | None = None
    lock: _Timeout | None = None
    spawn_delay: Annotated[int, between(0, LONGEST_SPAWN_MS)]
    max_wait: _Timeout
    pace: _Pace
    taking_in: _TakingIn
    """How long they need to take in a new board."""


@dataclass(frozen=True)
class Terms:
    """The timing rules of a match, which every player has to accept."""

    fairness: Fairness
    pace: _Pace
    """The slowest player's."""
    piece_limit_ms: Annotated[int, between(PIECE_LIMIT_MS)]
    swap_pause_ms: _TakingIn
    shared: Tempo | None = None
