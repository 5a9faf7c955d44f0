"""Where the parts of a game are, as `floor_plan` decides and the views read.

Lengths are in units: a unit is the side of a cell in an unzoomed well of the usual height.
"""

from typing import NamedTuple

from sonic_tetris.profile.model import Display
from sonic_tetris.visual.rect import Rect, union

SPAWN_ROWS = 2
WALL = 0.25
LOCK_BAR = 0.55
NUMBERS = 0.9


class GameParts(NamedTuple):
    """What a game shows besides its well."""

    previews: int
    figures: int
    hold: bool = True
    meter: bool = False
    rival: bool = False
    """A place for one opponent."""
    title: bool = False
    tiles: int = 0
    """For several opponents."""
    gutters: bool = False
    """Beside the well of Defense Line, for the cells that each row lacks."""


class Layout(NamedTuple):
    """The place of each part of a game's picture, in pixels."""

    unit: float
    text: float
    """The unit of labels, which is larger for large text."""
    cell: int
    well: Rect
    """What is seen of it: whole columns, inside the walls."""
    hold: Rect | None
    next: Rect
    figures: Rect
    call_out: Rect
    sign: Rect
    """For a warning, or whatever else is most urgent."""
    overview: Rect | None = None
    """The whole well, small, beside a zoomed one."""
    rival: Rect | None = None
    meter: Rect | None = None
    """Of queued garbage."""
    numbers: float = 0
    """The unit of the column numbers."""
    caption: Rect | None = None
    caption_size: int = 0
    title: Rect | None = None
    """Whose well it is."""
    tiles: tuple[Rect, ...] = ()
    gutter: int = 0
    """The width that is kept free on each side of the well."""

    @property
    def bounds(self) -> Rect:
        return union(self.well, *(part for part in self if isinstance(part, Rect) and part))

    def moved(self, across: int, down: int) -> "Layout":
        return Layout._make(at.move(across, down) if isinstance(at, Rect) else at for at in self)

    @property
    def heading(self) -> float:
        """The height of a panel's title."""
        return heading_height(self.unit, self.text)


def numbered(display: Display) -> bool:
    """The columns have their numbers under them."""
    return display.guides or display.zoom > 100


def foot_height(display: Display, numbers: float) -> float:
    """Of the floor and what lies under it, with column numbers this many times their usual size."""
    return WALL + LOCK_BAR + NUMBERS * numbers * numbered(display)


def heading_height(u: float, text: float) -> float:
    return u + 0.8 * (text - u)
