"""A run's setup, less its position, as replays and unfinished games store it."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any

from sonic_tetris.core.chance import SEEDS
from sonic_tetris.files.errors import InputError
from sonic_tetris.modes.rival import RUNGS
from sonic_tetris.modes.setup import Setup
from sonic_tetris.modes.table import MODES, MUTATORS
from sonic_tetris.storage.stored import is_count
from sonic_tetris.text import stored as words


def setup_as_data(setup: Setup) -> dict[str, Any]:
    chosen = {"mutators": list(setup.mutators), "level": setup.level, "rung": setup.rung}
    return {"mode": setup.mode.name, "seed": setup.seed, **chosen}


def setup_from_data(data: Mapping[str, Any], kind: str, source: Path) -> Setup:
    def check(field: str, is_sound: bool) -> None:
        if not is_sound:
            raise InputError(words.BAD_FIELD.format(kind=kind, field=field), source)

    check("mode", isinstance(data.get("mode"), str) and data["mode"] in MODES)
    mode, names = MODES[data["mode"]], data.get("mutators", [])
    level, rung = data.get("level"), data.get("rung", 1)
    check("seed", is_count(data.get("seed"), SEEDS - 1))
    check("mutators", isinstance(names, list) and all(name in [*MUTATORS] for name in names))
    check("level", level is None or (is_count(level, mode.highest_first_level) and level > 0))
    check("rung", is_count(rung) and rung in RUNGS)
    mutators = tuple(name for name in MUTATORS if name in names)
    setup = Setup(mode, data["seed"], None, mutators, level, rung)
    check("seed", setup.day is None or _is_date(setup.day))
    return setup


def _is_date(text: str) -> bool:
    try:
        date.fromisoformat(text)
    except ValueError:
        return False
    return True
