"""The seconds before a race. The game has not begun, so nothing of it is shown."""

from collections.abc import Callable, Hashable, Sequence

import pygame

from sonic_tetris.app.buttons import Button
from sonic_tetris.app.context import AppContext
from sonic_tetris.app.screen import Screen
from sonic_tetris.app.screens.play.run_screen import RunScreen
from sonic_tetris.visual import lettering, paint
from sonic_tetris.visual.theme import themes

_SECOND_MS = 1000


class Countdown(Screen):
    """It lies over `game`. Whatever interrupts it is the game's to answer, and it starts afresh."""

    def __init__(
        self,
        context: AppContext,
        game: RunScreen,
        title: str,
        seconds: int,
        go: Callable[[], object],
    ) -> None:
        super().__init__(context)
        self.title = title
        self.left_s = seconds
        self._game, self._go = game, go

    def enter(self, notice: str) -> None:
        self.context.narrator.sound("second")
        self.say(str(self.left_s))
        self.after(_SECOND_MS, self._count)

    def press(self, command: str) -> None:
        """A hand that is early on the keys neither starts the game nor stops the count."""
        if command == "help":
            self.context.screens.pop()
            self._game.press(command)

    def escape(self) -> None:
        self.interrupt("")

    def interrupt(self, notice: str) -> None:
        self.context.screens.pop()
        self._game.interrupt(notice)

    def silence(self) -> None:
        self.context.narrator.silence()

    @property
    def buttons(self) -> Sequence[Button]:
        return self._game.early_buttons

    @property
    def plays(self) -> bool:
        """A controller's B, held for the start, is a turn and not Back."""
        return True

    @property
    def looks(self) -> Hashable:
        return self.left_s

    def draw(self, surface: pygame.Surface) -> None:
        theme, (width, height) = themes()[self.context.profile.display.theme], surface.get_size()
        paint.backdrop(surface, theme)
        heading = paint.box(width * 0.05, height * 0.04, width * 0.9, height * 0.2)
        lettering.label(surface, self.title, heading.height * 0.8, theme.text, heading)
        number = paint.box(0, height * 0.25, width, height * 0.7)
        lettering.figure(surface, str(self.left_s), height * 0.8, theme.accent, number)
        paint.finish(surface, theme)

    def _count(self) -> None:
        self.left_s -= 1
        if self.left_s:
            self.enter("")
        else:
            self.context.screens.pop()
            self._go()
