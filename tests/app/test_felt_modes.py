"""The modes through the real loop: rumble, the braille display, and when the window is drawn."""

import pygame
import pytest

from sonic_tetris.app.rumble import RUMBLES
from sonic_tetris.app.screens.solo.game_screen import new_game
from sonic_tetris.session.choosing import choose
from sonic_tetris.session.position import load_position
from tests.app.test_controller import holding  # noqa: F401
from tests.braille.test_display import display  # noqa: F401
from tests.brltty import cells


def begin(player, mode, *rows, mutators=()):
    position = load_position({"board": list(rows), "queue": "IOOO"})
    player.app.stack.start(new_game(player.context, choose(mode, 0, position, mutators)))
    player.press("return")
    assert player.top.activity.running
    return player.run


@pytest.fixture
def hands(holding, profile):  # noqa: F811
    hands = holding(profile("untimed", pace=1))
    hands.press("dpad_down")
    return hands


def test_garbage_rumbles_for_longer_with_each_row(hands, monkeypatch):
    devices = hands.player.context.ports.devices
    rumble, lengths = devices.rumble, []
    monkeypatch.setattr(devices, "rumble", lambda *a: lengths.append(a[-1]) or rumble(*a))
    run = begin(hands.player, "survival")
    while run.standing.queued < 2:
        hands.player.wait(100)
    assert hands.pad.rumbles == []
    hands.press("dpad_up")
    assert lengths == [RUMBLES["landing"][2], 2 * RUMBLES["garbage"][2]]
    assert hands.pad.rumbles[-1] == RUMBLES["garbage"][:2]


def test_a_landing_on_an_invisible_stack_is_felt(hands):
    begin(hands.player, "marathon", *["....##...."] * 5, mutators=["invisible"])
    hands.press("triggerleft")
    assert hands.pad.rumbles == [RUMBLES["landing"][:2]]


def test_the_display_follows_a_fade_and_a_clock_with_no_step(display, playing, profile):  # noqa: F811
    player = playing(profile("braille", pace=1))
    player.press("escape")
    player.choose("End")
    display.width = 40
    begin(player, "survival", mutators=["invisible"])
    player.wait(500)
    player.press("1 space")
    assert display.shown[-1].startswith(cells("1 1 1"))
    player.wait(1200)
    assert display.shown[-1].startswith(cells("236 236 236"))
    shown = len(display.shown)
    player.wait(7000)
    assert 1 <= len(display.shown) - shown <= 4


def test_a_ticking_clock_is_drawn_once_a_second_and_on_time(hands, monkeypatch):
    player, drawn = hands.player, []
    run = begin(player, "ultra")
    player.wait(20_000)
    monkeypatch.setattr(pygame.display, "flip", lambda: drawn.append(run.clock))
    for _ in range(3):
        player.now = player.view.changes_at
        player.wait(0)
    assert [(clock - drawn[0], clock % 1000) for clock in drawn] == [(0, 0), (1000, 0), (2000, 0)]


def test_a_silent_ending_stays_long_enough_to_be_seen(hands):
    player = hands.player
    run = begin(player, "dig", "###....###")
    player.wait(500)
    player.press("space")
    screen, run.quiet_at = player.top, run.t
    player.wait(900)
    assert (player.top, screen.view().snapshot.ending) == (screen, "goal")
    player.wait(200)
    assert player.top is not screen
