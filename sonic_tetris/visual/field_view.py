"""Sets and draws a typed text with its caret. Unlike other text, it keeps every space."""

import re
from typing import NamedTuple

from sonic_tetris.visual.canvas import Canvas, Fonts
from sonic_tetris.visual.lettering import is_right_to_left, line_height, width_of, write
from sonic_tetris.visual.rect import box
from sonic_tetris.visual.theme import Colour


class Shown(NamedTuple):
    """The lines of a typed text that are in view, and where its caret is among them."""

    lines: list[str]
    caret_line: int
    caret_column: int


def around_caret(
    fonts: Fonts, text: str, caret: int, size: int, width: int, most_lines: int
) -> Shown:
    lines, row = _wrapped(fonts, text, size, width), 0
    while row + 1 < len(lines) and caret >= len(lines[row]):
        caret, row = caret - len(lines[row]), row + 1
    first = max(0, min(row - most_lines // 2, len(lines) - most_lines))
    return Shown(lines[first : first + most_lines], row - first, caret)


def draw(canvas: Canvas, shown: Shown, size: int, colour: Colour, left: int, top: int) -> None:
    height = line_height(size)
    for n, line in enumerate(shown.lines):
        if is_right_to_left(line):
            write(canvas, line, size, colour, left, top + n * height)
            continue
        for word in re.finditer(r"\S+", line):
            across = width_of(canvas.fonts, line[: word.start()], size)
            write(canvas, word[0], size, colour, left + across, top + n * height)
    line = shown.lines[shown.caret_line]
    across = width_of(canvas.fonts, line[: shown.caret_column], size)
    if is_right_to_left(line):
        across = width_of(canvas.fonts, line.rstrip(), size) - across
    # A bar with a foot, which cannot be taken for a letter.
    x, y, thick = left + across, top + shown.caret_line * height, max(2, size // 16)
    canvas.fill(colour, box(x - thick / 2, y, thick, height))
    canvas.fill(colour, box(x - 2 * thick, y + height - thick, 4 * thick, thick))


def _wrapped(fonts: Fonts, text: str, size: int, width: int) -> list[str]:
    """Lines that join up into the text again. A word that is too long for a line is broken."""
    lines = [""]
    for word in re.findall(r"\S+ ?| ", text):
        for part in [word] if width_of(fonts, word, size) <= width else word:
            if lines[-1] and width_of(fonts, lines[-1] + part, size) > width:
                lines.append("")
            lines[-1] += part
    return lines
