from sonic_tetris.core.game import Action
from sonic_tetris.modes.defense_line import LineChange
from sonic_tetris.modes.match import Match
from sonic_tetris.modes.seat import Redrawn
from sonic_tetris.modes.table import RULES


def test_a_spawn_on_its_way_stays_legal_when_the_other_players_lock_is_taken_back():
    match = Match(RULES["defense-line"], seed=0, players=2, in_step=True)
    match.take(1, Action.HARD)
    match.orders[1][0] = Redrawn(LineChange(match.line), "void")
    assert match.may_spawn(0, placed=2)
    match.take(1, 1)
    assert match.seats[1].game.tally.pieces == 0
    assert match.may_spawn(0, placed=2)
    assert not match.may_spawn(0, placed=3)
