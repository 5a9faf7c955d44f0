"""Draws a game: each part of its picture, in order."""

from sonic_tetris.core.pieces import Cells
from sonic_tetris.profile.model import Display
from sonic_tetris.visual.backdrop import draw_backdrop, draw_scanlines
from sonic_tetris.visual.camera import Camera, fold_between
from sonic_tetris.visual.canvas import Canvas
from sonic_tetris.visual.defense_line_view import draw_gutters
from sonic_tetris.visual.floor_plan import layout_of
from sonic_tetris.visual.garbage_view import draw_garbage
from sonic_tetris.visual.lettering import label
from sonic_tetris.visual.match_view import draw_match
from sonic_tetris.visual.notice_view import draw_notices
from sonic_tetris.visual.panel_view import draw_panels
from sonic_tetris.visual.rect import box
from sonic_tetris.visual.scene import Scene
from sonic_tetris.visual.theme import themes
from sonic_tetris.visual.walls_view import draw_fold, draw_walls
from sonic_tetris.visual.well_view import draw_band

_SHAKE_UNITS = 0.25
_STRIP_SHARE = 0.05
"""Of the window's height, with text at 100%."""
_STRIP_GROWTH = 1.8


def draw_scene(canvas: Canvas, scene: Scene, camera: Camera) -> None:
    layout = layout_of(canvas.size, scene.snapshot, scene.display)
    if shake := round(scene.effects.shake * _SHAKE_UNITS * layout.unit):
        layout = layout._replace(well=layout.well.move(0, shake))
    bands = camera.aim(layout, scene.snapshot.board.field, *_followed(scene))
    draw_backdrop(canvas, scene.theme)
    draw_panels(canvas, scene, layout, bands)
    draw_garbage(canvas, scene, layout)
    if match := scene.snapshot.match:
        draw_match(canvas, scene, layout, match)
        for band in bands if match.shared else ():
            draw_gutters(canvas, scene, layout, band, match.me)
    draw_walls(canvas, scene, layout, bands)
    for band in bands:
        draw_band(canvas, scene, band)
    if len(bands) > 1:
        draw_fold(canvas, scene, fold_between(*bands), layout.text)
    draw_notices(canvas, scene, layout)
    draw_scanlines(canvas, scene.theme)


def draw_strip(canvas: Canvas, display: Display, text: str) -> Canvas:
    """Marks a replay, so that it is never taken for a game. Returns what is left below it."""
    theme, (width, height) = themes()[display.theme], canvas.size
    strip = box(0, 0, width, height * _STRIP_SHARE * min(display.text / 100, _STRIP_GROWTH))
    canvas.fill(theme.accent, strip)
    label(canvas, text, strip.height, theme.well, strip)
    return canvas.part(box(0, strip.bottom, width, height - strip.bottom))


def _followed(scene: Scene) -> tuple[Cells, Cells]:
    """What a zoom keeps in view. Where nothing shows the landing place, it follows the piece."""
    snapshot = scene.snapshot
    if scene.cursor:
        return (scene.cursor,), (scene.cursor,)
    if snapshot.piece:
        return snapshot.piece.cells, (snapshot.landing or snapshot.piece).cells
    last = snapshot.fading[-1].cells if snapshot.fading else ()
    return last, last
