"""Events that come from a mode and not from the core. Names and fields are the event log's."""

from dataclasses import dataclass

from sonic_tetris.core.events import Event
from sonic_tetris.core.pieces import Cells


@dataclass(frozen=True)
class Queued(Event):
    """Garbage has joined the player's queue."""

    event = "queued"
    rows: int


@dataclass(frozen=True)
class Attack(Event):
    """A clear has cancelled queued garbage, or sent some."""

    event = "attack"
    cancelled: int
    sent: int


@dataclass(frozen=True)
class TimeLeft(Event):
    """An announcement of the time left, in milliseconds."""

    event = "time_left"
    left: int
    warning: bool


@dataclass(frozen=True)
class Out(Event):
    """Another player's game has ended."""

    event = "out"
    name: str
    status: str
    """`out`, `finished` or `left`."""


@dataclass(frozen=True)
class Swap(Event):
    """A phase in the exchange of boards, under the `switch` rule."""

    event = "swap"
    phase: str
    """`warning`, `stop`, `swapped` or `go`."""


@dataclass(frozen=True)
class PieceTime(Event):
    """The piece will soon be dropped, since its time is nearly up."""

    event = "piece_time"
    left: int


@dataclass(frozen=True)
class Held(Event):
    """The next piece must wait for a slower player."""

    event = "held"


@dataclass(frozen=True)
class Rows(Event):
    """Defense Line's board has changed."""

    event = "rows"
    yours: int
    """Rows that just cleared for this player."""
    theirs: int
    overwritten: int
    """This player's cells."""
    at: tuple[int, ...] = ()
    """The rows that cleared, as this player sees them."""


@dataclass(frozen=True)
class Evicted(Event):
    """In Defense Line, the player's own cells that a spawn removed."""

    event = "evicted"
    cells: Cells
