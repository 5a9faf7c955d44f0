"""A game's record as plain data: a row of the database, and the `record` of its replay."""

from datetime import date, datetime
from typing import Any

from sonic_tetris.modes.rival import RUNGS
from sonic_tetris.modes.table import MODES, MUTATORS
from sonic_tetris.storage.classes import class_from_data
from sonic_tetris.storage.records import Played
from sonic_tetris.storage.stored import is_count
from sonic_tetris.timing.steps import ASSISTS

_LARGEST = (1 << 63) - 1
"""That SQLite can hold."""


def played_as_data(played: Played) -> dict[str, Any]:
    return played._asdict() | {"at": played.at.isoformat(), "ranking": played.ranking.as_data()}


def played_from_data(data: Any) -> Played:
    """Raises ValueError."""
    try:
        data = Played._field_defaults | data
        game = Played(*(data[name] for name in Played._fields))
        game = game._replace(
            at=datetime.fromisoformat(data["at"]),
            day=None if game.day is None else date.fromisoformat(game.day).isoformat(),
            ranking=class_from_data(game.ranking),
            crossed=bool(game.crossed),
            practice=bool(game.practice),
        )
    except (TypeError, KeyError):
        raise ValueError(data) from None
    texts = (game.id, game.mode, game.rules, game.profile, game.reason or "")
    counts = (game.rung, game.result or 0, game.score, game.lines, game.pieces, game.clock)
    if not (
        all(isinstance(text, str) and text == text.encode().decode() for text in texts)
        and all(is_count(count, _LARGEST) for count in counts)
        and is_count(game.serial, _LARGEST // 2)
        and isinstance(game.reason, str | None)
        and isinstance(game.result, int | None)
        and game.at.tzinfo
        and 1970 <= game.at.year < 9999
    ):
        raise ValueError(data)
    return game


def is_known(game: Played) -> bool:
    """False if it has a mode, rung, mutator or assist that only a later version has."""
    return (
        {game.mode, game.rules} <= MODES.keys()
        and game.rung in RUNGS
        and set(game.ranking.mutators) <= MUTATORS.keys()
        and set(game.ranking.assists) <= set(ASSISTS)
    )
