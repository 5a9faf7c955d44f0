"""Garbage: how much a clear sends, sudden death, and the queue that waits for a player."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from sonic_tetris.core.events import Clear, Event, Lock
from sonic_tetris.core.game import Action
from sonic_tetris.modes.news import Attack

# By the number of lines, from 1.
_SENT = {"none": (0, 1, 2, 4), "mini": (0, 1), "full": (2, 4, 6)}
_PERFECT = 10
_COMBO = (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5)

SUDDEN_DEATH_AFTER = 200
_SUDDEN_DEATH_EVERY = 10
_SUDDEN_DEATH_GROWS = 100


def attack(events: Sequence[Event]) -> int:
    """The rows that one lock's events are worth. A perfect clear stands in for its lines."""
    spin = next((event.spin for event in events if isinstance(event, Lock)), "none")
    for clear in events:
        if isinstance(clear, Clear):
            rows = _PERFECT if clear.perfect else _SENT[spin][: clear.lines][-1]
            return rows + clear.back_to_back + _COMBO[: clear.combo + 1][-1]
    return 0


def sudden_death_rows(pieces: int) -> int:
    """The rows, which no clear cancels, that rise when a player's piece of this number locks."""
    past = pieces - SUDDEN_DEATH_AFTER
    return 1 + past // _SUDDEN_DEATH_GROWS if past > 0 and not past % _SUDDEN_DEATH_EVERY else 0


class _QueuedRow(NamedTuple):
    """One queued row of garbage."""

    batch: int
    queued_at: int


class Incoming:
    """The garbage queued for a player, oldest first. The rows of a batch share one hole column."""

    def __init__(self) -> None:
        self._rows: deque[_QueuedRow] = deque()
        self._batches = 0

    def __len__(self) -> int:
        return len(self._rows)

    @property
    def oldest_at(self) -> int | None:
        return self._rows[0].queued_at if self._rows else None

    def copy(self) -> "Incoming":
        twin = Incoming()
        twin._rows, twin._batches = self._rows.copy(), self._batches
        return twin

    def add(self, rows: int, at: int = 0) -> None:
        self._batches += 1
        self._rows += [_QueuedRow(self._batches, at)] * rows

    def cancel(self, events: Sequence[Event]) -> Attack:
        """Set a lock's attack against the queue. What is left over is sent."""
        rows = attack(events)
        cancelled = len(self.take(rows))
        return Attack(cancelled, rows - cancelled)

    def take(self, most: int) -> list[Action]:
        """The actions that raise the oldest rows, which leave the queue."""
        batches = [self._rows.popleft().batch for _ in range(min(most, len(self._rows)))]
        return [
            Action.MORE_GARBAGE if n and batch == batches[n - 1] else Action.GARBAGE
            for n, batch in enumerate(batches)
        ]
