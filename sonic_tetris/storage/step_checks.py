"""Finds where the lines of a saved game stop making sense, for lines that have no checksum.

It plays them through the core, and compares each step's `due` with the one before. It assumes no
timeout's value, since another version of the game may have agreed on other ones.
"""

from collections.abc import Sequence

from sonic_tetris.core.events import Blocked
from sonic_tetris.core.game import Action
from sonic_tetris.core.history import History
from sonic_tetris.formats.journal import Line, ProfileChange
from sonic_tetris.formats.replay import may_follow
from sonic_tetris.modes.setup import Setup
from sonic_tetris.timing.controls import COLUMNS, CONTROLS
from sonic_tetris.timing.steps import REFUSED, TIMERS, Step

_STEERING = {Action.LEFT, Action.RIGHT, Action.CW, Action.CCW}
_MAY_COME_TWICE = (*CONTROLS, "pause", "silence", "read", "stray", "hint", "undo", "placement")


def plausible(setup: Setup, sure: Sequence[Line], rest: Sequence[Line | None]) -> list[Line]:
    """The lines of `rest` up to the first that cannot have followed, less any that is doubled."""
    if not rest:
        return []
    checker = StepChecker(setup)
    for known in sure:
        checker.follow(known)
    kept: list[Line] = []
    last = sure[-1] if sure else None
    for line in rest:
        if isinstance(line, Step) and line == last and _is_single(line):
            continue
        if line and last and line.t < last.t and not checker.excuses(line, last.t):
            return kept[:-1]  # Either of the two may be the wrong one.
        if not (line and checker.follow(line)):
            break
        kept.append(last := line)
    return kept


def _is_single(step: Step) -> bool:
    return bool(step.actions) or step.cause not in _MAY_COME_TWICE


class StepChecker:
    """Plays steps through the core, and judges whether each could have come next.

    Its times are on the game's clock, which stands still during waits.
    """

    def __init__(self, setup: Setup) -> None:
        self.game = setup.game()
        self._history = History(self.game)
        self._has_started = False
        self._waited_ms = 0
        self._waiting_since: int | None = None
        self._due_at: int | None = None
        self._rows_to_fall = 0
        self._is_steady = True
        """Nothing has upset this piece's timers."""
        self._fell_at: int | None = None
        self._dwells_ms: dict[int, int] = {}
        """By level, as the falls so far have shown them."""
        self._entries: dict[int, tuple[int, int]] = {}
        """By level, how far the latest piece had to fall as it appeared, and its `due`."""

    def follow(self, line: Line) -> bool:
        """Returns whether the line could have come next."""
        if isinstance(line, ProfileChange):
            self._due_at, self._is_steady, self._dwells_ms = None, False, {}
            self._entries = {}
            return True
        checks = (self._in_turn, self._taken, self._arrived, self._on_time, self._enters_evenly)
        return all([check(line) for check in checks])  # noqa: C419 (each must see every step)

    def excuses(self, line: Line, t: int) -> bool:
        """Whether it may come next though it is earlier than `t`."""
        return isinstance(line, Step) and may_follow(line, t) and not self._is_steady

    def _in_turn(self, step: Step) -> bool:
        had_started, self._has_started = self._has_started, True
        since = self._waiting_since
        if step.cause == "wait":
            self._waiting_since = step.t
            return had_started and since is None
        if step.cause == "waited":
            self._waiting_since = None
            self._waited_ms += 0 if since is None else step.t - since
            return since is not None
        timer_in_wait = since is not None and step.cause in TIMERS
        return had_started != (step.cause == "start") and not timer_in_wait

    def _taken(self, step: Step) -> bool:
        events = self._history.undo() if step.cause == "undo" else []
        events += self.game.opening if step.cause == "start" else []
        events += (event for action in step.actions for event in self.game.apply(action))
        self._history.follow(events)
        return not any(isinstance(event, Blocked) for event in events)

    def _arrived(self, step: Step) -> bool:
        """A column's key takes the piece there, or as near as it can get."""
        piece = self.game.piece
        if step.cause not in COLUMNS or step.note == REFUSED or not piece:
            return True
        way = _sign(COLUMNS.index(step.cause) - piece.left)
        away = {1: Action.LEFT, -1: Action.RIGHT}.get(way)
        return not way or not (away in step.actions or self.game.board.shifted(piece, way, 0))

    def _enters_evenly(self, step: Step) -> bool:
        """Of two pieces, the one with further to fall has more time."""
        rows, level = self._rows_to_fall, self.game.tally.level
        if step.cause not in ("start", "spawn") or step.due_ms is None or not rows:
            return True
        rows_before, due_before = self._entries.get(level, (rows, step.due_ms))
        self._entries[level] = rows, step.due_ms
        return _sign(step.due_ms - due_before) in (0, _sign(rows - rows_before))

    def _on_time(self, step: Step) -> bool:
        game, since = self.game, self._waiting_since
        clock = (step.t if since is None else since) - self._waited_ms
        due_before, rows_before = self._due_at, self._rows_to_fall
        due_at = self._due_at = None if step.due_ms is None else clock + step.due_ms
        piece, ghost = game.piece, game.ghost
        rows = self._rows_to_fall = piece.y - ghost.y if piece and ghost else 0
        if step.cause in ("start", "spawn"):
            self._is_steady = True
        elif step.cause in ("pause", "undo") or (step.actions and since is not None):
            self._is_steady = False
        if not self._falls_evenly(step, clock):
            return False
        if due_before is None:
            return True
        if step.cause in ("spawn", "lock"):
            return clock == due_before
        if self._is_steady and not step.actions:
            return due_at == due_before
        if not (self._is_steady and rows and rows_before) or due_at is None:
            return True
        if step.cause == "fall":
            return due_at == due_before
        # A piece that is steered over a deeper place locks later.
        is_steered = set(step.actions) <= _STEERING
        return not is_steered or _sign(due_at - due_before) == _sign(rows - rows_before)

    def _falls_evenly(self, step: Step, clock: int) -> bool:
        fell_at = self._fell_at if self._is_steady else None
        if step.cause in ("start", "spawn", "fall"):
            self._fell_at = clock
        elif not set(step.actions) <= _STEERING:
            self._fell_at = None
        if not self._rows_to_fall:
            self._fell_at = None
        if step.cause != "fall" or fell_at is None:
            return True
        dwell_ms = clock - fell_at
        return dwell_ms == self._dwells_ms.setdefault(self.game.tally.level, dwell_ms)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
