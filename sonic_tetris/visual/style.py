"""Colours and lettering."""

from functools import lru_cache

import pygame

from sonic_tetris.files.spelling import printable

BACKGROUND = "#0e1118"
WELL = "#171c28"
SPAWN_ROWS = "#12161f"
GRID = "#262d3f"
FRAME = "#7d8aa8"
TEXT = "#f2f4f8"
FAINT = "#aab4c8"
CHOSEN = "#ffd75e"
CELLS = {
    "I": "#3fd5ee",
    "J": "#5583ff",
    "L": "#ff9d38",
    "O": "#f7dd42",
    "S": "#55d862",
    "T": "#c274ff",
    "Z": "#ff5a66",
    "#": "#8b92a1",
}


@lru_cache(maxsize=256)
def lettering(text: str, size: int, colour: str, width: int = 0) -> pygame.Surface:
    """Wrapped to `width` pixels, if that is given."""
    return _font(max(size, 8)).render(printable(text), True, colour, wraplength=max(width, 0))


@lru_cache(maxsize=16)
def _font(size: int) -> pygame.font.Font:
    return pygame.font.Font(None, size)
