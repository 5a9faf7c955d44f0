"""Where an assist can place a piece, and the moves that bring it there."""

from sonic_tetris.core import survey
from sonic_tetris.core.board import Board
from sonic_tetris.core.game import Action
from sonic_tetris.core.pieces import Piece
from sonic_tetris.modes import bot


def to_next_flush_place(board: Board, piece: Piece) -> list[Action] | None:
    """The way to the next place that leaves no gap, from the lowest up. None if there is none."""
    by_cells: dict[object, bot.Plan] = {}
    for plan in bot.plans(board, piece):
        if not any(footing.gap for footing in survey.fit(board, plan.landing).footings):
            by_cells.setdefault(plan.landing.cells, plan)
    flush = sorted(by_cells.values(), key=lambda plan: (plan.landing.bottom, plan.landing.cells))
    if not flush:
        return None
    here = board.dropped(piece).cells
    after = next((n + 1 for n, plan in enumerate(flush) if plan.landing.cells == here), 0)
    return steering(board, piece, flush[after % len(flush)])


def steering(board: Board, piece: Piece, plan: bot.Plan) -> list[Action]:
    """The actions that bring the piece over its landing place."""
    turns, landing = plan
    for clockwise in turns:
        piece = (board.turned(piece, clockwise) or (piece,))[0]
    distance = landing.left - piece.left
    slide = [Action.RIGHT if distance > 0 else Action.LEFT] * abs(distance)
    return [*(Action.CW if clockwise else Action.CCW for clockwise in turns), *slide]
