"""Runs one match on the server: it checks steps, keeps time, plays the bots and writes the log.

`now` is the room's clock. Other times are in milliseconds from the first spawn, and so are below 0
during the countdown.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from sonic_tetris.core.game import Action
from sonic_tetris.formats.protocol import (
    Message,
    RefusedError,
    encode,
    field,
    optional,
    steps_as_data,
    steps_in,
    whole,
)
from sonic_tetris.formats.terms import Terms
from sonic_tetris.match.member import Link, Member
from sonic_tetris.modes import match_bot
from sonic_tetris.modes.match import IllegalStepError, Match, Token
from sonic_tetris.modes.mode_rules import paced
from sonic_tetris.modes.rival import RUNGS, Rung

OBEY_MS = 10_000
"""The time that a client has to acknowledge an order."""
GRACE_MS = 15_000
"""Beyond a piece's limit, at which the client should itself have dropped it."""
MOST_BYTES_EACH = 8 << 20
"""Of the log. That is over two hours of play at two pieces a second."""
LONGEST_MATCH_MS = 6 * 60 * 60 * 1000

_CHECK_MS = 250
_ENTRY_OVERHEAD_BYTES = 64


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
        number: int,
        seated: list[Member],
        match: Match,
        terms: Terms,
        send: Callable[[str], None],
        starts_at: int,
        rungs: Mapping[int, Rung] = RUNGS,
    ) -> None:
        """`send` reaches the whole room. A call for a member who has no seat does nothing."""
        self.number, self.seated, self.match = number, seated, match
        self.stalled: list[Member] = []
        """Those who have been put out for stalling, until the room takes them."""
        self.log_bytes = 0
        self._entries: list[str] = []
        self._terms, self._send, self._starts_at = terms, send, starts_at
        self._timers = [_SeatTimers(rungs[m.rung] if m.rung else None) for m in seated]
        self._t = 0
        self._period_ms = match.rule.swap_ms and paced(match.rule.swap_ms, terms.pace)
        self._freeze_at: int | None = self._period_ms
        self._thaw_at: int | None = None
        self._announced = False
        start = {"rule": match.rule.name, "rows": match.goal_rows, "seed": match.setup.seed}
        names = [member.name for member in seated]
        self._publish(encode("start", match=number, names=names, terms=terms, **start))

    @property
    def deadline(self) -> int | None:
        turns = (self._timers[seat].turn_at for seat in self.match.playing)
        times = (self._t + _CHECK_MS, self._freeze_at, self._thaw_at, *turns)
        soonest = min(t for t in times if t is not None)
        return None if self.match.outcome else self._starts_at + soonest

    def catch_up(self, link: Link, seen: int, now: int) -> None:
        for entry in self._entries[seen:]:
            link.send(entry)
        link.send(encode("live", at=now - self._starts_at))

    def steps(self, member: Member, message: Message, now: int) -> None:
        """Raises RefusedError, after taking what it can."""
        if member not in self.seated:
            return
        digest, first = optional(field, message, "digest", str), whole(message, "first")
        seat, tokens = self.seated.index(member), steps_in(message)
        self.tick(now)
        match, timers = self.match, self._timers[seat]
        if seat not in match.playing or match.outcome:
            return  # They cannot have known yet.
        if now < self._starts_at or first > match.taken[seat]:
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

    def set_away(self, member: Member, away: bool, now: int) -> None:
        if member not in self.seated:
            return
        self.tick(now)
        if not self.match.outcome:
            # A restarted program gives its piece the whole time again.
            timers = self._timers[seat := self.seated.index(member)]
            timers.away, timers.owing_ms, timers.holding_ms = away, 0, 0
            self._log("away", seat=seat, away=away)

    def remove(self, member: Member, why: str, now: int) -> None:
        self.tick(now)
        if member in self.seated:
            self._put_out(self.seated.index(member), why)

    def call_off(self, now: int) -> None:
        """Only if no person is still playing. One who has finished keeps their result."""
        self.tick(now)
        match, bots = self.match, [bool(timers.rung) for timers in self._timers]
        if not all(bots[seat] for seat in match.playing):
            return
        if any(seat.finished and not bots[seat.number] for seat in match.seats):
            for seat in match.playing:
                self._put_out(seat, "called-off")
        match.call_off()
        self._follow_up()

    def tick(self, now: int) -> None:
        match, t = self.match, now - self._starts_at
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

    def _put_out(self, seat: int, why: str) -> None:
        if seat in self.match.playing and not self.match.outcome:
            self.match.remove(seat)
            self._log("out", seat=seat, why=why)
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
            self.stalled.append(self.seated[number])
            self._put_out(number, "stalled")

    def _freeze(self, on: bool) -> None:
        self.match.freeze(on)
        self._freeze_at, self._thaw_at = None if on else self._t + (self._period_ms or 0), None
        self._log("freeze", on=on)

    def _log(self, kind: str, **fields: object) -> int:
        """Add an entry to the log. Returns about how many bytes it takes to keep."""
        return self._publish(encode(kind, at=self._t, **fields))

    def _publish(self, entry: str) -> int:
        self._entries.append(entry)
        weight = len(entry) + _ENTRY_OVERHEAD_BYTES
        self.log_bytes += weight
        self._send(entry)
        return weight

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
