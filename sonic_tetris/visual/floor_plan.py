"""Shares out a window of any shape between the player's game, the opponents and the caption.

Nothing here depends on the play.
"""

from functools import lru_cache
from itertools import product

from sonic_tetris.core.board import Field
from sonic_tetris.profile.model import Display
from sonic_tetris.timing.snapshot import Snapshot
from sonic_tetris.visual.arrangements import MARGIN, Contents, arrange
from sonic_tetris.visual.layout import SPAWN_ROWS, GameParts, Layout, foot_height
from sonic_tetris.visual.lettering import line_height
from sonic_tetris.visual.rect import Rect, box, inset, union

_GUTTERS = 3
"""In cells, for the two together."""
_TILE_CELL = 0.5
"""The largest that an opponent's cell may be."""
_CLEAR_TILE_PIXELS = 5
_RIVAL_SHARE = 0.35
"""The width that a caption leaves for one opponent, in heights of the window."""
_OWN_WEIGHT = 2.5
"""How much more the size of the player's own well counts than that of the opponents'."""
_MOST_GROWTH = 2
"""Labels follow the text setting this far, where the window has room."""
# Of one tile, in the cells of its board.
_TILE_ACROSS = 13.0
_TILE_DOWN = 26.5
_TILE_GAP = 0.7
_TILE_WIDEST = 1.35
"""A tile widens this far into spare room, for the sake of its name."""


def layout_of(size: tuple[int, int], snapshot: Snapshot, display: Display) -> Layout:
    meter, rival = snapshot.queued is not None, snapshot.rival is not None
    parts = GameParts(len(snapshot.next), len(snapshot.figures), snapshot.has_hold, meter, rival)
    if match := snapshot.match:
        others, shared = len(match.players) - 1, match.shared is not None
        parts = parts._replace(
            rival=others == 1,
            title=match.watching or not shared,
            tiles=others if others > 1 else 0,
            gutters=shared,
        )
    return lay_out(size, snapshot.board.field, display, parts)


@lru_cache(maxsize=16)
def lay_out(size: tuple[int, int], field: Field, display: Display, parts: GameParts) -> Layout:
    growth = min(display.text / 100, _MOST_GROWTH)
    numbers = min(growth, 1.15 * display.zoom / 100, 1.5)  # A number is no wider than its column.
    rows = field.visible + SPAWN_ROWS
    columns = field.width + _GUTTERS * parts.gutters
    contents = Contents(columns, rows, foot_height(display, numbers), parts, growth)
    room, caption, caption_size = _caption(Rect(0, 0, *size), display, parts)
    layout = (_with_tiles if parts.tiles else arrange)(room, contents, display.zoom)
    gutters = _GUTTERS * layout.cell * parts.gutters
    return layout._replace(
        well=layout.well.inflate(-gutters, 0),
        gutter=gutters // 2,
        numbers=numbers * layout.unit,
        caption=caption,
        caption_size=caption_size,
    )


def _with_tiles(room: Rect, contents: Contents, zoom: int) -> Layout:
    """Tries the opponents beside the game and under it, in strips of many sizes."""
    ways = []
    for beside, percent in product((True, False), range(12, 62, 4)):
        across, down = (1 - percent / 100, 1.0) if beside else (1.0, 1 - percent / 100)
        own = box(*room.topleft, room.width * across, room.height * down)
        layout = arrange(own, contents, zoom)
        u = layout.unit
        if beside:
            bounds = layout.bounds
            rest = box(bounds.right, room.top, room.width - bounds.width - u, room.height)
        else:
            rest = box(room.left, own.bottom, room.width, room.bottom - own.bottom)
        cell, tiles = _tiles(inset(rest, u / 5), contents.parts.tiles, _TILE_CELL * u)
        seen = (layout.well.width * layout.well.height) ** 0.25 * layout.cell**0.5
        theirs = cell * min(1, cell / _CLEAR_TILE_PIXELS) ** 2
        ways.append((seen ** (_OWN_WEIGHT * zoom / 100) * theirs, beside, layout, tiles))
    _, beside, layout, tiles = max(ways, key=lambda way: way[0])
    if beside:
        # The two are brought together, in the middle.
        bounds, whole, margin = layout.bounds, union(*tiles), MARGIN * layout.unit
        left = round(room.centerx - (bounds.width + margin + whole.width) / 2)
        layout = layout.moved(left - bounds.left, 0)
        shift = round(left + bounds.width + margin) - whole.left
        tiles = tuple(tile.move(shift, min(0, bounds.top - whole.top)) for tile in tiles)
    return layout._replace(tiles=tiles)


def _tiles(area: Rect, count: int, largest_cell: float) -> tuple[float, tuple[Rect, ...]]:
    """A board's cell, roughly, and the tiles: centred, in whichever grid makes them largest."""

    def cell_with(columns: int) -> float:
        rows = -(-count // columns)
        across = area.width / (columns * (_TILE_ACROSS + _TILE_GAP))
        return min(across, area.height / (rows * (_TILE_DOWN + _TILE_GAP)), largest_cell)

    columns = max(range(1, count + 1), key=cell_with)
    cell, rows = cell_with(columns), -(-count // columns)
    columns, gap = -(-count // rows), _TILE_GAP * cell
    across = int(min(area.width / columns, _TILE_WIDEST * _TILE_ACROSS * cell + gap))
    down = int((_TILE_DOWN + _TILE_GAP) * cell)
    tiles = []
    for n in range(count):
        row, column = divmod(n, columns)
        in_row = min(columns, count - row * columns)
        left = area.centerx + (column - in_row / 2) * across + gap / 2
        top = area.centery + (row - rows / 2) * down + gap / 2
        tiles.append(box(left, top, across - max(gap, 1), down - max(gap, 1)))
    return cell, tuple(tiles)


def _caption(window: Rect, display: Display, parts: GameParts) -> tuple[Rect, Rect | None, int]:
    """Captions have a place of their own, so that they cover nothing and nothing jumps."""
    if not display.captions:
        return window, None, 0
    width, height = window.size
    usual = max(min(width / 20, height / 23), min(22, height / 12))
    size, margin = round(usual * display.text / 100), usual / 4
    game = height * (max(1, display.zoom / 150) + _RIVAL_SHARE * parts.rival)
    spare = min(width * 0.4, max(width * 0.28, 5.5 * size), width - game)
    if not parts.tiles and display.text > 100 and spare >= 4 * size:
        room = box(0, 0, width - spare, height)
        return room, inset(box(room.right, 0, spare, height), 2 * margin), size
    strip = min(2 * line_height(size) + 2 * margin, height * 0.24)
    room = box(0, 0, width, height - strip)
    return room, box(margin, room.bottom, width - 2 * margin, strip - margin), size
