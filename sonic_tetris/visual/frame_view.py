"""Draws what surrounds the well: its walls and floor, the lock bar, column numbers and the fold."""

import pygame
from pygame import Rect, Surface

from sonic_tetris.text import in_play
from sonic_tetris.visual.camera import RowBand, Shot
from sonic_tetris.visual.layout import LOCK_BAR, NUMBERS, WALL, Layout, numbered
from sonic_tetris.visual.lettering import label
from sonic_tetris.visual.paint import box, clipped, fill, plate
from sonic_tetris.visual.scene import Scene
from sonic_tetris.visual.sprites import kept
from sonic_tetris.visual.theme import Colour, Theme

_HURRY = 1 / 3
_TENTH = 9


def draw_frame(surface: Surface, scene: Scene, layout: Layout, shot: Shot) -> None:
    well, unit, lowest = layout.well, layout.unit, shot.bands[0]
    full = max(2, round(WALL * unit))
    heavy = scene.display.outlines or scene.theme.plain or scene.snapshot.danger
    line = full if heavy else max(2, full // 2)
    sides = (
        (box(well.left - line, well.top, line, well.height), lowest.column == 0),
        (
            box(well.right, well.top, line, well.height),
            lowest.columns.stop >= scene.snapshot.board.field.width,
        ),
        (box(well.left - line, well.bottom, well.width + 2 * line, line), lowest.row == 0),
    )
    for side, solid in sides:
        draw_side(surface, scene.theme, side, solid, scene.snapshot.danger)
    for band in shot.bands:
        _row_marks(surface, scene, band, full if layout.gutter else 2 * full)
    bar = box(well.left, well.bottom + full + unit * 0.15, well.width, (LOCK_BAR - 0.2) * unit)
    if scene.showing.lock_left is not None:
        _lock_bar(surface, scene, bar, scene.showing.lock_left)
    if numbered(scene.display):
        _numbers(surface, scene, lowest, bar.bottom + round(unit / 20), layout.numbers)
    elif scene.cursor:
        square = lowest.square(*scene.cursor)
        fill(surface, scene.theme.accent, box(square.left, bar.top, square.width, bar.height))


def draw_side(surface: Surface, theme: Theme, side: Rect, solid: bool, danger: bool) -> None:
    """A side past which the well goes on is dotted, so that it is not taken for a wall."""
    line = min(side.size)
    if solid and not danger:
        fill(surface, theme.wall, side)
    elif line:
        across = side.width > side.height
        colour = theme.alarm if danger else theme.wall
        stripe = _stripe(line, colour, theme.well, across)
        with clipped(surface, side):
            for at in range(0, max(side.size), 4 * line):
                corner = (side.left + at, side.top) if across else (side.left, side.top + at)
                if solid:
                    surface.blit(stripe, corner)
                else:
                    fill(surface, colour, Rect(corner, (line, line)))


@kept
def _stripe(line: int, colour: Colour, ground: Colour, across: bool) -> Surface:
    """One repeat of hazard tape."""
    tape = Surface((4 * line, line))
    tape.fill(ground)
    pygame.draw.polygon(tape, colour, ((0, line), (line, 0), (3.5 * line, 0), (2.5 * line, line)))
    return tape if across else pygame.transform.rotate(tape, 90)


def _row_marks(surface: Surface, scene: Scene, band: RowBand, width: int) -> None:
    """Tabs on the walls, at the rows that have just risen or been cleared, or at the cursor's."""
    theme, showing = scene.theme, scene.showing
    marks = dict.fromkeys(range(showing.risen), theme.garbage)
    marks |= dict.fromkeys(scene.cursor[1:] if scene.cursor else showing.rows, theme.accent)
    for y, colour in marks.items():
        if y in band.rows:
            row = band.square(band.column, y).inflate(0, -band.cell // 5).clip(band.area)
            for left in (band.area.left - width, band.area.right):
                tab = box(left, row.top, width, row.height)
                plate(surface, colour, tab, width / 4)


def draw_fold(surface: Surface, scene: Scene, area: Rect, unit: float) -> None:
    theme, piece, line = scene.theme, scene.snapshot.piece, max(1, round(unit / 14))
    fill(surface, theme.backdrop[0], area)
    for top in (area.top, area.bottom - line):
        fill(surface, theme.wall, box(area.left, top, area.width, line))
    if piece and not scene.snapshot.ending and (landing := scene.snapshot.landing):
        rows = piece.y - landing.y
        text = in_play.ROWS_TO_FALL(rows)
        label(surface, text, 1.25 * unit, theme.text, area.inflate(-unit / 2, 0))


def _lock_bar(surface: Surface, scene: Scene, track: Rect, left: float) -> None:
    theme = scene.theme
    plate(surface, theme.grid, track, track.height / 2)
    bar = box(0, 0, track.width * left, track.height).move_to(center=track.center)
    plate(surface, theme.alarm if left <= _HURRY else theme.accent, bar, track.height / 2)


def _numbers(surface: Surface, scene: Scene, band: RowBand, top: int, unit: float) -> None:
    theme, piece = scene.theme, scene.snapshot.piece
    lit = {scene.cursor[0]} if scene.cursor else {x for x, _ in piece.cells} if piece else set()
    for x in band.columns:
        area = box(band.square(x, 0).left, top, band.cell, NUMBERS * unit)
        if x == scene.snapshot.board.field.width - 1 >= _TENTH:
            area.width += band.cell // 4  # Under the wall, so that 9 and 10 do not run together.
        if x in lit:
            plate(surface, theme.accent, area.inflate(-band.cell // 12, 0), unit / 6)
        size = min(1.05 * unit, 1.2 * band.cell)
        label(surface, str(x + 1), size, theme.well if x in lit else theme.faint, area)
