"""Whom Left and Right lead to, for someone who watches a match or its replay."""

from collections.abc import Sequence

from sonic_tetris.modes.table import PLAYERS

WAYS = {"left": -1, "less": -1, "right": 1, "more": 1}


def next_player(seats: Sequence[int], now: int, way: int) -> int | None:
    others = (seat for seat in seats if seat != now)
    return min(others, key=lambda seat: (seat - now) * way % PLAYERS[-1], default=None)
