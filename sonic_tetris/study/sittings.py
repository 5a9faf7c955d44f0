"""Reads back the file that each of a participant's sittings stored."""

import itertools
from pathlib import Path
from typing import Any, NamedTuple

from sonic_tetris.files.errors import InputError
from sonic_tetris.storage.stored import read_stored
from sonic_tetris.study.dataset import FORMAT, Dataset
from sonic_tetris.study.order import Participant
from sonic_tetris.text import stored as words

_KIND = "sitting"
_MAX_BYTES = 64 * 1024 * 1024


class SittingFile(NamedTuple):
    number: int
    path: Path
    own_check: dict[str, Any] | None
    """The volume, ears and motion that they chose. None if this sitting stored no check."""
    access: dict[str, Any]
    """All of their own settings that its games were played under."""
    design: dict[str, Any] | None
    """That it ran under. Format 1 did not store it."""
    data: dict[str, Any]
    """The whole file."""


def sitting_paths(dataset: Dataset, who: Participant) -> dict[int, Path]:
    """By number, in order."""
    found = {}
    for path in dataset.sources(who).glob("sitting-*.json"):
        number = path.stem.removeprefix("sitting-")
        if number.isdecimal():
            found[int(number)] = path
    return dict(sorted(found.items()))


def read_sittings(dataset: Dataset, who: Participant) -> list[SittingFile]:
    """Raises InputError."""
    return list(itertools.starmap(read_sitting, sitting_paths(dataset, who).items()))


def read_sitting(number: int, path: Path) -> SittingFile:
    """Raises InputError."""
    data = read_stored(path, _KIND, FORMAT, _MAX_BYTES)
    for field in ("own_check", "access_settings", "page_settings", "design"):
        if not isinstance(data.get(field), dict | None):
            raise InputError(words.BAD_FIELD.format(kind=_KIND, field=field), path)
    access = data.get("access_settings") or {}
    return SittingFile(number, path, data.get("own_check"), access, data.get("design"), data)
