"""Draws where garbage comes from: the meter of queued rows, and the opponent's well."""

from pygame import Rect, Surface

from sonic_tetris.core.board import GARBAGE
from sonic_tetris.modes.mode_runner import Rival
from sonic_tetris.text import window as words
from sonic_tetris.visual import blocks
from sonic_tetris.visual.frame_view import draw_side
from sonic_tetris.visual.icons import draw_icon
from sonic_tetris.visual.layout import SPAWN_ROWS, Layout
from sonic_tetris.visual.lettering import figure, label
from sonic_tetris.visual.paint import box, clipped, fill, inset, plate
from sonic_tetris.visual.panel_view import draw_panel, draw_small_stack, small_well
from sonic_tetris.visual.scene import Scene


def draw_garbage(surface: Surface, scene: Scene, layout: Layout) -> None:
    snapshot = scene.snapshot
    if layout.meter and snapshot.queued is not None:
        _meter(surface, scene, layout, layout.meter, snapshot.queued)
    if layout.rival and snapshot.rival:
        with clipped(surface, layout.rival):
            _rival(surface, scene, layout, layout.rival, snapshot.rival)


def _meter(surface: Surface, scene: Scene, layout: Layout, area: Rect, queued: int) -> None:
    """A block for each row, level with the rows of an unzoomed well, and their number on top."""
    theme, unit = scene.theme, layout.unit
    rows = scene.snapshot.board.field.visible + SPAWN_ROWS
    size = max(1, min(layout.cell, area.width - 2, max(round(unit), area.height // rows)))
    track = box(0, area.top, size, area.height).move_to(centerx=area.centerx)
    fill(surface, theme.grid, track.inflate(2, 0))
    fill(surface, theme.well, track)
    badge = box(area.left, 0, area.width, min(area.height, 1.1 * area.width))
    shown = min(queued, (area.height - badge.height) // size)
    sprite = blocks.block(theme, "off", GARBAGE, size, "arriving")
    surface.fblits([(sprite, (track.left, track.bottom - n * size)) for n in range(1, shown + 1)])
    badge.bottom = track.bottom - shown * size
    plate(surface, theme.garbage if queued else theme.well, badge, unit / 5)
    ink = theme.well if queued else theme.faint
    figure(surface, str(queued), 1.6 * layout.text, ink, inset(badge, 1))


def _rival(surface: Surface, scene: Scene, layout: Layout, area: Rect, rival: Rival) -> None:
    theme, unit, danger = scene.theme, layout.unit, rival.in_danger
    draw_panel(surface, scene, area, unit)
    inside = inset(area, unit / 5)
    heading = box(*inside.topleft, inside.width, min(layout.heading, area.width / 4))
    if danger:
        plate(surface, theme.alarm, heading, 0 if theme.scanlines else unit / 5)
    ink = theme.well if danger else theme.faint
    label(surface, words.RIVAL.upper(), 0.95 * layout.text, ink, heading)

    below = box(inside.left, heading.bottom, inside.width, inside.bottom - heading.bottom)
    room = inset(below, unit / 6)
    queue = max(2, room.width // 16)
    well = small_well(rival.board, room.inflate(-2 * queue, 0).move(queue // 2, 0))
    cell, (left, _, width, _), floor = well.cell, well.area, well.area.bottom
    top, line = well.square(0, rival.board.field.visible).bottom, max(1, cell // 6)
    line = max(2, cell // 3) if danger else line
    for side in (
        box(left - line, top, line, floor - top),
        box(left + width, top, line, floor - top),
        box(left - line, floor, width + 2 * line, line),
    ):
        draw_side(surface, theme, side, True, danger)
    draw_small_stack(surface, theme.cells[GARBAGE], rival.board, well)
    height = min(rival.queued * cell, floor - top)
    fill(surface, theme.garbage, box(left - line - 1 - queue, floor - height, queue, height))
    if danger:
        sign = box(0, 0, width * 0.6, width * 0.6).move_to(midbottom=(well.area.centerx, floor))
        sign.y -= 2 * cell
        plate(surface, theme.well, sign, cell)
        draw_icon(surface, "warning", theme.alarm, inset(sign, sign.width / 10))
