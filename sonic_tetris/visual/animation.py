"""Turns a game's events into its scene at a given game time. It draws nothing.

Three rules keep effects from flashing, which would make `flashes` hold frames back. No second holds
more than two lit clears or two shakes. What merely appears stays for half a second. A drop's trail
is too dim to count.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sonic_tetris.core.board import EMPTY, Board
from sonic_tetris.core.events import Blocked, Event, Garbage, Lock
from sonic_tetris.core.pieces import Cells
from sonic_tetris.modes.news import Evicted, Rows
from sonic_tetris.modes.scoreboard import Player, Scoreboard
from sonic_tetris.modes.table import RULES
from sonic_tetris.profile.model import Display
from sonic_tetris.text import window as words
from sonic_tetris.timing.snapshot import Snapshot
from sonic_tetris.timing.steps import Step
from sonic_tetris.visual.call_outs import call_out
from sonic_tetris.visual.scene import Cleared, Effects, Phase, Refusal, Scene, Trail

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
_MOVING = ("wipe", "burst", "trail", "shake")
"""The effects that change with each frame. Reduced motion has none, and a still trail instead."""


class _Timed(NamedTuple):
    """Something to show, from a game time and for a while."""

    what: Any
    start: int
    length_ms: int


class GameAnimation:
    """Follows whichever game is being shown, and gives its scene with the effects of the moment."""

    def __init__(self) -> None:
        self._latest: dict[str, _Timed] = {}
        """The latest of each kind, by its field in `Effects`."""
        self._before: Snapshot | None = None
        self._lock_ms = 0.0
        self._waiting = False

    def follow(self, step: Step, events: Sequence[Event], snapshot: Snapshot) -> None:
        """Takes each step of play. A game begins with a `start` or an `unpause` step."""
        t = snapshot.t
        if step.cause in ("start", "unpause", "undo"):
            self._latest, self._before, self._waiting = {}, None, False
        elif step.cause in ("wait", "waited"):
            self._waiting = step.cause == "wait"
        elif step.cause == "stray":
            self._refuse("stray", snapshot)
        self._lock_ms = (step.due_ms or 0) / snapshot.lock_left if snapshot.lock_left else 0
        for event in events:
            if isinstance(event, Blocked):
                self._refuse(event.action, snapshot)
            elif isinstance(event, Lock):
                self._lock(step, event, snapshot)
            elif isinstance(event, Garbage):
                self._latest["risen"] = _Timed(event.rows, t, _RISEN_MS)
                if self._rested("shake", t):
                    self._latest["shake"] = _Timed(None, t, len(_SHAKE) * FRAME_MS)
            elif isinstance(event, Rows):
                self._shared_rows(event, snapshot)
            elif isinstance(event, Evicted):
                self._latest["lost"] = _Timed(event.cells, t, _RISEN_MS)
        if news := call_out(events, self._before, snapshot):
            self._latest["call_out"] = _Timed(news, t, _CALL_OUT_MS)
        self._before = snapshot

    def scene(self, snapshot: Snapshot, display: Display, caption: str) -> Scene:
        effects = self._effects_now(snapshot, display.reduced_motion)
        return Scene(_visible(snapshot), display, caption if display.captions else "", effects)

    def next_change(self, snapshot: Snapshot, display: Display) -> int | None:
        """The game's time at which the picture next changes by itself."""
        if snapshot.ending:
            return None
        t, calm, times = snapshot.t, display.reduced_motion, []
        for name, (_, start, length_ms) in self._live(snapshot, calm):
            times.append(start + length_ms)
            if name in _MOVING:
                times.append(t + FRAME_MS - (t - start) % FRAME_MS)
        if snapshot.steady_ms is not None:
            times.append(t + snapshot.steady_ms)
        if snapshot.lock_left and self._lock_ms and not self._waiting:
            lower = (_steps_left(snapshot.lock_left, calm) - 1) / _lock_steps(calm)
            times.append(t + max(1, math.ceil((snapshot.lock_left - lower) * self._lock_ms - 1e-6)))
        return min(times, default=None)

    def _effects_now(self, snapshot: Snapshot, calm: bool) -> Effects:
        if snapshot.ending:
            return Effects()  # Game time has stopped, so an effect would never end.
        fields: dict[str, Any] = {}
        for name, (what, start, length_ms) in self._live(snapshot, calm):
            frame = (snapshot.t - start) // FRAME_MS
            if name == "shake":
                fields[name] = _SHAKE[frame]
            elif name == "still_trail":
                fields["trail"] = Phase(what, 0)
            else:
                fields[name] = (
                    Phase(what, frame * FRAME_MS / length_ms) if name in _MOVING else what
                )
        if snapshot.lock_left is not None:
            fields["lock_left"] = _steps_left(snapshot.lock_left, calm) / _lock_steps(calm)
        return Effects(**fields)

    def _live(self, snapshot: Snapshot, calm: bool) -> Iterator[tuple[str, _Timed]]:
        """The effects that show now. `calm` is reduced motion."""
        unwanted = _MOVING if calm else ("still_trail",)
        for name, effect in self._latest.items():
            if name in unwanted or not 0 <= snapshot.t - effect.start < effect.length_ms:
                continue
            # The old board is shown only while there is no piece to play on the new one.
            if name != "wipe" or (snapshot.piece is None and snapshot.board == effect.what.after):
                yield name, effect

    def _rested(self, name: str, t: int) -> bool:
        return name not in self._latest or t - self._latest[name].start >= FLASH_GAP_MS

    def _refuse(self, action: str, snapshot: Snapshot) -> None:
        early = snapshot.piece is None and action != "stray"
        text = words.TOO_SOON if early else words.REFUSALS.get(action, words.BLOCKED)
        refusal = Refusal(action, text, snapshot.piece)
        self._latest["refusal"] = _Timed(refusal, snapshot.t, _STEADY_MS)

    def _lock(self, step: Step, lock: Lock, snapshot: Snapshot) -> None:
        t, before = snapshot.t, self._before
        if not (before and before.piece):
            return
        if step.cause == "hard" and before.piece.cells != lock.cells:
            self._latest["trail"] = _Timed(Trail(before.piece, lock.cells), t, _TRAIL_MS)
            self._latest["still_trail"] = _Timed(Trail(before.piece, lock.cells), t, _STEADY_MS)
        if not snapshot.cleared or (snapshot.match and snapshot.match.shared):
            return
        cleared = Cleared(snapshot.cleared, snapshot.board, snapshot.board)
        if self._rested("burst", t) and not snapshot.hidden:
            full = _with_cells(before.board, lock.cells, before.piece.kind)
            cleared = cleared._replace(before=full)
            delay_ms = _LONGEST_WIPE_MS if step.due_ms is None else step.due_ms
            self._latest["wipe"] = _Timed(cleared, t, min(delay_ms, _LONGEST_WIPE_MS))
        self._clear(cleared, t)

    def _shared_rows(self, rows: Rows, snapshot: Snapshot) -> None:
        before = self._before.match.shared if self._before and self._before.match else None
        after = snapshot.match.shared if snapshot.match else None
        if not (before and after):
            return
        if lost := tuple(sorted({*before.own} & {*after.other})):
            self._latest["lost"] = _Timed(lost, snapshot.t, _RISEN_MS)
        if rows.at:
            empty = Board(snapshot.board.field)
            self._clear(Cleared(rows.at, empty, empty), snapshot.t)

    def _clear(self, cleared: Cleared, t: int) -> None:
        self._latest["rows"] = _Timed(cleared.rows, t, _STEADY_MS)
        if self._rested("burst", t):
            self._latest["burst"] = _Timed(cleared, t, _BURST_MS)


def _visible(snapshot: Snapshot) -> Snapshot:
    """Without what no picture shows, so that a change in that draws nothing."""
    return snapshot._replace(
        t=0,
        lock_left=None,
        can_hold=snapshot.can_hold or not snapshot.hold,
        fit=snapshot.fit._replace(lines=0) if snapshot.fit and snapshot.hidden else None,
        grounded=False,
        cleared=(),
        match=snapshot.match and _visible_match(snapshot.match),
        steady_ms=None,
    )


def _visible_match(match: Scoreboard) -> Scoreboard:
    rule = RULES[match.rule]

    def visible(seat: int, player: Player) -> Player:
        if seat == match.me or match.shared:
            player = player._replace(board=Board(player.board.field), piece=None)
        return player._replace(
            pieces=player.pieces if match.held or rule.garbage_rows else 0,
            lines=player.lines if match.shared else 0,
            score=player.score if rule.goal_lines else 0,
        )

    return match._replace(players=tuple(visible(*each) for each in enumerate(match.players)))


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
