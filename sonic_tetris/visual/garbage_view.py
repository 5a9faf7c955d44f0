"""Draws where garbage comes from: the meter of queued rows, and the opponent's well."""

from sonic_tetris.core.board import GARBAGE
from sonic_tetris.modes.mode_runner import Rival
from sonic_tetris.text import window as words
from sonic_tetris.visual import blocks
from sonic_tetris.visual.canvas import Canvas
from sonic_tetris.visual.layout import SPAWN_ROWS, Layout
from sonic_tetris.visual.lettering import figure, label
from sonic_tetris.visual.panel_view import draw_panel, draw_small_stack, small_well
from sonic_tetris.visual.rect import Rect, box, inset
from sonic_tetris.visual.scene import Scene
from sonic_tetris.visual.walls_view import draw_small_walls, draw_small_warning


def draw_garbage(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    snapshot = scene.snapshot
    if layout.meter and snapshot.queued is not None:
        _meter(canvas, scene, layout, layout.meter, snapshot.queued)
    if layout.rival and snapshot.rival:
        _rival(canvas.clipped(layout.rival), scene, layout, layout.rival, snapshot.rival)


def _meter(canvas: Canvas, scene: Scene, layout: Layout, area: Rect, queued: int) -> None:
    """A block for each row, level with the rows of an unzoomed well, and their number on top."""
    theme, unit = scene.theme, layout.unit
    rows = scene.snapshot.board.field.visible + SPAWN_ROWS
    size = max(1, min(layout.cell, area.width - 2, max(round(unit), area.height // rows)))
    track = area._replace(width=size).centred(*area.center)
    canvas.fill(theme.grid, track.inflate(2, 0))
    canvas.fill(theme.well, track)
    badge = box(area.left, 0, area.width, min(area.height, 1.1 * area.width))
    shown = min(queued, (area.height - badge.height) // size)
    sprite = blocks.block(theme, "off", GARBAGE, size, "arriving")
    canvas.stamp(sprite, [(track.left, track.bottom - n * size) for n in range(1, shown + 1)])
    badge = badge.move(0, track.bottom - shown * size - badge.bottom)
    canvas.plate(theme.garbage if queued else theme.well, badge, unit / 5)
    ink = theme.well if queued else theme.faint
    figure(canvas, str(queued), 1.6 * layout.text, ink, inset(badge, 1))


def _rival(canvas: Canvas, scene: Scene, layout: Layout, area: Rect, rival: Rival) -> None:
    theme, unit, danger = scene.theme, layout.unit, rival.in_danger
    draw_panel(canvas, scene, area, unit)
    inside = inset(area, unit / 5)
    heading = box(*inside.topleft, inside.width, min(layout.heading, area.width / 4))
    if danger:
        canvas.plate(theme.alarm, heading, unit / 5 * theme.roundness)
    ink = theme.well if danger else theme.faint
    label(canvas, words.RIVAL.upper(), 0.95 * layout.text, ink, heading)

    below = box(inside.left, heading.bottom, inside.width, inside.bottom - heading.bottom)
    room = inset(below, unit / 6)
    queue = max(2, room.width // 16)
    well = small_well(rival.board.field, room.inflate(-2 * queue, 0).move(queue // 2, 0))
    wall = draw_small_walls(canvas, theme, rival.board, well, danger)
    draw_small_stack(canvas, theme.cells[GARBAGE], rival.board, well)
    height = min(rival.queued * well.cell, wall.height)
    canvas.fill(theme.garbage, box(wall.left - 1 - queue, wall.bottom - height, queue, height))
    if danger:
        draw_small_warning(canvas, theme, well, 0.6)
