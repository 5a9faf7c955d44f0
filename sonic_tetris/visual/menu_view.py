"""Draws a menu: its title, a notice, and as many items as fit around the chosen one."""

from collections.abc import Sequence

import pygame

from sonic_tetris.visual import style


def draw_menu(
    surface: pygame.Surface, title: str, notice: str, items: Sequence[str], chosen: int
) -> None:
    surface.fill(style.BACKGROUND)
    width, height = surface.get_size()
    size = min(width // 22, height // 17)
    margin, pad = size * 3 // 2, size // 4
    text_width = width - 2 * margin

    y = size
    for text, text_size, colour in (
        (title, size * 3 // 2, style.TEXT),
        (notice, size, style.FAINT),
    ):
        if text:
            y = surface.blit(
                style.lettering(text, text_size, colour, text_width), (margin, y)
            ).bottom
            y += size // 2

    if not items:
        return

    def row(n: int) -> pygame.Surface:
        colour = style.BACKGROUND if n == chosen else style.TEXT
        return style.lettering(items[n], size, colour, text_width)

    first, room = chosen, height - y - size - row(chosen).get_height() - 2 * pad
    while first > 0 and (room := room - row(first - 1).get_height() - 2 * pad) >= 0:
        first -= 1
    for n in range(first, len(items)):
        bar = pygame.Rect(margin - 2 * pad, y, text_width + 4 * pad, row(n).get_height() + 2 * pad)
        if n > chosen and bar.bottom > height:
            break
        if n == chosen:
            pygame.draw.rect(surface, style.CHOSEN, bar, border_radius=pad)
        surface.blit(row(n), (margin, y + pad))
        y = bar.bottom
