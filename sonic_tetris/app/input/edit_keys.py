"""The keys that edit a line of text, as each system has them."""

import sys

import pygame
from pygame import constants as c

from sonic_tetris.app.input import keys
from sonic_tetris.platforms.desktop.system_keys import has_control

# key: alone, with Control (a Mac's Option), with a Mac's Command
_KEYS = {
    c.KSCAN_LEFT: ("caret_left", "word_left", "caret_start"),
    c.KSCAN_RIGHT: ("caret_right", "word_right", "caret_end"),
    c.KSCAN_HOME: ("caret_start", "caret_start", None),
    c.KSCAN_END: ("caret_end", "caret_end", None),
    c.KSCAN_BACKSPACE: ("delete", "delete_word", None),
    c.KSCAN_DELETE: ("delete_next", "delete_next_word", None),
}
PLACE_CARET = "caret_at_"
"""With a number of characters, the command of a braille display's routing key."""
REPEATED = ("caret_left", "caret_right", "word_left", "word_right", "delete", "delete_next")
"""The commands that go on while their key is held."""


def edit_command(event: pygame.event.Event) -> str | None:
    on_a_mac = sys.platform == "darwin"
    option, command = event.mod & c.KMOD_ALT, event.mod & c.KMOD_GUI
    if not on_a_mac and event.mod & (c.KMOD_LALT | c.KMOD_GUI):
        return None
    if (has_control(event) or (command and not option)) and keys.typed(event) == "V":
        return "paste"
    if event.scancode == c.KSCAN_INSERT and event.mod & c.KMOD_SHIFT:
        return "paste"
    if event.scancode not in _KEYS:
        return None
    alone, by_word, to_the_end = _KEYS[event.scancode]
    return (
        to_the_end if command else by_word if has_control(event) or (on_a_mac and option) else alone
    )
