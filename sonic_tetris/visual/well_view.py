"""Draws what is inside the well: the stack, the piece, its ghost, and the effects among them."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from pygame import Rect, Surface

from sonic_tetris.core.board import EMPTY, GARBAGE, Board
from sonic_tetris.core.pieces import Cell, Piece
from sonic_tetris.visual import blocks
from sonic_tetris.visual.camera import RowBand
from sonic_tetris.visual.icons import draw_icon
from sonic_tetris.visual.paint import box, clipped, fill, inset, plate
from sonic_tetris.visual.scene import Scene
from sonic_tetris.visual.shared_view import draw_homes, draw_rising
from sonic_tetris.visual.showing import Cleared, Phase, Trail
from sonic_tetris.visual.theme import Colour, mix

_SIDES = {"left": (-1, 0), "right": (1, 0), "soft": (0, -1), "land": (0, -1)}
_TRAIL_STEPS = 16
_AROUND = ((-1, 0), (1, 0), (0, -1), (0, 1))


def draw_band(surface: Surface, scene: Scene, band: RowBand) -> None:
    snapshot, showing = scene.snapshot, scene.showing
    match = snapshot.match
    with clipped(surface, band.area):
        _ground(surface, scene, band)
        if showing.trail:
            _trail(surface, scene, band, showing.trail)
        if match and match.shared:
            draw_homes(surface, scene, band, match, match.shared)
            if scene.display.outlines:
                _skyline(surface, scene, band, snapshot.board)
            draw_rising(surface, scene, band, match, match.shared)
        else:
            _stack(
                surface, scene, band, showing.wipe.what.before if showing.wipe else snapshot.board
            )
        _fading(surface, scene, band)
        if showing.wipe:
            _wipe(surface, scene, band, showing.wipe)
        elif showing.burst and (snapshot.piece or snapshot.hidden or match):
            _seams(surface, scene, band, showing.burst)
        if showing.burst:
            _sparks(surface, scene, band, showing.burst)
        # The piece and its ghost come last, so that no effect can hide them.
        if snapshot.piece and snapshot.ghost:
            _ghost(surface, scene, band, snapshot.piece, snapshot.ghost)
    if snapshot.piece and any(y in band.rows for _, y in snapshot.piece.cells):
        outline = _outline(band.cell) if scene.display.outlines else 0
        with clipped(surface, band.area.inflate(0, 2 * outline)):
            _piece(surface, scene, band, snapshot.piece)
    if scene.cursor:
        _cursor(surface, scene, band.square(*scene.cursor))


def _ground(surface: Surface, scene: Scene, band: RowBand) -> None:
    theme, area, cell = scene.theme, band.area, band.cell
    visible, line = scene.snapshot.board.field.visible, max(1, cell // 36)
    rim = band.square(0, visible).bottom
    fill(surface, theme.well, area)
    top = area.top if scene.snapshot.board.field.has_terrain else max(area.top, rim)
    for x in range(area.left + cell, area.right, cell):
        fill(surface, theme.grid, box(x - line, top, line, area.bottom - top))
    for y in range(area.bottom - cell, top, -cell):
        fill(surface, theme.grid, Rect(area.left, y - line, area.width, line))
    if scene.snapshot.board.field.has_terrain:
        return  # There is no top-out for a rim to warn of.
    colour, weight = (theme.alarm, 4 * line) if scene.snapshot.danger else (theme.edge, 2 * line)
    for x in range(area.left, area.right, cell):
        fill(surface, colour, box(x + cell / 5, rim - weight / 2, cell * 0.6, weight))


def _stack(surface: Surface, scene: Scene, band: RowBand, board: Board) -> None:
    theme, marks, cell = scene.theme, scene.display.marks, band.cell
    state: blocks.State = "spent" if scene.snapshot.over else "settled"
    rows, columns = board.letters[band.row : band.rows.stop], band.columns
    kinds = set("".join(rows)) - {EMPTY}
    sprites = {kind: blocks.block(theme, marks, kind, cell, state) for kind in kinds}
    risen = 0 if scene.showing.wipe else scene.showing.risen
    arriving = {GARBAGE: blocks.block(theme, marks, GARBAGE, cell, "arriving")} if risen else {}
    for y, row in enumerate(rows, band.row):
        left, top = band.square(0, y).topleft
        looks = sprites | arriving if y < risen else sprites
        surface.fblits(
            [(looks[row[x]], (left + x * cell, top)) for x in columns if row[x] != EMPTY]
        )
    if scene.display.outlines and not scene.showing.wipe:
        _skyline(surface, scene, band, board)


def _skyline(surface: Surface, scene: Scene, band: RowBand, board: Board) -> None:
    for edge in _bare_edges(board, tuple(band.area), *band[1:]):
        surface.fill(scene.theme.wall, edge)


@lru_cache(maxsize=8)
def _bare_edges(
    board: Board, area: tuple[int, ...], cell: int, column: int, lowest: int
) -> tuple[Rect, ...]:
    """A line wherever the stack meets an empty cell. Whole rows are compared at once."""
    band, edges = RowBand(Rect(area), cell, column, lowest), []
    line, width = max(2, band.cell // 9), board.field.width
    masks = (-1, *board.masks, -(board.height >= board.field.height))
    for y in range(band.row, min(band.rows.stop, board.height)):
        under, row, over = masks[y : y + 3]
        beside = (row << 1 | 1, row >> 1 | 1 << width - 1, under, over)
        for (dx, dy), solid in zip(_AROUND, beside, strict=True):
            bare = row & ~solid
            for x in band.columns if bare else ():
                if bare >> x & 1:
                    edges.append(_edge(band.square(x, y), dx, dy, line).clip(band.area))
    return tuple(filter(None, edges))


def _fading(surface: Surface, scene: Scene, band: RowBand) -> None:
    for kind, cells, strength in scene.snapshot.fading:
        sprite = blocks.fading(scene.theme, scene.display.marks, kind, band.cell, strength)
        surface.fblits([(sprite, band.square(x, y)) for x, y in cells])


def _ghost(surface: Surface, scene: Scene, band: RowBand, piece: Piece, ghost: Piece) -> None:
    theme, display, cell = scene.theme, scene.display, band.cell
    if display.guides:
        line = max(2, cell // (8 if display.outlines else 14))
        for (x, high), (_, low), side in (
            (piece.underside[0], ghost.underside[0], 0),
            (piece.underside[-1], ghost.underside[-1], cell - line),
        ):
            start, end = band.square(x, high), band.square(x, low)
            guide = box(start.left + side, start.bottom, line, end.top - start.bottom)
            fill(surface, theme.cells[piece.kind], guide)
    sprite = blocks.ghost(theme, ghost.kind, cell, display.outlines)
    for x, y in ghost.cells:
        square = band.square(x, y)
        surface.blit(sprite, square)
        if (match := scene.snapshot.match) and match.shared and (x, y) in match.shared.other:
            plate(surface, theme.players[1 - match.me], inset(square, cell * 0.3), cell)
        if scene.snapshot.confirming:
            draw_icon(surface, "below", theme.text, inset(square, cell / 4))
    if scene.snapshot.hidden and scene.snapshot.fit:
        # The fit, which the ear and the fingers are told: a ledge wherever the ghost is held up.
        for x, y, gap in scene.snapshot.fit.footings:
            if not gap:
                fill(surface, theme.wall, _edge(band.square(x, y - 1), 0, 1, max(2, cell // 5)))


def _piece(surface: Surface, scene: Scene, band: RowBand, piece: Piece) -> None:
    theme, cell, refusal = scene.theme, band.cell, scene.showing.refusal
    if scene.display.outlines:
        # Two rings: one of them stands out from whatever the piece lies against.
        for colour, reach in ((theme.text, _outline(cell)), (theme.well, _outline(cell) // 3)):
            for x, y in piece.cells:
                fill(surface, colour, inset(band.square(x, y), -reach))
    sprite = blocks.block(theme, scene.display.marks, piece.kind, cell, "live")
    surface.fblits([(sprite, band.square(x, y)) for x, y in piece.cells])
    if refusal and refusal.piece == piece and refusal.action != "stray":
        sides = (_SIDES[refusal.action],) if refusal.action in _SIDES else _AROUND
        line = max(2, cell // 5)
        for colour, weight in ((theme.well, line + max(1, line // 2)), (theme.alarm, line)):
            for edge in _boundary(band, piece.cells, sides, weight):
                fill(surface, colour, edge)


def _outline(cell: int) -> int:
    return max(3, cell // 7)


def _boundary(
    band: RowBand, cells: Collection[Cell], sides: Collection[Cell], line: int
) -> Iterator[Rect]:
    for x, y in cells:
        for dx, dy in sides:
            if (x + dx, y + dy) not in cells:
                yield _edge(band.square(x, y), dx, dy, line)


def _edge(square: Rect, dx: int, dy: int, line: int) -> Rect:
    """The strip just inside the side that faces one way."""
    if dx:
        return Rect(square.left if dx < 0 else square.right - line, square.top, line, square.height)
    return Rect(square.left, square.top if dy > 0 else square.bottom - line, square.width, line)


def _trail(surface: Surface, scene: Scene, band: RowBand, phase: Phase[Trail]) -> None:
    theme, (piece, cells) = scene.theme, phase.what
    tops = dict(sorted(cells))
    fallen = piece.bottom - min(y for _, y in cells)
    length = min(fallen, 10) * band.cell * (1 - phase.done / 2) / _TRAIL_STEPS
    colours = _fade(theme.well, theme.cells[piece.kind], theme.tint * (1 - phase.done))
    for x, y in tops.items():
        left, bottom = start = band.square(x, y).topleft
        for n, colour in enumerate(colours, 1):
            if bottom <= band.area.top:
                break
            top = round(start[1] - n * length)
            if top < band.area.bottom:
                fill(surface, colour, Rect(left, top, band.cell, bottom - top))
            bottom = top


@lru_cache(maxsize=128)
def _fade(ground: Colour, colour: Colour, strength: float) -> tuple[Colour, ...]:
    return tuple(
        mix(ground, colour, strength * (1 - n / _TRAIL_STEPS)) for n in range(_TRAIL_STEPS)
    )


def _wipe(surface: Surface, scene: Scene, band: RowBand, phase: Phase[Cleared]) -> None:
    """The rows part from the middle."""
    theme, light = scene.theme, mix(scene.theme.text, scene.theme.accent, phase.done)
    width = scene.snapshot.board.field.width * band.cell
    for y in phase.what.rows:
        row = Rect(band.square(0, y).topleft, (width, band.cell))
        fill(surface, theme.well, row)
        fill(surface, light, row.inflate(0, -band.cell * (0.08 + 0.6 * phase.done**2)))
        fill(surface, theme.well, row.inflate(-width * (1 - phase.done**1.5), 0))


def _seams(surface: Surface, scene: Scene, band: RowBand, phase: Phase[Cleared]) -> None:
    """Where the rows were, once the stack has closed up and play goes on."""
    width = scene.snapshot.board.field.width * band.cell
    length, line = width / 2 * (1 - phase.done) ** 2, max(1, band.cell // 7)
    for y in phase.what.rows:
        left, middle = band.square(0, y).midleft
        for x in (left, left + width - length):
            fill(surface, scene.theme.text, box(x, middle - line / 2, length, line))


def _sparks(surface: Surface, scene: Scene, band: RowBand, phase: Phase[Cleared]) -> None:
    theme, cell, done = scene.theme, band.cell, phase.done
    side = max(1, cell * 0.26 * (1 - done))
    before = phase.what.before
    for y in phase.what.rows:
        row = before.letters[y] if before.height else EMPTY * before.field.width
        for x, kind in enumerate(row):
            scatter = (x * 7 + y * 13) % 11 / 10
            left, top = band.square(x, y).center
            left += round((scatter - 0.5) * 2 * cell * done)
            top -= round((2 + 4 * ((x * 5 + y * 3) % 7) / 6) * cell * done * (2 - done))
            colour = theme.cells.get(kind, theme.text)
            fill(surface, colour, box(left - side / 2, top - side / 2, side, side))


def _cursor(surface: Surface, scene: Scene, square: Rect) -> None:
    """A light ring between dark ones, which shows against every colour of piece."""
    theme, line = scene.theme, max(2, square.width // 7)
    for colour, reach, weight in ((theme.well, 2 * line, 3 * line), (theme.text, line, line)):
        for dx, dy in _AROUND:
            fill(surface, colour, _edge(inset(square, -reach), dx, dy, weight))
