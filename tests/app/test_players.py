"""Renaming and removing players."""

import pygame
import pytest

from sonic_tetris.storage.players import load_players

pytestmark = pytest.mark.slow


def name(player, text):
    player.event(pygame.TEXTINPUT, text=text)
    return player.press("return")


@pytest.fixture
def two(launch):
    """The first player plays in mono, and the second, who is playing, with swapped sides."""
    player = launch()
    player.context.change({"sound.output": "mono"})
    player.choose("Player", "Add a player")
    name(player, "bea")
    player.press("escape")
    player.context.change({"sound.output": "swapped"})
    return player


@pytest.mark.parametrize(
    ("old", "new", "names"),
    [("bea", "Bea", ["Player 1", "Bea"]), ("Player 1", "Al", ["Al", "bea"])],
)
def test_anyone_can_be_renamed_but_not_to_anothers_name(two, old, new, names):
    two.choose("Player", "Rename or remove", old, "Rename")
    (other,) = set(names) - {new}
    assert "already" in name(two, other)
    two.press("backspace " * len(other))
    assert name(two, new).startswith(f"Renamed. Who is playing? {new}, ")
    assert list(load_players()[0].names.values()) == names
    assert two.context.player == "2"


def test_removing_asks_first_and_enter_alone_says_no(two):
    heard = two.choose("Player", "Rename or remove", "bea", "Remove")
    assert heard.startswith("Remove bea from the list? Nothing is deleted.")
    two.press("return")
    assert len(load_players()[0].names) == 2


@pytest.mark.parametrize(
    ("gone", "theirs", "others"), [("bea", "swapped", "mono"), ("Player 1", "mono", "swapped")]
)
def test_a_removed_player_is_not_asked_about_and_loses_nothing(
    two, launch, home, gone, theirs, others
):
    def files():
        return {p: p.read_bytes() for p in home.rglob("*.*") if p.name != "players.json"}

    before = files()
    heard = two.choose("Player", "Rename or remove", gone, "Remove", "Yes")
    assert heard.startswith(f"{gone} is removed. Who is playing?")
    assert two.context.profile.sound.output == others
    assert files() == before

    again = launch()
    assert "Main menu" in again.heard
    assert again.context.profile.sound.output == others
    again.choose("Player", "Add a player")
    name(again, "Cy")
    assert (again.context.player, again.context.profile.sound.output) == ("3", "stereo")
    again.press("escape")
    again.choose("Player", "Add a player")
    assert name(again, gone.upper()).startswith("Welcome back")
    assert again.context.profile.sound.output == theirs
    assert len(load_players()[0].names) == 3
