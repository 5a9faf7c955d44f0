"""What a clear sends, the queue, and a match of several players."""

from sonic_tetris.core.events import Clear, Lock
from sonic_tetris.core.game import Action, GameState
from sonic_tetris.modes.garbage import Incoming, attack, sudden_death_rows
from sonic_tetris.modes.match import Match
from sonic_tetris.modes.table import MODES
from tests.games import act, game_on

TETRIS = ["#.........", *["#########."] * 4]
INTO_THE_WELL = [Action.CW, *[Action.RIGHT] * 4, Action.HARD]


def cleared(lines, spin="none", combo=0, back_to_back=False, perfect=False):
    return [Lock((), spin), Clear(lines, 0, combo, back_to_back, perfect)]


def test_what_a_clear_sends():
    assert [attack(cleared(n)) for n in (1, 2, 3, 4)] == [0, 1, 2, 4]
    assert [attack(cleared(n, "full")) for n in (1, 2, 3)] == [2, 4, 6]
    assert [attack(cleared(n, "mini")) for n in (1, 2)] == [0, 1]
    assert attack([Lock((), "full")]) == 0
    assert attack(cleared(4, back_to_back=True)) == 5
    assert attack(cleared(2, perfect=True)) == 10
    combos = [attack(cleared(1, combo=n)) for n in range(14)]
    assert combos == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]


def test_a_clear_cancels_the_oldest_rows_and_sends_the_rest():
    queue = Incoming()
    queue.add(3, at=10)
    queue.add(2, at=20)
    assert (*vars(queue.cancel(cleared(4))).values(), queue.oldest_at) == (4, 0, 20)
    assert (*vars(queue.cancel(cleared(4))).values(), len(queue)) == (1, 3, 0)


def test_the_rows_of_one_attack_share_a_hole():
    queue, game = Incoming(), GameState(1)
    queue.add(3)
    queue.add(2)
    for action in queue.take(5):
        game.apply(action)
    first, _, _, second, _ = holes = [row.index(".") for row in game.board.drawing]
    assert holes == [first] * 3 + [second] * 2
    assert first != second


def test_garbage_does_not_change_the_pieces():
    game = GameState(5)
    act(game, "garbage more_garbage garbage hard spawn")
    plain = GameState(5)
    act(plain, "hard spawn")
    assert game.next == plain.next


def test_sudden_death():
    pieces = (10, 200, 205, 210, 290, 300, 399, 400)
    assert [sudden_death_rows(n) for n in pieces] == [0, 0, 0, 1, 1, 2, 0, 3]


def ready_for_a_tetris():
    match = Match(MODES["ladder"], seed=0, players=2, in_step=False)
    match.seats[0].game = game_on(*TETRIS, queue="I")
    return match, *match.seats


def test_no_clear_cancels_sudden_death():
    match, own, other = ready_for_a_tetris()
    own.game.tally.pieces = 209
    match.play_turn(own, INTO_THE_WELL)
    match.deliver(other)
    assert [row.count("#") for row in own.game.board.drawing] == [1, 9]
    assert len(other.incoming) == 4


def test_lines_clear_first_and_then_garbage_rises():
    match, own, other = ready_for_a_tetris()
    own.incoming.add(6)
    match.play_turn(own, INTO_THE_WELL)
    match.deliver(other)
    top, *garbage = own.game.board.drawing
    assert (top, [row.count("#") for row in garbage]) == ("#.........", [9, 9])
    assert [len(seat.incoming) for seat in match.seats] == [0, 0]


def test_a_whole_turn_is_judged_for_danger_only_once_its_garbage_has_risen():
    match, own, _ = ready_for_a_tetris()
    match.in_danger[0] = True
    own.incoming.add(16)
    match.play_turn(own, INTO_THE_WELL)
    assert (own.game.board.height, match.in_danger[0]) == (13, True)
