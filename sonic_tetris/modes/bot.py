"""A one-piece heuristic player, with the six features and the weights of El-Tetris."""

from collections.abc import Iterator
from typing import NamedTuple

from sonic_tetris.core.board import Board
from sonic_tetris.core.pieces import Piece

_TURNS = ((), (True,), (False,), (True, True))


class Plan(NamedTuple):
    """A way to place a piece: turn (True is clockwise), then slide, then drop onto `landing`."""

    turns: tuple[bool, ...]
    landing: Piece


def best_plan(board: Board, piece: Piece, heavy: bool = False) -> Plan:
    """Of equally good plans, the one with the fewest turns and the shortest slide."""
    return max(
        plans(board, piece, heavy),
        key=lambda plan: (
            worth(board, plan.landing),
            -len(plan.turns),
            -abs(plan.landing.left - piece.left),
        ),
    )


def plans(board: Board, piece: Piece, heavy: bool = False) -> Iterator[Plan]:
    """`heavy`: the piece lands between one movement and the next."""

    def settled(piece: Piece) -> Piece:
        return board.dropped(piece) if heavy else piece

    for turns in _TURNS:
        start = settled(piece)
        for clockwise in turns:
            turned = board.turned(start, clockwise)
            start = settled(turned[0]) if turned else start
        yield Plan(turns, board.dropped(start))
        for dx in (-1, 1):
            at = start
            while moved := board.shifted(at, dx, 0):
                at = settled(moved)
                yield Plan(turns, board.dropped(at))


def worth(board: Board, landing: Piece) -> float:
    after, cleared = board.locked(landing)
    width = board.field.width
    full = (1 << width) - 1
    walls = 1 | 2 << width
    # An empty row has a transition at each wall.
    row_transitions = 2 * (board.field.height - after.height)
    column_transitions = holes = wells = 0
    above = covered = 0
    well_depths: list[int] = []
    for mask in reversed(after.masks):
        walled = mask << 1 | walls
        row_transitions += ((walled ^ walled >> 1) & (full << 1 | 1)).bit_count()
        column_transitions += (mask ^ above).bit_count()
        holes += (covered & ~mask).bit_count()
        # Entry n marks the columns whose well is more than n deep at this row.
        well = ~mask & walled & walled >> 2 & full
        well_depths = [deep for deep in (well, *(well & d for d in well_depths)) if deep]
        wells += sum(deep.bit_count() for deep in well_depths)
        above, covered = mask, covered | mask
    column_transitions += (above ^ full).bit_count()
    ys = [y for _, y in landing.cells]
    return (
        -4.500158825082766 * (min(ys) + max(ys)) / 2
        + 3.4181268101392694 * len(cleared)
        - 3.2178882868487753 * row_transitions
        - 9.348695305445199 * column_transitions
        - 7.899265427351652 * holes
        - 3.3855972247263626 * wells
    )
