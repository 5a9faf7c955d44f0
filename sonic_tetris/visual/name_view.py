"""Draws whose a board is: a plate in the player's colour, with their seat's number and name."""

from functools import lru_cache

from sonic_tetris.files.spelling import printable
from sonic_tetris.text import window as words
from sonic_tetris.visual.canvas import Canvas, Fonts
from sonic_tetris.visual.lettering import SMALLEST, label, width_of, write_lines
from sonic_tetris.visual.rect import Rect, box, inset
from sonic_tetris.visual.theme import Theme

_LEAST_SHARE = 0.72
"""A long name is set this much smaller before any of it is cut."""
_LEGIBLE = 15
_ENDING_LETTERS = 2
_NOTICE_LETTERS = 12


def draw_name(canvas: Canvas, theme: Theme, seat: int, name: str, area: Rect) -> None:
    colour, height = theme.players[seat], area.height
    radius = height / 5 * theme.roundness
    canvas.plate(colour, area, radius)
    badge = inset(box(*area.topleft, min(0.85 * height, area.width / 4), height), height / 10)
    canvas.plate(theme.well, badge, 0.6 * radius)
    label(canvas, str(seat + 1), height, colour, badge)
    room = box(badge.right + 1, area.top, area.right - badge.right - 1 - height / 10, height)
    size, text = shortened(canvas.fonts, name, height, room.width)
    write_lines(canvas.clipped(room), (text,), size, theme.well, room)


@lru_cache(maxsize=64)
def shortened(fonts: Fonts, name: str, size: int, width: int) -> tuple[int, str]:
    """The size and the text that fit one line."""
    name, least = printable(name), max(round(size * _LEAST_SHARE), min(size, _LEGIBLE), SMALLEST)
    while size > least and width_of(fonts, name, size) > width:
        size -= max(1, size // 16)
    forms = (_cut(name, length) for length in range(len(name), 1, -1))
    return size, next((form for form in forms if width_of(fonts, form, size) <= width), name[:1])


def short_name(name: str) -> str:
    """For a notice, which has other words to fit."""
    return _cut(printable(name), _NOTICE_LETTERS)


def _cut(name: str, length: int) -> str:
    """A number at the end is kept, since names may differ in nothing else."""
    if len(name) <= length:
        return name
    digits = name[len(name.rstrip("0123456789")) :][-_ENDING_LETTERS:] if length > 3 else ""
    return name[: length - 1 - len(digits)].rstrip() + words.NAME_CUT + digits
