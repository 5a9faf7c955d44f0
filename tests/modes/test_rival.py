"""The ladder's rungs. A few seeds: the full table comes from the benchmark."""

import pytest

from research.benchmarks import ladder
from sonic_tetris.core.board import Board
from sonic_tetris.core.game import Action, GameState, Position, Rules
from sonic_tetris.modes import rival
from sonic_tetris.modes.rival import RUNGS

WELL = Board.drawn(["JJJJJJJJJ."] * 8)


def after_a_turn(game, rung, queued=0):
    for action in rival.turn(game, RUNGS[rung], queued, 0):
        assert game.apply(action)[0].event != "blocked"
    return game


def test_the_pause_falls_from_two_seconds_through_one_to_a_sixth():
    pauses = [rung.pause_ms for rung in RUNGS.values()]
    assert pauses == sorted(set(pauses), reverse=True)
    assert (len(pauses), pauses[0], pauses[3], pauses[7]) == (8, 2000, 1000, 167)


@pytest.mark.slow
@pytest.mark.parametrize("rung", RUNGS)
def test_a_turn_changes_nothing_and_is_always_the_same(rung):
    game = GameState(5)
    for _ in range(20):
        digest = game.digest()
        assert rival.turn(game, RUNGS[rung], 0, 5) == rival.turn(game.copy(), RUNGS[rung], 0, 5)
        assert game.digest() == digest
        after_a_turn(game, rung).apply(Action.SPAWN)


@pytest.mark.slow
@pytest.mark.parametrize("rung", list(RUNGS)[1:])
def test_each_rung_beats_the_one_below_in_most_games(rung):
    assert sum(ladder.bout(rung, seed).higher_won for seed in range(7)) >= 4


@pytest.mark.slow
def test_the_first_rung_outlasts_its_opening_but_not_a_patient_player():
    assert all(60 < ladder.pieces_alone(1, seed) < 400 for seed in range(8))


def test_the_top_rung_takes_an_i_from_hold_for_four_lines():
    assert after_a_turn(GameState(0, Position(WELL, "S", "I")), 8).tally.lines == 4


def test_it_does_without_hold_where_there_is_none():
    game = GameState(0, Position(WELL, "SI"), rules=Rules(hold=False))
    assert Action.HOLD not in rival.turn(game, RUNGS[8], 0, 0)


@pytest.mark.parametrize(("queued", "clears"), [(0, False), (11, True)])
def test_it_gives_up_its_well_when_much_garbage_is_queued(queued, clears):
    board = Board.drawn(["JJJJJJJJJ."] * 2)
    game = after_a_turn(GameState(0, Position(board, "L", "L")), 8, queued)
    assert bool(game.tally.lines) == clears
