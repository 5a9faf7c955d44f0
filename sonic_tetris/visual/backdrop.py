"""Draws what lies under a whole picture, and what lies over it."""

from functools import lru_cache

from sonic_tetris.visual.canvas import Canvas
from sonic_tetris.visual.operations import Gradient, Scanlines
from sonic_tetris.visual.theme import Colour, Theme, mix

_BANDS = 40
_SCANLINES = 270
_SCANLINE_SHADE = (176, 176, 176)


def draw_backdrop(canvas: Canvas, theme: Theme) -> None:
    canvas.add(Gradient(_bands(*theme.backdrop), canvas.rect))


def draw_scanlines(canvas: Canvas, theme: Theme) -> None:
    if theme.scanlines:
        canvas.add(Scanlines(_SCANLINE_SHADE, max(3, canvas.rect.height // _SCANLINES)))


@lru_cache(maxsize=8)
def _bands(top: Colour, bottom: Colour) -> tuple[Colour, ...]:
    return tuple(mix(top, bottom, n / (_BANDS - 1)) for n in range(_BANDS))
