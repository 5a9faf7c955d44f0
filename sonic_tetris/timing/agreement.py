"""The timings that a renderer asks for, and those that the negotiation settles on."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from sonic_tetris.profile.as_data import value_as_data
from sonic_tetris.profile.model import Repeat
from sonic_tetris.text import agreement as words
from sonic_tetris.text.describe import listed

GAME_TIMERS = ("row_dwell", "lock", "spawn_delay")


@dataclass(frozen=True)
class Need:
    """The time that a renderer wants.

    `timeout` is one of `GAME_TIMERS`, or `interval` for the autorepeat's. A need of the row dwell
    is for a whole fall. `ms_by_detail` runs from all that the renderer would say to the least.
    """

    timeout: str
    ms_by_detail: Mapping[str, int]
    by: str = "sound"
    """Who asks: `sound`, `braille` or `switches`."""


def greatest_ms(needs: Iterable[Need], timeout: str) -> int:
    """The most that any of them wants of this timeout, or 0."""
    return max((max(n.ms_by_detail.values()) for n in needs if n.timeout == timeout), default=0)


@dataclass(frozen=True)
class Agreement:
    """The timings that a game is played with, and their reasons. None means `off`."""

    profile: str
    level: int
    row_dwell_ms: int | None
    lock_ms: int | None
    spawn_delay_ms: int
    autorepeat: Repeat | None
    key_dwell_ms: int
    soft_drop: Repeat | None
    drop_guard_ms: int
    confirm_drop: bool
    bounce_ms: int
    max_wait_ms: int
    firm: tuple[str, ...]
    """The game timers that no wait may stretch."""
    reasons: Mapping[str, str]
    cuts: tuple[str, ...]

    def values(self) -> dict[str, Any]:
        """The five timeouts, spelt as in a profile."""
        agreed = {
            "row_dwell": self.row_dwell_ms,
            "lock": self.lock_ms,
            "spawn_delay": self.spawn_delay_ms,
            "autorepeat": self.autorepeat,
            "key_dwell": self.key_dwell_ms,
        }
        return {name: value_as_data(value) for name, value in agreed.items()}

    def as_dict(self) -> dict[str, Any]:
        return {
            "profile": self.profile,
            "level": self.level,
            **{
                name: {"agreed": value, "reason": self.reasons[name]}
                for name, value in self.values().items()
            },
            "soft_drop": value_as_data(self.soft_drop),
            "drop_guard": self.drop_guard_ms,
            "confirm_drop": self.confirm_drop,
            "bounce": self.bounce_ms,
            "max_wait": self.max_wait_ms,
            "never_stretched": list(self.firm),
            "cuts": list(self.cuts),
        }

    def sentences(self) -> list[str]:
        lines = [words.HEADING.format(name=self.profile, level=self.level)]
        for name, value in self.values().items():
            title, reason = words.TIMEOUTS[name], self.reasons[name]
            lines.append(words.AGREED.format(timeout=title, value=_spoken(value), reason=reason))
        lines += self.cuts or [words.NOTHING_CUT]
        if not self.max_wait_ms or self.firm == GAME_TIMERS:
            lines.append(words.NO_WAITS)
        else:
            lines.append(words.WAITS(self.max_wait_ms))
            if self.firm:
                names = listed([words.TIMEOUTS_IN_A_LIST[name] for name in self.firm])
                lines.append(words.NOT_STRETCHED.format(timeouts=names))
        if self.drop_guard_ms:
            lines.append(words.DROP_GUARD(self.drop_guard_ms))
        if self.confirm_drop:
            lines.append(words.CONFIRM_DROP)
        if self.bounce_ms:
            lines.append(words.BOUNCE(self.bounce_ms))
        return lines


def _spoken(value: int | str | dict[str, int]) -> str:
    if isinstance(value, dict):
        form = words.REPEAT if value["interval"] else words.REPEAT_TO_WALL
        return form(value["delay"], interval=value["interval"])
    return words.MILLISECONDS(value) if isinstance(value, int) else words.OFF
