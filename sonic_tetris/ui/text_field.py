"""A line of text, typed or picked a letter at a time, and said as it grows."""

import sys
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import pygame

from sonic_tetris.files.spelling import printable
from sonic_tetris.ui import keys
from sonic_tetris.ui.buttons import Button, button
from sonic_tetris.ui.control_names import worded
from sonic_tetris.ui.page import Page
from sonic_tetris.ui.screen import sentences
from sonic_tetris.ui.shell import Shell
from sonic_tetris.words import access, menus
from sonic_tetris.words import helping as words

LETTERS = ("ABCDEFG", "HIJKLM", "NOPQRS", "TUVWXYZ")
DIGITS = ("01234", "56789")
SIGNS = ".:-/"
_CARET = "_"


class Question(NamedTuple):
    title: str
    how: str
    save: str
    """The label of the button that ends it."""
    empty: str
    full: str
    longest: int
    groups: tuple[str, ...] = LETTERS
    """What the buttons can spell."""


NAME = Question(words.NAME, words.NAME_HOW, access.SAVE_NAME, words.NAME_EMPTY, words.NAME_FULL, 40)


class TextField(Page):
    def __init__(
        self,
        shell: Shell,
        question: Question,
        done: Callable[[str], None],
        objection: Callable[[str], str] = lambda _: "",
        usual: str = "",
    ) -> None:
        """`usual` is the answer if nothing is typed."""
        super().__init__(shell, question.title, question.how)
        self._question, self._done, self._objection, self._usual = question, done, objection, usual
        self._typed = ""

    @property
    def how(self) -> str:
        say = partial(worded, self.shell)
        save, spelling = {"choose": self._question.save}, access.SPELLING.get(self.shell.input)
        keeping = menus.ENTER_KEEPS if self.shell.input in access.MENU_KEYS else access.KEEPS
        keeps = say(keeping, save, usual=self._usual) if self._usual else ""
        return sentences(keeps, say(spelling, save) if spelling else self._how)

    def enter(self, notice: str) -> None:
        pygame.key.start_text_input()
        super().enter(notice)
        self.shown = self._typed

    def command_for(self, event: pygame.event.Event) -> str | None:
        """Every other key is text."""
        command = keys.bound_to(keys.MENU, event.scancode)
        if command in ("choose", "help"):
            return command
        pastes = pygame.KMOD_CTRL | (pygame.KMOD_GUI if sys.platform == "darwin" else 0)
        # Windows reports AltGr as Control with Alt, and on some keyboards AltGr with V types @.
        if event.key == pygame.K_v and event.mod & pastes and not event.mod & pygame.KMOD_ALT:
            return "paste"
        return "delete" if event.scancode == pygame.KSCAN_BACKSPACE else None

    @property
    def buttons(self) -> Sequence[Button]:
        groups = [
            button(
                group,
                menus.SIGNS
                if group == SIGNS
                else access.LETTERS.format(first=group[0], last=group[-1]),
                (button(letter, _named(letter)) for letter in group),
            )
            for group in self._question.groups
        ]
        return [*groups, button("delete"), button("choose", self._question.save), button("back")]

    @property
    def situation(self) -> Hashable:
        return self._typed

    def text(self, typed: str) -> None:
        typed = "".join(filter(str.isprintable, typed))
        if len(self._typed + typed) > self._question.longest:
            self.announce(self._question.full)
        elif typed:
            self._typed = self.shown = self._typed + typed
            self.read(_named(typed))

    def press(self, command: str) -> None:
        answer = printable(self._typed)
        if len(command) == 1:
            self.text(command.lower() if self._typed else command)
        elif command == "paste":
            with suppress(pygame.error):
                self.text(pygame.scrap.get_text().strip())
        elif command == "help":
            so_far = words.NAME_SO_FAR.format(name=answer) if answer else ""
            self.announce(sentences(self.where, self.how, so_far))
        elif command == "delete" and self._typed:
            self.read(words.DELETED.format(letter=_named(self._typed[-1])))
            self._typed = self.shown = self._typed[:-1]
        elif command not in ("choose", "delete"):
            super().press(command)
        elif command == "delete" or not (answer := answer or self._usual):
            self.announce(self._question.empty)
        elif objection := self._objection(answer):
            self.announce(objection)
        else:
            self._done(answer)

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_text(surface, self.title, self.how, [self._typed + _CARET])

    def close(self) -> None:
        pygame.key.stop_text_input()


def _named(typed: str) -> str:
    return menus.SIGN_NAMES.get(typed, typed.strip() or words.SPACE)
