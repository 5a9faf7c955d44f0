"""The people who share this computer. Each has a numbered folder, so a name is never a path."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.places import config_dir, data_dir
from sonic_tetris.files.write import store
from sonic_tetris.storage.stored import load_or_set_aside, read_stored
from sonic_tetris.words import stored as words

FORMAT = 1
_MAX_BYTES = 1024 * 1024
_ID = re.compile(r"[0-9]{0,6}")


@dataclass
class Players:
    names: dict[str, str] = field(default_factory=dict)
    """By id. The first player's id is empty."""
    current: str = ""

    def new_id(self) -> str:
        return str(max(int(each or 1) for each in self.names) + 1)


def load_players() -> tuple[Players, str | None]:
    """Never raises. A player whose name was lost is still found, by their folder."""
    players, trouble = load_or_set_aside(_path(), _read, Players())
    folders = (path for root in (config_dir(), data_dir()) for path in root.glob("players/*"))
    for each in ["", *sorted(path.name for path in folders if _ID.fullmatch(path.name))]:
        players.names.setdefault(each, words.PLAYER.format(number=each or 1))
    if players.current not in players.names:
        players.current = ""
    return players, trouble


def save_players(players: Players) -> None:
    """Raises OSError if it cannot write, and InputError rather than overwrite the unreadable."""
    if _path().exists():
        _read(_path())
    store(_path(), json.dumps({"format": FORMAT, "kind": "players", **vars(players)}, indent=1))


def _path() -> Path:
    return config_dir() / "players.json"


def _read(path: Path) -> Players:
    data = read_stored(path, "players", FORMAT, _MAX_BYTES)
    names, current = data.get("names"), data.get("current")
    if not (
        isinstance(names, dict)
        and isinstance(current, str)
        and all(_ID.fullmatch(each) and isinstance(name, str) for each, name in names.items())
    ):
        raise InputError(words.BAD_FIELD.format(kind="players", field="names"), path)
    return Players(names, current)
