"""A spoken menu, as players of audio games expect one."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

import pygame

from sonic_tetris.app.buttons import ITEM, Button, button, named
from sonic_tetris.app.context import AppContext
from sonic_tetris.app.input import keys
from sonic_tetris.app.input.first_letters import SharedKey, matches
from sonic_tetris.app.screen import Screen, sentences
from sonic_tetris.text import access
from sonic_tetris.text import menus as words

_ARROWS = ("up", "down", "less", "more")
_BACK_EVERY = 12
"""A scan offers the way out this often, so that a long list is no trap."""


class Item(NamedTuple):
    """An item with neither `action` nor `adjust` is a line that is only there to be read."""

    label: str
    action: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None
    """Called with -1 for Left and 1 for Right. Without an `action`, Enter is Right."""


class Menu(Screen):
    """`items` is called again on each entry and `refresh`, so labels show today's values."""

    def __init__(
        self,
        context: AppContext,
        title: str,
        items: Callable[[], Sequence[Item]],
        about: str = "",
        chosen: int = 0,
    ) -> None:
        super().__init__(context)
        self.title = title
        self.items: Sequence[Item] = ()
        self.chosen = chosen
        self._about = about
        self._list = items
        self.notice = ""
        self._shared_key = SharedKey()

    def enter(self, notice: str) -> None:
        self.refresh()
        self.notice, self._shared_key = notice, SharedKey()
        self.read(sentences(notice, self.title, self._introduction, self._position))

    def refresh(self) -> None:
        self.items = self._list()
        self.chosen = min(self.chosen, len(self.items) - 1)

    def command_for(self, event: pygame.event.Event) -> str | None:
        """A jump's command is the key's letters, with a space between if it has two."""
        context, letters = self.context, keys.letters(event)
        sideways = self.items[self.chosen].adjust and keys.bound_to(keys.SIDEWAYS, event.scancode)
        job = sideways or super().command_for(event)
        has_job = bool(letters) and job != keys.typed(event)
        self._shared_key.note(event.scancode)
        if letters and not (job or "").isdecimal() and not (has_job and self._does_job(event, job)):
            context.moves_by_letters &= bool(event.mod & pygame.KMOD_SHIFT)
            return " ".join(letters)
        if job in _ARROWS:
            context.moves_by_letters = event.scancode in keys.STAND_INS
        return job

    def _does_job(self, event: pygame.event.Event, job: str | None) -> bool:
        """For a letter that has another job, such as K. `first_letters` explains the choice."""
        if event.mod & pygame.KMOD_SHIFT:
            return False
        is_players_own = any(control == job for control, _ in self.context.profile.bindings)
        adjusts = job in keys.SIDEWAYS
        if is_players_own or adjusts or (job in _ARROWS and self.context.moves_by_letters):
            return True
        found = self._matches(keys.letters(event))
        return not self._shared_key.jumps(found, self.chosen)

    def uses_keypad_key(self, scancode: int) -> bool:
        return keys.control_of(self.context.profile, scancode) in keys.EVERYWHERE

    def press(self, command: str) -> None:
        self.cancel_timer()
        last = len(self.items) - 1
        item = self.items[self.chosen]
        moves = {"up": self.chosen - 1, "down": self.chosen + 1, "first": 0, "last": last}
        if command.startswith(ITEM):
            self._pick(int(command.removeprefix(ITEM)))
        elif command in moves:
            self.go(moves[command] % (last + 1))
        elif command in ("choose", "space") and item.action:
            item.action()
        elif command in ("choose", "space", "less", "more") and item.adjust:
            item.adjust(-1 if command == "less" else 1)
        elif command in ("choose", "space", "less", "more"):
            self.go(self.chosen)
        elif command == "help":
            letters = keys.menu_letters()
            repeat = keys.names(self.context.profile)["older"]
            usual = (words.MENU_HELP, words.ADJUST_HELP)
            moving, adjusting = access.MENU_HELP.get(self.context.input, usual)
            where = moving.format(title=self.title.rstrip("?"), repeat=repeat, **letters)
            sideways = adjusting.format(**letters) if item.adjust else ""
            self.announce(sentences(where, sideways, self._about, self._position))
        else:
            self._jump(command)

    @property
    def buttons(self) -> Sequence[Button]:
        back = named("back") if len(self.context.screens) > 1 else []
        if not self.context.profile.switches.count:
            acts = ("less", "more") if self.items[self.chosen].adjust else ("choose",)
            return [*named("up", "down", *acts), *back]
        ring = []
        for n, item in enumerate(self.items):
            ways = named("more", "less") if item.adjust and not item.action else []
            ring.append(button(f"{ITEM}{n}", item.label, ways))
            if n % _BACK_EVERY == _BACK_EVERY - 1 or n == len(self.items) - 1:
                ring += back
        return ring

    def escape(self) -> None:
        self.context.back()

    def tell(self, notice: str) -> None:
        """Say and show something without moving."""
        self.notice = notice
        self.read(notice)

    @property
    def looks(self) -> Hashable:
        return self.chosen, self.notice, tuple(item.label for item in self.items)

    def draw(self, surface: pygame.Surface) -> None:
        labels = [item.label for item in self.items]
        self.draw_text(
            surface, self.title, sentences(self.notice, self._about), labels, self.chosen
        )

    @property
    def _introduction(self) -> str:
        return self._about

    @property
    def _position(self) -> str:
        label = self.items[self.chosen].label.removesuffix(".")
        return words.ITEM.format(item=label, number=self.chosen + 1, count=len(self.items))

    def go(self, chosen: int) -> None:
        self.chosen, self.notice = chosen, ""
        self.context.narrator.sound("menu")
        self.read(self._position)

    def _pick(self, number: int) -> None:
        """A click chooses at once, but changes a setting only when that is already chosen."""
        if number == self.chosen or (number < len(self.items) and self.items[number].action):
            self.chosen = number
            self.press("choose")
        elif number < len(self.items):
            self.go(number)

    def _jump(self, command: str) -> None:
        letters = command.split()
        if found := self._matches(letters):
            self.go(found[0])
        else:
            self.announce(words.NO_SUCH_LETTER.format(letter=letters[0]))

    def _matches(self, letters: Sequence[str]) -> list[int]:
        return matches([item.label for item in self.items], self.chosen, letters)


class BriefMenu(Menu):
    """A menu that is often come back to. It explains itself once, on F1, and if interrupted."""

    _explained = False

    def enter(self, notice: str) -> None:
        super().enter(notice)
        self._explained = True

    def interrupt(self, notice: str) -> None:
        self._explained = False
        super().interrupt(notice)

    @property
    def _introduction(self) -> str:
        return "" if self._explained else self._about


class SteadyMenu(BriefMenu):
    """One that follows play. A Space too many must not cut off a result, or choose for anyone."""

    def press(self, command: str) -> None:
        if command == "space":
            self.context.narrator.sound("refused")
        else:
            super().press(command)


def reading(context: AppContext, title: str, lines: Sequence[str]) -> Menu:
    """A text to walk through, a line at a time."""
    return Menu(context, title, lambda: [Item(line) for line in lines])
