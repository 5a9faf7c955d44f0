"""Defense Line's board. A is player 0 and B is player 1, and cells are (column, row)."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sonic_tetris.core.game import Action
from sonic_tetris.core.pieces import KINDS, Piece
from sonic_tetris.modes import bot, defense_line
from sonic_tetris.modes.defense_line import FIELD, DefenseBoard, turned
from sonic_tetris.modes.match import Match
from sonic_tetris.modes.seat import Redrawn
from sonic_tetris.modes.table import RULES

A, B = 0, 1


def line(**rows):
    """`r14="AAAA."` is row 14."""
    cells = ((x, int(row[1:]), c) for row, text in rows.items() for x, c in enumerate(text))
    return DefenseBoard({(x, row): "AB".index(c) for x, row, c in cells if c != "."})


def drop(before, player, kind, columns, turns=0):
    """Straight down from the player's end, in these columns of the board."""
    view, left = before.view(player), min(turned((x, 0), player)[0] for x in columns)
    piece = Piece(kind, turns, 0, 24)
    cells = view.dropped(piece.shifted(left - piece.left, 0)).cells
    rows = sorted({turned(cell, player)[1] for cell in cells})
    return defense_line.locked(before, player, cells), rows


def test_b_lands_a_flat_i_on_as_four_cells_and_clears_the_row():
    change, rows = drop(line(r14="AAAA."), B, "I", range(4))
    assert (rows, change) == ([14], (DefenseBoard({}, (0, 1)), (0, 1), (4, 0), {14}))


def test_bs_upright_i_rises_through_as_column_and_clears_four():
    column = line(**{f"r{row}": "..A.." for row in range(10, 15)})
    change, rows = drop(column, B, "I", [2], turns=1)
    assert (rows, change.cleared) == ([10, 11, 12, 13], (0, 4))
    assert change.line.owners == {(2, 14): A}


def test_a_fills_row_14_and_clears_it():
    change, rows = drop(line(r14="....A"), A, "I", range(4))
    assert (rows, change.line) == ([14], DefenseBoard({}, (1, 0)))


def test_a_lands_a_flat_side_in_bs_three_cells_and_a_flat_i_cannot_enter():
    before = line(r15=".BBB.")
    change, rows = drop(before, A, "T", range(1, 4))
    assert (rows, change.cleared, change.overwritten) == ([14, 15], (1, 0), (0, 3))
    assert change.line.owners == {(2, 14): A}
    change, rows = drop(before, A, "I", range(4))
    assert (rows, change.cleared, change.overwritten) == ([14], (0, 0), (0, 0))


def test_cells_behind_a_cleared_row_fall_one_by_one_and_new_clears_count():
    before = line(r12="A....", r13="AAAA.", r14=".AAAA")
    change = defense_line.locked(before, A, [turned((4, 13), A)])
    assert change.line == DefenseBoard({}, (2, 0))


def test_a_falling_cell_overwrites_only_where_it_stops():
    before = line(r13="A....", r14="AAAA.", r15="BB...", r16="BB...")
    change = defense_line.locked(before, A, [turned((4, 14), A)])
    assert change.overwritten == (0, 1)
    # B's cells also have row 14 ahead of them. They rise to the edge of A's home.
    assert change.line.owners == {(0, 15): B, (1, 15): B, (1, 16): B, (0, 16): A}


def test_a_row_clears_for_whoever_it_is_solid_for_whoever_moved():
    change = defense_line.evicted(line(r1="BA..."), A, [turned((1, 1), A)])
    assert change.cleared == (0, 1)


def _mirrored(shared):
    owners = {(4 - x, 29 - row): 1 - who for (x, row), who in shared.owners.items()}
    return DefenseBoard(owners, shared.counts[::-1])


@pytest.mark.slow
@given(
    st.lists(st.tuples(st.integers(0, 1), st.sampled_from(KINDS), st.integers(0, 99)), max_size=40)
)
def test_swapping_the_players_and_turning_the_board_mirrors_the_result(turns):
    now = DefenseBoard()
    for player, kind, choice in turns:
        view, piece = now.view(player), Piece.spawned(kind, FIELD.width, FIELD.visible)
        assert view == _mirrored(now).view(1 - player)
        if view.fits(piece):
            plans = list(bot.plans(view, piece))
            cells = plans[choice % len(plans)].landing.cells
            mirror = defense_line.locked(_mirrored(now), 1 - player, cells)
            now, cleared, overwritten, _ = defense_line.locked(now, player, cells)
            assert mirror[:3] == (_mirrored(now), cleared[::-1], overwritten[::-1])


def match_on(shared, queue="OO", goal_rows=10):
    """Both players have seen this board, and have an O."""
    match = Match(RULES["defense-line"], 0, 2, False, goal_rows)
    for seat in match.seats:
        seat.game.piece = Piece.spawned(queue[seat.number], FIELD.width, FIELD.visible)
    match._redraw(defense_line.LineChange(shared), A)
    for player in (A, B):
        match.take(player, 1)
    return match


def test_pieces_spawn_centred_in_the_first_two_rows_and_ignore_each_other():
    match = match_on(DefenseBoard(), "TT")
    spawns = [sorted(turned(c, n) for c in s.game.piece.cells) for n, s in enumerate(match.seats)]
    assert spawns == [[(1, 1), (2, 0), (2, 1), (3, 1)], [(1, 28), (2, 28), (2, 29), (3, 28)]]


def test_a_blocked_spawn_removes_the_players_own_cells_and_the_game_goes_on():
    match = match_on(line(**{f"r{row}": ".AA.." for row in range(2, 15)}))
    match.take(A, Action.HARD)
    match.take(A, 2)
    evicted, spawn = match.take(A, Action.SPAWN)
    assert set(evicted.cells) <= set(spawn.cells)
    assert len(match.line.owners) == 30 - len(evicted.cells) < 30
    assert match.outcome is None


def test_a_piece_left_inside_solid_cells_spawns_again():
    match = match_on(line(r15="..BB.", r16="..BB."), "OI")
    for action in [Action.RIGHT, *[Action.SOFT] * 15]:
        match.take(A, action)
    assert turned(match.seats[A].game.piece.cells[0], A)[1] == 16
    match._redraw(defense_line.LineChange(DefenseBoard()), B)
    _, spawn = match.take(A, 2)
    assert (spawn.piece, min(y for _, y in spawn.cells)) == ("O", 28)


def test_a_lock_on_a_board_that_has_changed_lands_on_the_board_as_it_is():
    match = match_on(DefenseBoard())
    match._redraw(defense_line.LineChange(line(r15=".BB..")), B)
    match.take(A, Action.HARD)
    assert match.line.counts == (1, 0)


def test_a_lock_into_cells_that_have_gone_is_void_and_the_piece_comes_again():
    match = match_on(line(r15=".BB.."))
    match._redraw(defense_line.LineChange(DefenseBoard()), B)
    match.take(A, Action.HARD)
    assert match.orders[A][-1] == Redrawn(defense_line.LineChange(DefenseBoard()), "void")
    for token in (2, 3, Action.SPAWN):
        match.take(A, token)
    assert (match.seats[A].game.piece.kind, match.seats[A].game.tally.pieces) == ("O", 0)


def test_if_both_reach_the_goal_on_one_lock_the_one_who_locked_wins():
    for mover in (A, B):
        match = match_on(DefenseBoard(), goal_rows=3)
        match._redraw(defense_line.LineChange(DefenseBoard({}, (3, 4))), mover)
        assert match.outcome.winner == mover
