"""The people who share this computer. Each has a numbered folder, so a name is never a path."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.places import config_dir, data_dir
from sonic_tetris.files.spelling import printable
from sonic_tetris.storage.stored import load_or_set_aside, read_stored, write_stored
from sonic_tetris.words import stored as words

FORMAT = 1
_MAX_BYTES = 1024 * 1024
_ID = re.compile(r"[0-9]{0,6}")
_LONGEST_NAME = 200


@dataclass
class Players:
    names: dict[str, str] = field(default_factory=dict)
    """By id. The first player's id is empty."""
    current: str = ""

    def new_id(self) -> str:
        return str(max(int(each or 1) for each in self.names) + 1)


def load_players() -> tuple[Players, str | None]:
    """Never raises. A player whose name was lost is still found, by their folder."""
    data, trouble = load_or_set_aside(_path(), _read, vars(Players()))
    names = {each: printable(name[:_LONGEST_NAME]) for each, name in data["names"].items()}
    players = Players(names, data["current"])
    folders = (path for root in (config_dir(), data_dir()) for path in root.glob("players/*"))
    for each in ["", *names, *sorted(path.name for path in folders if _ID.fullmatch(path.name))]:
        names[each] = names.get(each) or words.PLAYER.format(number=each or 1)
    if players.current not in players.names:
        players.current = ""
    return players, trouble


def save_players(players: Players) -> None:
    """Raises OSError if it cannot write, and InputError rather than overwrite the unreadable."""
    data = _read(_path()) if _path().exists() else {}
    write_stored(_path(), "players", FORMAT, data | vars(players))


def _path() -> Path:
    return config_dir() / "players.json"


def _read(path: Path) -> dict[str, Any]:
    data = read_stored(path, "players", FORMAT, _MAX_BYTES)
    names, current = data.get("names"), data.get("current")
    if not (
        isinstance(names, dict)
        and isinstance(current, str)
        and all(_ID.fullmatch(each) and isinstance(name, str) for each, name in names.items())
    ):
        raise InputError(words.BAD_FIELD.format(kind="players", field="names"), path)
    return data
