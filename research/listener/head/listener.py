"""Joins the ear, the recogniser, the parser and a player."""

from collections.abc import Sequence
from typing import NamedTuple

from research.listener.head.digger import Digger
from research.listener.head.ear import Ear, as_floats
from research.listener.head.forgetful import Forgetful
from research.listener.head.phrases import Heard, Parser
from research.listener.head.planner import Planner
from research.listener.head.player import Key
from research.listener.head.recogniser import Example, Recogniser

PLAYERS = {"planner": Planner, "forgetful": Forgetful, "digger": Digger}
NOISE_DB = -20


class Lesson(NamedTuple):
    """What the listener is taught before any game. It is told nothing else."""

    examples: Sequence[Example]
    note_gap_ms: int
    cue_dbfs: float


class Listener:
    """Takes samples of sound, and answers with key presses."""

    def __init__(self, lesson: Lesson, player: str) -> None:
        self.heard: list[Heard] = []
        """What it made of the sound, for someone outside to score. Nothing here reads it back."""
        self.ear = Ear(lesson.cue_dbfs + NOISE_DB)
        self._recogniser = Recogniser(lesson.examples, self.ear.floor)
        self._parser = Parser(lesson.note_gap_ms)
        self._player = PLAYERS[player]()
        self._mind = self._player.play()
        next(self._mind)

    def hear(self, frames: bytes) -> list[Key]:
        """Takes the next 16-bit stereo frames. Returns the keys it has decided to press."""
        recogniser, parser, player = self._recogniser, self._parser, self._player
        for sounds in recogniser.hear(self.ear.hear(as_floats(frames))):
            phrases = [heard for sound in sounds for heard in parser.take(sound)]
            phrases += parser.wait(recogniser.settled_ms)
            self.heard += phrases
            player.now_ms = recogniser.now_ms
            # While something is still being made out, it is not quiet.
            pending_ms = recogniser.now_ms - recogniser.settled_ms
            player.quiet_since_ms = parser.quiet_since_ms + pending_ms
            for heard in (*phrases, None):
                self._mind.send(heard)
        keys, player.keys = player.keys, []
        return keys
