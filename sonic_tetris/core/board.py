"""The field and the stack in it. Immutable, so a bot or a renderer can try things on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from sonic_tetris.core.pieces import SHAPES, Piece, kicks

EMPTY = "."
GARBAGE = "#"


@dataclass(frozen=True)
class Field:
    width: int = 10
    visible: int = 20
    height: int = 40


STANDARD = Field()


@dataclass(frozen=True)
class Board:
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

    def solid(self, x: int, y: int) -> bool:
        """Walls, floor and ceiling are solid too."""
        if not (0 <= x < self.field.width and 0 <= y < self.field.height):
            return True
        return y < len(self.masks) and self.masks[y] >> x & 1 == 1

    def fits(self, piece: Piece) -> bool:
        kind, orientation, left, bottom = piece
        solid = self.solid
        return not any(solid(left + dx, bottom + dy) for dx, dy in SHAPES[kind][orientation])

    def shifted(self, piece: Piece, dx: int, dy: int) -> Piece | None:
        moved = piece.shifted(dx, dy)
        return moved if self.fits(moved) else None

    def turned(self, piece: Piece, clockwise: bool) -> tuple[Piece, int] | None:
        """The piece after a turn, and which kick (0 to 4) made room for it."""
        orientation = (piece.orientation + (1 if clockwise else -1)) % 4
        for kick, (dx, dy) in enumerate(kicks(piece.kind, piece.orientation, clockwise)):
            turned = Piece(piece.kind, orientation, piece.x + dx, piece.y + dy)
            if self.fits(turned):
                return turned, kick
        return None

    def dropped(self, piece: Piece) -> Piece:
        """The ghost: where the piece comes to rest if it goes straight down."""
        piece = piece.shifted(0, min(0, self.height - piece.bottom))
        while lower := self.shifted(piece, 0, -1):
            piece = lower
        return piece

    def locked(self, piece: Piece) -> tuple["Board", tuple[int, ...]]:
        """The board with the piece in its stack and full rows gone, and which rows those were."""
        masks, letters = list(self.masks), list(self.letters)
        for x, y in piece.cells:
            while len(masks) <= y:
                masks.append(0)
                letters.append(EMPTY * self.field.width)
            masks[y] |= 1 << x
            letters[y] = letters[y][:x] + piece.kind + letters[y][x + 1 :]
        full = (1 << self.field.width) - 1
        cleared = tuple(y for y, mask in enumerate(masks) if mask == full)
        for y in reversed(cleared):
            del masks[y], letters[y]
        while masks and not masks[-1]:
            del masks[-1], letters[-1]
        return Board(self.field, tuple(masks), tuple(letters)), cleared

    def raised(self, holes: Sequence[int]) -> "Board":
        """The board with a garbage row pushed in from below for each hole, in order."""
        rows = (GARBAGE * x + EMPTY + GARBAGE * (self.field.width - x - 1) for x in holes)
        return Board.drawn((*self.drawing, *rows), self.field)
