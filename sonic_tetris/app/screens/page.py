"""A screen that says and shows one text at a time, for tasks that are not a list of choices."""

from collections.abc import Hashable

import pygame

from sonic_tetris.app.context import AppContext
from sonic_tetris.app.control_names import worded
from sonic_tetris.app.screen import Screen, sentences
from sonic_tetris.text import menus as words


class Page(Screen):
    """`how` says what to do here. Subclasses pass the commands that they do not know to `press`."""

    def __init__(self, context: AppContext, title: str, how: str) -> None:
        super().__init__(context)
        self.title = title
        self._how = how
        self.shown = ""

    @property
    def how(self) -> str:
        return self._how

    @property
    def where(self) -> str:
        """How F1 begins its answer."""
        return worded(self.context, words.PAGE_HELP, title=self.title)

    def enter(self, notice: str) -> None:
        self.shown = notice
        self.read(sentences(notice, self.title, self.how))

    def tell(self, text: str) -> None:
        self.shown = text
        self.read(text)

    def press(self, command: str) -> None:
        self.announce(sentences(self.where if command == "help" else "", self.how))

    def escape(self) -> None:
        self.context.back()

    @property
    def looks(self) -> Hashable:
        return self.title, self.how, self.shown

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_text(surface, self.title, self.how, [self.shown] if self.shown else [])
