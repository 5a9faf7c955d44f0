"""Draws a game, and says when its picture changes."""

from collections.abc import Sequence

from sonic_tetris.core.events import Event
from sonic_tetris.core.pieces import Cells
from sonic_tetris.profile.model import Display
from sonic_tetris.timing.snapshot import Snapshot
from sonic_tetris.timing.steps import Step
from sonic_tetris.visual.backdrop import draw_backdrop, draw_scanlines
from sonic_tetris.visual.camera import Camera
from sonic_tetris.visual.canvas import Canvas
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


class GameAnimation:
    """Follows whichever game is being shown, and gives its scene with the effects of the moment."""

    def __init__(self) -> None:
        self._effects = Effects()

    def follow(self, step: Step, events: Sequence[Event], snapshot: Snapshot) -> None:
        """Takes each step of play. A game begins with a `start` or an `unpause` step."""
        if step.cause in ("start", "unpause", "undo"):
            self._effects = Effects()
        self._effects.follow(step, events, snapshot)

    def next_change(self, snapshot: Snapshot, display: Display) -> int | None:
        """The game's time at which the picture next changes by itself."""
        return self._effects.next_change(snapshot, display.reduced_motion)

    def scene(self, snapshot: Snapshot, display: Display, caption: str) -> Scene:
        showing = self._effects.showing(snapshot, display.reduced_motion)
        drawn = snapshot._replace(
            t=0,
            lock_left=None,
            can_hold=snapshot.can_hold or not snapshot.hold,
            fit=snapshot.fit._replace(lines=0) if snapshot.fit and snapshot.hidden else None,
            grounded=False,
            cleared=(),
            match=snapshot.match and drawn_of(snapshot.match),
            steady_ms=None,
        )
        return Scene(drawn, display, caption if display.captions else "", showing)


def layout_of(size: tuple[int, int], snapshot: Snapshot, display: Display) -> Layout:
    extras = Extras(snapshot.has_hold, snapshot.queued is not None, snapshot.rival is not None)
    if match := snapshot.match:
        others, shared = len(match.players) - 1, match.shared is not None
        extras = extras._replace(
            rival=others == 1,
            title=match.watching or not shared,
            tiles=others if others > 1 else 0,
            gutters=shared,
        )
    return lay_out(
        size, snapshot.board.field, display, len(snapshot.next), len(snapshot.figures), extras
    )


def draw_scene(canvas: Canvas, scene: Scene, camera: Camera) -> None:
    layout = layout_of(canvas.size, scene.snapshot, scene.display)
    if shake := round(scene.showing.shake * _SHAKE_UNITS * layout.unit):
        layout = layout._replace(well=layout.well.move(0, shake))
    shot = camera.aim(layout, scene.snapshot.board.field, *_followed(scene))
    draw_backdrop(canvas, scene.theme)
    draw_panels(canvas, scene, layout, shot)
    draw_garbage(canvas, scene, layout)
    if match := scene.snapshot.match:
        draw_match(canvas, scene, layout, match)
        for band in shot.bands if match.shared else ():
            draw_gutters(canvas, scene, layout, band, match)
    draw_frame(canvas, scene, layout, shot)
    for band in shot.bands:
        draw_band(canvas, scene, band)
    if shot.fold:
        draw_fold(canvas, scene, shot.fold, layout.text)
    draw_notices(canvas, scene, layout)
    draw_scanlines(canvas, scene.theme)


def _followed(scene: Scene) -> tuple[Cells, Cells]:
    """What a zoom keeps in view. Where nothing shows the landing place, it follows the piece."""
    snapshot = scene.snapshot
    if scene.cursor:
        return (scene.cursor,), (scene.cursor,)
    if snapshot.piece:
        return snapshot.piece.cells, (snapshot.landing or snapshot.piece).cells
    last = snapshot.fading[-1].cells if snapshot.fading else ()
    return last, last
