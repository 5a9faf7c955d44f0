"""Draws the panels beside the well: hold, next, the figures and a zoom's overview."""

import pygame
from pygame import Rect, Surface

from sonic_tetris.core.board import EMPTY, Board
from sonic_tetris.core.pieces import OUTLINES, SHAPES
from sonic_tetris.modes.defense_line import HOME_ROWS
from sonic_tetris.text import menus, window
from sonic_tetris.visual import blocks
from sonic_tetris.visual.camera import RowBand, Shot
from sonic_tetris.visual.icons import draw_icon
from sonic_tetris.visual.layout import SPAWN_ROWS, Layout
from sonic_tetris.visual.lettering import figure, label, shared_size
from sonic_tetris.visual.paint import box, card, clipped, fill, inset, plate
from sonic_tetris.visual.scene import Scene
from sonic_tetris.visual.theme import Colour, Theme, mix

_LATER = 0.78
_LATER_ZOOMED = 0.55
"""The size of the later previews, beside the first."""


def draw_panels(surface: Surface, scene: Scene, layout: Layout, shot: Shot) -> None:
    snapshot, unit = scene.snapshot, layout.unit
    if layout.hold:
        inside = _titled(surface, scene, layout, layout.hold, menus.PANELS["hold"])
        if snapshot.hold:
            _previews(
                surface, scene, snapshot.hold, inside, "live" if snapshot.can_hold else "spent"
            )
        if snapshot.hold and not snapshot.can_hold:
            corner = box(layout.hold.right - 0.95 * unit, layout.hold.top, 0.6 * unit, 1.3 * unit)
            draw_icon(surface, "cross", scene.theme.faint, corner)
    if snapshot.next:
        inside = _titled(surface, scene, layout, layout.next, menus.PANELS["next"])
        _previews(surface, scene, snapshot.next, inside, "live")
    if snapshot.figures:
        _figures(surface, scene, layout)
    if layout.overview:
        _overview(surface, scene, layout.overview, shot, unit)


def draw_panel(surface: Surface, scene: Scene, area: Rect, unit: float) -> None:
    theme = scene.theme
    line = unit / (8 if scene.display.outlines else 14 if theme.plain else 24)
    card(surface, theme.well, theme.edge, area, 0 if theme.scanlines else unit / 3, line)


def small_well(board: Board, room: Rect) -> RowBand:
    """The whole of a well, as large as fits."""
    columns, rows = board.field.width, board.field.visible + SPAWN_ROWS
    cell = max(1, min(room.width // columns, room.height // rows))
    return RowBand(Rect(0, 0, columns * cell, rows * cell).move_to(center=room.center), cell, 0, 0)


def draw_small_stack(surface: Surface, colour: Colour, board: Board, well: RowBand) -> None:
    """In one colour, so that little of it changes when rows move."""
    cell = well.cell
    for y, row in enumerate(board.letters[: well.rows.stop]):
        left, top = well.square(0, y).topleft
        for run in row.split(EMPTY):
            if run:
                fill(surface, colour, Rect(left, top, len(run) * cell, cell))
            left += (len(run) + 1) * cell


def _titled(surface: Surface, scene: Scene, layout: Layout, area: Rect, title: str) -> Rect:
    """Returns the room under the title."""
    unit, height = layout.unit, layout.heading
    draw_panel(surface, scene, area, unit)
    heading = box(area.left + 0.2 * unit, area.top + 0.2 * unit, area.width - 0.4 * unit, height)
    label(surface, title.upper(), 0.95 * layout.text, scene.theme.faint, heading)
    return inset(box(area.left, area.top + height, area.width, area.height - height), 0.3 * unit)


def _previews(surface: Surface, scene: Scene, kinds: str, area: Rect, state: blocks.State) -> None:
    """In a column or in a row, whichever lets them be larger."""
    later = _LATER_ZOOMED if scene.display.zoom > 100 and len(kinds) > 2 else _LATER
    scales = [1, *[later] * (len(kinds) - 1)]
    down = min(area.width / 4.2, area.height / (2.5 * sum(scales)))
    across = min(area.width / (4.4 * sum(scales)), area.height / 2.2)
    start = 0.0
    for kind, scale in zip(kinds, scales, strict=True):
        middle, start = start + scale / sum(scales) / 2, start + scale / sum(scales)
        x, y = (0.5, middle) if down >= across else (middle, 0.5)
        cell = max(1, int(max(down, across) * scale))
        sprite = blocks.block(scene.theme, scene.display.marks, kind, cell, state)
        outline = OUTLINES[kind][0]
        left = round(area.left + x * area.width - (outline.left + outline.right + 1) * cell / 2)
        base = round(area.top + y * area.height + (outline.bottom + outline.top - 1) * cell / 2)
        surface.fblits([(sprite, (left + x * cell, base - y * cell)) for x, y in SHAPES[kind][0]])


def _figures(surface: Surface, scene: Scene, layout: Layout) -> None:
    theme, figures, area, unit = scene.theme, scene.snapshot.figures, layout.figures, layout.unit
    draw_panel(surface, scene, area, unit)
    in_a_row, room = area.bottom <= layout.well.top, inset(area, unit / 5)
    bar = 0 if in_a_row else 0.4 * unit
    bars = [bar * (each.share is not None) for each in figures]
    width = room.width / len(figures) if in_a_row else room.width
    height = room.height if in_a_row else (room.height - sum(bars)) / len(figures)
    # Large text gives the names more of the height: the values are large already.
    share = 0.38 if layout.text <= unit else 0.43
    names = [(menus.PANELS | window.FIGURES).get(each.name, each.name).upper() for each in figures]
    heading = box(0, 0, width - 0.2 * unit, share * height)
    size = shared_size([(name, heading.size) for name in names], round(0.85 * layout.text))
    urgent = ["time_left"] * scene.snapshot.hurry + ["swap"] * (scene.snapshot.swap == "warning")
    for n, (name, shown) in enumerate(zip(names, figures, strict=True)):
        left = room.left + n * width * in_a_row
        top = room.top + (n * height + sum(bars[:n])) * (not in_a_row)
        place, inks = box(left, top, width, height + bars[n]), (theme.faint, theme.text)
        heading.midtop = (place.centerx, round(top + 0.04 * height))
        value = box(heading.left, top + share * height, heading.width, (0.98 - share) * height)
        if shown.name in urgent:
            # Light and dark change places, and stay so.
            plate(surface, theme.alarm, place, 0 if theme.scanlines else unit / 5)
            inks, value.y = (theme.well, theme.well), value.y + round(bars[n] / 2)
        elif shown.share is not None:
            line = max(2, round(unit / 5))
            value.height = max(0, value.height - line * in_a_row)
            track = box(value.left + line, value.bottom, value.width - 2 * line, line)
            draw_bar(surface, theme, track, shown.share)
        label(surface, name, size, inks[0], heading)
        figure(surface, shown.text, 1.6 * layout.text, inks[1], value)


def draw_bar(surface: Surface, theme: Theme, track: Rect, share: float) -> None:
    radius = track.height / 2
    plate(surface, mix(theme.well, theme.text, 0.2), track, radius)
    plate(surface, theme.accent, box(*track.topleft, track.width * share, track.height), radius)


def _overview(surface: Surface, scene: Scene, area: Rect, shot: Shot, unit: float) -> None:
    theme, snapshot, room = scene.theme, scene.snapshot, inset(area, unit / 4)
    draw_panel(surface, scene, area, unit)
    whole = small_well(snapshot.board, room)
    cell = whole.cell
    with clipped(surface, whole.area.clip(room)):
        for band in shot.bands:
            corner = whole.square(band.column, band.rows.stop - 1).topleft
            seen = Rect(corner, (len(band.columns) * cell, len(band.rows) * cell))
            fill(surface, theme.grid, seen)
        draw_small_stack(surface, theme.wall, snapshot.board, whole)
        if (match := snapshot.match) and match.shared:
            middle = whole.square(0, HOME_ROWS).bottomleft
            fill(surface, theme.accent, box(*middle, whole.area.width, 1 + cell / 6))
            for x, y in match.shared.other_piece:
                fill(surface, theme.well, whole.square(x, y))
                fill(surface, theme.players[1 - match.me], inset(whole.square(x, y), cell / 5))
        for _, cells, strength in snapshot.fading:
            for x, y in cells:
                fill(surface, mix(theme.well, theme.wall, strength), whole.square(x, y))
        for piece, line in ((snapshot.ghost, max(1, cell // 5)), (snapshot.piece, 0)):
            for x, y in piece.cells if piece else ():
                pygame.draw.rect(surface, theme.accent, whole.square(x, y), line)
