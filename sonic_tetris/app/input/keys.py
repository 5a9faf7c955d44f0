"""From keys to controls, and from controls to the names of their keys."""

from functools import lru_cache
from string import ascii_uppercase

import pygame
from pygame import constants as c

from sonic_tetris.files.spelling import listed
from sonic_tetris.profile.bindings import SCANCODES, bound
from sonic_tetris.profile.model import Profile
from sonic_tetris.text import menus as words

Bindings = dict[str, tuple[int, ...]]

SILENCE = (c.KSCAN_LCTRL, c.KSCAN_RCTRL)
ARROWS = (c.KSCAN_LEFT, c.KSCAN_RIGHT, c.KSCAN_UP, c.KSCAN_DOWN)
EVERYWHERE = ("older", "newer", "copy", "full_screen", "curtain")
"""The game's controls that work in menus too."""

_LETTERS = {"up": c.KSCAN_I, "down": c.KSCAN_K, "less": c.KSCAN_J, "more": c.KSCAN_L}
MENU: Bindings = {
    "up": (c.KSCAN_UP, _LETTERS["up"]),
    "down": (c.KSCAN_DOWN, _LETTERS["down"], c.KSCAN_TAB),
    "less": (c.KSCAN_LEFT,),
    "more": (c.KSCAN_RIGHT,),
    "first": (c.KSCAN_HOME,),
    "last": (c.KSCAN_END,),
    "choose": (c.KSCAN_RETURN, c.KSCAN_KP_ENTER),
    "space": (c.KSCAN_SPACE,),
    "help": (c.KSCAN_F1,),
}
STAND_INS = tuple(_LETTERS.values())
SHEETS: Bindings = {"next_sheet": (c.KSCAN_PAGEDOWN,), "last_sheet": (c.KSCAN_PAGEUP,)}
"""For where the text is too large for one windowful."""
SIDEWAYS: Bindings = {"less": (_LETTERS["less"],), "more": (_LETTERS["more"],)}
"""For where Left and Right do something. Elsewhere these are first letters."""


@lru_cache(maxsize=8)
def game_bindings(profile: Profile) -> Bindings:
    by_name = bound(profile.keys, profile.bindings)
    return {control: tuple(SCANCODES[key] for key in keys) for control, keys in by_name.items()}


def bound_to(bindings: Bindings, scancode: int) -> str | None:
    return next((control for control, keys in bindings.items() if scancode in keys), None)


def control_of(profile: Profile, scancode: int) -> str | None:
    return bound_to(game_bindings(profile), scancode)


def typed(event: pygame.event.Event) -> str | None:
    """The key's capital letter, Latin if it has one, or its digit, even where that needs Shift."""
    for one in (c.KSCAN_1, c.KSCAN_KP_1):
        if one <= event.scancode < one + 10:
            return str((event.scancode - one + 1) % 10)
    return next(iter(letters(event)), None)


def letters(event: pygame.event.Event) -> list[str]:
    """The capitals on a key. A keyboard for another alphabet has the US one's Latin letters too."""
    label = pygame.key.name(event.key, use_compat=False)
    own = [label.upper()[0]] if len(label) == 1 and label.isalnum() else []
    if c.KSCAN_A <= event.scancode <= c.KSCAN_Z and not (own and own[0].isascii()):
        return [ascii_uppercase[event.scancode - c.KSCAN_A], *own]
    return own


def name(scancode: int) -> str:
    """What is printed on the key, on this player's keyboard."""
    return _labels({scancode})[scancode]


def _labels(scancodes: set[int]) -> dict[int, str]:
    """In one search, which is slow. They are not kept, since the layout can change at any time."""
    # pygame can only map keycodes to scancodes, which this wrapper does when it is indexed.
    place_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    codes: dict[int, int] = {}
    for code in range(1, 0x1000):
        if (place := place_of[code]) in scancodes:
            codes.setdefault(place, code)
            if len(codes) == len(scancodes):
                break
    labels = {s: pygame.key.name(codes.get(s, s | 1 << 30), use_compat=False) for s in scancodes}
    return {scancode: words.KEY_NAMES.get(label, label) for scancode, label in labels.items()}


def names(profile: Profile) -> dict[str, str]:
    """For each control, its keys as they are bound now: "Left or J"."""
    return named(game_bindings(profile))


def named(bindings: Bindings) -> dict[str, str]:
    labels = _labels({key for keys in bindings.values() for key in keys})
    return {
        control: listed(labels[key] for key in keys) if keys else words.NO_KEY
        for control, keys in bindings.items()
    }


def without_keys(profile: Profile) -> list[str]:
    """A sentence for each action that cannot be done at all."""
    bindings = game_bindings(profile)
    bare = (what for control, what in words.CONTROLS.items() if not bindings[control])
    return [words.LEFT_WITHOUT.format(what=what) for what in bare]


def menu_letters() -> dict[str, str]:
    """The letters that stand in for the arrows in menus: up, down, less and more."""
    return {way: name(scancode) for way, scancode in _LETTERS.items()}
