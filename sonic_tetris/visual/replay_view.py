"""Draws the strip that marks a replay, so that it is never taken for a game."""

from pygame import Surface

from sonic_tetris.profile.model import Display
from sonic_tetris.visual.lettering import label
from sonic_tetris.visual.paint import box, fill
from sonic_tetris.visual.theme import themes

_SHARE = 0.05
"""Of the window's height, with text at 100%."""
_MOST_GROWTH = 1.8


def draw_strip(surface: Surface, display: Display, text: str) -> Surface:
    """Returns what is left below it."""
    theme, (width, height) = themes()[display.theme], surface.get_size()
    strip = box(0, 0, width, height * _SHARE * min(display.text / 100, _MOST_GROWTH))
    fill(surface, theme.accent, strip)
    label(surface, text, strip.height, theme.well, strip)
    return surface.subsurface(0, strip.bottom, width, height - strip.bottom)
