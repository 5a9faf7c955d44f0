"""Draws the on-screen buttons, which also show where a scan is."""

import math
from collections.abc import Sequence

from sonic_tetris.profile.model import Display
from sonic_tetris.visual import lettering
from sonic_tetris.visual.canvas import Canvas
from sonic_tetris.visual.icons import ICONS, draw_icon
from sonic_tetris.visual.rect import Rect, box, inset
from sonic_tetris.visual.theme import Theme, themes

_MOST_IN_A_ROW = 6
_MOST_IN_A_COLUMN = 4
_PADDING = 0.42
_UNITS = 24
"""In the window's shorter side."""
_Label = tuple[str, str]
"""A button's command, and its words."""


def draw_buttons(
    canvas: Canvas, display: Display, buttons: Sequence[_Label], lit: int | None
) -> tuple[Rect, list[Rect]]:
    """Returns the room that is left, and the place of each button.

    The places touch, so that a finger cannot fall between two.
    """
    if not buttons:
        return canvas.rect, []
    theme, unit = themes()[display.theme], min(canvas.size) / _UNITS
    room, tray, columns = _divide(canvas.rect, len(buttons), display.text)
    places = _places(inset(tray, unit / 8), len(buttons), columns)
    canvas.fill(theme.backdrop[1], tray)
    # Words share one size, and so do numbers, which need less room and can be larger.
    size = round(1.25 * unit * display.text / 100)
    labels: dict[bool, list[tuple[str, tuple[int, int]]]] = {False: [], True: []}
    for button, place in zip(buttons, places, strict=True):
        labels[_is_short(button)].append((button[1], _words_room(button, place, unit, size)))
    sizes = {
        short: lettering.shared_size(canvas.fonts, texts, max(size, round(2.6 * unit) * short))
        for short, texts in labels.items()
    }
    for n, (button, place) in enumerate(zip(buttons, places, strict=True)):
        _button(canvas, theme, button, place, n == lit, sizes[_is_short(button)])
    return room, places


def _divide(window: Rect, count: int, text: int) -> tuple[Rect, Rect, int]:
    """The screen's room, the buttons' tray, and its columns.

    The tray's size is the same for any count, so that the game keeps still while a scan goes on.
    """
    width, height = window.size
    growth = 1 + (text - 100) / 1000
    if width > height:
        room = box(0, 0, width - min(width * 0.28, height * 0.42) * growth, height)
        tray = box(room.right, 0, width - room.right, height)
        return room, tray, 1 if count <= _MOST_IN_A_COLUMN else 2
    room = box(0, 0, width, height - min(height * 0.26, width * 0.36) * growth)
    tray = box(0, room.bottom, width, height - room.bottom)
    # An even number of columns keeps pairs, such as left and right, side by side.
    return room, tray, count if count <= 3 else min(_MOST_IN_A_ROW, 2 * math.ceil(count / 4))


def _places(tray: Rect, count: int, columns: int) -> list[Rect]:
    """The last row shares out the whole width."""
    rows, places = math.ceil(count / columns), []
    for n in range(count):
        row, column = divmod(n, columns)
        in_row = min(columns, count - row * columns)
        left, right = (tray.left + tray.width * k // in_row for k in (column, column + 1))
        top, bottom = (tray.top + tray.height * k // rows for k in (row, row + 1))
        places.append(Rect(left, top, right - left, bottom - top))
    return places


def _is_short(button: _Label) -> bool:
    command, text = button
    return command not in ICONS and len(text) <= 2


def _icon_side(room: Rect, unit: float) -> float:
    return min(room.height * 0.52, room.width * 0.7, 3 * unit)


def _words_room(button: _Label, place: Rect, unit: float, size: int) -> tuple[int, int]:
    room = inset(place, unit * _PADDING)
    if button[0] not in ICONS:
        return room.size
    under_icon = room.height - _icon_side(room, unit)
    return room.width, round(min(under_icon, 2 * lettering.line_height(size)))


def _button(canvas: Canvas, theme: Theme, label: _Label, place: Rect, lit: bool, size: int) -> None:
    (command, text), unit = label, min(canvas.size) / _UNITS
    radius = unit / 2.5 * theme.roundness
    if lit:
        # Light and dark change places, inside a ring: neither sign depends on hue.
        canvas.card(theme.well, theme.text, place, radius * 1.3, unit / 6)
        canvas.plate(theme.accent, inset(place, unit * 0.28), radius * 0.7)
    else:
        canvas.card(theme.backdrop[0], theme.edge, inset(place, unit / 8), radius, unit / 12)
    ink, room = theme.well if lit else theme.text, inset(place, unit * _PADDING)
    if command in ICONS:
        side, lines = _icon_side(room, unit), lettering.wrap(canvas.fonts, text, size, room.width)
        words_height = len(lines) * lettering.line_height(size)
        gap = min(unit / 4, (room.height - side - words_height) / 2)
        top = room.centery - (side + gap + words_height) / 2
        draw_icon(canvas, command, ink, box(room.left, top, room.width, side))
        room = box(room.left, top + side + gap, room.width, words_height)
    lettering.label(canvas, text, size, ink, room)
