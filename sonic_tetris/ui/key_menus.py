"""The keys menus: layouts, remapping, and a mode that says what each key does."""

from functools import partial

import pygame

from sonic_tetris.profile.bindings import SCANCODES, bound
from sonic_tetris.profile.spelt import spelt_setting
from sonic_tetris.ui import keys
from sonic_tetris.ui.knob_menu import KnobMenu
from sonic_tetris.ui.knobs import LAYOUT
from sonic_tetris.ui.menu import Item, Menu, reading
from sonic_tetris.ui.page import Page
from sonic_tetris.ui.screen import sentences
from sonic_tetris.ui.shell import Shell
from sonic_tetris.words import menus
from sonic_tetris.words import settings as words

_KEY_AT = {scancode: key for key, scancode in SCANCODES.items()}
_WHAT = menus.CONTROLS | menus.MORE_CONTROLS


def keys_menu(shell: Shell) -> Menu:
    def controls() -> list[Item]:
        return [Item(_line(shell, control), partial(_offer, shell, control)) for control in _WHAT]

    items = [
        Item(words.CHANGE_KEYS, lambda: shell.push(Menu(shell, words.CHANGE_KEYS, controls))),
        Item(
            words.DESCRIBE_KEYS,
            lambda: shell.push(Describer(shell, words.DESCRIBE_KEYS, words.DESCRIBE_HOW)),
        ),
        Item(words.HISTORY, lambda: shell.push(_recent_speech(shell))),
        Item(
            words.RESET_KEYS, lambda: menu.tell(shell.change({"bindings": {}}) or words.KEYS_RESET)
        ),
    ]
    menu = KnobMenu(shell, words.GROUPS["keys"], [LAYOUT], after=lambda: items)
    return menu


def _recent_speech(shell: Shell) -> Menu:
    """Each line gets a place in this list, so it loses the one that it had in its own."""
    lines = [menus.PLACE.sub("", text) for text in shell.narrator.history]
    return reading(shell, words.HISTORY, lines)


def _line(shell: Shell, control: str) -> str:
    return menus.KEY_LINE.format(what=_WHAT[control], keys=keys.names(shell.profile)[control])


def _offer(shell: Shell, control: str) -> None:
    def capture(adding: bool) -> None:
        shell.replace(Capture(shell, control, adding))

    items = [
        Item(words.REPLACE_KEY, partial(capture, False)),
        Item(words.ADD_KEY, partial(capture, True)),
        Item(words.CLEAR_KEYS, lambda: shell.back(_bind(shell, control, ()))),
    ]
    shell.push(Menu(shell, _line(shell, control), lambda: items))


def _bind(shell: Shell, control: str, new: tuple[str, ...]) -> str:
    """Returns what to say of any action that is left with no key, or of a failed save."""
    profile = shell.profile
    others = ((c, tuple(key for key in own if key not in new)) for c, own in profile.bindings)
    changes = tuple((dict(others) | {control: new}).items())
    trouble = shell.change({"bindings": spelt_setting("bindings", changes)})
    return sentences(*keys.without_keys(shell.profile), trouble)


class Describer(Page):
    """Every key but Escape, F1 and Control comes to `key`, once the key dwell has passed."""

    @property
    def where(self) -> str:
        """`how` follows, and gives the way out."""
        return menus.YOU_ARE_IN.format(title=self.title)

    def command_for(self, event: pygame.event.Event) -> str | None:
        if event.scancode == pygame.KSCAN_F1:
            return "help"
        return None if event.scancode in keys.SILENCE else str(event.scancode)

    def press(self, command: str) -> None:
        if command.isdigit():
            self.key(int(command), keys.control_of(self.shell.profile, int(command)))
        else:
            super().press(command)

    def key(self, scancode: int, control: str | None) -> None:
        what = words.DOES if control else words.DOES_NOTHING
        self.tell(what.format(key=keys.name(scancode), what=_WHAT.get(control or "")))


class Capture(Describer):
    def __init__(self, shell: Shell, control: str, adding: bool) -> None:
        super().__init__(shell, _WHAT[control], words.CAPTURE_HOW)
        self._control = control
        self._adding = adding
        self._warned_of: int | None = None

    def key(self, scancode: int, control: str | None) -> None:
        if scancode not in _KEY_AT:
            self.tell(words.CANNOT_BIND)
        elif control and control != self._control and scancode != self._warned_of:
            self._warned_of = scancode
            self.tell(words.CONFLICT.format(key=keys.name(scancode), what=_WHAT[control]))
        else:
            profile = self.shell.profile
            kept = bound(profile.keys, profile.bindings)[self._control] if self._adding else ()
            new = tuple(dict.fromkeys((*kept, _KEY_AT[scancode])))
            self.shell.back(_bind(self.shell, self._control, new))
