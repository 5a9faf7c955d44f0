"""What a menu or a page says can be seen, too."""

import pygame
import pytest

from sonic_tetris.text import access, helping
from sonic_tetris.visual.menu_view import MenuPage
from sonic_tetris.visual.theme import themes
from tests.app.test_pointer import item_places


@pytest.fixture
def notices(monkeypatch):
    drawn, draw = [], MenuPage.draw

    def watched(page, title, notice, *rest):
        drawn.append(notice)
        return draw(page, title, notice, *rest)

    monkeypatch.setattr(MenuPage, "draw", watched)
    return drawn


@pytest.mark.parametrize("key", ["f1", "z"])
def test_a_menus_answer_is_shown_until_more_is_said(launch, notices, key):
    player = launch()
    assert player.press(key) == notices[-1]
    player.press("down")
    assert notices[-1] == ""


def test_a_resting_scan_is_shown(launch, notices):
    launch("one-switch").wait(200_000)
    assert notices[-1] == access.RESTING


def test_a_refused_name_is_shown(launch, notices):
    player = launch()
    player.choose("Player", "Add")
    player.press("return")
    assert notices[-1] == helping.NAME_EMPTY


def test_a_setting_that_was_not_saved_is_shown(launch, notices, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    player = launch()
    player.choose("Settings", "Sound")
    monkeypatch.setattr("sonic_tetris.storage.settings_file.save_choice", full)
    player.press("left")
    assert "could not be saved" in notices[-1]


def test_a_scan_lights_one_thing_at_a_time(launch, profile):
    player = launch(profile(switches={"count": 2}))
    player.choose("Ear drills")

    def item_is_lit():
        spot = item_places(player)[player.top.chosen]
        colour = pygame.display.get_surface().get_at((spot.right - 10, spot.centery))
        return colour == themes()["standard"].accent

    assert item_is_lit()
    while player.press("space") != "Back":
        assert item_is_lit()
    assert not item_is_lit()


@pytest.mark.slow
def test_racing_through_the_themes_flashes_no_more_than_three_times_a_second(launch, monkeypatch):
    player, changes, light = launch(), [], [False]

    def flip():
        if (pygame.display.get_surface().get_at((1, 1)).r > 128) != light[0]:
            light[0] = not light[0]
            changes.append(player.now)

    player.choose("Settings", "Window")
    player.press("right right")
    monkeypatch.setattr(pygame.display, "flip", flip)
    player.press("right left " * 30 + "right", held_ms=40)
    player.wait(300)
    assert light[0]
    assert min(b - a for a, b in zip(changes, changes[6:], strict=False)) > 1000
