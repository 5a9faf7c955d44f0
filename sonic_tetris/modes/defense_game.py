"""One player's game in Defense Line, played on their view of the shared board."""

from sonic_tetris.core.board import EMPTY, Board
from sonic_tetris.core.events import Event, Lock
from sonic_tetris.core.game import GameState, Position, Rules
from sonic_tetris.core.pieces import Piece
from sonic_tetris.modes.defense_line import DefenseBoard
from sonic_tetris.modes.news import Evicted


class DefenseGame(GameState):
    """A game whose board is replaced from outside. Its own locks do not change it."""

    def __init__(self, seed: int) -> None:
        self.landed: Piece | None = None
        """The piece that locked last."""
        super().__init__(seed, Position(DefenseBoard().view(0)), 1, Rules(levels_advance=False))

    def show(self, view: Board) -> list[Event]:
        """The shared board has changed. A piece that is left inside solid cells spawns again."""
        self.board = view
        return self._spawn(self.piece.kind) if self.piece and not view.fits(self.piece) else []

    def take_back(self) -> None:
        """The board had changed under the last lock, so that piece comes again."""
        assert self.landed
        self._queue = self.landed.kind + self._queue
        self.tally.pieces -= 1

    def _enter(self, piece: Piece) -> list[Event]:
        if not (in_the_way := tuple(cell for cell in piece.cells if self.board.solid(*cell))):
            return super()._enter(piece)
        rows = [list(row) for row in self.board.letters]
        for x, y in in_the_way:
            rows[y][x] = EMPTY
        self.board = Board.drawn(["".join(row) for row in reversed(rows)], self.board.field)
        return [Evicted(in_the_way), *super()._enter(piece)]

    def _lock(self, piece: Piece) -> list[Event]:
        self.landed, self.piece, self._last_kick, self.can_hold = piece, None, None, True
        self.tally.pieces += 1
        return [Lock(piece.cells, "none")]
