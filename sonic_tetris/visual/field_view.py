"""Sets and draws a typed text with its caret. Unlike other text, it keeps every space."""

import re
from typing import NamedTuple

from pygame import Surface

from sonic_tetris.visual import lettering, paint
from sonic_tetris.visual.scripts import is_right_to_left
from sonic_tetris.visual.theme import Colour


class Shown(NamedTuple):
    lines: list[str]
    caret_line: int
    caret_column: int


def around_caret(text: str, caret: int, size: int, width: int, most_lines: int) -> Shown:
    lines, row = _wrapped(text, size, width), 0
    while row + 1 < len(lines) and caret >= len(lines[row]):
        caret, row = caret - len(lines[row]), row + 1
    first = max(0, min(row - most_lines // 2, len(lines) - most_lines))
    return Shown(lines[first : first + most_lines], row - first, caret)


def draw(surface: Surface, shown: Shown, size: int, colour: Colour, left: int, top: int) -> None:
    height = lettering.line_height(size)
    for n, line in enumerate(shown.lines):
        if is_right_to_left(line):
            lettering.write(surface, line, size, colour, left, top + n * height)
            continue
        for word in re.finditer(r"\S+", line):
            across = lettering.width_of(line[: word.start()], size)
            lettering.write(surface, word[0], size, colour, left + across, top + n * height)
    line = shown.lines[shown.caret_line]
    across = lettering.width_of(line[: shown.caret_column], size)
    if is_right_to_left(line):
        across = lettering.width_of(line.rstrip(), size) - across
    # A bar with a foot, which cannot be taken for a letter.
    x, y, thick = left + across, top + shown.caret_line * height, max(2, size // 16)
    paint.fill(surface, colour, paint.box(x - thick / 2, y, thick, height))
    paint.fill(surface, colour, paint.box(x - 2 * thick, y + height - thick, 4 * thick, thick))


def _wrapped(text: str, size: int, width: int) -> list[str]:
    """Lines that join up into the text again. A word that is too long for a line is broken."""
    lines = [""]
    for word in re.findall(r"\S+ ?| ", text):
        for part in [word] if lettering.width_of(word, size) <= width else word:
            if lines[-1] and lettering.width_of(lines[-1] + part, size) > width:
                lines.append("")
            lines[-1] += part
    return lines
