"""Shares an area among the small boards of several opponents."""

from sonic_tetris.visual.rect import Rect, box

# Of one tile, in the cells of its board.
_ACROSS = 13.0
_DOWN = 26.5
_GAP = 0.7
_WIDEST = 1.35
"""A tile widens this far into spare room, for the sake of its name."""


def gallery(area: Rect, count: int, largest_cell: float) -> tuple[float, tuple[Rect, ...]]:
    """A board's cell, roughly, and the tiles: centred, in whichever grid makes them largest."""

    def cell_with(columns: int) -> float:
        rows = -(-count // columns)
        across = area.width / (columns * (_ACROSS + _GAP))
        return min(across, area.height / (rows * (_DOWN + _GAP)), largest_cell)

    columns = max(range(1, count + 1), key=cell_with)
    cell, rows = cell_with(columns), -(-count // columns)
    columns, gap = -(-count // rows), _GAP * cell
    across = int(min(area.width / columns, _WIDEST * _ACROSS * cell + gap))
    down = int((_DOWN + _GAP) * cell)
    tiles = []
    for n in range(count):
        row, column = divmod(n, columns)
        in_row = min(columns, count - row * columns)
        left = area.centerx + (column - in_row / 2) * across + gap / 2
        top = area.centery + (row - rows / 2) * down + gap / 2
        tiles.append(box(left, top, across - max(gap, 1), down - max(gap, 1)))
    return cell, tuple(tiles)
