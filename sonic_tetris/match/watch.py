"""Another player's game, seen and heard as it comes in the room's log."""

from sonic_tetris.core.events import Spawn
from sonic_tetris.core.game import Action
from sonic_tetris.match.replica import Replica
from sonic_tetris.match.seat_runner import SeatRunner
from sonic_tetris.modes.match import Token
from sonic_tetris.profile.model import Profile
from sonic_tetris.session.session import Receivers, Session
from sonic_tetris.timing.steps import Step, moment

_CAUSES = {Action.MORE_GARBAGE: "garbage"}


class Watch(Session):
    """A session that follows one seat of a replica, and takes no keys."""

    runner: SeatRunner

    def __init__(
        self, replica: Replica, number: int, profile: Profile, receivers: Receivers, t: int
    ) -> None:
        self._replica, self.number = replica, number
        super().__init__(replica.match.setup, profile, receivers, None)
        self.t, piece = t, self.game.piece
        self.game.opening = [Spawn(piece.kind, piece.cells)] if piece else []
        self._on_moment(moment(self.game, Step(t, "start"), []))
        replica.on_step = self._take

    @property
    def clock(self) -> int:
        return self.t

    def _take(self, number: int, token: Token) -> None:
        if self.result or number != self.number:
            return
        if isinstance(token, int):
            order = self._replica.match.orders[self.number][token - 1]
            self._on_moment((Step(self.t, "order"), self.runner.seat.obey(order)))
        else:
            self._on_moment(self._retaken(Step(self.t, _CAUSES.get(token, token.value), (token,))))

    def aside(self, t: int, cause: str, note: str = "") -> None:
        """The watcher's own question, silence or text."""
        self.advance(t)
        self.hush(cause, note)

    def _set_pace(self, pace: float) -> None:
        super()._set_pace(pace)
        self.runner = SeatRunner(self._replica, self.number, self.game)
        self.runner.watching = True

    @property
    def _step_deadline(self) -> int | None:
        return self.t if self.runner.has_news else None

    def _step(self) -> None:
        self._on_moment((Step(self.t, "news"), []))

    def _wait(self, duration_ms: int, reason: str) -> None:
        """Nobody's game waits for a watcher."""
