"""The rules of a match, step by step, with no room around them."""

import pytest

from sonic_tetris.core.board import Board
from sonic_tetris.core.game import Action
from sonic_tetris.core.pieces import Piece
from sonic_tetris.modes.match import IllegalStepError, Match
from sonic_tetris.modes.seat import Attacked
from sonic_tetris.modes.table import RULES

TETRIS = ["T.........", *["TTTTTTTTT."] * 4]
INTO_THE_WELL = "cw right right right right hard"


def new_match(rule, players=2, in_step=False):
    return Match(RULES[rule], 1, players, in_step)


def take(match, seat, steps):
    for step in steps.split():
        match.take(seat, int(step) if step.isdigit() else Action(step))


def lay(match, seat, rows, **tally):
    game = match.seats[seat].game
    game.board, game.piece = Board.drawn(rows), Piece.spawned("I", 10, 20)
    vars(game.tally).update(tally)


def top_out(match, seat):
    lay(match, seat, ["#########."] * 20)
    take(match, seat, "hard")


def test_garbage_joins_a_queue_only_at_the_step_that_acknowledges_it():
    match = new_match("garbage")
    lay(match, 0, TETRIS)
    take(match, 0, INTO_THE_WELL)
    assert match.orders == [[], [Attacked(4)]]
    take(match, 1, "hard spawn 1 hard garbage more_garbage more_garbage more_garbage spawn")
    assert match.seats[1].game.board.garbage_rows == 4


@pytest.mark.parametrize(
    "steps",
    [
        "garbage",
        "spawn",
        "lock",
        "2",
        "1 1",
        "0",
        "1 hard spawn",
        "1 hard more_garbage",
        "hard hard",
    ],
)
def test_an_illegal_step_is_refused_and_changes_nothing(steps):
    match = new_match("garbage")
    match.orders[0].append(Attacked(2))
    *legal, last = steps.split()
    take(match, 0, " ".join(legal))
    before = (match.seats[0].game.digest(), match.taken[0])
    with pytest.raises(IllegalStepError):
        take(match, 0, last)
    assert (match.seats[0].game.digest(), match.taken[0]) == before


def test_attacks_go_to_any_living_opponent_and_the_last_one_standing_wins():
    match = new_match("garbage", 4)
    top_out(match, 2)
    for _ in range(20):
        lay(match, 0, TETRIS, streak=0, hard_clear_last=False)
        take(match, 0, INTO_THE_WELL)
    assert [bool(orders) for orders in match.orders] == [False, True, False, True]
    match.remove(0)
    assert match.outcome is None
    top_out(match, 3)
    assert match.outcome == (1, (1, 3, 0, 2))


def finish_race(match, seat, score):
    lay(match, seat, TETRIS, lines=38, score=score)
    take(match, seat, INTO_THE_WELL)


def test_a_race_waits_for_everyone_and_goes_to_the_best_score_of_a_finisher():
    match = new_match("race", 3)
    assert len({seat.game.next for seat in match.seats}) == 1
    finish_race(match, 0, 1000)
    match.seats[2].game.tally.score = 9000
    top_out(match, 2)
    assert match.outcome is None
    finish_race(match, 1, 2000)
    assert (match.outcome, match.orders) == ((1, (1, 0, 2)), [[], [], []])


def test_a_race_can_be_drawn_or_finished_by_nobody():
    for end in (lambda match, seat: finish_race(match, seat, 500), top_out):
        match = new_match("race")
        end(match, 0)
        assert match.outcome is None
        end(match, 1)
        assert match.outcome.winner is None


def test_a_race_ends_when_only_one_has_not_left():
    match = new_match("race")
    match.remove(0)
    assert match.outcome.winner == 1


def finish_dig(match, seat, pieces):
    lay(match, seat, ["T.........", "#########."], pieces=pieces - 1)
    take(match, seat, INTO_THE_WELL)


def test_a_dig_duel_has_the_same_rows_and_the_first_through_wins():
    match = new_match("dig-duel")
    first, second = (seat.game.board for seat in match.seats)
    assert (first == second, first.garbage_rows) == (True, 10)
    finish_dig(match, 1, 50)
    assert match.outcome.winner == 1


@pytest.mark.parametrize(("pieces", "winner"), [(19, 1), (20, None)])
def test_piece_for_piece_a_dig_duel_goes_to_the_fewer_pieces(pieces, winner):
    match = new_match("dig-duel", in_step=True)
    match.seats[1].game.tally.pieces = 18
    finish_dig(match, 0, 20)
    assert match.outcome is None
    finish_dig(match, 1, pieces)
    assert match.outcome.winner == winner


def test_a_chaser_loses_at_the_piece_that_equals_the_count_and_a_top_out_loses():
    match = new_match("dig-duel", in_step=True)
    match.seats[1].game.tally.pieces = 19
    finish_dig(match, 0, 20)
    take(match, 1, "hard")
    assert match.outcome.winner == 0
    match = new_match("dig-duel")
    top_out(match, 0)
    assert match.outcome.winner == 1


def test_nobody_gets_more_than_two_pieces_ahead_of_the_slowest_living_player():
    match = new_match("garbage", 3, in_step=True)
    take(match, 0, "hard spawn hard")
    take(match, 1, "hard")
    with pytest.raises(IllegalStepError):
        take(match, 0, "spawn")
    match.remove(2)
    take(match, 0, "spawn hard")
    assert not match.may_spawn(0, 3)


def test_a_swap_takes_the_hold_the_queue_and_garbage_that_was_still_on_its_way():
    match = new_match("switch")
    take(match, 1, "hold hard spawn")
    lay(match, 0, TETRIS)
    match.freeze(True)
    take(match, 1, "1")
    with pytest.raises(IllegalStepError):
        take(match, 1, "left")
    take(match, 0, f"{INTO_THE_WELL} 1")
    assert match.swapping
    theirs = match.seats[1].game.copy()
    take(match, 1, "2 3 spawn")
    take(match, 0, "2 spawn")
    mine = match.seats[0].game
    assert (mine.board, mine.hold, mine.next) == (theirs.board, theirs.hold, theirs.next)
    assert mine.piece.kind == theirs.piece.kind
    assert [len(seat.incoming) for seat in match.seats] == [4, 0]
    assert match.seats[1].game.board.drawing == ("T.........",)
    match.freeze(False)
    take(match, 1, "4 left")
