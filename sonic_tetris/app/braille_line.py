"""Keeps the braille display up to date: the game's line in a game, and what is said elsewhere."""

from collections.abc import Hashable, Sequence

from sonic_tetris.app.context import AppContext
from sonic_tetris.app.input.edit_keys import PLACE_CARET
from sonic_tetris.app.stack import ScreenStack
from sonic_tetris.app.views import Content, FieldView
from sonic_tetris.braille import keys
from sonic_tetris.braille.keys import BrailleKey
from sonic_tetris.braille.line import GameLine
from sonic_tetris.braille.passage import FieldPassage, Passage
from sonic_tetris.core.events import Event, Lock
from sonic_tetris.modes.news import Swap
from sonic_tetris.timing.controls import GAME_KEYS
from sonic_tetris.timing.snapshot import Snapshot
from sonic_tetris.timing.steps import Step

_RENEW_MS = 2000
"""A screen reader takes the line for a message, which it soon removes. The same cells again move
no pin."""
_ENDS_READING = (*GAME_KEYS, "placement", "undo", "silence", "unpause")


class BrailleLine:
    """Chooses the cells to show. A text covers the game's line until it is read or play goes on."""

    def __init__(self, context: AppContext, stack: ScreenStack) -> None:
        self._context, self._stack, self._display = context, stack, context.ports.braille
        self._line = GameLine()
        self._passage = Passage("", 0)
        self._reading = False
        self._snapshot: Snapshot | None = None
        self._setting: object = None
        self._stale = True
        self._running = False
        self._shown: Hashable = None
        self._cells = ""
        self._renew_at = 0

    def follow(self, step: Step, events: Sequence[Event], snapshot: Snapshot) -> None:
        """Gets every step of a game."""
        if not self._context.profile.braille.game:
            return
        if step.cause in ("start", "unpause", "undo"):
            self._line = GameLine()
        self._line.follow(events)
        self._stale = True
        landed = step.cause == "fall" and snapshot.lock_left is not None
        settled = snapshot.ending or any(isinstance(event, Lock | Swap) for event in events)
        if step.cause in _ENDS_READING or landed or settled:
            self._take_text(None)  # In the middle of an event, a screen cannot give its view.
            self._reading = False

    def tick(self) -> list[str]:
        """Called at each turn of the loop. Returns the commands of the display's own keys."""
        context, focused = self._context, self._context.ports.devices.has_focus
        self._display.hold(focused)
        self._look()
        self._take_text(self._stack.view.content if context.narrator.to_braille else None)
        commands = [command for key in self._display.presses() if (command := self._obey(key))]
        braille, playing = context.profile.braille, self._has_line and self._stack.activity.running
        if self._reading and playing and self._passage.is_read(context.now, braille):
            self._reading, self._stale = False, True
        if self._stale:
            self._stale = False
            self._write()
        if playing and focused and not self._reading and context.now >= self._renew_at:
            self._to_reader(self._cells)
        return commands

    @property
    def _width(self) -> int:
        return self._display.width or self._context.profile.braille.cells

    @property
    def _has_line(self) -> bool:
        return self._snapshot is not None and self._context.profile.braille.game

    def _look(self) -> None:
        """Between steps, a running lock, a fading piece or a clock can change the line."""
        context, before = self._context, self._snapshot
        setting = (self._stack.top, self._width, context.profile.braille)
        if setting != self._setting:
            self._setting, self._stale = setting, True
        if self._stack.activity.running and not self._running:
            self._reading, self._stale = False, True  # The text was what the game waited for.
        self._running = self._stack.activity.running
        if self._stale:
            self._snapshot = self._stack.view.snapshot
            if before is None and self._has_line:
                self._reading = False  # It was the menu's text.
        elif before and self._has_line and self._running:
            self._snapshot = self._stack.view.snapshot or before
            if not self._reading:
                self._stale = self._line.cells(self._snapshot, self._width) != self._cells

    def _take_text(self, shown: Content | None) -> None:
        narrator, now = self._context.narrator, self._context.now
        if narrator.to_braille:
            if isinstance(shown, FieldView) and shown.just_edited:
                self._passage = FieldPassage(shown.text, shown.caret, self._width, now)
            else:
                self._passage = Passage(narrator.to_braille, now)
            self._reading = self._stale = True
            narrator.to_braille = None

    def _obey(self, key: BrailleKey) -> str | None:
        now, on_line = self._context.now, self._has_line and not self._reading
        self._stale = True
        if key.name in ("pan_back", "pan_on") and on_line:
            self._passage = Passage(self._passage.text, now)
            self._reading = bool(self._passage.text)
        elif key.name in ("pan_back", "pan_on"):
            if self._has_line and not self._stack.activity.running:
                self._stack.send("wait")  # It would start the game at the pace of speech.
            self._reading = self._passage.pan(1 if key.name == "pan_on" else -1, self._width, now)
        elif key.name == "route" and isinstance(self._passage, FieldPassage):
            return f"{PLACE_CARET}{self._passage.caret_at(key.cell, self._width)}"
        elif key.name == "route" and isinstance(self._stack.view.content, FieldView):
            return "read_all"
        elif not self._stack.activity.plays:
            return keys.IN_MENUS.get(key.name)
        elif key.name == "route" and on_line and self._snapshot:
            return keys.routed(self._width, key.cell, self._snapshot)
        elif key.name in ("route", "home"):
            self._reading = False
        else:
            return keys.IN_GAMES.get(key.name)
        return None

    def _write(self) -> None:
        if self._snapshot and self._has_line and not self._reading:
            self._cells = self._line.cells(self._snapshot, self._width)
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
            elif self._context.profile.braille.game:
                self._to_reader(self._passage.text)

    def _to_reader(self, text: str) -> None:
        self._context.narrator.show(text)
        self._renew_at = self._context.now + _RENEW_MS
