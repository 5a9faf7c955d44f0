"""The event log, in order of time."""

from collections import deque
from collections.abc import Callable
from typing import Any

from sonic_tetris.core.events import TopOut
from sonic_tetris.sonic.phrase import Cut, Play, Signal
from sonic_tetris.timing.steps import ASSISTS, Moment

Entry = dict[str, Any]


class EventLog:
    """A cue or a wait has no duration until it ends, so it and what follows are held till then."""

    def __init__(self, write: Callable[[Entry], None]) -> None:
        self._write = write
        self._held: deque[Entry] = deque()
        self._cue: Entry | None = None
        self._wait: Entry | None = None

    def moment(self, moment: Moment) -> None:
        step, events = moment
        if step.cause == "wait":
            self._wait = {"t": step.t, "event": "wait", "duration": 0, "reason": step.note}
            self._held.append(self._wait)
        elif step.cause == "waited":
            self._end_wait(step.t)
        elif step.cause in ("pause", "unpause", *ASSISTS):
            self._held.append({"t": step.t, "event": step.cause})
        self._held += ({"t": step.t, **e.as_dict()} for e in events if not isinstance(e, TopOut))
        if self._cue and self._cue["t"] + self._cue["duration"] <= step.t:
            self._cue = None
        self._flush()

    def signal(self, signal: Signal) -> None:
        if isinstance(signal, Play | Cut) and self._cue:
            self._cue["duration"] = min(self._cue["duration"], signal.t - self._cue["t"])
            self._cue = None
        if isinstance(signal, Play):
            phrase = signal.phrase
            self._cue = {"t": signal.t, "event": "cue", "channel": signal.channel}
            self._cue |= {"duration": phrase.length_ms} | (
                {"text": phrase.text} if phrase.text else {}
            )
            self._held.append(self._cue)
        self._flush()

    def end(self, entry: Entry) -> None:
        self._end_wait(entry["t"])
        self._cue = None
        self._held.append(entry)
        self._flush()

    def _end_wait(self, t: int) -> None:
        if self._wait:
            self._wait["duration"] = t - self._wait["t"]
            self._wait = None

    def _flush(self) -> None:
        while self._held and self._held[0] is not self._cue and self._held[0] is not self._wait:
            entry = self._held.popleft()
            if entry.get("duration") != 0:
                self._write(entry)
