"""One game: it takes steps and returns events. When a step comes is someone else's business."""

import hashlib
import json
from dataclasses import astuple, dataclass
from enum import Enum

from sonic_tetris.core import chance, events, scoring
from sonic_tetris.core.board import Board
from sonic_tetris.core.events import Event
from sonic_tetris.core.pieces import Piece

MAX_PREVIEWS = 5


class Action(Enum):
    LEFT = "left"
    RIGHT = "right"
    CW = "cw"
    CCW = "ccw"
    SOFT = "soft"
    HARD = "hard"
    HOLD = "hold"
    FALL = "fall"
    LOCK = "lock"
    SPAWN = "spawn"
    GARBAGE = "garbage"


@dataclass(frozen=True)
class Position:
    """Where a game starts. `queue` is dealt before the seed's first bag."""

    board: Board = Board()  # noqa: RUF009 (immutable)
    queue: str = ""
    hold: str | None = None
    piece: Piece | None = None


class Game:
    """The bare rules. A new game has its first piece; after a lock it needs `Action.SPAWN`.

    A step that cannot be taken changes nothing and returns a `blocked` event.
    """

    def __init__(self, seed: int = 0, position: Position | None = None, level: int = 1) -> None:
        position = position or Position()
        self.board = position.board
        self.piece: Piece | None = None
        self.hold = position.hold
        self.can_hold = True
        self.over = False
        self.tally = scoring.Tally(first_level=level)
        self.dealt = 0
        self._queue = position.queue
        self._bags = chance.bags(seed)
        self._holes = chance.Stream(seed, chance.GARBAGE)
        self._last_kick: int | None = None
        self._top_up()
        self.opening = self._enter(position.piece) if position.piece else self._spawn(self._deal())
        """The events of the first spawn."""

    @property
    def next(self) -> str:
        """The coming pieces, soonest first."""
        return self._queue[:MAX_PREVIEWS]

    @property
    def ghost(self) -> Piece | None:
        return self.board.dropped(self.piece) if self.piece else None

    @property
    def grounded(self) -> bool:
        return self.piece is not None and self.board.shifted(self.piece, 0, -1) is None

    def apply(self, action: Action) -> list[Event]:
        return (not self.over and self._step(action)) or [events.Blocked(action.value)]

    def digest(self) -> str:
        """A fingerprint of the whole state. Time is no part of it."""
        state = (
            *(self.board.letters, self.piece, self._last_kick, self.hold, self.can_hold),
            *(self.next, self.dealt, self._holes.state, astuple(self.tally), self.over),
        )
        return hashlib.sha256(json.dumps(state).encode()).hexdigest()[:32]

    def _step(self, action: Action) -> list[Event]:
        piece = self.piece
        if action is Action.GARBAGE:
            return self._garbage()
        if piece is None:
            return self._spawn(self._deal()) if action is Action.SPAWN else []
        match action:
            case Action.LEFT | Action.RIGHT:
                moved = self._shift(piece, -1 if action is Action.LEFT else 1, 0)
                return [events.Move(moved.cells)] if moved else []
            case Action.CW | Action.CCW:
                return self._turn(piece, clockwise=action is Action.CW)
            case Action.SOFT | Action.FALL:
                moved = self._shift(piece, 0, -1)
                if moved and action is Action.SOFT:
                    self.tally.score += scoring.SOFT_DROP_POINTS
                return [events.Fall(moved.cells)] if moved else []
            case Action.HARD:
                ghost = self.board.dropped(piece)
                if ghost != piece:
                    self.tally.score += scoring.HARD_DROP_POINTS * (piece.y - ghost.y)
                    self._last_kick = None
                return self._lock(ghost)
            case Action.LOCK if self.grounded:
                return self._lock(piece)
            case Action.HOLD if self.can_hold:
                kind, self.hold, self.can_hold = self.hold or self._deal(), piece.kind, False
                return [events.Hold(piece.kind), *self._spawn(kind)]
        return []

    def _top_up(self) -> None:
        if len(self._queue) < MAX_PREVIEWS:
            self._queue += next(self._bags)

    def _deal(self) -> str:
        kind, self._queue = self._queue[0], self._queue[1:]
        self.dealt += 1
        self._top_up()
        return kind

    def _spawn(self, kind: str) -> list[Event]:
        field = self.board.field
        return self._enter(Piece.spawned(kind, field.width, field.visible))

    def _enter(self, piece: Piece) -> list[Event]:
        if not self.board.fits(piece):
            return [self._end(events.TopOut("spawn"))]
        self.piece, self._last_kick = piece, None
        return [events.Spawn(piece.kind, piece.cells)]

    def _shift(self, piece: Piece, dx: int, dy: int) -> Piece | None:
        moved = self.board.shifted(piece, dx, dy)
        if moved:
            self.piece, self._last_kick = moved, None
        return moved

    def _turn(self, piece: Piece, clockwise: bool) -> list[Event]:
        turned = self.board.turned(piece, clockwise)
        if not turned:
            return []
        self.piece, self._last_kick = turned
        return [events.Rotate(self.piece.cells, self._last_kick)]

    def _lock(self, piece: Piece) -> list[Event]:
        spin = scoring.spin(self.board, piece, self._last_kick)
        level = self.tally.level
        self.board, cleared = self.board.locked(piece)
        self.piece, self._last_kick, self.can_hold = None, None, True
        happened: list[Event] = [events.Lock(piece.cells, spin)]
        if clear := self.tally.lock(len(cleared), spin, emptied=self.board.height == 0):
            happened.append(clear)
        if self.tally.level != level:
            happened.append(events.Level(self.tally.level))
        if piece.bottom >= self.board.field.visible:
            happened.append(self._end(events.TopOut("lock")))
        return happened

    def _garbage(self) -> list[Event]:
        """One row rises. Only the stack can be pushed out: a piece in its way is lifted."""
        field = self.board.field
        self.board = self.board.raised([self._holes.below(field.width)])
        if self.board.height > field.height:
            return [events.Garbage(1), self._end(events.TopOut("garbage"))]
        if self.piece and not self.board.fits(self.piece):
            lifted = self._shift(self.piece, 0, 1)
            # A piece with the ceiling in its way starts again from the spawn rows.
            again = [events.Move(lifted.cells)] if lifted else self._spawn(self.piece.kind)
            return [events.Garbage(1), *again]
        return [events.Garbage(1)]

    def _end(self, event: events.TopOut) -> Event:
        self.piece, self.over = None, True
        return event
