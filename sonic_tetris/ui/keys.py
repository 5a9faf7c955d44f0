"""Which key does what. Keys are bound by their place, so the layout works on any keyboard."""

import pygame
from pygame import constants as c

from sonic_tetris.files.spelling import listed
from sonic_tetris.timing.controls import COLUMNS
from sonic_tetris.words import menus as words

Bindings = dict[str, tuple[int, ...]]

_DIGITS = (
    *(c.KSCAN_1, c.KSCAN_2, c.KSCAN_3, c.KSCAN_4, c.KSCAN_5),
    *(c.KSCAN_6, c.KSCAN_7, c.KSCAN_8, c.KSCAN_9, c.KSCAN_0),
)

# Every action has a letter, since JAWS and VoiceOver can take the arrows for themselves.
GAME: Bindings = {
    "left": (c.KSCAN_LEFT, c.KSCAN_J),
    "right": (c.KSCAN_RIGHT, c.KSCAN_L),
    "cw": (c.KSCAN_UP, c.KSCAN_X, c.KSCAN_I),
    "ccw": (c.KSCAN_Z, c.KSCAN_U),
    "hard": (c.KSCAN_SPACE,),
    "soft": (c.KSCAN_DOWN, c.KSCAN_K),
    "land": (c.KSCAN_M,),
    "hold": (c.KSCAN_C,),
    "say_piece": (c.KSCAN_A,),
    "say_fit": (c.KSCAN_S,),
    "say_terrain": (c.KSCAN_D,),
    "say_next": (c.KSCAN_F,),
    "say_hold": (c.KSCAN_G,),
    "say_row": (c.KSCAN_R,),
    "say_score": (c.KSCAN_T,),
    **{column: (key,) for column, key in zip(COLUMNS, _DIGITS, strict=True)},
}
SILENCE = (c.KSCAN_LCTRL, c.KSCAN_RCTRL)
# Only on request: Control belongs to screen readers, and five Shifts start Sticky Keys.
GUIDELINE: Bindings = {"hold": (c.KSCAN_LSHIFT, c.KSCAN_RSHIFT), "ccw": SILENCE}

MENU: Bindings = {
    "up": (c.KSCAN_UP, c.KSCAN_I),
    "down": (c.KSCAN_DOWN, c.KSCAN_K, c.KSCAN_TAB),
    "first": (c.KSCAN_HOME,),
    "last": (c.KSCAN_END,),
    "choose": (c.KSCAN_RETURN, c.KSCAN_KP_ENTER),
    "space": (c.KSCAN_SPACE,),
    "stay": (c.KSCAN_LEFT, c.KSCAN_RIGHT),
    "help": (c.KSCAN_F1,),
    "older": (c.KSCAN_COMMA,),
    "newer": (c.KSCAN_PERIOD,),
}
ARROWS = (c.KSCAN_LEFT, c.KSCAN_RIGHT, c.KSCAN_UP, c.KSCAN_DOWN)


def game_bindings(layout: str) -> Bindings:
    extra = GUIDELINE if layout == "guideline" else {}
    return {control: keys + extra.get(control, ()) for control, keys in GAME.items()}


def bound_to(bindings: Bindings, scancode: int) -> str | None:
    return next((control for control, keys in bindings.items() if scancode in keys), None)


def name(scancode: int) -> str:
    """What is printed on the key, on this player's keyboard."""
    # pygame can only map keycodes to scancodes, which this wrapper does when it is indexed.
    place_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    typed = (code for code in range(1, 0x1000) if place_of[code] == scancode)
    label = pygame.key.name(next(typed, scancode | 1 << 30), use_compat=False)
    return words.KEY_NAMES.get(label, label)


def names(scancodes: tuple[int, ...]) -> str:
    return listed(map(name, scancodes))


def letters() -> dict[str, str]:
    """The letter keys' names, for sentences that mention them."""
    keys = {control: GAME[control][-1] for control in ("left", "right", "cw")}
    keys |= {"up": MENU["up"][1], "down": MENU["down"][1], "repeat": MENU["older"][0]}
    return {control: name(key) for control, key in keys.items()}
