import pygame
import pytest

from sonic_tetris.core.board import Board
from sonic_tetris.storage.progress import update_progress
from sonic_tetris.ui import painter
from sonic_tetris.ui.controllers import EVENTS
from sonic_tetris.ui.rumble import RUMBLES
from tests.virtual_pad import VirtualPad


class Hands:
    def __init__(self, player):
        self.player, self.pad = player, VirtualPad()
        self.feel()

    def feel(self, ms=20):
        """SDL's own events reach the game."""
        events = [event for event in pygame.event.get() if event.type in EVENTS]
        self.player.app.turn(events, self.player.now)
        if self.player.shell.screens:
            self.player.wait(ms)

    def press(self, buttons, held_ms=20):
        for name in buttons.split():
            for down in (True, False):
                if name.startswith("trigger"):
                    self.pad.axis(name, 32767 if down else -32768)
                else:
                    self.pad.button(name, down)
                self.feel(held_ms if down else 20)
        return self.player.heard

    def lean(self, axis, *values):
        for value in values:
            self.pad.axis(axis, value)
            self.feel()


@pytest.fixture
def holding(launch, monkeypatch):
    # The dummy window never has the focus.
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    update_progress(lambda progress: setattr(progress, "has_played", True))
    plugged = []

    def plug_in(profile="untimed", player=None):
        plugged.append(Hands(player or launch(profile)))
        return plugged[-1]

    yield plug_in
    for hands in plugged:
        hands.pad.unplug()
    pygame.event.clear()


def test_a_game_is_started_played_and_left_by_controller(holding):
    hands = holding()
    assert hands.player.heard == "Controller connected."
    assert hands.press("dpad_down").startswith("Modes")
    hands.press("dpad_up a")
    game = hands.player.run.game
    hands.press("dpad_left a leftshoulder dpad_right b", held_ms=100)
    assert (game.piece.orientation, game.hold is None) == (3, False)
    hands.press("dpad_up")
    assert game.tally.pieces == 1
    hands.lean("rightx", 32767, 0)
    assert hands.player.heard.startswith("Score")
    assert hands.press("start").startswith("Paused")
    assert hands.press("dpad_up a").startswith("Game ended")
    hands.press("b b a")
    assert not hands.player.shell.screens


def test_a_trembling_stick_is_one_press_and_a_held_one_repeats(holding):
    hands = holding()
    hands.press("a")
    game = hands.player.run.game
    start = game.piece.left
    hands.lean("leftx", 8000, 21000, 19000, 21000, 15000, 25000, 0)
    assert game.piece.left == start + 1
    hands.lean("leftx", -32768)
    hands.feel(2000)
    assert game.piece.left == 0
    hands.lean("lefty", -32768)
    assert game.tally.pieces == 0


def test_unplugging_pauses_and_plugging_in_again_carries_on(holding):
    hands = holding("sonic")
    hands.press("a")
    hands.pad.button("dpad_right", True)
    hands.feel()
    hands.pad.unplug()
    hands.feel(5000)
    run = hands.player.run
    assert hands.player.heard.startswith("The controller was unplugged. Paused")
    left, t = run.game.piece.left, run.t
    hands = holding(player=hands.player)
    hands.press("a")
    hands.feel(2000)
    assert (run.game.piece.left, run.t > t + 2000, t < 1000) == (left, True, True)


@pytest.mark.parametrize("rumble", [True, False])
def test_a_wall_a_landing_and_a_clear_each_have_their_rumble(holding, profile, rumble):
    hands = holding(profile("untimed", rumble=rumble))
    hands.press("a")
    game = hands.player.run.game
    hands.press("dpad_left", held_ms=2000)
    hands.press("triggerleft")
    floor = [x for x, y in game.piece.cells if y == 0]
    game.board = Board.drawn(["".join("." if x in floor else "#" for x in range(10))])
    hands.press("dpad_up")
    expected = [RUMBLES[name][:2] for name in ("wall", "landing", "clear")]
    assert hands.pad.rumbles == expected * rumble


def test_what_has_no_button_is_in_the_list(holding, profile):
    hands = holding(profile("untimed", assists={"hint": True}))
    hands.press("a")
    for label in ("More", "Hint"):
        while hands.press("back") != label:
            assert len(hands.player.speech.said) < 40
        hands.press("triggerright")
    assert hands.player.run.assists == ["hint"]


def test_help_names_the_controllers_buttons(holding):
    hands = holding()
    hands.press("dpad_up dpad_up dpad_up a")
    assert hands.press("dpad_down").startswith("Move left: pad left")


def test_its_button_is_a_switch(holding, profile):
    hands = holding(profile("untimed", switches={"count": 2}))
    assert hands.press("a b") == "Turn"
    hands.press("a")
    assert hands.player.run.game.piece.orientation == 1


def test_the_list_on_select_is_shown(holding, monkeypatch):
    shown, draw = [], painter.draw_buttons

    def watched(surface, display, buttons, lit):
        shown.append(buttons[lit][1])
        return draw(surface, display, buttons, lit)

    monkeypatch.setattr(painter, "draw_buttons", watched)
    hands = holding()
    assert not shown
    assert [hands.press("back back")] == shown[-1:]


def test_a_switch_on_a_controller_asks_for_scanning_by_being_held(holding, launch):
    hands = holding(player=launch(newcomer=True))
    assert hands.press("a", held_ms=5100).startswith("Scanning is on")


def test_a_sprint_with_a_mutator_is_chosen_paused_and_begun_by_controller(holding):
    hands = holding()
    assert hands.press("dpad_down a dpad_up dpad_up dpad_right") == "2"
    assert hands.press("dpad_up a a") == "Invisible: on"
    assert hands.press("b" + " dpad_down" * 4 + " a") == "Sprint, Invisible."
    assert hands.press("a dpad_left a") == "3"
    assert hands.press("start").startswith("Paused")
    hands.press("a a")
    hands.player.wait(3500)
    hands.press("dpad_up")
    assert hands.player.run.game.tally.pieces == 1


def test_a_menus_help_names_the_controllers_buttons(holding):
    assert "A chooses, and B goes back" in holding().press("y")
