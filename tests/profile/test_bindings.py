import pygame
import pytest

from sonic_tetris import InputError
from sonic_tetris.profile.bindings import LAYOUTS, SCANCODES, bound
from sonic_tetris.profile.load import load_profile
from sonic_tetris.timing.controls import CONTROLS

SDL_NAMES = {
    **{"enter": "return", "quote": "apostrophe", "backquote": "grave"},
    **{
        "left_ctrl": "lctrl",
        "right_ctrl": "rctrl",
        "left_shift": "lshift",
        "right_shift": "rshift",
    },
}


def test_the_key_numbers_are_sdls():
    for name, scancode in SCANCODES.items():
        sdl = SDL_NAMES.get(name, name).replace("_", "").replace("keypad", "kp_")
        assert getattr(pygame, f"KSCAN_{sdl.upper()}") == scancode


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_has_a_key_for_every_control_and_uses_none_twice(layout):
    used = [key for keys in LAYOUTS[layout].values() for key in keys]
    assert len(set(used)) == len(used)
    assert set(used) <= set(SCANCODES)
    assert all(LAYOUTS[layout][control] for control in CONTROLS)


def test_a_key_given_to_one_control_leaves_the_other(profile):
    changes = load_profile(profile(bindings={"Hard": ["J", "Page Down"], "undo": "none"})).bindings
    keys = bound("standard", changes)
    assert (keys["hard"], keys["left"], keys["undo"]) == (("j", "page_down"), ("left",), ())


@pytest.mark.parametrize(
    ("bindings", "complaint"),
    [
        ({"hard": "spcae"}, "Did you mean space"),
        ({"hard": "q", "soft": "q"}, "given to both hard and soft"),
        ({"hard": "wxyz"}, "Use a letter, a digit, or a name such as space"),
        ({"hrad": "q"}, "Did you mean hard"),
    ],
)
def test_mistakes(profile, bindings, complaint):
    with pytest.raises(InputError, match=complaint):
        load_profile(profile(bindings=bindings))
