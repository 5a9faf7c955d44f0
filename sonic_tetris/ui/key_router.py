"""Sends each key to the game or to the menu, which has the same key dwell as the game."""

import pygame

from sonic_tetris.play.run import agree
from sonic_tetris.timing.keyboard import Keyboard
from sonic_tetris.ui import keys
from sonic_tetris.ui.menu import Menu
from sonic_tetris.ui.shell import Shell
from sonic_tetris.words import menus as words

_INSTANT_MS = 5
_INSTANT_PRESSES = 3


class KeyRouter:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._keyboard = Keyboard()
        self._commands: dict[int, str] = {}
        self._down_at = 0
        self._instant_arrows = self._short = 0

    @property
    def deadline(self) -> int | None:
        return self._keyboard.deadline

    def down(self, event: pygame.event.Event) -> None:
        shell, scancode = self._shell, event.scancode
        self._down_at = shell.now
        if scancode == pygame.KSCAN_ESCAPE:
            shell.top.escape()
            return
        if scancode in keys.SILENCE:
            shell.top.silence()
        # With Alt or the system key it is the desktop's shortcut, not ours.
        if event.mod & (pygame.KMOD_LALT | pygame.KMOD_GUI) or shell.top.game_key(scancode, True):
            return
        if command := shell.top.command_for(event):
            self._commands[scancode] = command
            self._keyboard.dwell_ms = self._dwell_ms
            self._keyboard.down(shell.now, self._commands[scancode])
            self.tick()

    def up(self, event: pygame.event.Event) -> None:
        self.tick()
        if command := self._commands.pop(event.scancode, None):
            self._keyboard.up(self._shell.now, command)
            self._notice_short_presses()
        if self._shell.screens:
            self._shell.top.game_key(event.scancode, False)
            if event.scancode in keys.ARROWS:
                self._notice_instant_arrows()

    def tick(self) -> None:
        shell = self._shell
        while shell.screens and (at := self.deadline) is not None and at <= shell.now:
            command = self._keyboard.fire(at).control
            if command in ("older", "newer"):
                shell.top.read(shell.narrator.recall(older=command == "older"))
            elif command == "copy":
                shell.top.read(shell.narrator.copy())
            else:
                shell.top.press(command)

    @property
    def _dwell_ms(self) -> int:
        return agree(self._shell.profile, 1).key_dwell_ms

    def _notice_short_presses(self) -> None:
        """A key dwell longer than the player's presses would otherwise make the menus seem dead."""
        shell, dwell_ms = self._shell, self._keyboard.dwell_ms
        self._short = self._short + 1 if shell.now - self._down_at < dwell_ms else 0
        if self._short == _INSTANT_PRESSES and shell.screens and isinstance(shell.top, Menu):
            self._short = 0
            shell.top.read(words.HOLD_LONGER.format(ms=dwell_ms))

    def _notice_instant_arrows(self) -> None:
        """JAWS turns a held arrow into presses of no length, which any key dwell rejects."""
        instant = self._shell.now - self._down_at <= _INSTANT_MS
        self._instant_arrows = self._instant_arrows + 1 if instant else 0
        if self._instant_arrows == _INSTANT_PRESSES and self._dwell_ms > _INSTANT_MS:
            self._shell.top.read(words.ARROWS_TAKEN.format(**keys.menu_letters()))
