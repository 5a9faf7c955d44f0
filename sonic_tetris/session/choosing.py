"""Checks what a player or a program has asked to play, and makes a setup of it."""

import datetime
import secrets
from collections.abc import Iterable

from sonic_tetris.core.chance import SEEDS
from sonic_tetris.core.game import Position
from sonic_tetris.files.errors import InputError
from sonic_tetris.modes.rival import RUNGS
from sonic_tetris.modes.setup import Setup
from sonic_tetris.modes.table import MODES, MUTATORS, Mode
from sonic_tetris.text import commands
from sonic_tetris.text import modes as words

_SHORT_SEEDS = 10**9


def fresh_seed() -> int:
    """Short enough to read out to a friend."""
    return secrets.randbelow(_SHORT_SEEDS)


def checked_seed(seed: int) -> int:
    if type(seed) is not int or not 0 <= seed < SEEDS:
        raise InputError(commands.BAD_SEED.format(most=SEEDS - 1))
    return seed


def choose(
    mode: str,
    seed: int,
    position: Position | None = None,
    mutators: Iterable[str] = (),
    level: int | None = None,
    rung: int | None = None,
    date: str | None = None,
) -> Setup:
    """Raises InputError. A daily game takes its seed from `date`, by default today's in UTC."""
    chosen = _mode(mode)
    checked_seed(seed)
    _check_number("level", level, chosen, chosen.highest_first_level)
    _check_number("rung", rung, chosen, len(RUNGS) if chosen.rival else 1)
    if chosen.week:
        seed = _day_seed(date)
    elif date is not None:
        raise InputError(words.NO_SUCH_CHOICE["date"].format(mode=chosen.name))
    return Setup(chosen, seed, position, _mutators(mutators), level, rung or 1)


def _mode(name: str) -> Mode:
    if not isinstance(name, str) or name.lower() not in MODES:
        raise InputError(commands.UNKNOWN_MODE.format(name=name, modes=", ".join(MODES)))
    return MODES[name.lower()]


def _mutators(typed: Iterable[str]) -> tuple[str, ...]:
    names = list(typed) if isinstance(typed, Iterable) and not isinstance(typed, str) else [typed]
    wanted = set()
    for name in names:
        spelling = str(name).lower().replace("_", "-")
        if spelling not in MUTATORS:
            raise InputError(words.UNKNOWN_MUTATOR.format(name=name, known=", ".join(MUTATORS)))
        wanted.add(spelling)
    return tuple(name for name in MUTATORS if name in wanted)


def _check_number(what: str, number: int | None, mode: Mode, most: int) -> None:
    if number is not None and not (type(number) is int and 1 <= number <= most):
        form = words.NO_SUCH_CHOICE[what] if most == 1 else words.OUT_OF_RANGE[what]
        raise InputError(form.format(most=most, mode=mode.name))


def _day_seed(date: str | None) -> int:
    try:
        today = datetime.datetime.now(datetime.UTC).date()
        day = today if date is None else datetime.date.fromisoformat(str(date))
    except ValueError:
        raise InputError(words.BAD_DATE.format(typed=str(date)[:40])) from None
    return day.year * 10_000 + day.month * 100 + day.day
