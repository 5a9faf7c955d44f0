"""Tells a controller's deliberate presses from slips of the thumb. Pure: it is told the time.

A direction usually counts at once. One that looks like a slip counts only after it has lasted
longer than slips do: the other half of a diagonal, Up or Down in the middle of a roll from left to
right, and a stick that springs back past its centre.
"""

from collections.abc import Callable

SLIP_MS = 40
"""Longer than a graze or a stick's snap-back, and shorter than a quick tap."""
GRAZE_MS = 20
"""For where a slip is unlikely or cheap. It is about one frame, and so is not felt."""
_JUST_NOW_MS = 50

# Shares of an axis's full reach. A worn stick can rest 40% off centre, and must be let go there.
_PRESSED, _LET_GO = 0.61, 0.44
_LET_GO_OF_PEAK = 0.55
"""A stick that comes back this far from where it was pushed has been let go, wherever it rests."""

_WAYS = {"left": ("x", -1), "right": ("x", 1), "up": ("y", -1), "down": ("y", 1)}
_DROP = "dpad_up"


class PadFilter:
    """Filters one controller. `on_part` is called with a part's name, and whether it went down."""

    def __init__(self, on_part: Callable[[str, bool], None]) -> None:
        self._on_part = on_part
        self._down: set[str] = set()
        self._counted: set[str] = set()
        self._counts_at: dict[str, int] = {}
        self._let_go_at: dict[str, int] = {}
        self._reach: dict[tuple[str, str], float] = {}
        self._peak: dict[str, float] = {}
        self._drops = False

    def button(self, t: int, part: str, down: bool, in_game: bool) -> None:
        self._drops = in_game
        self._set(t, part, down)

    def axis(self, t: int, owner: str, axis: str, reach: float) -> None:
        """A stick's `x` or `y`, from -1 to 1, or the `trigger` of the `left` or `right`."""
        if axis == "trigger":
            self._set(t, f"{owner}_trigger", self._is_pushed(f"{owner}_trigger", reach))
            return
        self._reach[owner, axis] = reach
        reaches = {
            f"{owner}_{way}": sign * self._reach.get((owner, along), 0)
            for way, (along, sign) in _WAYS.items()
        }
        for part in self._down & reaches.keys():
            self._set(t, part, self._is_pushed(part, reaches[part]))
        # A stick points one way at a time, so a push that is a little askew does one thing.
        furthest = max(reaches, key=reaches.__getitem__)
        if not self._down & reaches.keys():
            self._set(t, furthest, self._is_pushed(furthest, reaches[furthest]))

    def release_all(self) -> None:
        for part in sorted(self._counted):
            self._on_part(part, False)
        for parts in (self._down, self._counted, self._counts_at):
            parts.clear()

    @property
    def deadline(self) -> int | None:
        return min(self._counts_at.values(), default=None)

    def tick(self, t: int) -> None:
        for part in [part for part, at in self._counts_at.items() if at <= t]:
            del self._counts_at[part]
            self._counted.add(part)
            self._on_part(part, True)

    def _is_pushed(self, part: str, reach: float) -> bool:
        """The two edges are apart, so that a stick that trembles at one is a single press."""
        if part not in self._down:
            self._peak[part] = reach
            return reach > _PRESSED
        self._peak[part] = max(self._peak[part], reach)
        return reach > max(_LET_GO, self._peak[part] * _LET_GO_OF_PEAK)

    def _set(self, t: int, part: str, down: bool) -> None:
        if down == (part in self._down):
            return
        if down:
            self._down.add(part)
            self._counts_at[part] = t + self._doubt_ms(t, part)
        else:
            self._down.remove(part)
            self._counts_at.pop(part, None)
            for other in _across(part) & self._counts_at.keys():
                if _axis_of(other) == "x":
                    self._counts_at[other] = t  # A roll has reached its end.
            if part in self._counted:
                self._counted.remove(part)
                self._let_go_at[part] = t
                self._on_part(part, False)
        self._guard_the_drop(t)
        self.tick(t)

    def _guard_the_drop(self, t: int) -> None:
        """A drop cannot be taken back, so it never comes from a diagonal, however long."""
        if _DROP not in self._down - self._counted:
            return
        if self._drops and _across(_DROP) & self._down:
            self._counts_at.pop(_DROP, None)
        else:
            self._counts_at.setdefault(_DROP, t + SLIP_MS)

    def _doubt_ms(self, t: int, part: str) -> int:
        """How long a press must last to count."""
        just_now = {each for each, at in self._let_go_at.items() if t - at < _JUST_NOW_MS}
        drops = part == _DROP and self._drops
        if _across(part) & self._down:
            return SLIP_MS
        if "stick" in part and _opposite(part) & just_now:
            return SLIP_MS
        if _axis_of(part) == "y" and _across(part) & just_now:
            return SLIP_MS if drops or "stick" in part else GRAZE_MS
        return GRAZE_MS if drops else 0


def _axis_of(part: str) -> str:
    """Empty for a part that is no direction."""
    return _WAYS.get(part.rpartition("_")[2], ("", 0))[0]


def _siblings(part: str) -> set[str]:
    """The other directions of the same pad or stick."""
    owner = part.rpartition("_")[0]
    return {f"{owner}_{way}" for way in _WAYS} - {part} if _axis_of(part) else set()


def _across(part: str) -> set[str]:
    return {each for each in _siblings(part) if _axis_of(each) != _axis_of(part)}


def _opposite(part: str) -> set[str]:
    return _siblings(part) - _across(part)
