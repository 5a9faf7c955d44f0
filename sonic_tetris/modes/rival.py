"""The bot as an opponent: the ladder's rungs, and the turn that each would take."""

from typing import NamedTuple

from sonic_tetris.core import chance
from sonic_tetris.core.game import Action, GameState
from sonic_tetris.core.pieces import Piece
from sonic_tetris.modes import tactics
from sonic_tetris.modes.assists import steering

_SLIP_PLACES = 4
"""A slip takes one of this many places, which are the best after the best."""
_OPENING_PIECES = 60
"""Among these it never slips on a high stack, so that a match is not over before it has begun."""
_HIGH_ROWS = 10
_WORTH_OF_A_HELD_I = 20


class Rung(NamedTuple):
    """One level of the bot's speed and skill."""

    pause_ms: int
    """From one lock to its next, at a `pace` of 1."""
    slips_percent: int = 0
    attacks_up_to: int = -1
    """It builds for four lines while its stack and its queue come to this many rows or fewer."""
    holds: bool = False


RUNGS = {
    1: Rung(2000, slips_percent=30),
    2: Rung(1587, slips_percent=18),
    3: Rung(1260, slips_percent=12, attacks_up_to=8),
    4: Rung(1000, slips_percent=7, attacks_up_to=10),
    5: Rung(639, slips_percent=4, attacks_up_to=10),
    6: Rung(409, slips_percent=6, attacks_up_to=12, holds=True),
    7: Rung(261, slips_percent=3, attacks_up_to=12, holds=True),
    8: Rung(167, attacks_up_to=12, holds=True),
}


def turn(game: GameState, rung: Rung, queued: int, seed: int) -> list[Action]:
    """Up to and with the hard drop. The same arguments always give the same turn."""
    assert game.piece
    board, piece, swap = game.board, game.piece, []
    attacking = board.height + queued <= rung.attacks_up_to
    tactic = tactics.ATTACK if attacking else tactics.DIG
    choices = tactics.ranked(board, piece, tactic)
    other = Piece.spawned(game.hold or game.next[0], board.field.width, board.field.visible)
    if rung.holds and game.can_hold and other.kind != piece.kind and board.fits(other):
        others = tactics.ranked(board, other, tactic)
        saving = _WORTH_OF_A_HELD_I * attacking * ((piece.kind == "I") - (other.kind == "I"))
        if others[0].worth + saving > choices[0].worth:
            piece, choices, swap = other, others, [Action.HOLD]
    careful = game.tally.pieces < _OPENING_PIECES and board.height >= _HIGH_ROWS
    plan = choices[0 if careful else min(slip(game, rung, seed), len(choices) - 1)].plan
    return [*swap, *steering(board, piece, plan), Action.HARD]


def slip(game: GameState, rung: Rung, seed: int) -> int:
    """How many better places it overlooks."""
    slips = chance.Stream(seed + (game.dealt << 32), chance.SLIPS)
    return 1 + slips.below(_SLIP_PLACES) if slips.below(100) < rung.slips_percent else 0
