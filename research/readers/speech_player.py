"""A model player who is given only whole spoken phrases, and plans as the bot does.

It forgets the stack at every drop, so it cannot work it out from its own moves: the words have to
bring it. It never mishears, and holds ten heights in mind, which few people could.
"""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeVar

from research.readers.speech_outline import WIDTH, heights, is_walk
from sonic_tetris.core.board import Board
from sonic_tetris.core.pieces import Piece
from sonic_tetris.modes import bot

REACTION_MS = 900
KEY_GAP_MS = 300

_PATIENCE_MS = 15_000
"""Words arrive only when they end, and a ragged terrain takes this long to say."""
_NAMES = {"Zed": "Z"} | {kind: kind for kind in "IJLOST"}
_ROWS = 20

_T = TypeVar("_T")
_Listening = Generator[None, str, _T]
"""Resumed with each phrase as it ends, and with an empty one as time passes."""


class Key(NamedTuple):
    """A key that the player presses, and when."""

    t: int
    control: str


class SpeechPlayer:
    """Takes spoken phrases, and answers with key presses."""

    def __init__(self) -> None:
        self.outline: list[int] | None = None
        """The heights that it last planned on."""
        self._t = 0
        self._keys: list[Key] = []
        self._last_key_t = 0
        self._mind = self._play()
        next(self._mind)

    def hear(self, t: int, text: str = "") -> list[Key]:
        """`text` ended at `t`. Returns the keys that it decides on."""
        self._t, self._keys = t, []
        self._mind.send(text)
        return self._keys

    def _play(self) -> _Listening[None]:
        while True:
            name = yield from self._listen_for(_NAMES.__contains__)
            if not name:
                self._press("say_piece")
                name = yield from self._listen_for(lambda text: text.split(",")[0] in _NAMES)
            self.outline = yield from self._survey()
            if name and self.outline:
                yield from self._steer(_NAMES[name.split(",")[0]], self.outline)
            self._press("hard")

    def _survey(self) -> _Listening[list[int] | None]:
        """Only the order tells the terrain from the underside: it comes after the fit."""
        yield from self._listen_for(_is_fit)
        said = yield from self._listen_for(lambda text: is_walk(text) or text.startswith("next"))
        if not is_walk(said):
            self._press("say_terrain")
            said = yield from self._listen_for(is_walk)
        return heights(said) if said else None

    def _steer(self, kind: str, outline: list[int]) -> _Listening[None]:
        """And hear the new fit out before dropping."""
        rows = range(min(max(outline), _ROWS), 0, -1)
        board = Board.drawn(["".join(".#"[top >= row] for top in outline) for row in rows])
        spawned = Piece.spawned(kind, WIDTH, _ROWS)
        turns, landing = bot.best_plan(board, spawned)
        controls = ["cw" if clockwise else "ccw" for clockwise in turns]
        if spawned._replace(orientation=landing.orientation).left != landing.left:
            controls.append(f"column_{landing.left + 1}")
        if controls:
            self._press(*controls)
            yield from self._listen_for(_is_fit)

    def _listen_for(self, wanted: Callable[[str], bool]) -> _Listening[str]:
        """The first such phrase after the last key. Empty if patience runs out."""
        give_up_at = max(self._t, self._last_key_t) + _PATIENCE_MS
        while self._t < give_up_at:
            text = yield
            if text and self._t > self._last_key_t and wanted(text):
                return text
        return ""

    def _press(self, *controls: str) -> None:
        for control in controls:
            self._last_key_t = max(self._t + REACTION_MS, self._last_key_t + KEY_GAP_MS)
            self._keys.append(Key(self._last_key_t, control))


def _is_fit(text: str) -> bool:
    return text.startswith("row ")
