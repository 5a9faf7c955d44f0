"""All that one picture of a game depends on."""

from typing import NamedTuple

from sonic_tetris.core.pieces import Cell
from sonic_tetris.profile.model import Display
from sonic_tetris.timing.snapshot import Snapshot
from sonic_tetris.visual.showing import Showing
from sonic_tetris.visual.theme import Theme, in_colour_of, themes


class Scene(NamedTuple):
    """A game at one moment, with the settings, the caption and the effects to draw it with."""

    snapshot: Snapshot
    display: Display
    caption: str = ""
    showing: Showing = Showing()
    cursor: Cell | None = None
    """The review cursor."""

    @property
    def theme(self) -> Theme:
        theme, match = themes()[self.display.theme], self.snapshot.match
        return in_colour_of(theme, match.me) if match and match.shared else theme
