"""Sends each press to the game or to the menu, which has the game's key dwell and bounce filter."""

from collections.abc import Hashable

import pygame

from sonic_tetris.app.context import AppContext
from sonic_tetris.app.input import keys
from sonic_tetris.app.input.edit_keys import REPEATED, edit_command
from sonic_tetris.app.screens.menu import Menu
from sonic_tetris.profile.model import Repeat
from sonic_tetris.session.run import agree
from sonic_tetris.text import access
from sonic_tetris.text import menus as words
from sonic_tetris.timing.keyboard import Keyboard

_INSTANT_MS = 5
_INSTANT_PRESSES = 3
_LEAVING = ("choose", "space", "back", "pause")
"""A key that did one of these has done its work, and does nothing in a game that it leads to."""
_EDITING_REPEAT = Repeat(500, 100)
_AS_KEYS = {
    "less": pygame.KSCAN_LEFT,
    "more": pygame.KSCAN_RIGHT,
    **dict.fromkeys(("choose", "space"), pygame.KSCAN_SPACE),
}


class KeyRouter:
    def __init__(self, context: AppContext) -> None:
        self._context = context
        self._keyboard = Keyboard()
        self._commands: dict[Hashable, str] = {}
        self._steering: dict[Hashable, str] = {}
        self._down_at = 0
        self._instant_arrows = self._short = 0

    @property
    def deadline(self) -> int | None:
        return self._keyboard.deadline

    def down(self, event: pygame.event.Event) -> None:
        context, scancode = self._context, event.scancode
        self._down_at = context.now
        if scancode == pygame.KSCAN_ESCAPE:
            context.top.escape()
            return
        if scancode in keys.SILENCE:
            self.tap("silence")
        # With Alt or the system key it is the desktop's shortcut, but for a Mac's editing keys.
        is_shortcut = event.mod & (pygame.KMOD_LALT | pygame.KMOD_GUI)
        if is_shortcut and not (context.top.takes_text and edit_command(event)):
            context.held.pop(scancode, None)
            return
        if context.top.game_key(scancode, True):
            return
        turns = context.top.sheets > 1 and keys.bound_to(keys.SHEETS, scancode)
        if command := turns or context.top.command_for(event):
            self._begin(command, scancode)

    def up(self, event: pygame.event.Event) -> None:
        self._context.held.pop(event.scancode, None)
        self.let_go(event.scancode)
        if self._context.screens:
            self._context.top.game_key(event.scancode, False)
            if event.scancode in keys.ARROWS:
                self._notice_instant_arrows()

    def hold(self, command: str, source: Hashable) -> None:
        """A button of some other device has gone down."""
        top = self._context.top
        self._down_at = self._context.now
        if command in ("back", "pause", "silence"):
            self._context.held.pop(source, None)
            self.tap(command)
        elif self._steer(command, source, True):
            self._steering[source] = command
        elif not top.measuring:
            self._begin(command, source)

    def let_go(self, source: Hashable) -> None:
        self.tick()
        if command := self._commands.pop(source, None):
            self._keyboard.up(self._context.now, command)
            self._notice_short_presses()
        # A button that went down in a menu may have been steering since play began.
        held = self._context.held.pop(source, None)
        command = self._steering.pop(source, held.control if held else None)
        if command and self._context.screens:
            self._steer(command, source, False)

    def tap(self, command: str) -> None:
        """A press that needs no more filtering."""
        context, top = self._context, self._context.top
        if command in ("back", "pause"):
            top.escape()
        elif command == "silence":
            top.silence()
            context.narrator.silence_all()
        elif command in ("older", "newer"):
            top.announce(context.narrator.recall(older=command == "older"))
        elif command == "copy":
            top.announce(context.narrator.copy())
        elif command in keys.SHEETS:
            top.sheet = (top.sheet + (1 if command == "next_sheet" else -1)) % top.sheets
        elif command in access.TOGGLED:
            on = not getattr(context.profile.display, command)
            top.announce(context.change({f"display.{command}": on}) or access.TOGGLED[command][on])
        elif not top.steer(command, None, True):
            top.press(command)

    def filter(self, keyboard: Keyboard) -> None:
        """Give `keyboard` the player's key dwell and bounce filter."""
        keyboard.dwell_ms, keyboard.bounce_ms = self._dwell_ms, self._context.profile.bounce_ms

    def tick(self) -> None:
        context = self._context
        while context.screens and (at := self.deadline) is not None and at <= context.now:
            press = self._keyboard.fire(at)
            if not press.repeat or context.top.takes_text:
                self.tap(press.control)

    def _begin(self, command: str, source: Hashable) -> None:
        self._commands[source] = command
        if command in _LEAVING and not self._context.top.plays:
            self._context.held.pop(source, None)
        # As in any text field, but not for a slow finger, or a player who has turned repeats off.
        if command in REPEATED:
            repeats = isinstance(source, int) and agree(self._context.profile, 1).autorepeat
            self._keyboard.repeats[command] = _EDITING_REPEAT if repeats else None
        self.filter(self._keyboard)
        self._keyboard.down(self._context.now, command)
        self.tick()

    def _steer(self, command: str, source: Hashable, down: bool) -> bool:
        top = self._context.top
        if top.measuring and command in _AS_KEYS:
            return top.game_key(_AS_KEYS[command], down)
        return top.steer(command, source, down)

    @property
    def _dwell_ms(self) -> int:
        return agree(self._context.profile, 1).key_dwell_ms

    def _notice_short_presses(self) -> None:
        """A key dwell longer than the player's presses would otherwise make the menus seem dead."""
        context, dwell_ms = self._context, self._keyboard.dwell_ms
        self._short = self._short + 1 if context.now - self._down_at < dwell_ms else 0
        if self._short == _INSTANT_PRESSES and context.screens and isinstance(context.top, Menu):
            self._short = 0
            context.top.announce(words.HOLD_LONGER.format(ms=dwell_ms))

    def _notice_instant_arrows(self) -> None:
        """JAWS turns a held arrow into presses of no length, which any key dwell rejects."""
        instant = self._context.now - self._down_at <= _INSTANT_MS
        self._instant_arrows = self._instant_arrows + 1 if instant else 0
        if self._instant_arrows == _INSTANT_PRESSES and self._dwell_ms > _INSTANT_MS:
            self._context.top.announce(words.ARROWS_TAKEN.format(**keys.menu_letters()))
