"""How a lock trades garbage, and a match of two games with no time or delay between them."""

from collections.abc import Sequence
from typing import NamedTuple

from sonic_tetris.core.events import Event
from sonic_tetris.core.game import Action, GameState
from sonic_tetris.modes.garbage import Incoming
from sonic_tetris.modes.news import Attack

PLAYERS = range(2, 9)
SUDDEN_DEATH_AFTER = 200
_SUDDEN_DEATH_EVERY = 10
_SUDDEN_DEATH_GROWS = 100


class Exchange(NamedTuple):
    attack: Attack
    rising: list[Action]
    """For the caller to take in the player's own game, before its next spawn."""


def sudden_death_rows(pieces: int) -> int:
    """The rows, which no clear cancels, that rise when a player's piece of this number locks."""
    past = pieces - SUDDEN_DEATH_AFTER
    return 1 + past // _SUDDEN_DEATH_GROWS if past > 0 and not past % _SUDDEN_DEATH_EVERY else 0


def settle(queue: Incoming, events: Sequence[Event], pieces: int) -> tuple[Attack, list[Action]]:
    """What one lock sends, and what rises after it. A clear cancels first, and the rest rises."""
    attack = queue.cancel(events)
    return attack, queue.take(len(queue)) + [Action.GARBAGE] * sudden_death_rows(pieces)


class LadderMatch:
    """The ladder's. In a room, where garbage takes time to arrive, a `Match` does this job."""

    def __init__(self, first: GameState, second: GameState) -> None:
        self.games = (first, second)
        self.incoming = (Incoming(), Incoming())
        self.sent = [0, 0]

    def locked(self, player: int, events: Sequence[Event]) -> Exchange:
        """Call it after each lock."""
        attack, rising = settle(self.incoming[player], events, self.games[player].tally.pieces)
        if attack.sent and not self.games[1 - player].over:
            self.incoming[1 - player].add(attack.sent)
            self.sent[player] += attack.sent
        return Exchange(attack, rising)

    def play(self, player: int, actions: Sequence[Action]) -> Exchange | None:
        """A whole turn that takes no time: the actions, any garbage, and the next spawn."""
        game = self.games[player]
        events = [event for action in actions for event in game.apply(action)]
        if game.piece or game.over:
            return None
        exchange = self.locked(player, events)
        for action in (*exchange.rising, Action.SPAWN):
            game.apply(action)
        return exchange
