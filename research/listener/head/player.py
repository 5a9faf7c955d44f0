"""What both players have: hands with a person's limits, and a way to wait for a sound."""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

from research.listener.head.phrases import Heard

REACTION_MS = 200
KEY_GAP_MS = 125

_T = TypeVar("_T")
Listening = Generator[None, Heard | None, _T]
"""Resumed with each phrase as it is made out, and with None for each frame."""


class Key(NamedTuple):
    """A key that the player presses, and when."""

    t: int
    control: str


class PieceGoneError(Exception):
    """The piece locked, so whatever was being done for it is over."""


class Player:
    """The base of the model players: it presses keys and waits for cues."""

    def __init__(self) -> None:
        self.now_ms = 0
        self.quiet_since_ms = 0
        self.keys: list[Key] = []
        self.last_key_ms = -KEY_GAP_MS

    def play(self) -> Listening[None]:
        while True:
            try:
                yield from self.place()
                self.press("hard")
                # If no lock is heard, the drop was refused or missed: start afresh.
                yield from self.listen_for("lock", 600)
            except PieceGoneError:
                continue

    def place(self) -> Listening[None]:
        """From a lock until the next piece is where it should be dropped."""
        yield

    def notice(self, heard: Heard) -> None:
        """Called with every phrase."""

    def press(self, *controls: str) -> None:
        for control in controls:
            self.last_key_ms = max(self.now_ms + REACTION_MS, self.last_key_ms + KEY_GAP_MS)
            self.keys.append(Key(self.last_key_ms, control))

    def steer(self, turns: int, column: int | None) -> None:
        self.press(*([], ["cw"], ["cw", "cw"], ["ccw"])[turns % 4])
        if column is not None:
            self.press(f"column_{column + 1}")

    def listen(self) -> Listening[Heard | None]:
        heard = yield
        if heard:
            self.notice(heard)
            if heard.what == "lock":
                raise PieceGoneError
        return heard

    def listen_for(self, what: str, patience_ms: int) -> Listening[Heard | None]:
        """The first such phrase since the last key, or None after that much silence."""
        since_ms = self.now_ms
        while self.now_ms - max(self.quiet_since_ms, self.last_key_ms, since_ms) < patience_ms:
            heard = yield from self.listen()
            if heard and heard.what == what and heard.start_ms > self.last_key_ms - 20:
                return heard
        return None
