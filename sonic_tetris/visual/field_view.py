"""Draws a text field: a menu whose one item is the typed text, with its caret and every space."""

import re

from sonic_tetris.visual.backdrop import draw_scanlines
from sonic_tetris.visual.canvas import Fonts
from sonic_tetris.visual.lettering import is_right_to_left, line_height, width_of, write
from sonic_tetris.visual.menu_view import DrawnMenu, MenuPage
from sonic_tetris.visual.rect import box
from sonic_tetris.visual.sheets import TextRow

_MOST_LINES = 4


def draw_field(
    page: MenuPage, title: str, notice: str, text: str, caret: int, sheet: int
) -> DrawnMenu:
    canvas, size, room, ink = page.canvas, page.size, page.room, page.chosen_ink
    most = max(1, min(_MOST_LINES, room.height // 3 // line_height(size)))
    lines, row, column = around_caret(canvas.fonts, text, caret, size, room.width, most)
    drawn = page.draw(title, notice, [[TextRow("", size, ink)] * len(lines)], 0, sheet)
    if bar := drawn.spots.get(0):
        for n, line in enumerate(lines):
            _write(page, line, bar.top + page.pad + n * line_height(size))
        _caret(page, lines[row], column, bar.top + page.pad + row * line_height(size))
    draw_scanlines(canvas, page.theme)
    return drawn


def around_caret(
    fonts: Fonts, text: str, caret: int, size: int, width: int, most_lines: int
) -> tuple[list[str], int, int]:
    """The lines that are in view, and the caret's line and column among them."""
    lines, row = _wrapped(fonts, text, size, width), 0
    while row + 1 < len(lines) and caret >= len(lines[row]):
        caret, row = caret - len(lines[row]), row + 1
    first = max(0, min(row - most_lines // 2, len(lines) - most_lines))
    return lines[first : first + most_lines], row - first, caret


def _write(page: MenuPage, line: str, top: int) -> None:
    for run in re.finditer(r"(?s).+" if is_right_to_left(line) else r"\S+", line):
        left = page.room.left + width_of(page.canvas.fonts, line[: run.start()], page.size)
        write(page.canvas, run[0], page.size, page.chosen_ink, left, top)


def _caret(page: MenuPage, line: str, column: int, top: int) -> None:
    """A bar with a foot, which cannot be taken for a letter."""
    canvas, size = page.canvas, page.size
    across = width_of(canvas.fonts, line[:column], size)
    if is_right_to_left(line):
        across = width_of(canvas.fonts, line.rstrip(), size) - across
    x, height, thick = page.room.left + across, line_height(size), max(2, size // 16)
    canvas.fill(page.chosen_ink, box(x - thick / 2, top, thick, height))
    canvas.fill(page.chosen_ink, box(x - 2 * thick, top + height - thick, 4 * thick, thick))


def _wrapped(fonts: Fonts, text: str, size: int, width: int) -> list[str]:
    """Lines that join up into the text again. A word that is too long for a line is broken."""
    lines = [""]
    for word in re.findall(r"\S+ ?| ", text):
        for part in [word] if width_of(fonts, word, size) <= width else word:
            if lines[-1] and width_of(fonts, lines[-1] + part, size) > width:
                lines.append("")
            lines[-1] += part
    return lines
