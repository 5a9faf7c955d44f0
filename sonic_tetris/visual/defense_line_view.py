"""Draws Defense Line: the two homes, both players' cells, what each row lacks, and the counts.

This player's cells are squares, and the opponent's are discs. What is solid for this player fills
its cell, so the empty part of the other's home is hatched ground, and a disc lies in a hole.
"""

from functools import lru_cache

from sonic_tetris.modes.defense_line import HOME_ROWS, WIDTH
from sonic_tetris.modes.scoreboard import Scoreboard, SharedBoard
from sonic_tetris.text import window as words
from sonic_tetris.visual import blocks
from sonic_tetris.visual.camera import RowBand
from sonic_tetris.visual.canvas import Canvas
from sonic_tetris.visual.icons import draw_icon
from sonic_tetris.visual.layout import WALL, Layout
from sonic_tetris.visual.lettering import figure, label
from sonic_tetris.visual.name_view import draw_name
from sonic_tetris.visual.operations import Circle, Polygon, Sprite, Stamp, oversampling
from sonic_tetris.visual.panel_view import draw_bar, draw_panel
from sonic_tetris.visual.rect import Rect, box, inset
from sonic_tetris.visual.scene import Scene
from sonic_tetris.visual.theme import Colour, Theme, mix

_NEAR = 2
"""A row lacks five cells between the two players, so it is this near for just one of them."""


def draw_homes(canvas: Canvas, scene: Scene, band: RowBand, me: int, shared: SharedBoard) -> None:
    theme, cell = scene.theme, band.cell
    mine, theirs = theme.players[me], theme.players[1 - me]
    ground = _ground(theme, theirs, cell)
    rows = range(band.row, min(band.rows.stop, HOME_ROWS))
    canvas.stamp(ground, band.corners((0, y) for y in rows))
    for sprite, cells in (
        (blocks.owned(theme, mix(mine, theme.well, theme.settled), cell), shared.own),
        (_disc(theme, theirs, cell), shared.other),
    ):
        canvas.stamp(sprite, band.corners((x, y) for x, y in cells if y in band.rows))
    middle, line = band.square(0, HOME_ROWS).bottom, max(1, cell // 16)
    canvas.fill(theme.text, box(band.area.left, middle - line, band.area.width, 2 * line))


def draw_rival(canvas: Canvas, scene: Scene, band: RowBand, me: int, shared: SharedBoard) -> None:
    """The opponent's piece, and a cross on each cell that this player has just lost."""
    theme, cell = scene.theme, band.cell
    for square in (band.square(x, y) for x, y in shared.other_piece):
        canvas.plate(theme.players[1 - me], inset(square, cell / 14), cell / 2)
        draw_icon(canvas, "up", theme.well, inset(square, cell / 5))
    for square in (band.square(*at) for at in scene.effects.lost if at not in shared.own):
        canvas.plate(theme.well, inset(square, cell / 6), cell / 2)
        draw_icon(canvas, "cross", theme.alarm, inset(square, cell / 5))


def draw_gutters(canvas: Canvas, scene: Scene, layout: Layout, band: RowBand, me: int) -> None:
    """Beside each row that is begun, the cells that it lacks: this player's on the left."""
    theme, cell, area = scene.theme, band.cell, band.area
    wall = min(max(2, round(WALL * layout.unit)) + 1, layout.gutter - cell)
    colours = theme.players[me], theme.players[1 - me]
    canvas = canvas.clipped(area.inflate(2 * layout.gutter, 0))
    middle, line = band.square(0, HOME_ROWS).bottom, max(1, cell // 16)
    for left in (area.left - layout.gutter, area.right):
        canvas.fill(theme.text, box(left, middle - line, layout.gutter, 2 * line))
    for y, lacks, filled in scene.snapshot.begun:
        if y not in band.rows:
            continue
        top = band.square(0, y).top
        own = inset(box(area.left - wall - cell, top, cell, cell), cell / 16)
        other = own._replace(left=area.right + wall + cell // 16)
        if filled:
            canvas.plate(theme.accent, own, 0)
            draw_icon(canvas, "choose", theme.well, inset(own, cell / 10))
        else:
            _gap_count(canvas, theme, colours[0], own, lacks, 0)
        _gap_count(canvas, theme, colours[1], other, WIDTH - lacks, cell / 2)


def draw_counts(
    canvas: Canvas, scene: Scene, layout: Layout, area: Rect, match: Scoreboard
) -> None:
    """This player's above the opponent's, as their homes are."""
    assert match.shared
    theme, unit, goal = scene.theme, layout.unit, match.shared.goal_rows
    half = min(area.height / 2, 3.7 * layout.text, 0.85 * area.width)
    for n, seat in enumerate((match.me, 1 - match.me)):
        place = box(area.left, area.top + n * half, area.width, half - unit / 5)
        draw_panel(canvas, scene, place, unit)
        left, top, width, height = inset(place, unit / 5)
        player, colour = match.players[seat], theme.players[seat]
        name = box(left, top, width, min(0.38 * height, 1.15 * layout.text))
        draw_name(canvas, theme, seat, player.name, name)
        line = max(2, round(unit / 5))
        track = box(left + line, top + height - line, width - 2 * line, line)
        draw_bar(canvas, theme, track, min(1, player.lines / goal))
        room = box(left, name.bottom, width, track.top - name.bottom)
        side = max(1, round(min(0.5 * room.height, width / 5)))
        key = (_disc if n else blocks.owned)(theme, colour, side)
        canvas.stamp(key, [(left + line, room.centery - side // 2)])
        room = box(left + 2 * line + side, room.top, width - 2 * line - side, room.height)
        if player.status == "left" or player.away:
            status = words.STATUSES["left" if player.status == "left" else "away"]
            label(canvas, status, 1.3 * layout.text, theme.alarm, room)
        else:
            count = words.OF_GOAL.format(rows=player.lines, goal=goal)
            figure(canvas, count, 1.7 * layout.text, theme.text, room)


def _gap_count(
    canvas: Canvas, theme: Theme, colour: Colour, area: Rect, cells: int, radius: float
) -> None:
    if cells <= _NEAR:
        canvas.plate(colour, area, radius)
    figure(canvas, str(cells), 1.2 * area.height, theme.well if cells <= _NEAR else colour, area)


@lru_cache(maxsize=8)
def _ground(theme: Theme, colour: Colour, cell: int) -> Sprite:
    """One row of it."""
    large, hatches = cell * oversampling(cell), []
    ink, line = mix(theme.well, colour, 0.75 if theme.plain else 0.42), large / 14
    for at in (0, large / 2, large, 1.5 * large, 2 * large):
        ends = ((at - line, 0), (at + line, 0), (at + line - large, large))
        hatches.append(Polygon(ink, (*ends, (at - line - large, large))))
    ground = mix(theme.well, colour, 0.2 if theme.plain else 0.26)
    corners = tuple((x * cell, 0) for x in range(WIDTH))
    squares = Stamp(blocks.cell_sprite(ground, cell, hatches), corners)
    return Sprite((WIDTH * cell, cell), ground, (squares,))


@lru_cache(maxsize=16)
def _disc(theme: Theme, colour: Colour, cell: int) -> Sprite:
    half = cell * oversampling(cell) / 2
    return blocks.cell_sprite(theme.well, cell, [Circle(colour, (half, half), 0.68 * half)])
