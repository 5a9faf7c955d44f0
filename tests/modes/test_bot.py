import pytest

from sonic_tetris.core.board import Board
from sonic_tetris.core.pieces import Piece
from sonic_tetris.modes import bot, tactics
from sonic_tetris.modes.setup import Setup
from sonic_tetris.modes.table import MODES
from sonic_tetris.profile.load import load_profile
from sonic_tetris.session import simulation


def test_worth_is_the_weighted_sum_of_the_six_features():
    # Afterwards: OO........
    #             OO.#.#....
    #             ##.#.##.##   and a hole in column 1 below.
    #             .#########
    board = Board.drawn(["...#.#....", "##.#.##.##", ".#########"])
    height, rows, columns, holes, wells = 2.5, 2 * 36 + 2 + 6 + 6 + 2, 12, 1, 3 + 3 + 1 + 1
    weights = (4.50016, 3.21789, 9.34870, 7.89927, 3.38560)
    expected = -sum(
        w * f for w, f in zip(weights, (height, rows, columns, holes, wells), strict=True)
    )
    assert bot.worth(board, Piece("O", 0, 0, 2)) == pytest.approx(expected, abs=0.01)


def test_it_takes_four_lines_when_it_can():
    plan = bot.best_plan(Board.drawn(["#########."] * 4), Piece.spawned("I", 10, 20))
    assert plan.landing.cells == ((9, 0), (9, 1), (9, 2), (9, 3))


def test_a_heavy_piece_cannot_climb_a_wall():
    board, piece = Board.drawn([".......#.."] * 6), Piece.spawned("O", 10, 20)
    assert max(plan.landing.left for plan in bot.plans(board, piece)) == 8
    assert max(plan.landing.left for plan in bot.plans(board, piece, heavy=True)) == 5


def test_the_features_of_a_stack_on_garbage():
    # Afterwards: OO........
    #             OO.T......
    #             J.JJJJJ.JJ
    #             JJJJJJJ.JJ   is ready,
    #             ###.######   and the first garbage hole lies under three cells.
    #             .#########
    board = Board.drawn(["...T......", "J.JJJJJ.JJ", "JJJJJJJ.JJ", "###.######", ".#########"])
    assert tactics.Tactic(*tactics.features(board, Piece("O", 0, 0, 4), 2)) == tactics.Tactic(
        landing_height=4.5,
        row_transitions=2 + 4 + 4 + 2 + 2 + 2 - 2 * 6,
        column_transitions=10 + 2 * 3,
        holes=3,
        rows_with_holes=3,
        wells=2,
        over_own_holes=2,
        over_first_garbage_hole=3,
        over_second_garbage_hole=4,
        garbage_rows=2,
        lines=0,
        ready_rows=1,
        first_four_ready_rows=1,
        climbs=1 + 2 + 2,
    )


def test_a_digger_leaves_the_next_hole_uncovered():
    for hole in range(1, 10):
        board = Board().raised([0, hole])
        plan = tactics.farsighted(board, Piece.spawned("O", 10, 20), "I", tactics.DIG)
        assert not {0, hole} & {x for x, _ in plan.landing.cells}


def test_an_attacker_passes_over_two_lines_to_keep_its_well():
    board, piece = Board.drawn(["JJJJJJJJJ."] * 2), Piece.spawned("L", 10, 20)
    for tactic, lines in ((tactics.DIG, 2), (tactics.ATTACK, 0)):
        landing = tactics.ranked(board, piece, tactic)[0].plan.landing
        assert len(board.locked(landing)[1]) == lines


def played(mode, profile, *mutators, until=None):
    setup = Setup(MODES[mode], 3, mutators=mutators)
    return simulation.play(setup, load_profile(profile), None, until, lambda _: None)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["sprint", "dig"])
@pytest.mark.parametrize(
    "options", [("sonic",), ("visual",), ("visual", "20g"), ("visual", "no-hold")], ids=" ".join
)
def test_at_the_keyboard_it_finishes_in_the_default_ten_minutes(mode, options):
    assert played(mode, *options).result["reason"] == "goal"


@pytest.mark.slow
def test_at_the_keyboard_it_keeps_survivals_garbage_down():
    run = played("survival", "visual", until=120_000)
    assert run.result["reason"] == "stopped"
    assert run.game.board.garbage_rows <= 3


@pytest.mark.slow
def test_at_the_keyboard_it_beats_the_first_rung():
    assert played("ladder", "visual").result["reason"] == "goal"
