"""The record of one game: a row of the database, and the `record` of its replay."""

from dataclasses import asdict
from datetime import date, datetime
from typing import Annotated, Any, NamedTuple

from sonic_tetris.formats.convert import Count, between, structure
from sonic_tetris.modes.rival import RUNGS
from sonic_tetris.modes.table import MODES, MUTATORS, Measure
from sonic_tetris.profile.model import Exact, Range, Speedup
from sonic_tetris.timing.agreement import GAME_TIMERS
from sonic_tetris.timing.steps import ASSISTS

_LARGEST = (1 << 63) - 1
"""That SQLite can hold."""
_Number = Annotated[int, between(0, _LARGEST)]
# Half of a surrogate pair is good JSON, but cannot be encoded for SQLite.
_Text = Annotated[str, lambda text: text.encode().decode() == text]
_Timeout = Annotated[
    Range | Exact, lambda timeout: all(0 <= (ms or 0) <= 1 << 64 for ms in vars(timeout).values())
]


class RankingClass(NamedTuple):
    """All that two games must share to be ranked together."""

    row_dwell: _Timeout
    lock: _Timeout
    spawn_delay: _Timeout
    speedup: Speedup
    tempo: Count
    max_wait_ms: Count
    pace: Annotated[float, lambda pace: 0 < pace < 1e9]
    level: Count
    mutators: tuple[str, ...]
    assists: tuple[str, ...]
    paused: bool = False
    """Play went on after a pause, in a game against the clock."""

    def as_data(self) -> dict[str, Any]:
        return self._asdict() | {name: asdict(getattr(self, name)) for name in GAME_TIMERS}


class Played(NamedTuple):
    """One game, however often it was left and resumed."""

    id: _Text
    at: Annotated[datetime, lambda at: at.tzinfo and 1970 <= at.year < 9999]
    """When it ended, or was last put aside."""
    mode: _Text
    rules: _Text
    """The mode, or the one that a daily game borrowed."""
    day: Annotated[str, lambda day: date.fromisoformat(day).isoformat() == day] | None
    rung: _Number
    profile: _Text
    ranking: RankingClass
    """The class that it began in, with the assists and pauses that it came to use."""
    crossed: bool
    """Its timings changed on the way."""
    reason: _Text | None
    """Why it ended. None while it is put aside."""
    result: _Number | None
    score: _Number
    lines: _Number
    pieces: _Number
    clock: _Number
    practice: bool = False
    """A daily game whose pieces had been dealt before."""
    serial: Annotated[int, between(0, _LARGEST // 2)] = 0
    """Rises with each game that ends or is put aside. Unlike `at`, it never goes back."""

    @property
    def measure(self) -> Measure:
        return MODES[self.rules].measure


def played_as_data(played: Played) -> dict[str, Any]:
    return played._asdict() | {"at": played.at.isoformat(), "ranking": played.ranking.as_data()}


def played_from_data(data: object) -> Played:
    """Raises ValueError."""
    if isinstance(data, dict):  # SQLite has numbers for booleans.
        data = data | {name: bool(data[name]) for name in ("crossed", "practice") if name in data}
    return structure(data, Played)


def is_known(game: Played) -> bool:
    """False if it has a mode, rung, mutator or assist that only a later version has."""
    return (
        {game.mode, game.rules} <= MODES.keys()
        and game.rung in RUNGS
        and set(game.ranking.mutators) <= MUTATORS.keys()
        and set(game.ranking.assists) <= set(ASSISTS)
    )
