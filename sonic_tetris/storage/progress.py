"""How many games the player has played, and the best score under each profile."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.places import data_dir
from sonic_tetris.files.write import set_aside, store
from sonic_tetris.storage.stored import NewerFormatError, is_count, read_stored
from sonic_tetris.words import stored as words

FORMAT = 1
_MAX_BYTES = 1024 * 1024


@dataclass
class Progress:
    games: int = 0
    best: dict[str, int] = field(default_factory=dict)


def load_progress() -> tuple[Progress, str | None]:
    """Never raises. The second value is a sentence about a file that could not be used."""
    path = _path()
    try:
        return _read(path), None
    except NewerFormatError as error:
        return Progress(), error.spoken
    except (InputError, OSError):
        try:
            return Progress(), words.SET_ASIDE.format(name=path.name, kept=set_aside(path).name)
        except OSError:
            return Progress(), words.UNREADABLE.format(name=path.name)


def count_game(profile: str | None, score: int) -> None:
    """`profile` is None for a game that changed profile, whose score is nobody's best.

    Raises OSError if it cannot write, and InputError rather than overwrite what it cannot read.
    """
    progress = _read(_path())
    progress.games += 1
    if profile is not None:
        progress.best[profile] = max(score, progress.best.get(profile, 0))
    data = {"format": FORMAT, "kind": "progress", **vars(progress)}
    store(_path(), json.dumps(data, indent=1) + "\n")


def _path() -> Path:
    return data_dir() / "progress.json"


def _read(path: Path) -> Progress:
    if not path.exists():
        return Progress()
    data = read_stored(path, "progress", FORMAT, _MAX_BYTES)
    games, best = data.get("games"), data.get("best")
    if not (isinstance(best, dict) and all(map(is_count, [games, *best.values()]))):
        raise InputError(words.BAD_FIELD.format(kind="progress", field="best"), path)
    return Progress(data["games"], best)
