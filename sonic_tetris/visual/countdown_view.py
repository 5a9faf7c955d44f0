"""Draws the seconds before a game."""

import pygame

from sonic_tetris.profile.model import Display
from sonic_tetris.visual import lettering, paint
from sonic_tetris.visual.theme import themes


def draw_countdown(surface: pygame.Surface, display: Display, title: str, number: str) -> None:
    theme, (width, height) = themes()[display.theme], surface.get_size()
    paint.backdrop(surface, theme)
    heading = paint.box(width * 0.05, height * 0.04, width * 0.9, height * 0.2)
    lettering.label(surface, title, heading.height * 0.8, theme.text, heading)
    room = paint.box(0, height * 0.25, width, height * 0.7)
    lettering.figure(surface, number, height * 0.8, theme.accent, room)
    paint.finish(surface, theme)
