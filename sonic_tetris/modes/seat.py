"""One player's side of a match.

Whatever comes from outside is an order. It takes effect only at the step where the player obeys it,
so everyone who follows their steps sees the same game, however late the order reached them.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sonic_tetris.core.events import Event, Lock
from sonic_tetris.core.game import Action, GameState
from sonic_tetris.modes import news
from sonic_tetris.modes.defense_game import DefenseGame
from sonic_tetris.modes.defense_line import DefenseBoard, LineChange, turned
from sonic_tetris.modes.garbage import Incoming, sudden_death_rows
from sonic_tetris.modes.setup import Setup

_RISES = (Action.GARBAGE, Action.MORE_GARBAGE)


class Attacked(NamedTuple):
    """An order to queue garbage."""

    rows: int


class Freeze(NamedTuple):
    """An order to stop for a swap of boards, or to go on."""

    on: bool


class Swapped(NamedTuple):
    """An order to take over the opponent's game and queue."""

    game: GameState
    incoming: Incoming


class Redrawn(NamedTuple):
    """An order to take the new state of Defense Line's shared board."""

    change: LineChange
    lock: Literal["", "taken", "void"] = ""
    """What came of this player's own lock, if that is what it answers."""


Order = Attacked | Freeze | Swapped | Redrawn


class Seat:
    """One player's game and garbage queue, and how many orders they have obeyed."""

    def __init__(self, setup: Setup, number: int, game: GameState | None = None) -> None:
        self.number = number
        self.game = game or setup.game()
        self.incoming = Incoming()
        self.rising: list[Action] = []
        """The garbage that must rise before anything else is done."""
        self.obeyed = 0
        self.sent = 0
        self.frozen = False
        self.awaiting = False
        """Its lock has yet to be answered with the shared board."""
        self.line = DefenseBoard()
        self._rule = setup.rules
        self._placed_before = 0

    @property
    def to_go(self) -> int | None:
        return self._rule.to_go(self.game)

    @property
    def finished(self) -> bool:
        return self.to_go == 0

    @property
    def most_placed(self) -> int:
        """It never falls, even after a void lock: another may already have spawned by it."""
        return max(self._placed_before, self.game.tally.pieces)

    def become(self, other: "Seat") -> None:
        """Everything but the game is replaced, since others may hold that."""
        game = self.game
        game.become(other.game)
        vars(self).update(vars(other), game=game)
        self.incoming, self.rising = other.incoming.copy(), list(other.rising)

    def allows(self, action: Action) -> bool:
        """Besides what the game itself would refuse."""
        if self.rising or action in _RISES:
            return self.rising[:1] == [action]
        return not self.awaiting if action == Action.SPAWN else not self.frozen

    def follow(self, actions: Sequence[Action], events: Sequence[Event]) -> news.Attack | None:
        """Account for actions that the game has taken. A clear cancels garbage; the rest rises."""
        del self.rising[: sum(action in _RISES for action in actions)]
        if not any(isinstance(event, Lock) for event in events):
            return None
        self.awaiting = self._rule.shared_board
        if not self._rule.attacks:
            return None
        attack = self.incoming.cancel(events)
        self.rising = self.incoming.take(len(self.incoming))
        self.rising += [Action.GARBAGE] * sudden_death_rows(self.game.tally.pieces)
        self.sent += attack.sent
        return attack if attack.cancelled or attack.sent else None

    def obey(self, order: Order) -> list[Event]:
        self.obeyed += 1
        match order:
            case Attacked(rows):
                self.incoming.add(rows)
                return [news.Queued(rows)]
            case Freeze(on):
                self.frozen = on
                return [news.Swap("stop" if on else "go")]
            case Swapped(game, incoming):
                self.game.take_over(game)
                self.incoming = incoming.copy()
                return [news.Swap("swapped")]
        return self._redraw(order)

    def _redraw(self, order: Redrawn) -> list[Event]:
        game, me, (line, cleared, overwritten, rows) = self.game, self.number, order.change
        assert isinstance(game, DefenseGame)
        self.line, game.tally.lines = line, line.counts[me]
        self.awaiting &= not order.lock
        if order.lock == "void":
            self._placed_before = self.most_placed
            game.take_back()
        at = tuple(sorted(turned((0, row), me)[1] for row in rows))
        changed = news.Rows(cleared[me], cleared[1 - me], overwritten[me], at)
        return [changed, *game.show(line.view(me))]
