"""Chooses which rows and columns a zoomed well shows.

The landing place always comes first. When the piece is too far above it to be seen as well, the
rows between them are folded away. The view moves only when it has to.
"""

from collections.abc import Iterable
from typing import NamedTuple

from sonic_tetris.core.board import Field
from sonic_tetris.core.pieces import Cell, Cells
from sonic_tetris.visual.layout import SPAWN_ROWS, Layout
from sonic_tetris.visual.rect import Point, Rect, box

_FOLD_UNITS = 1.2


class RowBand(NamedTuple):
    """A run of rows on the screen."""

    area: Rect
    cell: int
    column: int
    row: int
    """With `column`, the cell in its lower left corner."""

    def square(self, x: int, y: int) -> Rect:
        (left, top, _, height), cell, column, row = self
        return Rect(left + (x - column) * cell, top + height - (y - row + 1) * cell, cell, cell)

    def corners(self, cells: Iterable[Cell]) -> list[Point]:
        """The upper left corners of their squares."""
        (left, top, _, _), cell = self.square(0, 0), self.cell
        return [(left + x * cell, top - y * cell) for x, y in cells]

    @property
    def rows(self) -> range:
        return range(self.row, self.row - (-self.area.height // self.cell))

    @property
    def columns(self) -> range:
        return range(self.column, self.column + self.area.width // self.cell)


class Camera:
    """Remembers where a zoomed view is, so that it moves as little as it can."""

    def __init__(self) -> None:
        self._column = self._row = 0

    def aim(self, layout: Layout, field: Field, piece: Cells, landing: Cells) -> list[RowBand]:
        """The one or two bands in view, the lowest first. With no cells to follow, it stays put."""
        well, cell = layout.well, layout.cell
        columns, rows = well.width // cell, well.height // cell
        all_rows = field.visible + SPAWN_ROWS
        fold_height = round(_FOLD_UNITS * layout.text)
        above = range(0)
        if piece and layout.overview:
            across, falling, landed = _span(piece, 0), _span(piece, 1), _span(landing, 1)
            self._column = _kept_in_view(self._column, columns, across, 2)
            whole = range(landed.start, falling.stop)
            if len(whole) + (landed.start > 0) <= rows:
                self._row = _kept_in_view(self._row, rows, whole, 2)
            else:
                rows = (well.height - fold_height) // cell
                above = falling[: max(0, rows - len(landed) - 1)]
                rows -= len(above)
                self._row = _kept_in_view(self._row, rows, landed, 2)
            all_rows = max(all_rows, falling.stop)
        self._column = max(0, min(self._column, field.width - columns))
        self._row = max(0, min(self._row, all_rows - rows))
        if not above or above.start < self._row + rows:
            return [RowBand(well, cell, self._column, self._row)]
        upper = box(well.left, well.top, well.width, len(above) * cell)
        lower = box(well.left, well.bottom - rows * cell, well.width, rows * cell)
        return [
            RowBand(lower, cell, self._column, self._row),
            RowBand(upper, cell, self._column, above.start),
        ]


def fold_between(lower: RowBand, upper: RowBand) -> Rect:
    """The strip that stands for the rows that are folded away."""
    left, _, width, _ = upper.area
    return box(left, upper.area.bottom, width, lower.area.top - upper.area.bottom)


def _span(cells: Cells, axis: int) -> range:
    return range(min(cell[axis] for cell in cells), max(cell[axis] for cell in cells) + 1)


def _kept_in_view(start: int, length: int, wanted: range, margin: int) -> int:
    """The nearest start that shows `wanted` with what margin there is room for, low side first."""
    spare = max(0, length - len(wanted))
    before, after = min(margin, (spare + 1) // 2), min(margin, spare // 2)
    return min(max(start, wanted.stop + after - length), wanted.start - before)
