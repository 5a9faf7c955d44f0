"""Defense Line's one board, which two players fill from opposite ends.

Player 0 drops from row 0, and player 1 from row 29. Each has a view of it, turned so that their own
pieces fall: an ordinary `Board` of what is solid for them.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sonic_tetris.core.board import EMPTY, GARBAGE, Board, Field
from sonic_tetris.core.pieces import Cell

WIDTH, HEIGHT = 5, 30
HOME_ROWS = HEIGHT // 2
FIELD = Field(WIDTH, visible=HEIGHT - 2, height=HEIGHT, has_terrain=True)
OWN = "O"
"""In a view, the player's own cells. The unoccupied cells of the other's home are `GARBAGE`."""

_FORWARD = (1, -1)

Owners = dict[Cell, int]


class DefenseBoard(NamedTuple):
    """The shared board: who owns each cell, and how many rows each player has cleared."""

    owners: Mapping[Cell, int] = {}
    """By column and row. It is never changed."""
    counts: tuple[int, int] = (0, 0)
    """The rows that have cleared for each."""

    def view(self, player: int) -> Board:
        def letter(cell: Cell) -> str:
            cell = turned(cell, player)
            if not _is_solid(self.owners, cell, player):
                return EMPTY
            return OWN if cell in self.owners else GARBAGE

        rows = ["".join(letter((x, y)) for x in range(WIDTH)) for y in reversed(range(HEIGHT))]
        return Board.drawn(rows, FIELD)

    def cells_of(self, owner: int, seen_by: int) -> list[Cell]:
        return sorted(turned(cell, seen_by) for cell, who in self.owners.items() if who == owner)


class LineChange(NamedTuple):
    """The shared board after a lock or an eviction, and what that did for each player."""

    line: DefenseBoard
    cleared: tuple[int, int] = (0, 0)
    overwritten: tuple[int, int] = (0, 0)
    """How many of each player's cells were."""
    rows: frozenset[int] = frozenset()
    """Those that cleared."""


def turned(cell: Cell, player: int) -> Cell:
    """From the board to a player's view, or back."""
    x, row = cell
    return (WIDTH - 1 - x, row) if player else (x, HEIGHT - 1 - row)


def locked(line: DefenseBoard, player: int, seen: Iterable[Cell]) -> LineChange:
    """`seen` are the piece's cells, in the player's view."""
    owners, lost = dict(line.owners), [0, 0]
    for cell in seen:
        _put(owners, turned(cell, player), player, lost)
    return _settled(line, owners, player, lost)


def evicted(line: DefenseBoard, player: int, seen: Iterable[Cell]) -> LineChange:
    """A blocked spawn removes the player's own cells that it overlaps."""
    gone = {turned(cell, player) for cell in seen}
    owners = {c: who for c, who in line.owners.items() if who != player or c not in gone}
    return _settled(line, owners, player, [0, 0])


def _settled(line: DefenseBoard, owners: Owners, mover: int, lost: list[int]) -> LineChange:
    cleared, rows = [0, 0], frozenset[int]()
    while full := _full_rows(owners):
        rows = rows.union(full)
        for row, player in full.items():
            cleared[player] += 1
            for x in range(WIDTH):
                owners.pop((x, row), None)
        for player in (mover, 1 - mover):
            _fall(owners, player, full, lost)
    counts = (line.counts[0] + cleared[0], line.counts[1] + cleared[1])
    return LineChange(
        DefenseBoard(owners, counts), (cleared[0], cleared[1]), (lost[0], lost[1]), rows
    )


def _full_rows(owners: Owners) -> dict[int, int]:
    """Each with the player for whom it is full, who can only be the owner of any cell in it."""
    occupied = {row: player for (_, row), player in owners.items()}
    return {
        row: player
        for row, player in occupied.items()
        if all(_is_solid(owners, (x, row), player) for x in range(WIDTH))
    }


def _fall(owners: Owners, player: int, cleared: Iterable[int], lost: list[int]) -> None:
    step = _FORWARD[player]
    farthest = max(row * step for row in cleared)
    behind = [cell for cell, who in owners.items() if who == player and cell[1] * step < farthest]
    for x, row in sorted(behind, key=lambda cell: -cell[1] * step):
        del owners[x, row]
        while not _is_solid(owners, (x, row + step), player):
            row += step
        _put(owners, (x, row), player, lost)


def _put(owners: Owners, cell: Cell, player: int, lost: list[int]) -> None:
    lost[1 - player] += owners.get(cell) == 1 - player
    owners[cell] = player


def _is_solid(owners: Mapping[Cell, int], cell: Cell, player: int) -> bool:
    if cell in owners:
        return owners[cell] == player
    return not 0 <= cell[1] < HEIGHT or cell[1] // HOME_ROWS != player
