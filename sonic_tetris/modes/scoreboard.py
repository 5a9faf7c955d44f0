"""The state of a match, as one of its players may see it."""

from typing import Literal, NamedTuple

from sonic_tetris.core.board import Board
from sonic_tetris.core.pieces import Cells, Piece

Status = Literal["playing", "finished", "out", "left"]


class Player(NamedTuple):
    """One player's entry in a scoreboard."""

    name: str
    status: Status
    away: bool
    """Their connection has dropped, and they may yet come back."""
    board: Board
    piece: Piece | None
    in_danger: bool
    queued: int
    pieces: int
    lines: int
    score: int
    to_go: int | None


class SharedBoard(NamedTuple):
    """Defense Line, turned so that this player's pieces fall. Their home is its upper half."""

    own: Cells
    other: Cells
    other_piece: Cells
    """The opponent's falling piece, which rises here."""
    goal_rows: int


class Scoreboard(NamedTuple):
    """All players of a match. Times are rounded to seconds, so it changes only visibly."""

    rule: str
    me: int
    players: tuple[Player, ...]
    """By seat, with this one among them."""
    held: bool = False
    """The next piece is waiting for a slower player."""
    frozen: bool = False
    """The boards are being swapped."""
    swap_in_ms: int | None = None
    piece_left_ms: int | None = None
    """Only once the piece's time is nearly up."""
    shared: SharedBoard | None = None
    watching: bool = False
    """`me` is someone else, whose game is being followed."""

    @property
    def others(self) -> tuple[Player, ...]:
        return self.players[: self.me] + self.players[self.me + 1 :]
