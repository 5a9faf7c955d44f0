"""Sends each press to the game at once, or to the screen after the key dwell and bounce filter."""

from collections.abc import Hashable

from sonic_tetris.app.context import AppContext
from sonic_tetris.app.control_names import menu_letters
from sonic_tetris.app.input import keys
from sonic_tetris.app.input.edit_keys import REPEATED, edit_command
from sonic_tetris.app.inputs import KeyInput
from sonic_tetris.app.screen import Command, RawKey, Say, Steer
from sonic_tetris.app.stack import ScreenStack
from sonic_tetris.app.views import FieldView, MenuView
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
_AS_KEYS = {"less": keys.LEFT, "more": keys.RIGHT, "choose": keys.SPACE, "space": keys.SPACE}


class KeyRouter:
    """Turns presses into a screen's events, and obeys those that work on every screen."""

    def __init__(self, context: AppContext, stack: ScreenStack) -> None:
        self._context, self._stack = context, stack
        self._keyboard = Keyboard()
        self._commands: dict[Hashable, str] = {}
        self._steering: dict[Hashable, str] = {}
        self._down_at = 0
        self._instant_arrows = self._short = 0

    @property
    def deadline(self) -> int | None:
        return self._keyboard.deadline

    def down(self, key: KeyInput) -> None:
        context = self._context
        self._down_at = context.now
        if key.code == keys.ESCAPE:
            self.tap("back")
            return
        if key.code in keys.SILENCE:
            self.tap("silence")
        # With Alt or the system key it is the desktop's shortcut, but for a Mac's editing keys.
        if key.modifiers & {"alt", "system"} and not (
            self._takes_text and edit_command(key, context.ports.devices.system)
        ):
            context.held.pop(key.code, None)
        elif not self._game_key(key):
            turns = context.sheets.count > 1 and keys.bound_to(keys.SHEETS, key.code)
            if command := turns or self._stack.top.command_for(key):
                self._begin(command, key.code)

    def up(self, key: KeyInput) -> None:
        self._context.held.pop(key.code, None)
        self.let_go(key.code)
        self._game_key(key)
        if key.code in keys.ARROWS:
            self._notice_instant_arrows()

    def hold(self, command: str, source: Hashable) -> None:
        """A button of some other device has gone down."""
        self._down_at = self._context.now
        if command in ("back", "pause", "silence"):
            self._context.held.pop(source, None)
            self.tap(command)
        elif self._steer(command, source, True):
            self._steering[source] = command
        elif not self._stack.activity.measuring:
            self._begin(command, source)

    def let_go(self, source: Hashable) -> None:
        self.tick()
        if command := self._commands.pop(source, None):
            self._keyboard.up(self._context.now, command)
            self._notice_short_presses()
        # A button that went down in a menu may have been steering since play began.
        held = self._context.held.pop(source, None)
        if command := self._steering.pop(source, held.control if held else None):
            self._steer(command, source, False)

    def tap(self, command: str) -> None:
        """A press that needs no more filtering."""
        context, stack = self._context, self._stack
        if command in ("back", "pause"):
            stack.send("back")
        elif command == "silence":
            stack.send("silence")
            context.ports.speech.silence_all()
        elif command in ("older", "newer"):
            stack.send(Say(context.narrator.recall(older=command == "older")))
        elif command == "copy":
            stack.send(Say(context.narrator.copy()))
        elif command in keys.SHEETS:
            context.sheets.turn(1 if command == "next_sheet" else -1)
        elif command in access.TOGGLED:
            on = not getattr(context.profile.display, command)
            trouble = context.change({f"display.{command}": on})
            stack.send(Say(trouble or access.TOGGLED[command][on]))
        elif command in stack.activity.steers:
            stack.send(Steer(command, None, True))
        else:
            stack.send(Command(command))

    def filter(self, keyboard: Keyboard) -> None:
        """Give `keyboard` the player's key dwell and bounce filter."""
        keyboard.dwell_ms, keyboard.bounce_ms = self._dwell_ms, self._context.profile.bounce_ms

    def tick(self) -> None:
        while self._stack and (at := self.deadline) is not None and at <= self._context.now:
            press = self._keyboard.fire(at)
            if not press.repeat or self._takes_text:
                self.tap(press.control)

    def _game_key(self, key: KeyInput) -> bool:
        """Returns whether the screen takes it as it is, before any key dwell."""
        activity = self._stack.activity
        if activity.measuring:
            # A brushed key is something to measure, and must not start any speech.
            if is_measured := key.code not in (keys.F1, *keys.SILENCE):
                self._stack.send(RawKey(key.code, key.down))
            return is_measured
        own = activity.game_keys
        control = own.get(key.code) if own else keys.control_of(self._context.profile, key.code)
        return control is not None and self._steer(control, key.code, key.down)

    def _steer(self, command: str, source: Hashable, down: bool) -> bool:
        activity = self._stack.activity
        if activity.measuring and command in _AS_KEYS:
            self._stack.send(RawKey(_AS_KEYS[command], down))
        elif command in activity.steers:
            self._stack.send(Steer(command, source, down))
        else:
            return False
        return True

    def _begin(self, command: str, source: Hashable) -> None:
        self._commands[source] = command
        if command in _LEAVING and not self._stack.activity.plays:
            self._context.held.pop(source, None)
        # As in any text field, but not for a slow finger, or a player who has turned repeats off.
        if command in REPEATED:
            repeats = isinstance(source, int) and agree(self._context.profile, 1).autorepeat
            self._keyboard.repeats[command] = _EDITING_REPEAT if repeats else None
        self.filter(self._keyboard)
        self._keyboard.down(self._context.now, command)
        self.tick()

    @property
    def _takes_text(self) -> bool:
        return isinstance(self._stack.view.content, FieldView)

    @property
    def _dwell_ms(self) -> int:
        return agree(self._context.profile, 1).key_dwell_ms

    def _notice_short_presses(self) -> None:
        """A key dwell longer than the player's presses would otherwise make the menus seem dead."""
        stack, dwell_ms = self._stack, self._keyboard.dwell_ms
        self._short = self._short + 1 if self._context.now - self._down_at < dwell_ms else 0
        if self._short == _INSTANT_PRESSES and stack and isinstance(stack.view.content, MenuView):
            self._short = 0
            stack.send(Say(words.HOLD_LONGER(dwell_ms)))

    def _notice_instant_arrows(self) -> None:
        """JAWS turns a held arrow into presses of no length, which any key dwell rejects."""
        instant = self._context.now - self._down_at <= _INSTANT_MS
        self._instant_arrows = self._instant_arrows + 1 if instant else 0
        if self._instant_arrows == _INSTANT_PRESSES and self._dwell_ms > _INSTANT_MS:
            self._stack.send(Say(words.ARROWS_TAKEN.format(**menu_letters(self._context))))
