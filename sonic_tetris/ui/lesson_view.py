"""Draws a lesson: the game, and beside it what the lesson has said."""

from collections.abc import Sequence

import pygame

from sonic_tetris.core.game import Game
from sonic_tetris.visual import style
from sonic_tetris.visual.game_view import draw_game

_SMALLEST = 10


def draw_lesson(
    surface: pygame.Surface, game: Game, previews: int, texts: Sequence[tuple[str, str]]
) -> None:
    """`texts` are paragraphs with their colours. The lettering shrinks until they all fit."""
    width, height = surface.get_size()
    split, margin = width * 3 // 5, width // 50
    surface.fill(style.BACKGROUND)
    draw_game(surface.subsurface((0, 0, split, height)), game, previews)
    size, room = height // 18, width - split - 2 * margin
    while True:
        blocks = [style.lettering(text, size, colour, room) for text, colour in texts if text]
        spare = height - margin - sum(block.get_height() + margin for block in blocks)
        if spare >= 0 or size <= _SMALLEST:
            break
        size -= 2
    top = margin + max(spare, 0) // 2
    for block in blocks:
        surface.blit(block, (split + margin, top))
        top += block.get_height() + margin
