"""What one player has done so far: lessons, drills, and what they need not be told again."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.places import data_dir
from sonic_tetris.storage.stored import is_count, load_or_set_aside, read_stored, write_stored
from sonic_tetris.words import stored as words

FORMAT = 1
_MAX_BYTES = 1024 * 1024


@dataclass
class Progress:
    has_played: bool = False
    """A game has been played, so the next one need not explain itself."""
    set_up: bool = False
    """The first-run setup has been finished or skipped."""
    lessons: list[str] = field(default_factory=list)
    """The names of those that are done."""
    drills: dict[str, int] = field(default_factory=dict)
    """The note gap that each drill has reached, in milliseconds."""
    shelved: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The changes that the player had made to each profile that they have since left."""
    room_address: str = ""
    room_code: str = ""
    room_name: str = ""
    """What they last typed to join a room."""


def _all_are(test: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, dict) and all(map(test, value.values()))


_CHECKS: dict[str, Callable[[Any], bool]] = {
    "has_played": lambda value: isinstance(value, bool),
    "set_up": lambda value: isinstance(value, bool),
    "lessons": lambda value: isinstance(value, list) and all(isinstance(n, str) for n in value),
    "drills": _all_are(is_count),
    "shelved": _all_are(lambda changes: isinstance(changes, dict)),
    "room_address": lambda value: isinstance(value, str),
    "room_code": lambda value: isinstance(value, str),
    "room_name": lambda value: isinstance(value, str),
}


def load_progress(player: str = "") -> tuple[Progress, str | None]:
    """Never raises. The second value is a sentence about a file that could not be used."""
    nothing: dict[str, Any] = {}
    data, trouble = load_or_set_aside(_path(player), _read, nothing)
    return _known(data), trouble


def update_progress(change: Callable[[Progress], object], player: str = "") -> None:
    """Raises OSError if it cannot write, and InputError rather than overwrite the unreadable."""
    path = _path(player)
    data = _read(path) if path.exists() else {}
    progress = _known(data)
    change(progress)
    write_stored(path, "progress", FORMAT, data | vars(progress))


def _path(player: str) -> Path:
    return data_dir(player) / "progress.json"


def _read(path: Path) -> dict[str, Any]:
    data = read_stored(path, "progress", FORMAT, _MAX_BYTES)
    for name, is_sound in _CHECKS.items():
        if name in data and not is_sound(data[name]):
            raise InputError(words.BAD_FIELD.format(kind="progress", field=name), path)
    return data


def _known(data: dict[str, Any]) -> Progress:
    return Progress(**{name: data[name] for name in _CHECKS if name in data})
