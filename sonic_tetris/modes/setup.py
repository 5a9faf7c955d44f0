"""The choices that are made before a game, and the result that it counts for."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sonic_tetris.core.game import GameState, Position, Rules
from sonic_tetris.modes.defense_game import DefenseGame
from sonic_tetris.modes.table import MODES, MUTATORS, Mode


@dataclass(frozen=True)
class Setup:
    """A game's mode, seed and options."""

    mode: Mode
    seed: int
    """Of a daily game, its date: 20261225."""
    position: Position | None = None
    mutators: tuple[str, ...] = ()
    """In the order of `MUTATORS`."""
    level: int | None = None
    """None: the mode's own."""
    rung: int = 1

    @property
    def rules(self) -> Mode:
        """The mode, or the one that it borrows on this day."""
        return MODES[self.mode.week[_weekday(self.seed)]] if self.mode.week else self.mode

    @property
    def first_level(self) -> int:
        return self.level or self.rules.first_level

    @property
    def day(self) -> str | None:
        """Of a daily game, as 2026-12-25."""
        year, month, day = _date(self.seed)
        return f"{year:04}-{month:02}-{day:02}" if self.mode.week else None

    @property
    def withheld(self) -> dict[str, str]:
        """What the player may not know, each with the mutator that says so."""
        return {subject: name for name in self.mutators for subject in MUTATORS[name]}

    def game(self) -> GameState:
        if self.rules.shared_board:
            return DefenseGame(self.seed)
        mode, hold = self.rules, "hold" not in self.withheld
        rules = Rules(mode.levels_advance, hold, mode.top_out == "wipes", mode.garbage_rows)
        return GameState(self.seed, self.position, self.first_level, rules)

    def result(self, end: Mapping[str, Any]) -> int | None:
        """What a game counts for in the records, given its `end` event. Times are in ms."""
        mode, reason = self.rules, end["reason"]
        if (mode.top_out == "fails" and reason != "goal") or (
            mode.limit_ms and reason == "stopped"
        ):
            return None
        measured = {"time": "clock", "survived": "clock"}.get(mode.measure, mode.measure)
        return self.rung if measured == "rung" else int(end[measured])


def _date(seed: int) -> tuple[int, int, int]:
    return seed // 10_000, seed // 100 % 100, seed % 100


def _weekday(seed: int) -> int:
    """Monday is 0. The year is taken to begin in March, so that a leap day comes last."""
    year, month, day = _date(seed)
    year, month = divmod(year * 12 + month - 3, 12)
    return (year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day + 1) % 7
