"""The rules of a match, as a function of its players' steps in one order. It has no clock.

The room keeps the one that counts. Each client keeps its own from the room's log, and so knows
every board and every order without being told them. The ladder is a match with no room.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sonic_tetris.core import chance, survey
from sonic_tetris.core.events import Blocked, Event, Lock
from sonic_tetris.core.game import Action
from sonic_tetris.modes import defense_line
from sonic_tetris.modes.defense_game import DefenseGame
from sonic_tetris.modes.defense_line import DefenseBoard, LineChange
from sonic_tetris.modes.news import Attack, Evicted
from sonic_tetris.modes.scoreboard import Status
from sonic_tetris.modes.seat import Attacked, Freeze, Order, Redrawn, Seat, Swapped
from sonic_tetris.modes.setup import Setup
from sonic_tetris.modes.table import Mode

LEAD = 2
"""Under `piece-for-piece`, the most pieces by which anyone may be ahead of the slowest."""
USUAL_ROWS = 10

Token = Action | int
"""One step of a player: an action, or the number of the order that they obey, from 1."""


class IllegalStepError(Exception):
    """A step that the rules do not allow. It has changed nothing."""


class Outcome(NamedTuple):
    """Who won a match, and the order of all its players."""

    winner: int | None
    """None for a draw, or a race that nobody finished."""
    places: tuple[int, ...]
    """The seats, the best first."""


class Match:
    """The players' seats, the orders that pass between them, and the outcome."""

    def __init__(
        self, rule: Mode, seed: int, players: int, in_step: bool, goal_rows: int = USUAL_ROWS
    ) -> None:
        """`in_step`: nobody may get far ahead, as under the `piece-for-piece` terms."""
        self.rule, self.setup = rule, Setup(rule, seed)
        self.in_step, self.goal_rows = in_step, goal_rows
        self.seats = [Seat(self.setup, number) for number in range(players)]
        self.orders: list[list[Order]] = [[] for _ in self.seats]
        self.taken = [0] * players
        """How many steps each has taken."""
        self.status: list[Status] = ["playing"] * players
        self.in_danger = [False] * players
        self.line = DefenseBoard()
        self.outcome: Outcome | None = None
        self.swapping = False
        """The boards have been told to stop, and have not yet changed places."""
        self._ended: list[int] = []
        self._targets = chance.Stream(seed, chance.TARGETS)

    @property
    def playing(self) -> list[int]:
        return [number for number, status in enumerate(self.status) if status == "playing"]

    def may_spawn(self, number: int, placed: int) -> bool:
        """For a player who has placed this many pieces."""
        others = (self.seats[n].most_placed for n in self.playing if n != number)
        return not self.in_step or placed - min(others, default=placed) < LEAD

    def take(self, number: int, token: Token) -> list[Event]:
        """Raises IllegalStepError."""
        if self.outcome or self.status[number] != "playing":
            raise IllegalStepError
        seat = self.seats[number]
        events = self._obey(seat, token) if isinstance(token, int) else self._act(seat, token)
        self.taken[number] += 1
        for event in events:
            if isinstance(event, Evicted):
                self._redraw(defense_line.evicted(self.line, number, event.cells), number)
        self._end_if_over(seat)
        self._swap_if_still()
        return events

    def follow(
        self, seat: Seat, actions: Sequence[Action], events: Sequence[Event]
    ) -> Attack | None:
        """Account for actions that the caller has itself applied to the seat's game."""
        attack = self._trade_garbage(seat, actions, events)
        self._judge_danger(seat)
        self._end_if_over(seat)
        return attack

    def play_turn(self, seat: Seat, actions: Sequence[Action]) -> None:
        """A whole turn as one step: the actions, the garbage that they let in, and the spawn."""
        game = seat.game
        events = [event for action in actions for event in game.apply(action)]
        if not (game.piece or game.over):
            self._trade_garbage(seat, actions, events)
        after = [] if game.piece else [*seat.rising, Action.SPAWN]
        self.follow(seat, after, [event for action in after for event in game.apply(action)])

    def deliver(self, seat: Seat) -> list[Event]:
        """Have the seat obey all of its orders now, where no network delays them."""
        orders = self.orders[seat.number][seat.obeyed :]
        return [event for order in orders for event in seat.obey(order)]

    def remove(self, number: int) -> None:
        """The player has gone, or has been dropped. One who had finished keeps their result."""
        if not self.outcome and self.status[number] == "playing":
            self._end(number, "left")

    def freeze(self, on: bool) -> None:
        """Once both have stopped, their boards change places."""
        self.swapping = on
        for orders in self.orders:
            orders.append(Freeze(on))

    def call_off(self) -> None:
        self.outcome = self.outcome or self._placed(None)

    def _obey(self, seat: Seat, order: int) -> list[Event]:
        orders = self.orders[seat.number]
        if seat.rising or not seat.obeyed + 1 == order <= len(orders):
            raise IllegalStepError
        return seat.obey(orders[order - 1])

    def _act(self, seat: Seat, action: Action) -> list[Event]:
        game, number = seat.game, seat.number
        held = action == Action.SPAWN and not self.may_spawn(number, game.tally.pieces)
        if (
            held
            or not seat.allows(action)
            or isinstance((events := game.apply(action))[0], Blocked)
        ):
            raise IllegalStepError
        self._trade_garbage(seat, [action], events)
        if isinstance(events[0], Lock) and isinstance(game, DefenseGame):
            self._lock_shared(game, number)
        elif isinstance(events[0], Lock) and self.rule.garbage_rows:
            self._judge()
        self._judge_danger(seat)
        return events

    def _trade_garbage(
        self, seat: Seat, actions: Sequence[Action], events: Sequence[Event]
    ) -> Attack | None:
        attack = seat.follow(actions, events)
        if attack and attack.sent and (others := [n for n in self.playing if n != seat.number]):
            self.orders[others[self._targets.below(len(others))]].append(Attacked(attack.sent))
        return attack

    def _judge_danger(self, seat: Seat) -> None:
        self.in_danger[seat.number] = survey.in_danger(seat.game.board, self.in_danger[seat.number])

    def _end_if_over(self, seat: Seat) -> None:
        if seat.finished or seat.game.over:
            self._end(seat.number, "finished" if seat.finished else "out")

    def _lock_shared(self, game: DefenseGame, number: int) -> None:
        """The board may have changed since the player saw it. The piece lands on it as it is."""
        assert game.landed
        view = self.line.view(number)
        if view.fits(game.landed):
            cells = view.dropped(game.landed).cells
            self._redraw(defense_line.locked(self.line, number, cells), number, locked=True)
        else:
            self.orders[number].append(Redrawn(LineChange(self.line), "void"))

    def _redraw(self, change: LineChange, mover: int, locked: bool = False) -> None:
        self.line = change.line
        for number, orders in enumerate(self.orders):
            orders.append(Redrawn(change, "taken" if locked and number == mover else ""))
        for number in (mover, 1 - mover):
            if self.line.counts[number] >= self.goal_rows and not self.outcome:
                self.outcome = self._placed(number)

    def _swap_if_still(self) -> None:
        """Garbage that is still on its way has to join a queue before the queues are swapped."""
        if self.swapping and not any(
            seat.obeyed < len(self.orders[seat.number]) for seat in self.seats
        ):
            self.swapping = False
            for orders, other in zip(self.orders, reversed(self.seats), strict=True):
                orders.append(Swapped(other.game.copy(), other.incoming.copy()))

    def _end(self, number: int, status: Status) -> None:
        self.status[number] = status
        self._ended.append(number)
        self._judge()

    def _judge(self) -> None:
        playing = self.playing
        finished = [n for n, seat in enumerate(self.seats) if seat.finished]
        stayed = [n for n, status in enumerate(self.status) if status != "left"]
        if self.outcome:
            return
        if finished and self.rule.garbage_rows:
            fewest = min(self.seats[n].game.tally.pieces for n in finished)
            chasing = [n for n in playing if n not in finished]
            if not (self.in_step and any(self._pieces(n) < fewest for n in chasing)):
                self.outcome = self._placed(_best(finished, lambda n: -self._pieces(n)))
        elif self.rule.goal_lines and not (len(stayed) == 1 and playing):
            if not playing:
                self.outcome = self._placed(_best(finished, self._score))
        elif len(playing) <= 1:
            self.outcome = self._placed(playing[0] if playing else None)

    def _placed(self, winner: int | None) -> Outcome:
        def merit(n: int) -> tuple[bool, bool, int, int]:
            lasted = self._ended.index(n) if n in self._ended else len(self.seats)
            finished = self.seats[n].finished
            return n == winner, finished, self._score(n) * finished, lasted

        return Outcome(winner, tuple(sorted(range(len(self.seats)), key=merit, reverse=True)))

    def _pieces(self, number: int) -> int:
        return self.seats[number].game.tally.pieces

    def _score(self, number: int) -> int:
        return self.seats[number].game.tally.score


def _best(numbers: list[int], merit: Callable[[int], int]) -> int | None:
    """None if there is nobody, or a tie."""
    most = max(map(merit, numbers), default=0)
    best = [number for number in numbers if merit(number) == most]
    return best[0] if len(best) == 1 else None
