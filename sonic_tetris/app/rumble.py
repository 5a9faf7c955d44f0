"""Chooses how a controller shakes for each step of a game."""

from collections.abc import Sequence

from sonic_tetris.core.events import Blocked, Clear, Event, Garbage, Lock, Spawn
from sonic_tetris.modes.news import Rows, Swap
from sonic_tetris.timing.snapshot import Snapshot
from sonic_tetris.timing.steps import Step

# The heavy motor, the light motor, and milliseconds.
RUMBLES = {
    "wall": (0.0, 0.7, 50),
    "landing": (0.45, 0.0, 70),
    "garbage": (1.0, 0.0, 200),
    "clear": (0.8, 0.8, 120),
    "overwritten": (0.0, 1.0, 300),
    "swap": (0.5, 1.0, 500),
}
_MOST_GARBAGE_ROWS = 4


class Rumbles:
    """Follows a game, and chooses at most one rumble for each step."""

    def __init__(self) -> None:
        self._landed = False

    def after(
        self, step: Step, events: Sequence[Event], snapshot: Snapshot
    ) -> tuple[str, int] | None:
        """Call it for every step. Gives a name in `RUMBLES`, and how many times its length."""
        kinds = {type(event): event for event in events}
        was_landed = self._landed and Spawn not in kinds
        self._landed = snapshot.grounded
        if snapshot.match and snapshot.match.watching:
            return None
        rows = kinds.get(Rows)
        if Swap("stop") in events:
            return "swap", 1
        if isinstance(rows, Rows) and rows.overwritten:
            return "overwritten", 1
        if isinstance(rows, Rows) and rows.yours:
            return "clear", rows.yours
        if isinstance(clear := kinds.get(Clear), Clear):
            return "clear", clear.lines
        if isinstance(garbage := kinds.get(Garbage), Garbage):
            return "garbage", min(garbage.rows, _MOST_GARBAGE_ROWS)
        if Blocked in kinds and step.cause in ("left", "right", "cw", "ccw"):
            return "wall", 1
        if (Lock in kinds or self._landed) and not was_landed:
            return "landing", 1
        return None
