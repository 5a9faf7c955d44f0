"""What the four tasks share. They take raw downs and ups, before any key dwell."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

import pygame

from sonic_tetris.app.buttons import Button, button, named
from sonic_tetris.app.context import AppContext
from sonic_tetris.app.control_names import worded
from sonic_tetris.app.input import keys
from sonic_tetris.app.screens.page import Page
from sonic_tetris.sonic.phrase import Note, Phrase
from sonic_tetris.text import access
from sonic_tetris.text import calibration as words
from sonic_tetris.timing.calibration_tasks import (
    Measured,
)

Report = Callable[[Measured, str], None]
"""Takes all that is now measured, and what to say about it."""

SPACE = pygame.KSCAN_SPACE
PATIENCE_MS = 7000
SETTLE_MS = 1000


def knock(column: int | None = None) -> Phrase:
    return Phrase((Note(0, 50, "wood", 330, 2, column),), 58)


def bell(column: int | None = None) -> Phrase:
    return Phrase((Note(0, 250, "J", 523, 0, column),), 258)


class Task(Page):
    """Space starts it. Speech, Control or lost focus pauses it, and only that trial is lost."""

    def __init__(
        self, context: AppContext, title: str, how: str, measured: Measured, report: Report
    ) -> None:
        super().__init__(context, title, how)
        self._measured = measured
        self._report = report
        self._going = False
        self._down_at: dict[int, int] = {}

    @property
    def how(self) -> str:
        return self._worded(self._how)

    @property
    def where(self) -> str:
        """`how` follows, and gives the way out."""
        return words.WHERE.format(title=self.title)

    def press(self, command: str) -> None:
        if command == "space":
            self._start()
        else:
            super().press(command)

    def escape(self) -> None:
        self.silence()
        self._report(self._measured, words.SKIPPED)

    @property
    def measuring(self) -> bool:
        return self._going

    @property
    def buttons(self) -> Sequence[Button]:
        if self._going:
            return [*named("less", "more"), button("space", access.BUTTONS["choose"])]
        return [button("space", access.START), button("back", access.SKIP)]

    def game_key(self, scancode: int, down: bool) -> bool:
        """While it runs, a brushed key is something to measure, and must not start any speech."""
        if not self._going or scancode in (keys.F1, *keys.SILENCE):
            return False
        if down:
            self._down_at.setdefault(scancode, self.context.now)
        elif (at := self._down_at.pop(scancode, None)) is not None:
            self._stroke(scancode, at, self.context.now - at)
        return True

    def say(self, text: str) -> None:
        self.silence()
        super().say(text)

    def cancel_timer(self) -> None:
        if self._going:
            self.shown = self._worded(words.PAUSED)
        self._going = False
        self._down_at.clear()
        super().cancel_timer()

    @abstractmethod
    def _trial(self) -> None:
        """Begin one."""

    @abstractmethod
    def _stroke(self, scancode: int, at: int, length_ms: int) -> None:
        """A key has come up."""

    def _worded(self, text: str) -> str:
        letters = keys.menu_letters()
        own = {name: key.format(**letters) for name, key in words.KEYS[self.context.input].items()}
        return worded(self.context, text, {"space": access.START, "back": access.SKIP}, **own)

    def _start(self) -> None:
        if not self.context.audio.buffer:
            self.tell(self._worded(words.NEEDS_SOUND))
            return
        self.silence()
        self._going = True
        self._trial()

    def _play(self, phrase: Phrase) -> None:
        # The length of speech is only an estimate, so it is stopped and not just waited for.
        self.context.narrator.silence()
        self.context.narrator.play(phrase)

    def _finish(self, measured: Measured, notice: str) -> None:
        self.silence()
        self._report(measured, notice)
