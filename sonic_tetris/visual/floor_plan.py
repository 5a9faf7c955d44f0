"""Shares out a window of any shape between the player's game, the opponents and the caption.

Nothing here depends on the play.
"""

from functools import lru_cache

from sonic_tetris.core.board import Field
from sonic_tetris.profile.model import Display
from sonic_tetris.visual.arrangements import MARGIN, Contents, arrange
from sonic_tetris.visual.gallery import gallery
from sonic_tetris.visual.layout import LOCK_BAR, NUMBERS, SPAWN_ROWS, WALL, Extras, Layout, numbered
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


@lru_cache(maxsize=16)
def lay_out(
    size: tuple[int, int],
    field: Field,
    display: Display,
    previews: int,
    figures: int,
    extras: Extras = Extras(),  # noqa: B008 (immutable)
) -> Layout:
    growth = min(display.text / 100, _MOST_GROWTH)
    numbers = min(growth, 1.15 * display.zoom / 100, 1.5)  # A number is no wider than its column.
    foot = WALL + LOCK_BAR + NUMBERS * numbers * numbered(display)
    rows = field.visible + SPAWN_ROWS
    columns = field.width + _GUTTERS * extras.gutters
    contents = Contents(columns, rows, previews, figures, foot, extras, growth)
    room, caption, caption_size = _caption(Rect(0, 0, *size), display, extras)
    layout = (_with_tiles if extras.tiles else arrange)(room, contents, display.zoom)
    gutter = _GUTTERS * layout.cell // 2 * extras.gutters
    return layout._replace(
        well=layout.well.inflate(-_GUTTERS * layout.cell * extras.gutters, 0),
        gutter=gutter,
        numbers=numbers * layout.unit,
        caption=caption,
        caption_size=caption_size,
    )


def _with_tiles(room: Rect, contents: Contents, zoom: int) -> Layout:
    """Tries the opponents beside the game and under it, in strips of many sizes."""

    def tried(beside: bool, share: float) -> tuple[float, Layout]:
        across, down = (1 - share, 1.0) if beside else (1.0, 1 - share)
        own = box(*room.topleft, room.width * across, room.height * down)
        layout = arrange(own, contents, zoom)
        u, bounds = layout.unit, layout.bounds
        if beside:
            rest = box(bounds.right, room.top, room.width - bounds.width - u, room.height)
        else:
            rest = box(room.left, own.bottom, room.width, room.bottom - own.bottom)
        cell, tiles = gallery(inset(rest, u / 5), contents.extras.tiles, _TILE_CELL * u)
        # The two are brought together, in the middle.
        whole = union(*tiles)
        if beside:
            left = round(room.centerx - (bounds.width + MARGIN * u + whole.width) / 2)
            layout = layout.moved(left - bounds.left, 0)
            shift = round(left + bounds.width + MARGIN * u) - whole.left
            rise = min(0, bounds.top - whole.top)
            tiles = tuple(tile.move(shift, rise) for tile in tiles)
        seen = (layout.well.width * layout.well.height) ** 0.25 * layout.cell**0.5
        theirs = cell * min(1, cell / _CLEAR_TILE_PIXELS) ** 2
        return seen ** (_OWN_WEIGHT * zoom / 100) * theirs, layout._replace(tiles=tiles)

    ways = (tried(beside, share / 100) for beside in (True, False) for share in range(12, 62, 4))
    return max(ways, key=lambda way: way[0])[1]


def _caption(window: Rect, display: Display, extras: Extras) -> tuple[Rect, Rect | None, int]:
    """Captions have a place of their own, so that they cover nothing and nothing jumps."""
    if not display.captions:
        return window, None, 0
    width, height = window.size
    usual = max(min(width / 20, height / 23), min(22, height / 12))
    size, margin = round(usual * display.text / 100), usual / 4
    game = height * (max(1, display.zoom / 150) + _RIVAL_SHARE * extras.rival)
    spare = min(width * 0.4, max(width * 0.28, 5.5 * size), width - game)
    if not extras.tiles and display.text > 100 and spare >= 4 * size:
        room = box(0, 0, width - spare, height)
        return room, inset(box(room.right, 0, spare, height), 2 * margin), size
    strip = min(2 * line_height(size) + 2 * margin, height * 0.24)
    room = box(0, 0, width, height - strip)
    return room, box(margin, room.bottom, width - 2 * margin, strip - margin), size
