"""A run's setup, less its position, as replays and unfinished games store it."""

from datetime import date
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from sonic_tetris.core.chance import SEEDS
from sonic_tetris.formats.convert import between
from sonic_tetris.formats.document import bad_field, fields_of
from sonic_tetris.modes.rival import RUNGS
from sonic_tetris.modes.setup import Setup
from sonic_tetris.modes.table import MODES, MUTATORS


class _StoredSetup(NamedTuple):
    """The fields that make a setup, with their limits."""

    mode: Annotated[str, MODES.__contains__]
    seed: Annotated[int, between(0, SEEDS - 1)]
    mutators: tuple[Annotated[str, MUTATORS.__contains__], ...] = ()
    level: Annotated[int, between(1)] | None = None
    rung: Annotated[int, RUNGS.__contains__] = 1


def setup_as_data(setup: Setup) -> dict[str, Any]:
    chosen = {"mutators": list(setup.mutators), "level": setup.level, "rung": setup.rung}
    return {"mode": setup.mode.name, "seed": setup.seed, **chosen}


def setup_from_data(data: object, kind: str, source: Path) -> Setup:
    """Raises InputError."""
    stored = fields_of(data, _StoredSetup, kind, source)
    mutators = tuple(name for name in MUTATORS if name in stored.mutators)
    setup = Setup(MODES[stored.mode], stored.seed, None, mutators, stored.level, stored.rung)
    if stored.level and stored.level > setup.mode.highest_first_level:
        raise bad_field("level", kind, source)
    try:
        if setup.day:
            date.fromisoformat(setup.day)
    except ValueError:
        raise bad_field("seed", kind, source) from None
    return setup
