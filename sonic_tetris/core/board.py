"""The field and the stack in it. Immutable, so a bot or a renderer can try things on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from sonic_tetris.core.pieces import OUTLINES, Piece, kicks

EMPTY = "."
GARBAGE = "#"


@dataclass(frozen=True)
class Field:
    """The size of the well."""

    width: int = 10
    visible: int = 20
    height: int = 40
    has_terrain: bool = False
    """Some of what is solid is no piece's, so a full row clears only if the piece is in it."""


STANDARD = Field()


class Board(NamedTuple):
    """Rows run from the floor to the top of the stack, with no empty rows above it.

    What is solid is decided by `masks` alone. `letters` remembers which piece left each cell.
    """

    field: Field = STANDARD
    masks: tuple[int, ...] = ()
    letters: tuple[str, ...] = ()

    @classmethod
    def drawn(cls, rows: Sequence[str], field: Field = STANDARD) -> Self:
        """From text, top row first, where anything but a full stop is solid."""
        letters = list(reversed(rows))
        while letters and not letters[-1].strip(EMPTY):
            letters.pop()
        masks = (sum(1 << x for x, c in enumerate(row) if c != EMPTY) for row in letters)
        return cls(field, tuple(masks), tuple(letters))

    @property
    def drawing(self) -> tuple[str, ...]:
        return self.letters[::-1]

    @property
    def height(self) -> int:
        """Of the stack."""
        return len(self.masks)

    @property
    def garbage_rows(self) -> int:
        return sum(GARBAGE in row for row in self.letters)

    def solid(self, x: int, y: int) -> bool:
        """Walls, floor and ceiling are solid too."""
        if not (0 <= x < self.field.width and 0 <= y < self.field.height):
            return True
        return y < len(self.masks) and self.masks[y] >> x & 1 == 1

    def fits(self, piece: Piece) -> bool:
        kind, orientation, x, y = piece
        left, right, bottom, top, rows = OUTLINES[kind][orientation]
        field, masks = self.field, self.masks
        left += x
        bottom += y
        if left < 0 or bottom < 0 or x + right >= field.width or y + top >= field.height:
            return False
        return bottom >= len(masks) or not _collides(masks, rows, left, bottom)

    def shifted(self, piece: Piece, dx: int, dy: int) -> Piece | None:
        moved = piece.shifted(dx, dy)
        return moved if self.fits(moved) else None

    def turned(self, piece: Piece, clockwise: bool) -> tuple[Piece, int] | None:
        """The piece after a turn, and which kick (0 to 4) made room for it."""
        kind, before, x, y = piece
        orientation = (before + (1 if clockwise else -1)) % 4
        for kick, (dx, dy) in enumerate(kicks(kind, before, clockwise)):
            turned = Piece(kind, orientation, x + dx, y + dy)
            if self.fits(turned):
                return turned, kick
        return None

    def dropped(self, piece: Piece) -> Piece:
        """The ghost: where the piece comes to rest if it goes straight down."""
        kind, orientation, x, y = piece
        left, _, bottom, _, rows = OUTLINES[kind][orientation]
        masks = self.masks
        rest = min(y + bottom, len(masks))
        while rest and not _collides(masks, rows, x + left, rest - 1):
            rest -= 1
        return piece.shifted(0, rest - y - bottom)

    def locked(self, piece: Piece) -> tuple["Board", tuple[int, ...]]:
        """The board with the piece in its stack and full rows gone, and which rows those were."""
        kind, orientation, x, y = piece
        left, _, bottom, _, rows = OUTLINES[kind][orientation]
        width, left = self.field.width, left + x
        more = y + bottom + len(rows) - len(self.masks)
        masks, letters = [*self.masks, *[0] * more], [*self.letters, *[EMPTY * width] * more]
        for row, cells in enumerate(rows, y + bottom):
            masks[row] |= cells << left
            # A piece's cells in one row are always side by side.
            end, count = left + cells.bit_length(), cells.bit_count()
            letters[row] = letters[row][: end - count] + kind * count + letters[row][end:]
        full = (1 << width) - 1
        cleared: tuple[int, ...] = ()
        if full in masks:
            own = range(y + bottom, y + bottom + len(rows))
            able = own if self.field.has_terrain else range(len(masks))
            cleared = tuple(row for row in able if masks[row] == full)
            for row in reversed(cleared):
                del masks[row], letters[row]
            while masks and not masks[-1]:
                del masks[-1], letters[-1]
        return Board(self.field, tuple(masks), tuple(letters)), cleared

    def raised(self, holes: Sequence[int]) -> "Board":
        """The board with a garbage row pushed in from below for each hole, in order."""
        rows = (GARBAGE * x + EMPTY + GARBAGE * (self.field.width - x - 1) for x in holes)
        return Board.drawn((*self.drawing, *rows), self.field)


def _collides(masks: tuple[int, ...], rows: tuple[int, ...], left: int, bottom: int) -> bool:
    for row, mask in enumerate(masks[bottom : bottom + len(rows)]):
        if mask >> left & rows[row]:
            return True
    return False
