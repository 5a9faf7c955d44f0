"""A game at one instant, as plain data. The window and the braille line show only this."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sonic_tetris.core.board import Board
from sonic_tetris.core.events import Event
from sonic_tetris.core.pieces import Cells, Piece
from sonic_tetris.core.survey import Fit
from sonic_tetris.modes.mode_runner import Rival
from sonic_tetris.modes.scoreboard import Scoreboard
from sonic_tetris.timing.steps import Step


class Figure(NamedTuple):
    """A number beside the well, such as the score."""

    name: str
    """A key of `text.menus.PANELS` or of `text.window.FIGURES`."""
    text: str
    share: float | None = None
    """For a bar, from 0 to 1: how much of a goal is done, or how much of a time is left."""


class Fading(NamedTuple):
    """A piece that has just locked into a stack which cannot be seen."""

    kind: str
    cells: Cells
    strength: float
    """From 1 to 0, in a few steps."""


class Begun(NamedTuple):
    """A row of Defense Line that holds a piece's cell, and so can clear for either player."""

    y: int
    lacks: int
    """The cells that are free for this player. The opponent lacks all the others."""
    filled: bool
    """The ghost would clear it."""


class Snapshot(NamedTuple):
    """All that a player may see of a game at time `t`."""

    t: int
    board: Board
    """Empty while the stack is `hidden`."""
    piece: Piece | None
    ghost: Piece | None
    """None with no piece, and under `no-ghost`."""
    next: str
    """As many as the player may see, soonest first."""
    hold: str | None
    can_hold: bool
    figures: tuple[Figure, ...]
    """The most important first."""
    danger: bool = False
    lock_left: float | None = None
    """For a piece on the ground, the share of its lock time that is left, from 1 to 0."""
    confirming: bool = False
    """A hard drop waits for its second press."""
    hidden: bool = False
    fading: tuple[Fading, ...] = ()
    has_hold: bool = True
    queued: int | None = None
    """Rows of garbage that are about to rise. None in a mode that has none."""
    hurry: bool = False
    """Time is nearly up."""
    rival: Rival | None = None
    ending: str | None = None
    """`top-out`, `goal`, `time` or `stopped`."""
    sudden_death: bool = False
    fit: Fit | None = None
    """How the ghost lies on the stack, even a hidden one."""
    grounded: bool = False
    cleared: tuple[int, ...] = ()
    """The rows that the last lock filled."""
    won: bool = False
    match: Scoreboard | None = None
    swap: str | None = None
    """`warning`, `stop` or `swapped`, until play goes on."""
    begun: tuple[Begun, ...] = ()
    """The lowest first."""
    steady_ms: int | None = None
    """How soon a figure ticks or a cell fades, on the mode's clock. None: not without a step."""

    @property
    def over(self) -> bool:
        """By a top-out."""
        return self.ending == "top-out"

    @property
    def outcome(self) -> str | None:
        """The `ending`, or `won` against an opponent."""
        return "won" if self.won else self.ending

    @property
    def landing(self) -> Piece | None:
        """Where the piece would come to rest, if the ghost or the stack shows it."""
        if self.ghost or self.hidden or not self.piece:
            return self.ghost
        return self.board.dropped(self.piece)


Peer = Callable[[Step, Sequence[Event], Snapshot], None]
"""Follows a game: each step, its events, and how things stand after it."""
