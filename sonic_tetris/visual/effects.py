"""Turns a game's events into what is showing at a given game time. It draws nothing.

Three rules keep effects from flashing, which would make `flashes` hold frames back. No second holds
more than two lit clears or two shakes. What merely appears stays for half a second. A drop's trail
is too dim to count.
"""

import math
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from sonic_tetris.core.board import EMPTY, Board
from sonic_tetris.core.events import Blocked, Event, Garbage, Lock
from sonic_tetris.core.pieces import Cells
from sonic_tetris.modes.news import Evicted, Rows
from sonic_tetris.text import window as words
from sonic_tetris.timing.snapshot import Snapshot
from sonic_tetris.timing.steps import Step
from sonic_tetris.visual.call_outs import call_out
from sonic_tetris.visual.showing import CallOut, Cleared, Phase, Refusal, Showing, Trail

FRAME_MS = 20
FLASH_GAP_MS = 700
_BURST_MS = 360
_LONGEST_WIPE_MS = 240
_TRAIL_MS = 160
_STEADY_MS = 500
_RISEN_MS = 900
_CALL_OUT_MS = 1800
_SHAKE = (-1.0, -0.9, -0.6, -0.2, 0.2, 0.4, 0.3, 0.1)
_LOCK_STEPS = 24
_CALM_LOCK_STEPS = 6

_T = TypeVar("_T")


class _Timed(Generic[_T]):
    """One effect, which a newer one of its kind replaces."""

    def __init__(self, frame_ms: int | None = None) -> None:
        self._frame_ms = frame_ms
        self._what: _T | None = None
        self._start = self._length_ms = 0

    def begin(self, t: int, length_ms: int, what: _T) -> None:
        self._start, self._length_ms, self._what = t, length_ms, what

    def rested(self, t: int) -> bool:
        return self._what is None or t - self._start >= FLASH_GAP_MS

    def what(self, t: int) -> _T | None:
        return self._what if 0 <= t - self._start < self._length_ms else None

    def phase(self, t: int) -> Phase[_T] | None:
        what, age_ms = self.what(t), t - self._start
        if what is None:
            return None
        return Phase(what, (age_ms - age_ms % (self._frame_ms or math.inf)) / self._length_ms)

    def next_change(self, t: int) -> int | None:
        if self.what(t) is None:
            return None
        end, frame_ms = self._start + self._length_ms, self._frame_ms
        return min(end, t + frame_ms - (t - self._start) % frame_ms) if frame_ms else end


class Effects:
    """Follows one game, and says which of its effects show at any time."""

    def __init__(self) -> None:
        self._before: Snapshot | None = None
        self._lock_ms = 0.0
        self._waiting = False
        self._wipe = _Timed[Cleared](FRAME_MS)
        self._burst = _Timed[Cleared](FRAME_MS)
        self._trail = _Timed[Trail](FRAME_MS)
        self._shake = _Timed[bool](FRAME_MS)
        self._still_trail = _Timed[Trail]()
        self._rows = _Timed[tuple[int, ...]]()
        self._risen = _Timed[int]()
        self._lost = _Timed[Cells]()
        self._call_out = _Timed[CallOut]()
        self._refusal = _Timed[Refusal]()

    def follow(self, step: Step, events: Sequence[Event], snapshot: Snapshot) -> None:
        t = snapshot.t
        if step.cause in ("wait", "waited"):
            self._waiting = step.cause == "wait"
        self._lock_ms = (step.due_ms or 0) / snapshot.lock_left if snapshot.lock_left else 0
        if step.cause == "stray":
            self._refuse("stray", snapshot)
        for event in events:
            if isinstance(event, Blocked):
                self._refuse(event.action, snapshot)
            elif isinstance(event, Lock):
                self._lock(step, event, snapshot)
            elif isinstance(event, Garbage):
                self._risen.begin(t, _RISEN_MS, event.rows)
                if self._shake.rested(t):
                    self._shake.begin(t, len(_SHAKE) * FRAME_MS, True)
            elif isinstance(event, Rows):
                self._shared_rows(event, snapshot)
            elif isinstance(event, Evicted):
                self._lost.begin(t, _RISEN_MS, event.cells)
        if news := call_out(events, self._before, snapshot):
            self._call_out.begin(t, _CALL_OUT_MS, news)
        self._before = snapshot

    def showing(self, snapshot: Snapshot, calm: bool) -> Showing:
        """`calm` is reduced motion."""
        if snapshot.ending:
            return Showing()  # Game time has stopped, so an effect would never end.
        t, lock_left = snapshot.t, snapshot.lock_left
        if lock_left is not None:
            lock_left = _steps_left(lock_left, calm) / _lock_steps(calm)
        steady = Showing(
            rows=self._rows.what(t) or (),
            call_out=self._call_out.what(t),
            refusal=self._refusal.what(t),
            lock_left=lock_left,
            risen=self._risen.what(t) or 0,
            lost=self._lost.what(t) or (),
        )
        if calm:
            return steady._replace(trail=self._still_trail.phase(t))
        shake = self._shake.phase(t)
        return steady._replace(
            wipe=self._wipe.phase(t) if self._wiping(snapshot) else None,
            burst=self._burst.phase(t),
            trail=self._trail.phase(t),
            shake=_SHAKE[round(shake.done * len(_SHAKE))] if shake else 0,
        )

    def next_change(self, snapshot: Snapshot, calm: bool) -> int | None:
        if snapshot.ending:
            return None
        t = snapshot.t
        live: list[_Timed[Any]] = [self._rows, self._risen, self._call_out, self._refusal]
        live.append(self._lost)
        live += [self._still_trail] if calm else [self._burst, self._trail, self._shake]
        if not calm and self._wiping(snapshot):
            live.append(self._wipe)
        times = [effect.next_change(t) for effect in live]
        if snapshot.steady_ms is not None:
            times.append(t + snapshot.steady_ms)
        if snapshot.lock_left and self._lock_ms and not self._waiting:
            lower = (_steps_left(snapshot.lock_left, calm) - 1) / _lock_steps(calm)
            times.append(t + max(1, math.ceil((snapshot.lock_left - lower) * self._lock_ms - 1e-6)))
        return min((at for at in times if at is not None), default=None)

    def _wiping(self, snapshot: Snapshot) -> bool:
        """The old board is shown only while there is no piece to play on the new one."""
        cleared = self._wipe.what(snapshot.t)
        return cleared is not None and snapshot.piece is None and snapshot.board == cleared.after

    def _refuse(self, action: str, snapshot: Snapshot) -> None:
        early = snapshot.piece is None and action != "stray"
        text = words.TOO_SOON if early else words.REFUSALS.get(action, words.BLOCKED)
        self._refusal.begin(snapshot.t, _STEADY_MS, Refusal(action, text, snapshot.piece))

    def _lock(self, step: Step, lock: Lock, snapshot: Snapshot) -> None:
        t, before = snapshot.t, self._before
        if not (before and before.piece):
            return
        if step.cause == "hard" and before.piece.cells != lock.cells:
            self._trail.begin(t, _TRAIL_MS, Trail(before.piece, lock.cells))
            self._still_trail.begin(t, _STEADY_MS, Trail(before.piece, lock.cells))
        if not snapshot.cleared or (snapshot.match and snapshot.match.shared):
            return
        self._rows.begin(t, _STEADY_MS, snapshot.cleared)
        if not self._burst.rested(t):
            return
        if snapshot.hidden:
            self._burst.begin(
                t, _BURST_MS, Cleared(snapshot.cleared, snapshot.board, snapshot.board)
            )
            return
        full = _with_cells(before.board, lock.cells, before.piece.kind)
        cleared = Cleared(snapshot.cleared, full, snapshot.board)
        delay_ms = _LONGEST_WIPE_MS if step.due_ms is None else step.due_ms
        self._wipe.begin(t, min(delay_ms, _LONGEST_WIPE_MS), cleared)
        self._burst.begin(t, _BURST_MS, cleared)

    def _shared_rows(self, rows: Rows, snapshot: Snapshot) -> None:
        before = self._before.match.shared if self._before and self._before.match else None
        t, after = snapshot.t, snapshot.match.shared if snapshot.match else None
        if not (before and after):
            return
        if lost := tuple(sorted({*before.own} & {*after.other})):
            self._lost.begin(t, _RISEN_MS, lost)
        if cleared := rows.at:
            self._rows.begin(t, _STEADY_MS, cleared)
            if self._burst.rested(t):
                empty = Board(snapshot.board.field)
                self._burst.begin(t, _BURST_MS, Cleared(cleared, empty, empty))


def _lock_steps(calm: bool) -> int:
    return _CALM_LOCK_STEPS if calm else _LOCK_STEPS


def _steps_left(lock_left: float, calm: bool) -> int:
    return math.ceil(min(lock_left, 1) * _lock_steps(calm) - 1e-9)


def _with_cells(board: Board, cells: Cells, kind: str) -> Board:
    missing = max(y for _, y in cells) + 1 - board.height
    rows = [list(row) for row in (*board.letters, *[EMPTY * board.field.width] * missing)]
    for x, y in cells:
        rows[y][x] = kind
    return Board.drawn(["".join(row) for row in reversed(rows)], board.field)
