"""Keeps the braille display up to date: the game's line in a game, and what is said elsewhere."""

import contextlib
from collections.abc import Hashable, Sequence

import pygame

from sonic_tetris.braille import keys
from sonic_tetris.braille.line import Line
from sonic_tetris.braille.passage import FieldPassage, Passage
from sonic_tetris.core.events import Event, Lock
from sonic_tetris.modes.news import Swap
from sonic_tetris.speech.braille_display import BrailleDisplay
from sonic_tetris.speech.brlapi import Key
from sonic_tetris.timing.controls import GAME_KEYS
from sonic_tetris.timing.glance import Glance
from sonic_tetris.timing.steps import Step
from sonic_tetris.ui.edit_keys import PLACE_CARET
from sonic_tetris.ui.shell import Shell

_RENEW_MS = 2000
"""A screen reader takes the line for a message, which it soon removes. The same cells again move
no pin."""
_ENDS_READING = (*GAME_KEYS, "placement", "undo", "silence", "unpause")
_WAKE = pygame.event.custom_type()


class BrailleLine:
    """A text covers the line until it has been read, or the player or the piece moves on."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._display = BrailleDisplay(_wake_the_loop)
        self._line = Line()
        self._passage = Passage("", 0)
        self._reading = False
        self._glance: Glance | None = None
        self._setting: Hashable = None
        self._stale = True
        self._running = False
        self._shown: Hashable = None
        self._cells = ""
        self._renew_at = 0

    def follow(self, step: Step, events: Sequence[Event], glance: Glance) -> None:
        """A peer of the stage."""
        if not self._shell.profile.braille.game:
            return
        if step.cause in ("start", "unpause", "undo"):
            self._line = Line()
        self._line.follow(events)
        self._stale = True
        landed = step.cause == "fall" and glance.lock_left is not None
        settled = glance.ending or any(isinstance(event, Lock | Swap) for event in events)
        if step.cause in _ENDS_READING or landed or settled:
            self._take_text()
            self._reading = False

    def tick(self) -> list[str]:
        """Called at each turn of the loop. Returns the commands of the display's own keys."""
        shell, focused = self._shell, pygame.key.get_focused()
        self._display.hold(focused)
        self._look()
        self._take_text()
        commands = [command for key in self._display.presses() if (command := self._obey(key))]
        braille, playing = shell.profile.braille, self._has_line and shell.top.running
        if self._reading and playing and self._passage.is_read(shell.now, braille):
            self._reading, self._stale = False, True
        if self._stale:
            self._stale = False
            self._write()
        if playing and focused and not self._reading and shell.now >= self._renew_at:
            self._to_reader(self._cells)
        return commands

    def close(self) -> None:
        self._display.hold(False)

    @property
    def _width(self) -> int:
        return self._display.width or self._shell.profile.braille.cells

    @property
    def _has_line(self) -> bool:
        return self._glance is not None and self._shell.profile.braille.game

    def _look(self) -> None:
        """Between steps, a running lock, a fading piece or a clock can change the line."""
        shell, before = self._shell, self._glance
        setting = (shell.top, self._width, shell.profile.braille)
        if setting != self._setting:
            self._setting, self._stale = setting, True
        if shell.top.running and not self._running:
            self._reading, self._stale = False, True  # The text was what the game waited for.
        self._running = shell.top.running
        if self._stale:
            self._glance = shell.top.glance
            if before is None and self._has_line:
                self._reading = False  # It was the menu's text.
        elif before and self._has_line and self._running:
            self._glance = shell.top.glance or before
            if not self._reading:
                self._stale = self._line.cells(self._glance, self._width) != self._cells

    def _take_text(self) -> None:
        narrator = self._shell.narrator
        if narrator.to_braille:
            if line := self._shell.top.edited:
                self._passage = FieldPassage(line.text, line.caret, self._width, self._shell.now)
            else:
                self._passage = Passage(narrator.to_braille, self._shell.now)
            self._reading = self._stale = True
            narrator.to_braille = None

    def _obey(self, key: Key) -> str | None:
        now, on_line = self._shell.now, self._has_line and not self._reading
        self._stale = True
        if key.name in ("pan_back", "pan_on") and on_line:
            self._passage, self._reading = (
                Passage(self._passage.text, now),
                bool(self._passage.text),
            )
        elif key.name in ("pan_back", "pan_on"):
            if self._has_line and not self._shell.top.running:
                self._shell.top.cancel_timer()  # It would start the game at the pace of speech.
            self._reading = self._passage.pan(1 if key.name == "pan_on" else -1, self._width, now)
        elif key.name == "route" and isinstance(self._passage, FieldPassage):
            return f"{PLACE_CARET}{self._passage.caret_at(key.cell, self._width)}"
        elif key.name == "route" and self._shell.top.takes_text:
            return "read_all"
        elif not self._shell.top.plays:
            return keys.IN_MENUS.get(key.name)
        elif key.name == "route" and on_line and self._glance:
            return keys.routed(self._width, key.cell, self._glance)
        elif key.name in ("route", "home"):
            self._reading = False
        else:
            return keys.IN_GAMES.get(key.name)
        return None

    def _write(self) -> None:
        if self._glance and self._has_line and not self._reading:
            self._cells = self._line.cells(self._glance, self._width)
            if self._cells != self._shown:
                self._shown = self._cells
                self._display.show(self._cells)
                self._to_reader(self._cells)
            return
        self._display.show(self._passage.page(self._width))
        if self._passage is not self._shown:
            self._shown = self._passage
            # A screen reader pans for itself. Without the line, it has had the text as speech.
            if isinstance(self._passage, FieldPassage):
                self._to_reader(self._passage.page(self._width))
            elif self._shell.profile.braille.game:
                self._to_reader(self._passage.text)

    def _to_reader(self, text: str) -> None:
        self._shell.narrator.show(text)
        self._renew_at = self._shell.now + _RENEW_MS


def _wake_the_loop() -> None:
    with contextlib.suppress(pygame.error):  # The window has closed.
        pygame.event.post(pygame.event.Event(_WAKE))
