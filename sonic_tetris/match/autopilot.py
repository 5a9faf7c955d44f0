"""Lets the bot play as a room's client."""

from sonic_tetris.core.game import Action
from sonic_tetris.match.client import Client
from sonic_tetris.modes import match_bot
from sonic_tetris.modes.rival import RUNGS, Rung

USUAL_RUNG = RUNGS[5]
BETWEEN_KEYS_MS = 40


class Autopilot:
    """Gets a client ready, and presses its keys as a player would."""

    def __init__(self, client: Client, rung: Rung = USUAL_RUNG, think_ms: int = 100) -> None:
        """`think_ms` passes between a new piece and its first key."""
        self.deadline: int | None = None
        self._client, self._rung, self._think_ms = client, rung, think_ms
        self._keys: list[Action] = []
        self._planned_for: object = None
        self._accepted: tuple[int, int] | None = None

    def get_ready(self) -> None:
        """Accept the room's terms, once for each offer and match."""
        client, lobby = self._client, self._client.lobby
        if not client.connected or not lobby or lobby.playing or client.is_ready:
            self._accepted = None
        elif (
            offer := (lobby.offer, client.replica.number if client.replica else 0)
        ) != self._accepted:
            self._accepted = offer
            client.set_ready(True)

    def play(self, now: int) -> None:
        """Call it after anything has happened, and at its deadline."""
        client, run = self._client, self._client.run
        client.advance(now)
        if not run or run.result or client.starts_at is None or now < client.starts_at:
            self.deadline = None
            return
        game, seat = run.game, run.runner.seat
        if not game.piece or seat.frozen:
            self.deadline, self._planned_for = None, None
            return
        if self.deadline is None:
            self.deadline = now + self._think_ms
        if now < self.deadline:
            return
        if (game.tally.pieces, game.board) != self._planned_for or not self._keys:
            self._keys = match_bot.turn(seat, run.setup.rules, self._rung, run.setup.seed)
            self._planned_for = (game.tally.pieces, game.board)
        placed, agreed = game.tally.pieces, run.agreement
        run.key(run.t, "tap", self._keys.pop(0).value)
        gap_ms = BETWEEN_KEYS_MS + agreed.key_dwell_ms + agreed.bounce_ms
        self.deadline = now + gap_ms + self._think_ms * (game.tally.pieces != placed)
