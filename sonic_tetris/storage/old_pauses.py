"""Finds the pauses of games whose record does not say whether they had any, as in 1.0.0's."""

import re
from contextlib import suppress
from typing import Any

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.text import read_text
from sonic_tetris.modes.table import MODES
from sonic_tetris.storage import replay
from sonic_tetris.storage.game_ids import began_at
from sonic_tetris.storage.records import Played

_UNPAUSE = re.compile(r'\[\s*\d+,\s*"unpause"')
"""A step. The player waits while every replay is read, and a search is far quicker than parsing."""


def tells_of_pauses(ranking: Any) -> bool:
    """`ranking` is a class as plain data."""
    return "paused" in ranking


def with_pauses(game: Played, player: str) -> Played:
    """A game whose replay is gone stays where it was ranked."""
    is_timed = game.rules in MODES and MODES[game.rules].is_against_the_clock
    if is_timed and game.mode in MODES and began_at(game.id):
        path = replay.replays_dir(player) / f"{game.id}-{game.mode}.json"
        with suppress(InputError):
            if _UNPAUSE.search(read_text(path, replay.MAX_BYTES)):
                return game._replace(ranking=game.ranking._replace(paused=True))
    return game
