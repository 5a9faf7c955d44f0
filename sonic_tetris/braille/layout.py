"""Where each part of the line lies. That depends on the display's width and on nothing else."""

from functools import cache
from typing import NamedTuple

CORE_CELLS = 20
"""All that is needed to play. A wider display adds comforts."""

# Each part from left to right, with the least width of display that has each of its cells.
# `news` and `alert` are blank most of the time, and serve as spaces.
_PARTS: tuple[tuple[str, tuple[int, ...]], ...] = (
    ("columns", (0,) * 10),
    ("news", (16,)),
    ("piece", (11,)),
    ("fit", (13,)),
    ("status", (12,)),
    ("hold", (15,)),
    ("next", (14, 27, 28, 60, 60)),
    ("alert", (17,)),
    ("landing", (20,) * 3),
    ("space", (26,)),
    ("rows", (26,) * 5),
    ("space", (31,)),
    ("shape", (31,) * 2),
)
_FIGURE_CELLS, _WIDE_FIGURE_CELLS, _WIDE = 8, 10, 60


class Place(NamedTuple):
    """The cells that one part of the line takes up."""

    part: str
    start: int
    length: int


@cache
def layout(width: int) -> tuple[Place, ...]:
    """Figures take what is left over, each in a place of its own."""
    parts = [(part, sum(width >= least for least in cells)) for part, cells in _PARTS]
    figure = _WIDE_FIGURE_CELLS if width >= _WIDE else _FIGURE_CELLS
    spare = width - sum(length for _, length in parts)
    parts += [("space", 1), ("figure", figure)] * (spare // (figure + 1))
    places, start = [], 0
    for part, length in parts:
        if length:
            places.append(Place(part, start, length))
            start += length
    return tuple(places)


def place_at(width: int, index: int) -> Place | None:
    return next((p for p in layout(width) if p.start <= index < p.start + p.length), None)
