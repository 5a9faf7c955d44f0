"""Gives each key the identity that the system gives it.

SDL's scancode is a key's place, which is right for letters: a game's keys stay under the same
fingers on any layout. But a key that the system has made into Escape, Control or an arrow should be
that key, wherever it lies, and so should the keypad's keys while Num Lock is off.
"""

import sys
from collections.abc import Callable

import pygame
from pygame import constants as c

_NAMED = 1 << 30
"""The keycode of a key that types nothing is this bit and a scancode."""
_CONTROL_CODES = {
    c.K_ESCAPE: c.KSCAN_ESCAPE,
    c.K_RETURN: c.KSCAN_RETURN,
    c.K_TAB: c.KSCAN_TAB,
    c.K_BACKSPACE: c.KSCAN_BACKSPACE,
    c.K_DELETE: c.KSCAN_DELETE,
    c.K_SPACE: c.KSCAN_SPACE,
}
_KEYPAD = {
    c.KSCAN_KP_7: c.KSCAN_HOME,
    c.KSCAN_KP_8: c.KSCAN_UP,
    c.KSCAN_KP_9: c.KSCAN_PAGEUP,
    c.KSCAN_KP_4: c.KSCAN_LEFT,
    c.KSCAN_KP_6: c.KSCAN_RIGHT,
    c.KSCAN_KP_1: c.KSCAN_END,
    c.KSCAN_KP_2: c.KSCAN_DOWN,
    c.KSCAN_KP_3: c.KSCAN_PAGEDOWN,
    c.KSCAN_KP_0: c.KSCAN_INSERT,
    c.KSCAN_KP_PERIOD: c.KSCAN_DELETE,
}
_NAVIGATION = {*_CONTROL_CODES.values(), *_KEYPAD.values()}


class SystemKeys:
    def __init__(self) -> None:
        self.in_shortcut = False
        """A key is down with Control. Under a non-Latin layout, X11 sends its letter as text."""
        self._down_as: dict[int, int] = {}

    def presented(
        self, event: pygame.event.Event, uses_keypad_key: Callable[[int], bool]
    ) -> pygame.event.Event:
        """The event, with the scancode of what its key is. A key comes up as what it went down."""
        down = event.type == pygame.KEYDOWN
        scancode = _remapped(event)
        if _is_navigating(event) and scancode in _KEYPAD and not uses_keypad_key(scancode):
            scancode = _KEYPAD[scancode]
        if down:
            self._down_as[event.scancode] = scancode
        else:
            scancode = self._down_as.pop(event.scancode, scancode)
        self.in_shortcut = down and has_control(event) and c.KSCAN_A <= scancode <= c.KSCAN_SLASH
        return pygame.event.Event(event.type, {**event.dict, "scancode": scancode})


def has_control(event: pygame.event.Event) -> bool:
    """Windows reports AltGr, which types, as Control with Alt."""
    return bool(event.mod & c.KMOD_CTRL) and not event.mod & c.KMOD_ALT


def _remapped(event: pygame.event.Event) -> int:
    key: int = event.key
    place: int = event.scancode
    if key in _CONTROL_CODES:
        return _CONTROL_CODES[key]
    if key & _NAMED:
        return key & ~_NAMED or place  # A dead key has no name.
    return c.KSCAN_UNKNOWN if key and place in _NAVIGATION else place


def _is_navigating(event: pygame.event.Event) -> bool:
    """Whether the keypad is. A Mac has no Num Lock, and on other systems Shift undoes it."""
    if sys.platform == "darwin":
        return False
    if event.mod & c.KMOD_NUM:
        return bool(event.mod & c.KMOD_SHIFT)
    return not event.dict.get("unicode", "").isdecimal()
