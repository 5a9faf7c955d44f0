"""A match's rumble."""

import pytest

from sonic_tetris.app.rumble import RUMBLES, Rumbles
from sonic_tetris.modes.news import Rows, Swap
from sonic_tetris.timing.steps import Step
from tests.braille.test_line import snapshot


@pytest.mark.parametrize(
    ("event", "rumble"),
    [
        (Rows(0, 1, 4), ("overwritten", 1)),
        (Rows(2, 0, 0), ("clear", 2)),
        (Rows(0, 1, 0), None),
        (Swap("stop"), ("swap", 1)),
        (Swap("swapped"), None),
    ],
)
def test_a_swap_and_being_overwritten_are_felt(event, rumble):
    assert Rumbles().after(Step(0, "order"), [event], snapshot()) == rumble


def test_no_two_rumbles_are_alike():
    assert len({rumble[:2] for rumble in RUMBLES.values()}) == len(RUMBLES)
