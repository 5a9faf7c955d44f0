"""Measures of a board and of a placement, after those of Meta-T."""

import heapq
from itertools import pairwise
from typing import NamedTuple

from sonic_tetris.core import survey
from sonic_tetris.core.board import Board
from sonic_tetris.core.pieces import Cells, Piece
from sonic_tetris.modes import bot

_CLEAR_OF_THE_STACK = 4


class Route(NamedTuple):
    """A resting place, the fewest turns that reach it, and the fewest moves with those turns."""

    turns: int
    moves: int
    landing: Piece


def of_board(board: Board) -> dict[str, int | float]:
    width, tops = board.field.width, survey.heights(board)
    rows = [[board.solid(x, y) for x in range(-1, width + 1)] for y in range(board.height)]
    columns = [[board.solid(x, y) for y in range(-1, board.height + 1)] for x in range(width)]
    walled = [board.field.height, *tops, board.field.height]
    return {
        "max_height": board.height,
        "mean_height": sum(tops) / width,
        "holes": sum(tops) - sum(mask.bit_count() for mask in board.masks),
        "wells": sum(max(0, min(walled[x], walled[x + 2]) - top) for x, top in enumerate(tops)),
        "jaggedness": sum(abs(a - b) for a, b in pairwise(tops)),
        "row_transitions": sum(a != b for row in rows for a, b in pairwise(row)),
        "column_transitions": sum(a != b for column in columns for a, b in pairwise(column)),
    }


def placements(board: Board, piece: Piece) -> dict[Cells, Route]:
    """Every place where the piece could lock, tucks and spins too, given all the time it needs."""
    # In the open air one row is like another, so the search starts just over the stack.
    piece = piece.shifted(0, min(0, board.height + _CLEAR_OF_THE_STACK - piece.bottom))
    found: dict[Cells, Route] = {}
    seen: set[Piece] = set()
    queue = [Route(0, 0, piece)] if board.fits(piece) else []
    while queue:
        turns, moves, at = way = heapq.heappop(queue)
        if at in seen:
            continue
        seen.add(at)
        below = board.shifted(at, 0, -1)
        if below is None:
            found.setdefault(at.cells, way)
        onward = [(turns, moves, below)]
        onward += [(turns, moves + 1, board.shifted(at, dx, 0)) for dx in (-1, 1)]
        for clockwise in (True, False):
            onward.append((turns + 1, moves, (board.turned(at, clockwise) or (None,))[0]))
        for cost_in_turns, cost_in_moves, there in onward:
            if there and there not in seen:
                heapq.heappush(queue, Route(cost_in_turns, cost_in_moves, there))
    return found


def of_placement(
    board: Board, spawned: Piece, cells: Cells, turns: int, moves: int
) -> dict[str, int]:
    """Empty if garbage carried the piece to where it could not have gone by itself."""
    ways = placements(board, spawned)
    if cells not in ways:
        return {}
    worths = {place: bot.worth(board, way.landing) for place, way in ways.items()}
    return {
        "extra_turns": max(0, turns - ways[cells].turns),
        "extra_moves": max(0, moves - ways[cells].moves),
        "rank": 1 + sum(worth > worths[cells] for worth in worths.values()),
        "placements": len(ways),
    }
