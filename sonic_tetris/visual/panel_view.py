"""Draws the panels beside the well: hold, next, the figures and a zoom's overview."""

from functools import lru_cache

from sonic_tetris.core.board import EMPTY, Board, Field
from sonic_tetris.core.pieces import OUTLINES, SHAPES
from sonic_tetris.modes.defense_line import HOME_ROWS
from sonic_tetris.text import menus, window
from sonic_tetris.visual import blocks
from sonic_tetris.visual.camera import RowBand
from sonic_tetris.visual.canvas import Canvas
from sonic_tetris.visual.icons import draw_icon
from sonic_tetris.visual.layout import SPAWN_ROWS, Layout
from sonic_tetris.visual.lettering import figure, label, shared_size
from sonic_tetris.visual.rect import Rect, box, inset
from sonic_tetris.visual.scene import Scene
from sonic_tetris.visual.theme import Colour, Theme, mix

_LATER = 0.78
_LATER_ZOOMED = 0.55
"""The size of the later previews, beside the first."""


def draw_panels(canvas: Canvas, scene: Scene, layout: Layout, bands: list[RowBand]) -> None:
    snapshot, unit = scene.snapshot, layout.unit
    if layout.hold:
        inside = _titled(canvas, scene, layout, layout.hold, menus.PANELS["hold"])
        if snapshot.hold:
            state: blocks.State = "live" if snapshot.can_hold else "spent"
            _previews(canvas, scene, snapshot.hold, inside, state)
        if snapshot.hold and not snapshot.can_hold:
            corner = box(layout.hold.right - 0.95 * unit, layout.hold.top, 0.6 * unit, 1.3 * unit)
            draw_icon(canvas, "cross", scene.theme.faint, corner)
    if snapshot.next:
        inside = _titled(canvas, scene, layout, layout.next, menus.PANELS["next"])
        _previews(canvas, scene, snapshot.next, inside, "live")
    if snapshot.figures:
        _figures(canvas, scene, layout)
    if layout.overview:
        _overview(canvas, scene, layout.overview, bands, unit)


def draw_panel(canvas: Canvas, scene: Scene, area: Rect, unit: float) -> None:
    theme = scene.theme
    line = unit / (8 if scene.display.outlines else 14 if theme.plain else 24)
    canvas.card(theme.well, theme.edge, area, unit / 3 * theme.roundness, line)


def small_well(field: Field, room: Rect) -> RowBand:
    """The whole of a well, as large as fits."""
    columns, rows = field.width, field.visible + SPAWN_ROWS
    cell = max(1, min(room.width // columns, room.height // rows))
    return RowBand(Rect(0, 0, columns * cell, rows * cell).centred(*room.center), cell, 0, 0)


def draw_small_stack(canvas: Canvas, colour: Colour, board: Board, well: RowBand) -> None:
    """In one colour, so that little of it changes when rows move."""
    canvas.fill(colour, *_runs(board, well))


@lru_cache(maxsize=8)
def _runs(board: Board, well: RowBand) -> list[Rect]:
    cell, runs = well.cell, []
    for y, row in enumerate(board.letters[: well.rows.stop]):
        left, top = well.square(0, y).topleft
        for run in row.split(EMPTY):
            if run:
                runs.append(Rect(left, top, len(run) * cell, cell))
            left += (len(run) + 1) * cell
    return runs


def _titled(canvas: Canvas, scene: Scene, layout: Layout, area: Rect, title: str) -> Rect:
    """Returns the room under the title."""
    unit, height = layout.unit, layout.heading
    draw_panel(canvas, scene, area, unit)
    heading = box(area.left + 0.2 * unit, area.top + 0.2 * unit, area.width - 0.4 * unit, height)
    label(canvas, title.upper(), 0.95 * layout.text, scene.theme.faint, heading)
    return inset(box(area.left, area.top + height, area.width, area.height - height), 0.3 * unit)


def _previews(canvas: Canvas, scene: Scene, kinds: str, area: Rect, state: blocks.State) -> None:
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
        canvas.stamp(sprite, [(left + x * cell, base - y * cell) for x, y in SHAPES[kind][0]])


def _figures(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    theme, figures, area, unit = scene.theme, scene.snapshot.figures, layout.figures, layout.unit
    draw_panel(canvas, scene, area, unit)
    in_a_row, room = area.bottom <= layout.well.top, inset(area, unit / 5)
    bar = 0 if in_a_row else 0.4 * unit
    bars = [bar * (each.share is not None) for each in figures]
    width = room.width / len(figures) if in_a_row else room.width
    height = room.height if in_a_row else (room.height - sum(bars)) / len(figures)
    # Large text gives the names more of the height: the values are large already.
    share = 0.38 if layout.text <= unit else 0.43
    names = [(menus.PANELS | window.FIGURES).get(each.name, each.name).upper() for each in figures]
    heading = box(0, 0, width - 0.2 * unit, share * height)
    size = shared_size(
        canvas.fonts, [(name, heading.size) for name in names], round(0.85 * layout.text)
    )
    urgent = ["time_left"] * scene.snapshot.hurry + ["swap"] * (scene.snapshot.swap == "warning")
    for n, (name, shown) in enumerate(zip(names, figures, strict=True)):
        left = room.left + n * width * in_a_row
        top = room.top + (n * height + sum(bars[:n])) * (not in_a_row)
        place, inks = box(left, top, width, height + bars[n]), (theme.faint, theme.text)
        heading = box(place.centerx - heading.width // 2, top + 0.04 * height, *heading.size)
        value = box(heading.left, top + share * height, heading.width, (0.98 - share) * height)
        if shown.name in urgent:
            # Light and dark change places, and stay so.
            canvas.plate(theme.alarm, place, unit / 5 * theme.roundness)
            inks, value = (theme.well, theme.well), value.move(0, round(bars[n] / 2))
        elif shown.share is not None:
            line = max(2, round(unit / 5))
            value = box(*value.topleft, value.width, value.height - line * in_a_row)
            track = box(value.left + line, value.bottom, value.width - 2 * line, line)
            draw_bar(canvas, theme, track, shown.share)
        label(canvas, name, size, inks[0], heading)
        figure(canvas, shown.text, 1.6 * layout.text, inks[1], value)


def draw_ring(canvas: Canvas, colour: Colour, area: Rect, line: int) -> None:
    """A border just inside the area."""
    left, top, width, height = area
    for x, y in (area.topleft, (area.right - line, area.bottom - line)):
        canvas.fill(colour, Rect(x, top, line, height), Rect(left, y, width, line))


def draw_bar(canvas: Canvas, theme: Theme, track: Rect, share: float) -> None:
    radius = track.height / 2
    canvas.plate(mix(theme.well, theme.text, 0.2), track, radius)
    canvas.plate(theme.accent, box(*track.topleft, track.width * share, track.height), radius)


def _overview(canvas: Canvas, scene: Scene, area: Rect, bands: list[RowBand], unit: float) -> None:
    theme, snapshot, room = scene.theme, scene.snapshot, inset(area, unit / 4)
    draw_panel(canvas, scene, area, unit)
    whole = small_well(snapshot.board.field, room)
    cell = whole.cell
    canvas = canvas.clipped(whole.area.clip(room))
    for band in bands:
        corner = whole.square(band.column, band.rows.stop - 1).topleft
        seen = Rect(*corner, len(band.columns) * cell, len(band.rows) * cell)
        canvas.fill(theme.grid, seen)
    draw_small_stack(canvas, theme.wall, snapshot.board, whole)
    if (match := snapshot.match) and match.shared:
        middle = whole.square(0, HOME_ROWS - 1).topleft
        canvas.fill(theme.accent, box(*middle, whole.area.width, 1 + cell / 6))
        for x, y in match.shared.other_piece:
            canvas.fill(theme.well, whole.square(x, y))
            canvas.fill(theme.players[1 - match.me], inset(whole.square(x, y), cell / 5))
    for _, cells, strength in snapshot.fading:
        for x, y in cells:
            canvas.fill(mix(theme.well, theme.wall, strength), whole.square(x, y))
    for x, y in snapshot.ghost.cells if snapshot.ghost else ():
        draw_ring(canvas, theme.accent, whole.square(x, y), max(1, cell // 5))
    for x, y in snapshot.piece.cells if snapshot.piece else ():
        canvas.fill(theme.accent, whole.square(x, y))
