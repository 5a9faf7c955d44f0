"""Draws the players of a match: this one's name, and each opponent's board on a tile."""

from functools import lru_cache

from sonic_tetris.core.board import EMPTY, GARBAGE, Field
from sonic_tetris.core.pieces import SHAPES
from sonic_tetris.modes.scoreboard import Player, Scoreboard
from sonic_tetris.modes.table import RULES
from sonic_tetris.text import window as words
from sonic_tetris.visual import blocks
from sonic_tetris.visual.camera import RowBand
from sonic_tetris.visual.canvas import Canvas, Fonts
from sonic_tetris.visual.defense_line_view import draw_counts
from sonic_tetris.visual.icons import draw_icon
from sonic_tetris.visual.layout import Layout
from sonic_tetris.visual.lettering import label
from sonic_tetris.visual.name_view import draw_name
from sonic_tetris.visual.operations import Sprite, Stamp
from sonic_tetris.visual.panel_view import draw_bar, small_well
from sonic_tetris.visual.rect import Rect, box, inset
from sonic_tetris.visual.scene import Scene
from sonic_tetris.visual.theme import Colour, Theme, mix
from sonic_tetris.visual.walls_view import draw_small_walls, draw_small_warning

_STATUS_ICONS = {"out": "cross", "finished": "choose", "left": "back", "away": "clock"}
_ALIKE = str.maketrans(dict.fromkeys(SHAPES, "O"))
_LEAST_TEXT = 15
_TWO_LINES_FROM = 190
"""The height of a tile, in pixels."""
_GONE = 0.6
"""How far the stack of a player who has stopped fades."""


def draw_match(canvas: Canvas, scene: Scene, layout: Layout, match: Scoreboard) -> None:
    if layout.title:
        name = match.players[match.me].name
        title = words.WATCHING.format(name=name) if match.watching else name
        draw_name(canvas, scene.theme, match.me, title, layout.title)
    if match.shared and layout.rival:
        draw_counts(canvas, scene, layout, layout.rival, match)
        return
    seats = [seat for seat in range(len(match.players)) if seat != match.me]
    for seat, tile in zip(seats, (layout.rival,) if layout.rival else layout.tiles, strict=False):
        _tile(canvas.clipped(tile), scene, layout, tile, match, seat)


def _tile(
    canvas: Canvas, scene: Scene, layout: Layout, area: Rect, match: Scoreboard, seat: int
) -> None:
    theme, player = scene.theme, match.players[seat]
    playing = player.status == "playing"
    margin = max(2, min(area.size) // 28)
    inside, line = inset(area, margin), margin / (2 if theme.plain else 4)
    edge = theme.players[seat] if playing else theme.edge
    canvas.card(theme.well, edge, area, 1.7 * margin * theme.roundness, line)
    text = round(min(1.15 * layout.text, max(_LEAST_TEXT, inside.height / 9), inside.height / 6))
    well, progress = _places(inside, player.board.field, text, player.to_go is not None)
    name = _name(canvas.fonts, theme, seat, player.name, (inside.width, text))
    canvas.stamp(name, [inside.topleft])
    draw_small_walls(canvas, theme, player.board, well, playing and player.in_danger)
    _stack(canvas, theme, theme.players[seat], player, well)
    if player.piece and playing:
        sprite = blocks.owned(theme, theme.text, well.cell)
        canvas.stamp(sprite, well.corners(at for at in player.piece.cells if at[1] in well.rows))
    if playing and player.queued:
        _queue(canvas, theme, well, _queue_width(inside), player.queued, text)
    if player.to_go is not None:
        _progress(canvas, theme, progress, player, match.rule, text)
    if player.away or not playing:
        sign = box(0, 0, min(inside.width, well.area.width * 1.15), min(2.6 * text, inside.height))
        sign = sign.centred(*well.area.center)
        left = max(inside.left, min(sign.left, inside.right - sign.width))
        top = max(inside.top, min(sign.top, inside.bottom - sign.height))
        status = "away" if playing else player.status
        canvas.stamp(_status(canvas.fonts, theme, status, sign.size, text), [(left, top)])
    elif player.in_danger:
        draw_small_warning(canvas, theme, well, 0.5)


@lru_cache(maxsize=16)
def _places(area: Rect, field: Field, text: int, has_goal: bool) -> tuple[RowBand, Rect]:
    """Within a tile and under its name: the well, and the progress towards a goal."""
    gap, queue = max(1, area.width // 40), _queue_width(area)
    lines = 1.7 if area.height >= _TWO_LINES_FROM else 1.1
    foot = round(lines * text) * has_goal
    room = box(area.left, area.top + text + gap, area.width, area.height - foot - text - 3 * gap)
    well = small_well(field, room.inflate(-2 * queue - 2 * gap, 0).move(queue // 2, 0))
    return well, box(area.left, area.bottom - foot, area.width, foot)


def _queue_width(area: Rect) -> int:
    return max(2, area.width // 18)


@lru_cache(maxsize=32)
def _name(fonts: Fonts, theme: Theme, seat: int, name: str, size: tuple[int, int]) -> Sprite:
    canvas = Canvas(size, fonts)
    draw_name(canvas, theme, seat, name, canvas.rect)
    return Sprite(size, theme.well, tuple(canvas.operations))


def _stack(canvas: Canvas, theme: Theme, colour: Colour, player: Player, well: RowBand) -> None:
    """In the player's colour and not the pieces', so that little changes when rows move."""
    cell, faded = well.cell, theme.settled if player.status == "playing" else _GONE
    left, floor = well.area.left, well.area.bottom
    rows = (row.translate(_ALIKE) for row in player.board.letters[: well.rows.stop])
    for y, row in enumerate(rows, 1):
        canvas.stamp(_row(theme, colour, faded, row, cell), [(left, floor - y * cell)])


@lru_cache(maxsize=1024)
def _row(theme: Theme, colour: Colour, faded: float, row: str, cell: int) -> Sprite:
    """A lock changes a stack's rows by a few, so they are what is kept."""
    stamps = []
    for x, kind in enumerate(row):
        if kind != EMPTY:
            shade = mix(theme.cells[GARBAGE] if kind == GARBAGE else colour, theme.well, faded)
            stamps.append(Stamp(blocks.owned(theme, shade, cell), ((x * cell, 0),)))
    return Sprite((len(row) * cell, cell), theme.well, tuple(stamps))


def _queue(canvas: Canvas, theme: Theme, well: RowBand, width: int, rows: int, text: int) -> None:
    height = min(rows * well.cell, well.area.height - text)
    left = well.area.left - max(2, well.cell // 3) - width
    bar = box(left, well.area.bottom - height, width, height)
    badge = box(left, bar.top - 0.8 * text, 0.45 * text * (1 + len(str(rows))), 0.8 * text)
    canvas.fill(theme.garbage, bar)
    canvas.plate(theme.garbage, badge, text / 8)
    label(canvas, str(rows), 0.95 * text, theme.well, badge)


def _progress(
    canvas: Canvas, theme: Theme, area: Rect, player: Player, rule: str, text: int
) -> None:
    """What is left to clear, and what ranks those who finish. A small tile has room for one."""
    mode, to_go = RULES[rule], player.to_go or 0
    line = max(2, text // 6)
    track = box(area.left + line, area.bottom - line, area.width - 2 * line, line)
    draw_bar(canvas, theme, track, max(0, 1 - to_go / (mode.goal_lines or mode.garbage_rows)))
    room = box(*area.topleft, area.width, area.height - line)
    left, merit = words.TO_GO.format(to_go=to_go), words.MERITS[rule].format(**player._asdict())
    if room.height > 1.2 * text:
        room = room._replace(height=room.height // 2)
        label(canvas, merit, 1.1 * room.height, theme.faint, room.move(0, room.height))
    elif not to_go:
        left = merit
    label(canvas, left, min(text, 1.15 * room.height), theme.text, room)


@lru_cache(maxsize=16)
def _status(fonts: Fonts, theme: Theme, status: str, size: tuple[int, int], text: int) -> Sprite:
    colour = {"out": theme.alarm, "finished": theme.accent}.get(status, theme.faint)
    canvas = Canvas(size, fonts)
    canvas.card(theme.well, colour, canvas.rect, text / 4 * theme.roundness, text / 12)
    left, top, width, height = inset(canvas.rect, text / 6)
    draw_icon(canvas, _STATUS_ICONS[status], colour, box(left, top, width, height * 0.5))
    room = box(left, top + height * 0.54, width, height * 0.46)
    label(canvas, words.STATUSES[status], 1.1 * text, colour, room)
    return Sprite(size, theme.well, tuple(canvas.operations))
