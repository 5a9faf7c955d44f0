"""Draws what lies under a whole picture, and what lies over it."""

from functools import lru_cache
from itertools import pairwise

from sonic_tetris.visual.canvas import Canvas
from sonic_tetris.visual.operations import Fill, Scanlines
from sonic_tetris.visual.rect import Rect
from sonic_tetris.visual.theme import Theme, mix

_BANDS = 40
_SCANLINES = 270
_SCANLINE_SHADE = (176, 176, 176)


def draw_backdrop(canvas: Canvas, theme: Theme) -> None:
    canvas.add(*_bands(theme, *canvas.size))


def draw_scanlines(canvas: Canvas, theme: Theme) -> None:
    if theme.scanlines:
        canvas.add(Scanlines(_SCANLINE_SHADE, max(3, canvas.rect.height // _SCANLINES)))


@lru_cache(maxsize=8)
def _bands(theme: Theme, width: int, height: int) -> list[Fill]:
    edges = pairwise(height * n // _BANDS for n in range(_BANDS + 1))
    return [
        Fill(mix(*theme.backdrop, n / (_BANDS - 1)), (Rect(0, top, width, bottom - top),))
        for n, (top, bottom) in enumerate(edges)
    ]
