"""A planner for Dig, who remembers the cells that it has placed.

The terrain says which columns hide a hole, but not in which row. So the digger knows a garbage row
only once its hole has been open to the sky, and weighs each place against every column where the
next hole could be.
"""

from statistics import fmean

from research.listener.head.phrases import WIDTH
from research.listener.head.planner import Planner, spawned
from research.listener.head.player import Listening
from sonic_tetris.core import survey
from sonic_tetris.core.board import Board
from sonic_tetris.core.pieces import Piece
from sonic_tetris.modes import tactics


class Digger(Planner):
    """Plays Dig from the terrain's sound and its memory of its own pieces."""

    def __init__(self) -> None:
        super().__init__()
        self._known = Board()
        """The rows that it can picture. They lie on `_buried` rows that it cannot."""
        self._buried = 0

    def _imagined(self) -> Board:
        """What it remembers, if the terrain bears that out, and else the outline alone."""
        if min(self._heights) == self._buried - 1:
            self._known = self._known.raised([self._heights.index(self._buried - 1)])
            self._buried -= 1
        if [self._buried + height for height in survey.heights(self._known)] != self._heights:
            self._known, self._buried = super()._imagined(), min(self._heights)
            # Only the lowest row is taken for garbage, as it is at the start.
            *own, garbage = self._known.drawing or [""]
            self._known = Board.drawn([*(row.replace("#", "o") for row in own), garbage])
        return self._known

    def _best_place(self, board: Board, kind: str) -> tuple[float, Piece]:
        guesses = [board.raised([x]) for x in self._suspects(board)]
        worths: dict[Piece, list[float]] = {}
        for guess in guesses or [board]:
            for worth, plan in tactics.ranked(guess, spawned(kind), tactics.DIG):
                worths.setdefault(plan.landing, []).append(worth)
        landing = max(worths, key=lambda landing: fmean(worths[landing]))
        return fmean(worths[landing]), landing.shifted(0, -bool(guesses))

    def _suspects(self, board: Board) -> list[int]:
        """The columns where the highest buried row may have its hole: rough, and covered."""
        heights = survey.heights(board)
        covered = [x for x in range(WIDTH) if self._buried and heights[x]]
        return [x for x in covered if self._rough[x]] or covered

    def _steer_to(self, landing: Piece) -> Listening[None]:
        self._known, _ = self._known.locked(landing)
        yield from super()._steer_to(landing)
