"""Draws the top screen and its buttons, when they have changed and no more often than a frame."""

from collections.abc import Hashable

import pygame

from sonic_tetris.app.buttons import ITEM, Button, button
from sonic_tetris.app.context import AppContext
from sonic_tetris.app.input.scanner import Scanner
from sonic_tetris.platforms.desktop import window
from sonic_tetris.visual.button_view import draw_buttons
from sonic_tetris.visual.flashes import FlashGuard

_FRAME_MS = 16
_PAINTING_MS = 10
"""About the longest that a frame takes to draw."""


class Painter:
    def __init__(self, context: AppContext, scanner: Scanner) -> None:
        self._context = context
        self._scanner = scanner
        self._drawn: Hashable = None
        self._content: Hashable = None
        self._draw_at = 0
        self._wanted_at: int | None = None
        self._guard = FlashGuard()
        self._windowed_size: tuple[int, int] | None = None
        """What to go back to, while the screen is full."""
        self._places: list[tuple[pygame.Rect, Button]] = []

    @property
    def deadline(self) -> int | None:
        context = self._context
        if self._looks != self._drawn:
            return self._draw_at
        at = None if context.profile.display.curtain else context.top.redraw_at
        return None if at is None else max(at, self._draw_at)

    def spoil(self) -> None:
        """The window's picture has been lost."""
        self._drawn = None

    def button_at(self, place: tuple[float, float]) -> Button | None:
        return next((each for rect, each in self._places if rect.collidepoint(place)), None)

    def paint(self) -> None:
        context, display = self._context, self._context.profile.display
        if display.full_screen and not self._windowed_size:
            self._windowed_size = window.fill_screen()
        elif self._windowed_size and not display.full_screen:
            window.restore(self._windowed_size)
            self._windowed_size = None
        surface = pygame.display.get_surface()
        if not surface or context.now < self._draw_at or self._looks == self._drawn:
            return
        # Timers that are about to fire go first, but not for long, or a fast game would go unseen.
        due = context.top.deadline if context.top.running else None
        self._wanted_at = self._wanted_at or context.now
        if due is not None and due <= self._wanted_at + _PAINTING_MS:
            self._draw_at = due
            return
        self._places, self._wanted_at = [], None
        if display.curtain:
            surface.fill("black")
        else:
            self._draw(surface)
        self._drawn, self._draw_at = None, context.now + _FRAME_MS
        if self._guard.admits(surface, context.now):
            self._drawn = self._looks
            pygame.display.flip()

    def _draw(self, surface: pygame.Surface) -> None:
        context, top = self._context, self._context.top
        if (content := (top, top.story, top.announcement)) != self._content:
            self._content, top.sheet = content, 0
        # Whether there is a button for more text is only known once the text has been laid out.
        for _ in range(2):
            bar, room, places = self._bar, surface.get_rect(), list[pygame.Rect]()
            buttons, lit = bar
            if buttons:
                faces = [(each.command, each.label) for each in buttons]
                room, places = draw_buttons(surface, context.profile.display, faces, lit)
            top.lit = lit is None
            top.draw(surface.subsurface(room))
            if self._bar == bar:
                break
        self._places = list(zip(places, buttons, strict=True))
        for number, spot in top.spots.items():
            self._places.append((spot.move(room.topleft), Button(f"{ITEM}{number}", "")))
        if top.plays and context.profile.display.buttons == "off":
            self._places.append((surface.get_rect(), button("pause")))

    @property
    def _bar(self) -> tuple[tuple[Button, ...], int | None]:
        context, wanted = self._context, self._context.profile.display.buttons
        in_use = context.input in ("switches", "pointer") or self._scanner.lit is not None
        # Even when they are off, a finger has no other way to scroll a menu, or to leave one.
        needed = context.input == "pointer" and not context.top.plays
        if not (context.top.shows_buttons and {"on": True, "auto": in_use, "off": needed}[wanted]):
            return (), None
        buttons = tuple(dict.fromkeys(b for b in self._scanner.buttons if b.item is None))
        lit = self._scanner.lit
        return buttons, buttons.index(lit) if lit in buttons else None

    @property
    def _looks(self) -> Hashable:
        top, display = self._context.top, self._context.profile.display
        if display.curtain:
            return display
        return display, top, top.looks, top.announcement, top.sheet, self._bar
