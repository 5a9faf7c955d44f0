import pytest

from sonic_tetris.core.board import Board
from sonic_tetris.core.pieces import Piece
from sonic_tetris.modes import bot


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
