"""Draws the strip that marks a replay, so that it is never taken for a game."""

from sonic_tetris.profile.model import Display
from sonic_tetris.visual.canvas import Canvas
from sonic_tetris.visual.lettering import label
from sonic_tetris.visual.rect import box
from sonic_tetris.visual.theme import themes

_SHARE = 0.05
"""Of the window's height, with text at 100%."""
_MOST_GROWTH = 1.8


def draw_strip(canvas: Canvas, display: Display, text: str) -> Canvas:
    """Returns what is left below it."""
    theme, (width, height) = themes()[display.theme], canvas.size
    strip = box(0, 0, width, height * _SHARE * min(display.text / 100, _MOST_GROWTH))
    canvas.fill(theme.accent, strip)
    label(canvas, text, strip.height, theme.well, strip)
    return canvas.part(box(0, strip.bottom, width, height - strip.bottom))
