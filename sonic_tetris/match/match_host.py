"""Runs one match on the server: it checks steps, keeps time, plays the bots and writes the log.

Every time is in milliseconds from the first spawn, and so is below 0 during the countdown.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from sonic_tetris.core.game import Action
from sonic_tetris.formats.protocol import RefusedError, encode, steps_as_data, weight
from sonic_tetris.formats.terms import Terms
from sonic_tetris.modes import match_bot
from sonic_tetris.modes.match import IllegalStepError, Match, Token
from sonic_tetris.modes.mode_rules import paced
from sonic_tetris.modes.rival import Rung

OBEY_MS = 10_000
"""The time that a client has to acknowledge an order."""
GRACE_MS = 15_000
"""Beyond a piece's limit, at which the client should itself have dropped it."""
MOST_BYTES_EACH = 8 << 20
"""Of the log. That is over two hours of play at two pieces a second."""
LONGEST_MATCH_MS = 6 * 60 * 60 * 1000

_CHECK_MS = 250


@dataclass
class _SeatTimers:
    """The host's timers for one seat. They run only while the player is there and free to act."""

    rung: Rung | None
    away: bool = False
    log_bytes: int = 0
    owing_ms: int = 0
    holding_ms: int = 0
    turn_at: int | None = None


class MatchHost:
    """Holds the match that counts, and publishes each step that it accepts."""

    def __init__(
        self,
        match: Match,
        terms: Terms,
        rungs: Sequence[Rung | None],
        publish: Callable[[str], None],
    ) -> None:
        """`rungs` has None for each seat that a client plays."""
        self.match = match
        self.stalled: list[int] = []
        """The seats that it has thrown out, for the room to drop."""
        self._terms, self._publish = terms, publish
        self._timers = [_SeatTimers(rung) for rung in rungs]
        self._t = 0
        self._period_ms = match.rule.swap_ms and paced(match.rule.swap_ms, terms.pace)
        self._freeze_at: int | None = self._period_ms
        self._thaw_at: int | None = None
        self._announced = False

    @property
    def deadline(self) -> int | None:
        turns = (self._timers[seat].turn_at for seat in self.match.playing)
        times = (self._t + _CHECK_MS, self._freeze_at, self._thaw_at, *turns)
        return None if self.match.outcome else min(t for t in times if t is not None)

    def steps(self, t: int, seat: int, first: int, tokens: list[Token], digest: str | None) -> None:
        """`first` is how many came before these. Raises RefusedError, after taking what it can."""
        self.tick(t)
        match, timers = self.match, self._timers[seat]
        if seat not in match.playing or match.outcome:
            return  # They cannot have known yet.
        if t < 0 or first > match.taken[seat]:
            raise RefusedError("illegal")
        if timers.log_bytes > MOST_BYTES_EACH:
            raise RefusedError("flooding")
        fresh = tokens[match.taken[seat] - first :]
        taken = self._take(seat, fresh)
        if seat in match.playing and not match.outcome:
            if taken < len(fresh):
                raise RefusedError("illegal")
            if fresh and digest is not None and digest != match.seats[seat].game.digest():
                raise RefusedError("mismatch")
        self._follow_up()

    def set_away(self, t: int, seat: int, away: bool) -> None:
        self.tick(t)
        if not self.match.outcome:
            # A restarted program gives its piece the whole time again.
            timers = self._timers[seat]
            timers.away, timers.owing_ms, timers.holding_ms = away, 0, 0
            self._log("away", seat=seat, away=away)

    def remove(self, seat: int, why: str) -> None:
        if seat in self.match.playing and not self.match.outcome:
            self.match.remove(seat)
            self._log("out", seat=seat, why=why)
        self._follow_up()

    def call_off(self) -> None:
        """Only if no person is still playing. One who has finished keeps their result."""
        match, bots = self.match, [bool(timers.rung) for timers in self._timers]
        if not all(bots[seat] for seat in match.playing):
            return
        if any(seat.finished and not bots[seat.number] for seat in match.seats):
            for seat in match.playing:
                self.remove(seat, "called-off")
        match.call_off()
        self._follow_up()

    def tick(self, t: int) -> None:
        match = self.match
        if t < 0 or match.outcome:
            return
        passed_ms, self._t = t - self._t, min(t, LONGEST_MATCH_MS)
        for seat in match.playing:
            self._run_timers(seat, passed_ms)
        if t >= LONGEST_MATCH_MS:
            match.call_off()
        elif self._freeze_at is not None and t >= self._freeze_at and not match.outcome:
            self._freeze(True)
        elif self._thaw_at is not None and t >= self._thaw_at and not match.outcome:
            self._freeze(False)
        self._follow_up()

    def _run_timers(self, number: int, passed_ms: int) -> None:
        match, timers = self.match, self._timers[number]
        seat = match.seats[number]
        if timers.rung or timers.away:
            return
        free = seat.game.piece or match.may_spawn(number, seat.game.tally.pieces)
        timers.owing_ms += passed_ms if seat.obeyed < len(match.orders[number]) else 0
        timers.holding_ms += passed_ms if free and not seat.frozen else 0
        if timers.owing_ms > OBEY_MS or timers.holding_ms > self._terms.piece_limit_ms + GRACE_MS:
            self.stalled.append(number)
            self.remove(number, "stalled")

    def _freeze(self, on: bool) -> None:
        self.match.freeze(on)
        self._freeze_at, self._thaw_at = None if on else self._t + (self._period_ms or 0), None
        self._log("freeze", on=on)

    def _log(self, kind: str, **fields: object) -> int:
        """Add an entry to the log. Returns its weight."""
        self._publish(entry := encode(kind, at=self._t, **fields))
        return weight(entry)

    def _take(self, seat: int, tokens: Sequence[Token]) -> int:
        """Up to the first that is illegal. Returns how many that was."""
        match, timers = self.match, self._timers[seat]
        first, side = match.taken[seat], match.seats[seat]
        before = (side.obeyed, side.game.tally.pieces, side.frozen)
        with suppress(IllegalStepError):
            for token in tokens:
                match.take(seat, token)
        if count := match.taken[seat] - first:
            timers.log_bytes += self._log("steps", seat=seat, steps=steps_as_data(tokens[:count]))
        timers.owing_ms *= side.obeyed == before[0]
        timers.holding_ms *= (side.game.tally.pieces, side.frozen) == before[1:]
        return count

    def _follow_up(self) -> None:
        match = self.match
        while any([self._play_bot(seat) for seat in match.playing]):  # noqa: C419 (all get a go)
            pass
        if self._period_ms and self._freeze_at is self._thaw_at is None and not match.swapping:
            self._thaw_at = self._t + self._terms.swap_pause_ms
        if match.outcome and not self._announced:
            self._announced = True
            digests = [seat.game.digest() for seat in match.seats]
            self._log("result", digests=digests, **match.outcome._asdict())

    def _play_bot(self, number: int) -> bool:
        """Take whatever it may do now. Returns whether there was anything."""
        match, timers = self.match, self._timers[number]
        seat, game = match.seats[number], match.seats[number].game
        if not timers.rung or match.outcome or number not in match.playing:
            return False
        tokens: list[Token] = [
            *seat.rising,
            *range(seat.obeyed + 1, len(match.orders[number]) + 1),
        ]
        if not (tokens or game.piece):
            tokens = [Action.SPAWN]
        if not game.piece or seat.frozen:
            timers.turn_at = None
        elif timers.turn_at is None:
            # Never faster than its rung, or a client could make the server think without rest.
            timers.turn_at = self._t + paced(timers.rung.pause_ms, max(1, self._terms.pace))
        elif timers.turn_at <= self._t and not tokens:
            timers.turn_at = None
            tokens = [*match_bot.turn(seat, match.rule, timers.rung, match.setup.seed)]
            return bool(self._take(number, tokens) or self._take(number, [Action.HARD]))
        return bool(self._take(number, tokens))
