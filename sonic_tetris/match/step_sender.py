"""Batches a player's steps into messages for the room."""

from collections.abc import Iterator

from sonic_tetris.formats import protocol
from sonic_tetris.formats.protocol import MOST_STEPS, Message
from sonic_tetris.match.match_run import MatchRun

BATCH_MS = 100
"""Moves wait this long to share a message. A lock or an acknowledgement goes at once."""


class StepSender:
    """Tracks which steps have been sent on one connection."""

    def __init__(self, run: MatchRun, sent: int) -> None:
        """`sent` is how many steps the room has."""
        self.deadline: int | None = None
        self._run, self._sent = run, sent
        self._marks = (0, 0)

    def due(self, now: int) -> Iterator[Message]:
        """The fields of each message that should go now."""
        run, sent = self._run, self._sent
        if not (unsent := run.tokens[max(0, sent - run.first) :]):
            return
        marks = (run.game.tally.pieces, run.runner.seat.obeyed)
        self.deadline = now + BATCH_MS if self.deadline is None else self.deadline
        if now < self.deadline and marks == self._marks and not run.result:
            return
        self._sent, self.deadline, self._marks = sent + len(unsent), None, marks
        for start in range(0, len(unsent), MOST_STEPS):
            steps = protocol.steps_as_data(unsent[start : start + MOST_STEPS])
            digest = run.game.digest() if start + len(steps) == len(unsent) else None
            yield {"first": sent + start, "steps": steps, "digest": digest}
