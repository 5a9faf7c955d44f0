"""Joins a match to its room: members to seats, the room's clock to the match's, and the log."""

from collections.abc import Callable

from sonic_tetris.formats import protocol
from sonic_tetris.formats.protocol import Message, encode, field, optional, whole
from sonic_tetris.formats.terms import Terms
from sonic_tetris.match.match_host import MatchHost
from sonic_tetris.match.member import Link, Member
from sonic_tetris.modes.match import Match, Outcome
from sonic_tetris.modes.rival import RUNGS


class _Log:
    """A match's log. It is a class apart so that `MatchHost` makes no reference cycle."""

    def __init__(self, send: Callable[[str], None]) -> None:
        self.entries: list[str] = []
        self.weight = 0
        self._send = send

    def publish(self, entry: str) -> None:
        self.entries.append(entry)
        self.weight += protocol.weight(entry)
        self._send(entry)


class RoomMatch:
    """A match as its room uses it. A call for a member who has no seat does nothing."""

    def __init__(
        self,
        number: int,
        seated: list[Member],
        match: Match,
        agreed: Terms,
        send: Callable[[str], None],
        starts_at: int,
    ) -> None:
        self.number, self.seated = number, seated
        self._log, self._starts_at = _Log(send), starts_at
        rungs = [RUNGS[member.rung] if member.rung else None for member in seated]
        self._match_host = MatchHost(match, agreed, rungs, self._log.publish)
        start = {"rule": match.rule.name, "rows": match.goal_rows, "seed": match.setup.seed}
        names = [member.name for member in seated]
        self._log.publish(encode("start", match=number, names=names, terms=agreed, **start))

    @property
    def outcome(self) -> Outcome | None:
        return self._match_host.match.outcome

    @property
    def log_bytes(self) -> int:
        return self._log.weight

    @property
    def deadline(self) -> int | None:
        return None if (at := self._match_host.deadline) is None else self._starts_at + at

    def tick(self, now: int) -> None:
        self._match_host.tick(now - self._starts_at)

    def catch_up(self, link: Link, seen: int, now: int) -> None:
        for entry in self._log.entries[seen:]:
            link.send(entry)
        link.send(encode("live", at=now - self._starts_at))

    def steps(self, member: Member, message: Message, now: int) -> None:
        if member in self.seated:
            digest = optional(field, message, "digest", str)
            seat, first = self.seated.index(member), whole(message, "first")
            steps = protocol.steps_in(message)
            self._match_host.steps(now - self._starts_at, seat, first, steps, digest)

    def set_away(self, member: Member, away: bool, now: int) -> None:
        if member in self.seated:
            self._match_host.set_away(now - self._starts_at, self.seated.index(member), away)

    def remove(self, member: Member, why: str, now: int) -> None:
        self.tick(now)
        if member in self.seated:
            self._match_host.remove(self.seated.index(member), why)

    def call_off(self, now: int) -> None:
        self.tick(now)
        self._match_host.call_off()

    def take_stalled(self) -> list[Member]:
        """The members who have been dropped for stalling since this was last asked."""
        stalled, self._match_host.stalled = self._match_host.stalled, []
        return [self.seated[seat] for seat in stalled]
