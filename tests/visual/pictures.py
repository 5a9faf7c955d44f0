"""Games to look at, and measures of what is drawn."""

from dataclasses import replace

import numpy as np
import pygame

from sonic_tetris.platforms.desktop.fonts import FONTS
from sonic_tetris.platforms.desktop.painter import paint
from sonic_tetris.profile.load import load_profile
from sonic_tetris.profile.model import Display, Exact
from sonic_tetris.session.choosing import choose
from sonic_tetris.session.position import load_position
from sonic_tetris.session.run import Run
from sonic_tetris.session.session import Receivers
from sonic_tetris.visual.animation import GameAnimation
from sonic_tetris.visual.camera import Camera
from sonic_tetris.visual.canvas import Canvas
from sonic_tetris.visual.floor_plan import layout_of
from sonic_tetris.visual.game_view import draw_scene

SMALL, PORTRAIT = (640, 480), (480, 800)
USUAL = Display()
LUMINANCE = np.array([0.2126, 0.7152, 0.0722], dtype=np.float32)
_LEVELS = np.arange(256, dtype=np.float32) / 255
LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)


class Watched:
    """A real run, with a view following it. `rules` are for `choose`."""

    def __init__(
        self, *rows, queue="TIOSZ", spawn_delay=200, mode="marathon", rules=(), **settings
    ):
        profile = load_profile("visual")
        timings = replace(profile.timings, spawn_delay=Exact(spawn_delay))
        position = load_position({"board": list(rows), "queue": queue})
        setup = choose(mode, 0, position, **dict(rules))
        self.view, self.camera = GameAnimation(), Camera()
        receivers = Receivers(peers=[self.view.follow])
        self.run = Run(setup, replace(profile, timings=timings, **settings), receivers)
        self.run.advance(0)

    def press(self, controls):
        for control in controls.split():
            self.run.key(self.run.t, "tap", control)
        return self

    def wait(self, ms):
        self.run.advance(self.run.t + ms)
        return self

    def draw(self, display=USUAL, size=SMALL, caption="", **changes):
        canvas = Canvas(size, FONTS)
        scene = self.view.scene(self.run.snapshot._replace(**changes), display, caption)
        draw_scene(canvas, scene, self.camera)
        return painted(canvas)

    def scene(self, display=USUAL, caption=""):
        return self.view.scene(self.run.snapshot, display, caption)

    def layout(self, display=USUAL, size=SMALL):
        return layout_of(size, self.run.snapshot, display)

    def square(self, x, y, display=USUAL, size=SMALL):
        """Of an unzoomed well."""
        layout = self.layout(display, size)
        well, cell = layout.well, layout.cell
        return pygame.Rect(well.left + x * cell, well.bottom - (y + 1) * cell, cell, cell)


def painted(canvas, ground="black"):
    surface = pygame.Surface(canvas.size)
    surface.fill(ground)
    paint(surface, canvas.operations)
    return surface


def picture_of(sprite):
    canvas = Canvas(sprite.size, FONTS)
    canvas.stamp(sprite, [(0, 0)])
    return painted(canvas)


def assert_apart(parts, size):
    """Each is within the window, and covers no other."""
    parts = [pygame.Rect(part) for part in parts]
    assert parts
    for part in parts:
        assert pygame.Rect((0, 0), size).contains(part), parts
        assert part.collideobjectsall(parts) == [part], parts


def pixels(surface, area=None):
    return pygame.image.tobytes(surface.subsurface(area) if area else surface, "RGB")


def luminance(surface, area=None):
    return (
        LINEAR[pygame.surfarray.array3d(surface.subsurface(area) if area else surface)] @ LUMINANCE
    )


def contrast(surface, area):
    """Between the lightest and darkest colours that each cover a fiftieth of the area's ink."""
    values, counts = np.unique(luminance(surface, area), return_counts=True)
    common = values[counts >= (counts.sum() - counts.max()) / 50]
    return (common.max() + 0.05) / (common.min() + 0.05)
