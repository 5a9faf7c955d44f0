"""The keys menus: layouts, remapping, and a mode that says what each key does."""

from functools import partial

import pygame

from sonic_tetris.app.context import AppContext
from sonic_tetris.app.input import keys
from sonic_tetris.app.screens.menu import Item, Menu, reading
from sonic_tetris.app.screens.page import Page
from sonic_tetris.app.screens.settings.setting_items import LAYOUT
from sonic_tetris.app.screens.settings.setting_items_menu import SettingItemsMenu
from sonic_tetris.profile.bindings import SCANCODES, bound
from sonic_tetris.profile.spelt import spelt_setting
from sonic_tetris.text import menus
from sonic_tetris.text import settings as words
from sonic_tetris.text.sentences import sentences

_KEY_AT = {scancode: key for key, scancode in SCANCODES.items()}
_WHAT = menus.CONTROLS | menus.MORE_CONTROLS


def keys_menu(context: AppContext) -> Menu:
    def controls() -> list[Item]:
        return [
            Item(_line(context, control), partial(_offer, context, control)) for control in _WHAT
        ]

    items = [
        Item(words.CHANGE_KEYS, lambda: context.push(Menu(context, words.CHANGE_KEYS, controls))),
        Item(
            words.DESCRIBE_KEYS,
            lambda: context.push(Describer(context, words.DESCRIBE_KEYS, words.DESCRIBE_HOW)),
        ),
        Item(words.HISTORY, lambda: context.push(_recent_speech(context))),
        Item(
            words.RESET_KEYS,
            lambda: menu.tell(context.change({"bindings": {}}) or words.KEYS_RESET),
        ),
    ]
    menu = SettingItemsMenu(context, words.GROUPS["keys"], [LAYOUT], after=lambda: items)
    return menu


def _recent_speech(context: AppContext) -> Menu:
    """Each line gets a place in this list, so it loses the one that it had in its own."""
    lines = [menus.PLACE.sub("", text) for text in context.narrator.history]
    return reading(context, words.HISTORY, lines)


def _line(context: AppContext, control: str) -> str:
    return menus.KEY_LINE.format(what=_WHAT[control], keys=key_names(context)[control])


def _offer(context: AppContext, control: str) -> None:
    def capture(adding: bool) -> None:
        context.replace(Capture(context, control, adding))

    items = [
        Item(words.REPLACE_KEY, partial(capture, False)),
        Item(words.ADD_KEY, partial(capture, True)),
        Item(words.CLEAR_KEYS, lambda: context.back(_bind(context, control, ()))),
    ]
    context.push(Menu(context, _line(context, control), lambda: items))


def _bind(context: AppContext, control: str, new: tuple[str, ...]) -> str:
    """Returns what to say of any action that is left with no key, or of a failed save."""
    profile = context.profile
    others = ((c, tuple(key for key in own if key not in new)) for c, own in profile.bindings)
    changes = tuple((dict(others) | {control: new}).items())
    trouble = context.change({"bindings": spelt_setting("bindings", changes)})
    return sentences(*keys.without_keys(context.profile), trouble)


class Describer(Page):
    """Every key but Escape, F1 and Control comes to `key`, once the key dwell has passed."""

    @property
    def where(self) -> str:
        """`how` follows, and gives the way out."""
        return menus.YOU_ARE_IN.format(title=self.title)

    def command_for(self, key: KeyInput) -> str | None:
        if key.code == keys.F1:
            return "help"
        return None if key.code in keys.SILENCE else str(key.code)

    def press(self, command: str) -> None:
        if command.isdigit():
            self.key(int(command), keys.control_of(self.context.profile, int(command)))
        else:
            super().press(command)

    def key(self, scancode: int, control: str | None) -> None:
        what = words.DOES if control else words.DOES_NOTHING
        self.tell(what.format(key=keys.name(scancode), what=_WHAT.get(control or "")))


class Capture(Describer):
    def __init__(self, context: AppContext, control: str, adding: bool) -> None:
        super().__init__(context, _WHAT[control], words.CAPTURE_HOW)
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
            profile = self.context.profile
            kept = bound(profile.keys, profile.bindings)[self._control] if self._adding else ()
            new = tuple(dict.fromkeys((*kept, _KEY_AT[scancode])))
            self.context.back(_bind(self.context, self._control, new))
