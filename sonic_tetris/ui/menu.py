"""A spoken menu, as players of audio games expect one."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

import pygame

from sonic_tetris.ui import keys
from sonic_tetris.ui.screen import Screen, Shell, sentences
from sonic_tetris.visual.menu_view import draw_menu
from sonic_tetris.words import menus as words


class Item(NamedTuple):
    label: str
    action: Callable[[], object] | None = None
    """None for a line that is only there to be read."""


class Menu(Screen):
    """`items` is called on each entry, so that labels show the values of the moment."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        items: Callable[[], Sequence[Item]],
        about: str = "",
        chosen: int = 0,
    ) -> None:
        super().__init__(shell)
        self.title = title
        self._about = about
        self._list = items
        self._items: Sequence[Item] = ()
        self._chosen = chosen
        self._notice = ""

    def enter(self, notice: str) -> None:
        self._items = self._list()
        self._chosen = min(self._chosen, len(self._items) - 1)
        self._notice = notice
        self.read(sentences(notice, self.title, self._about, self._position))

    def press(self, command: str) -> None:
        last = len(self._items) - 1
        item = self._items[self._chosen]
        moves = {"up": self._chosen - 1, "down": self._chosen + 1, "first": 0, "last": last}
        if command in moves:
            self._go(moves[command] % (last + 1))
        elif command in ("choose", "space") and item.action:
            item.action()
        elif command in ("choose", "space", "stay"):
            self._go(self._chosen)
        elif command == "help":
            where = words.MENU_HELP.format(title=self.title, **keys.letters())
            self.read(sentences(where, self._about, self._position))
        else:
            self._jump(command)

    def escape(self) -> None:
        self.shell.back()

    def tell(self, notice: str) -> None:
        """Say and show something without moving."""
        self._notice = notice
        self.read(notice)

    @property
    def looks(self) -> Hashable:
        return self._chosen, self._notice, tuple(item.label for item in self._items)

    def draw(self, surface: pygame.Surface) -> None:
        labels = [item.label for item in self._items]
        draw_menu(surface, self.title, sentences(self._notice, self._about), labels, self._chosen)

    @property
    def _position(self) -> str:
        label = self._items[self._chosen].label.removesuffix(".")
        return words.ITEM.format(item=label, number=self._chosen + 1, count=len(self._items))

    def _go(self, chosen: int) -> None:
        self._chosen = chosen
        self.shell.narrator.sound("menu")
        self.read(self._position)

    def _jump(self, letter: str) -> None:
        count = len(self._items)
        for n in range(self._chosen + 1, self._chosen + 1 + count):
            if self._items[n % count].label.casefold().startswith(letter.casefold()):
                self._go(n % count)
                return
        self.read(words.NO_SUCH_LETTER.format(letter=letter.upper()))


def reading(shell: Shell, title: str, lines: Sequence[str]) -> Menu:
    """A text to walk through, a line at a time."""
    return Menu(shell, title, lambda: [Item(line) for line in lines])
