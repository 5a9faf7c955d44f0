"""The scene of a stopped game with the look-around cursor on it."""

from dataclasses import replace

from sonic_tetris.core.pieces import Cell
from sonic_tetris.profile.model import Display
from sonic_tetris.timing.snapshot import Snapshot
from sonic_tetris.visual.scene import Scene
from sonic_tetris.visual.showing import CallOut, Showing


def cursor_scene(game: Snapshot, display: Display, cursor: Cell, title: str, caption: str) -> Scene:
    """The caption is what this screen is for, so it shows even with captions off."""
    game, display = game._replace(confirming=False), replace(display, captions=True)
    return Scene(game, display, caption, Showing(call_out=CallOut(title)), cursor)
