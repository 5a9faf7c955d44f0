"""Draws a stopped game with the review cursor on it."""

from dataclasses import replace

import pygame

from sonic_tetris.core.pieces import Cell
from sonic_tetris.profile.model import Display
from sonic_tetris.timing.snapshot import Snapshot
from sonic_tetris.visual.camera import Camera
from sonic_tetris.visual.game_view import draw_scene
from sonic_tetris.visual.scene import Scene
from sonic_tetris.visual.showing import CallOut, Showing


def draw_cursor(
    surface: pygame.Surface,
    game: Snapshot,
    display: Display,
    cursor: Cell,
    title: str,
    caption: str,
) -> None:
    """The caption is what this screen is for, so it shows even with captions off."""
    game, display = game._replace(confirming=False), replace(display, captions=True)
    scene = Scene(game, display, caption, Showing(call_out=CallOut(title)), cursor)
    draw_scene(surface, scene, Camera())
