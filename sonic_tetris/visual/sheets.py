"""Sets paragraphs as lines, and divides lines that overflow the window into sheets."""

from collections.abc import Sequence
from typing import NamedTuple

from sonic_tetris.profile.model import Display
from sonic_tetris.text import window as words
from sonic_tetris.visual import lettering
from sonic_tetris.visual.canvas import Canvas, Fonts
from sonic_tetris.visual.rect import Rect, box
from sonic_tetris.visual.theme import Colour, Theme


class TextRow(NamedTuple):
    """One line of a wrapped paragraph."""

    text: str
    size: int
    colour: Colour
    gap: int = 0
    """Above it, unless it is the first on its sheet."""
    chosen: bool = False
    """It is part of a menu's chosen item."""

    @property
    def height(self) -> int:
        return lettering.line_height(self.size)


def usual_size(canvas: Canvas) -> float:
    """Of text at 100%."""
    return min(canvas.rect.width / 16, canvas.rect.height / 17)


def text_size(usual: float, display: Display, room: Rect) -> int:
    """Only in a sliver of a window is it less than was asked: one whole line must fit."""
    return max(lettering.SMALLEST, round(min(usual * display.text / 100, min(room.size) / 1.6)))


def paragraph(
    fonts: Fonts, text: str, size: int, colour: Colour, width: int, gap: int = 0
) -> list[TextRow]:
    lines = lettering.wrap(fonts, text, size, width)
    return [TextRow(line, size, colour, 0 if n else gap) for n, line in enumerate(lines)]


def height_of(lines: Sequence[TextRow]) -> int:
    return sum(line.height + line.gap for line in lines) - (lines[0].gap if lines else 0)


def divided(lines: Sequence[TextRow], height: int) -> list[list[TextRow]]:
    sheets: list[list[TextRow]] = [[]]
    for line in lines:
        if sheets[-1] and height_of([*sheets[-1], line]) > height:
            sheets.append([])
        sheets[-1].append(line)
    return sheets


def placed(lines: Sequence[TextRow], room: Rect) -> list[tuple[TextRow, Rect]]:
    places, top = [], room.top - (lines[0].gap if lines else 0)
    for line in lines:
        places.append((line, Rect(room.left, top + line.gap, room.width, line.height)))
        top += line.gap + line.height
    return places


def draw_lines(canvas: Canvas, lines: Sequence[TextRow], room: Rect) -> None:
    for line, place in placed(lines, room):
        lettering.write(canvas, line.text, line.size, line.colour, *place.topleft)


def with_footer(room: Rect, size: int) -> tuple[Rect, Rect]:
    """What is left of the room, and the place for saying which sheet this is."""
    height = min(size * 1.2, room.width / 9, room.height / 5)
    footer = box(room.left, room.bottom - height, room.width, height)
    return box(room.left, room.top, room.width, room.height - height * 1.15), footer


def draw_footer(canvas: Canvas, theme: Theme, footer: Rect, sheet: int, count: int) -> None:
    template = words.MORE_SHEETS if sheet + 1 < count else words.LAST_SHEET
    line = max(1, footer.height // 20)
    canvas.fill(theme.edge, box(footer.left, footer.top, footer.width, line))
    room = box(footer.left, footer.top + 2 * line, footer.width, footer.height - 2 * line)
    text = template.format(number=sheet + 1, count=count)
    lettering.label(canvas, text, footer.height * 0.8, theme.accent, room)
