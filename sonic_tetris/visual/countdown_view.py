"""Draws the seconds that are left before play begins."""

from sonic_tetris.profile.model import Display
from sonic_tetris.visual.backdrop import draw_backdrop, draw_scanlines
from sonic_tetris.visual.canvas import Canvas
from sonic_tetris.visual.lettering import figure, label
from sonic_tetris.visual.rect import box
from sonic_tetris.visual.theme import themes


def draw_countdown(canvas: Canvas, display: Display, title: str, number: str) -> None:
    theme, (width, height) = themes()[display.theme], canvas.size
    draw_backdrop(canvas, theme)
    heading = box(width * 0.05, height * 0.04, width * 0.9, height * 0.2)
    label(canvas, title, heading.height * 0.8, theme.text, heading)
    room = box(0, height * 0.25, width, height * 0.7)
    figure(canvas, number, height * 0.8, theme.accent, room)
    draw_scanlines(canvas, theme)
