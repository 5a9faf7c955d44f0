"""Draws a game, and says when its picture changes."""

from collections.abc import Hashable, Sequence

import pygame

from sonic_tetris.core.events import Event
from sonic_tetris.core.pieces import Cells
from sonic_tetris.profile.model import Display
from sonic_tetris.timing.glance import Glance
from sonic_tetris.timing.steps import Step
from sonic_tetris.visual import paint
from sonic_tetris.visual.camera import Camera
from sonic_tetris.visual.effects import Effects
from sonic_tetris.visual.floor_plan import lay_out
from sonic_tetris.visual.frame_view import draw_fold, draw_frame
from sonic_tetris.visual.garbage_view import draw_garbage
from sonic_tetris.visual.layout import Extras, Layout
from sonic_tetris.visual.match_view import draw_match, drawn_of
from sonic_tetris.visual.notice_view import draw_notices
from sonic_tetris.visual.panel_view import draw_panels
from sonic_tetris.visual.scene import Scene
from sonic_tetris.visual.shared_view import draw_gutters
from sonic_tetris.visual.well_view import draw_band

_SHAKE_UNITS = 0.25


class GameView:
    """One for the window. It follows whichever game is being shown."""

    def __init__(self) -> None:
        self._effects = Effects()
        self._camera = Camera()

    def follow(self, step: Step, events: Sequence[Event], glance: Glance) -> None:
        """A peer of the stage. Each game begins with a `start` or an `unpause` step."""
        if step.cause in ("start", "unpause", "undo"):
            self._effects = Effects()
        self._effects.follow(step, events, glance)

    def looks(self, glance: Glance, display: Display, caption: str) -> Hashable:
        """Changes whenever the picture would."""
        return self._scene(glance, display, caption)

    def next_change(self, glance: Glance, display: Display) -> int | None:
        """The game's time at which the picture next changes by itself."""
        return self._effects.next_change(glance, display.reduced_motion)

    def draw(self, surface: pygame.Surface, glance: Glance, display: Display, caption: str) -> None:
        draw_scene(surface, self._scene(glance, display, caption), self._camera)

    def _scene(self, glance: Glance, display: Display, caption: str) -> Scene:
        showing = self._effects.showing(glance, display.reduced_motion)
        drawn = glance._replace(
            t=0,
            lock_left=None,
            can_hold=glance.can_hold or not glance.hold,
            fit=glance.fit._replace(lines=0) if glance.fit and glance.hidden else None,
            grounded=False,
            cleared=(),
            match=glance.match and drawn_of(glance.match),
            steady_ms=None,
        )
        return Scene(drawn, display, caption if display.captions else "", showing)


def layout_of(size: tuple[int, int], glance: Glance, display: Display) -> Layout:
    extras = Extras(glance.has_hold, glance.queued is not None, glance.rival is not None)
    if match := glance.match:
        others, shared = len(match.players) - 1, match.shared is not None
        extras = extras._replace(
            rival=others == 1,
            title=match.watching or not shared,
            tiles=others if others > 1 else 0,
            gutters=shared,
        )
    return lay_out(size, glance.board.field, display, len(glance.next), len(glance.figures), extras)


def draw_scene(surface: pygame.Surface, scene: Scene, camera: Camera) -> None:
    layout = layout_of(surface.get_size(), scene.glance, scene.display)
    if shake := round(scene.showing.shake * _SHAKE_UNITS * layout.unit):
        layout = layout._replace(well=layout.well.move(0, shake))
    shot = camera.aim(layout, scene.glance.board.field, *_followed(scene))
    paint.backdrop(surface, scene.theme)
    draw_panels(surface, scene, layout, shot)
    draw_garbage(surface, scene, layout)
    if match := scene.glance.match:
        draw_match(surface, scene, layout, match)
        for band in shot.bands if match.shared else ():
            draw_gutters(surface, scene, layout, band, match)
    draw_frame(surface, scene, layout, shot)
    for band in shot.bands:
        draw_band(surface, scene, band)
    if shot.fold:
        draw_fold(surface, scene, shot.fold, layout.text)
    draw_notices(surface, scene, layout)
    paint.finish(surface, scene.theme)


def _followed(scene: Scene) -> tuple[Cells, Cells]:
    """What a zoom keeps in view. Where nothing shows the landing place, it follows the piece."""
    glance = scene.glance
    if scene.cursor:
        return (scene.cursor,), (scene.cursor,)
    if glance.piece:
        return glance.piece.cells, (glance.landing or glance.piece).cells
    last = glance.fading[-1].cells if glance.fading else ()
    return last, last
