"""Which game was the first to be dealt each day's pieces.

A day has one small file, written as that game begins and never again. So it holds after a crash,
between two copies of the game, and whatever the clock says.
"""

import json
from pathlib import Path
from typing import Annotated, NamedTuple

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.places import data_dir
from sonic_tetris.files.write import store_new
from sonic_tetris.formats.document import fields_of
from sonic_tetris.storage.game_ids import began_at
from sonic_tetris.storage.stored import load_or_set_aside, read_stored

FORMAT = 1
_KIND = "attempt"
_MAX_BYTES = 4096


class FirstGame(NamedTuple):
    """The game that was dealt a day's pieces before any other."""

    id: Annotated[str, began_at]
    mode: str


def first_game(day: str, player: str) -> FirstGame | None:
    """Never raises. Damage is left for `offer_first_game` to tell of."""
    try:
        return _read(_path(day, player))
    except InputError:
        return None


def offer_first_game(day: str, game: FirstGame, player: str) -> str | None:
    """Changes nothing if the day has one already. Raises OSError.

    Returns a sentence if a damaged file had to be set aside.
    """
    path = _path(day, player)
    _, trouble = load_or_set_aside(path, _read, game)
    store_new(path, json.dumps({"format": FORMAT, "kind": _KIND, **game._asdict()}) + "\n")
    return trouble


def _path(day: str, player: str) -> Path:
    return data_dir(player) / "attempts" / f"{day}.json"


def _read(path: Path) -> FirstGame:
    return fields_of(read_stored(path, _KIND, FORMAT, _MAX_BYTES), FirstGame, _KIND, path)
