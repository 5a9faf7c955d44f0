"""Every shipped profile with every mode and mutator, on the real screens, under random keys.

For a deeper look, set CROSSING_SEED for other keys and pieces, and CROSSING_PRESSES for more.
"""

import os
import random

import pygame
import pytest

from sonic_tetris.app.input import keys
from sonic_tetris.app.painter import Painter
from sonic_tetris.app.screen import Command
from sonic_tetris.app.screens.play.countdown import Countdown
from sonic_tetris.app.screens.solo.game_screen import start_game
from sonic_tetris.app.screens.solo.result_menu import ResultMenu
from sonic_tetris.modes.table import MODES, MUTATORS
from sonic_tetris.session import simulation
from sonic_tetris.session.choosing import choose
from sonic_tetris.sonic.phrase import Play
from sonic_tetris.storage.replay import load_replay
from sonic_tetris.timing.controls import MOVES
from tests.games import SHIPPED

pytestmark = pytest.mark.slow

SEED = int(os.environ.get("CROSSING_SEED", "0"))
PRESSES = int(os.environ.get("CROSSING_PRESSES", "16"))
HELD_MS = 70
"""Longer than any shipped key dwell."""
BOUNCE_MS = 310
FASTEST = ("visual",)
"""The profiles whose bounds allow 20g."""


class Masher:
    def __init__(self, player, monkeypatch):
        self.player, self.context, self.signals = player, player.context, []
        monkeypatch.setattr(self.context.audio, "take", self.signals.append)
        paint, self.looking = Painter.paint, False
        monkeypatch.setattr(Painter, "paint", lambda painter: self.looking and paint(painter))

    def look(self):
        self.looking = True
        self.player.wait(0)
        self.looking = False

    def answered(self, scancode):
        """Presses a key, and tells whether anything could be heard."""
        player, said = self.player, len(self.player.speech.said)
        self.signals.clear()
        for kind, then_ms in ((pygame.KEYDOWN, HELD_MS), (pygame.KEYUP, 0)):
            player.event(kind, scancode=scancode, key=0, mod=0)
            player.wait(then_ms)
        sounds = [s for s in self.signals if isinstance(s, Play) and s.gain and s.phrase.notes]
        return bool(sounds or player.speech.said[said:])

    def play(self, chance):
        context, screen = self.context, self.player.top
        bindings = keys.game_bindings(context.profile)
        unheard = ("silence", *keys.EVERYWHERE)
        controls = [control for control in bindings if bindings[control] and control not in unheard]
        controls += [*MOVES * 3, *["hard"] * 10, "undo", "escape"]
        for _ in range(PRESSES):
            self.player.wait(BOUNCE_MS + chance.choice([0, 0, 0, 130, 900]))
            while not (screen.activity.running or screen.session.result):
                self.carry_on(screen)
            if screen.session.result:
                break
            control = chance.choice(controls)
            scancode = pygame.KSCAN_ESCAPE if control == "escape" else bindings[control][0]
            assert self.answered(scancode), (control, screen.session.setup, screen.session.t)
            if chance.random() < 0.1:
                self.look()

    def carry_on(self, screen):
        """From a pause, a look around, or the opening words."""
        if not isinstance(self.player.top, Countdown):
            self.player.press("x" if self.player.top is screen else "escape", HELD_MS)
        self.player.wait(BOUNCE_MS)

    def end(self, screen):
        self.look()
        if not isinstance(self.player.top, ResultMenu):
            stack = self.player.app.stack
            del stack.screens[stack.screens.index(screen) + 1 :]
            stack.send(Command("end"))
        assert isinstance(self.player.top, ResultMenu)
        self.look()
        self.player.press("escape")


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("name", SHIPPED)
def test_it_answers_every_key_and_replays(name, mode, regular, home, monkeypatch):
    masher = Masher(regular(name), monkeypatch)
    context, chance = masher.context, random.Random(f"{SEED} {name} {mode}")
    for mutators in [(), *([each] for each in MUTATORS)]:
        helped = chance.random() < 0.5
        context.change({f"assists.{each}": helped for each in ("placements", "hint", "undo")})
        before = set(home.glob("replays/*.json"))
        setup = choose(mode, chance.randrange(1000), mutators=mutators)
        if not (opening := start_game(masher.player.top, setup)):
            assert mutators == ["20g"]
            assert name not in FASTEST
            assert "20" in masher.player.heard
            continue
        masher.player.app.stack.start(screen := opening.screen)
        masher.play(chance)
        masher.end(screen)
        (path,) = set(home.glob("replays/*.json")) - before
        replay, log = load_replay(path), []
        assert simulation.play_back(replay, replay.profile, 1, log.append, None).matches
        assert log[-1] == screen.session.result
