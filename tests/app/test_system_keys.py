"""A key is what the system presents it as. tests/live/test_layouts.py presses the real ones."""

import pygame

from tests.app.fingers import down, tap, up


def test_a_key_made_into_escape_pauses_and_escape_made_into_another_does_not(playing):
    player = playing("untimed")
    for other in (pygame.K_CAPSLOCK, pygame.K_BACKQUOTE):
        tap(player, "escape", other)
        assert player.top.activity.running
    assert tap(player, "capslock", pygame.K_ESCAPE).startswith("Paused")


def test_a_key_made_into_control_silences(launch):
    player = launch()
    tap(player, "capslock", pygame.K_LCTRL)
    assert not player.speech.talking


def test_the_keypad_steers_only_without_num_lock_and_is_let_go_even_if_that_changes(playing):
    player = playing("untimed")
    game = player.run.game
    start = game.piece.left
    tap(player, "kp_4", mod=pygame.KMOD_NUM)
    down(player, "kp_4")
    up(player, "kp_4", mod=pygame.KMOD_NUM)
    player.wait(2000)
    assert game.piece.left == start - 1


def test_a_keypad_key_that_the_player_bound_keeps_its_job_in_a_game(regular, profile):
    player = regular(profile("untimed", bindings={"hold": "keypad_2"}))
    assert tap(player, "kp_2").startswith("Modes")
    player.press("up return")
    tap(player, "kp_2")
    assert player.run.game.hold


def test_remapping_takes_a_key_as_it_is_presented(launch):
    player = launch()
    player.choose("Settings", "Keys", "Change", "Hold the piece", "Add")
    tap(player, "capslock", pygame.K_TAB)
    assert dict(player.context.profile.bindings)["hold"] == ("c", "tab")
