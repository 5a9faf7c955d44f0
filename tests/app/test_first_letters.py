"""First letters in menus, beside the letters that stand in for the arrows."""

import pygame
import pytest

from sonic_tetris.app.screens.menu import reading
from tests.app.fingers import tap


def listing(player, *labels):
    player.app.stack.start(reading(player.context, "A list", labels))
    return player


def visits(player, keys):
    return " ".join(player.press(key).split(",")[0] for key in keys.split())


def test_k_jumps_to_keys_and_then_goes_on_down(launch):
    player = launch()
    player.choose("Settings")
    assert visits(player, "k k k i") == "Keys Assists Window Assists"


def test_a_player_who_moves_by_letters_keeps_them_as_arrows(launch):
    player = launch()
    while not player.press("k").startswith("Settings"):
        pass
    player.press("return")
    assert visits(player, "k k") == "Sound Speech"
    assert tap(player, "k", mod=pygame.KMOD_LSHIFT).startswith("Keys")


@pytest.mark.parametrize("key", ["k", "i"])
def test_one_letter_reaches_every_item_whatever_they_start_with(launch, key):
    labels = ("Ann", "Kim", "Ida", "Bo", "Kate", "Ian", "Cy")
    player = listing(launch(), *labels)
    assert set(visits(player, f"{key} " * 9).split()) == set(labels)


def test_on_a_setting_l_changes_it_and_jumps_with_shift(launch):
    player = launch()
    player.choose("Settings", "Sound")
    before = player.context.profile
    assert tap(player, "l", mod=pygame.KMOD_LSHIFT).startswith("Lowest")
    assert player.context.profile == before
    player.press("l")
    assert player.context.profile.sound.floor_hz > before.sound.floor_hz


def test_a_letter_on_the_key_that_repeats_speech_jumps_too(launch):
    """On a Dvorak keyboard."""
    player = launch()
    player.choose("Settings")
    assert [tap(player, "comma", pygame.K_w)[:6] for _ in range(2)] == ["Window"] * 2


def test_a_letter_that_the_player_gave_a_job_keeps_it(launch, profile):
    player = launch(profile(bindings={"older": "r"}))
    said = player.press("down")
    assert player.press("r") == said
    assert tap(player, "r", mod=pygame.KMOD_LSHIFT).startswith("Re")


@pytest.mark.slow
@pytest.mark.parametrize("letter", ["\u044b", "\u03c3", "\u05d3", "\u0633", "\u0e2b"])
def test_a_keyboard_for_another_alphabet_has_the_latin_letters(launch, letter):
    assert tap(launch(), "s", ord(letter)).startswith("Settings")


def test_and_its_own_as_well(launch):
    fyodor = "\u0424\u0451\u0434\u043e\u0440"
    player = listing(launch(), "Bea", fyodor, "Ann")
    assert [tap(player, "a", 0x444).split(",")[0] for _ in range(2)] == [fyodor, "Ann"]


def test_an_accent_or_a_quotation_mark_hides_no_item(launch):
    player = listing(launch(), "Bea", "Émile", '"Easy"')
    assert visits(player, "e e") == 'Émile "Easy"'
