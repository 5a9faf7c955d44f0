"""Gives each key the identity that the system gives it.

SDL's scancode is a key's place, which is right for letters: a game's keys stay under the same
fingers on any layout. But a key that the system has made into Escape, Control or an arrow should be
that key, wherever it lies, and so should the keypad's keys while Num Lock is off.
"""

import sys
from collections.abc import Collection

import pygame
from pygame import constants as c

from sonic_tetris.app.input.keys import has_control
from sonic_tetris.app.inputs import KeyInput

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
_MODIFIERS = {
    "shift": c.KMOD_SHIFT,
    "control": c.KMOD_CTRL,
    "alt": c.KMOD_LALT,
    "alt_gr": c.KMOD_RALT,
    "system": c.KMOD_GUI,
}
_NAMES = {getattr(c, n): n.removeprefix("KSCAN_").lower() for n in dir(c) if n.startswith("KSCAN_")}


class SystemKeys:
    """Turns pygame's key events into input values."""

    def __init__(self) -> None:
        self.in_shortcut = False
        """A key is down with Control. Under a non-Latin layout, X11 sends its letter as text."""
        self._down_as: dict[int, int] = {}

    def presented(self, event: pygame.event.Event) -> KeyInput:
        """A key comes up as what it went down."""
        down, code = event.type == pygame.KEYDOWN, _remapped(event)
        if down:
            self._down_as[event.scancode] = code
        else:
            code = self._down_as.pop(event.scancode, code)
        label = pygame.key.name(event.key, use_compat=False)
        label = "-" if event.key == c.K_KP_MINUS else label if len(label) == 1 else ""
        modifiers = frozenset(name for name, bits in _MODIFIERS.items() if event.mod & bits)
        key = KeyInput(code, down, label, _NAMES.get(code, f"key_{code}"), modifiers)
        self.in_shortcut = down and has_control(key) and c.KSCAN_A <= code <= c.KSCAN_SLASH
        if code in _KEYPAD and _is_navigating(event):
            arrow = key._replace(code=_KEYPAD[code], name=_NAMES[_KEYPAD[code]])
            return key._replace(navigates_as=arrow)
        return key


def key_labels(codes: Collection[int]) -> dict[int, str]:
    """In one search, which is slow."""
    # pygame can only map keycodes to scancodes, which this wrapper does when it is indexed.
    place_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    keycodes: dict[int, int] = {}
    for keycode in range(1, 0x1000):
        if (place := place_of[keycode]) in codes:
            keycodes.setdefault(place, keycode)
            if len(keycodes) == len(codes):
                break
    return {n: pygame.key.name(keycodes.get(n, n | _NAMED), use_compat=False) for n in codes}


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
