"""The people who share this computer. Each has a numbered folder, so a name is never a path."""

import re
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.places import config_dir, data_dir
from sonic_tetris.files.spelling import printable
from sonic_tetris.storage.stored import load_or_set_aside, read_stored, write_stored
from sonic_tetris.words import stored as words

FORMAT = 1
_MAX_BYTES = 1024 * 1024
_FIRST = "1"
"""How the file writes the first player's id."""
_ID = re.compile(r"[1-9][0-9]{0,5}")
_LONGEST_NAME = 200


@dataclass
class Players:
    names: dict[str, str] = field(default_factory=dict)
    """By id. The first player's id is empty."""
    current: str = ""
    removed: dict[str, str] = field(default_factory=dict)
    """Like `names`, for those taken off the list. They keep their ids, and so their files."""

    def new_id(self) -> str:
        taken = self.names | self.removed
        return next(str(number) for number in count(2) if str(number) not in taken)


def load_players() -> tuple[Players, str | None]:
    """Never raises. A player whose name was lost is still found, by their folder."""
    nobody: dict[str, Any] = {"names": {}, "current": _FIRST}
    data, trouble = load_or_set_aside(_path(), _read, nobody)
    folders = (path.name for root in (config_dir(), data_dir()) for path in root.glob("players/*"))
    players = Players()
    for number in [_FIRST, *data["names"], *sorted(filter(_ID.fullmatch, folders))]:
        each = "" if number == _FIRST else number
        name = printable(data["names"].get(number, "")[:_LONGEST_NAME])
        players.names[each] = name or words.PLAYER.format(number=number)
        if number == data["current"]:
            players.current = each
    for each in list(players.names):
        if (each or _FIRST) in data.get("removed", ()) and len(players.names) > 1:
            players.removed[each] = players.names.pop(each)
    if players.current not in players.names:
        players.current = next(iter(players.names))
    return players, trouble


def save_players(players: Players) -> None:
    """Raises OSError if it cannot write, and InputError rather than overwrite the unreadable."""
    data = _read(_path()) if _path().exists() else {}
    everyone = players.names | players.removed
    data["names"] = {each or _FIRST: name for each, name in everyone.items()}
    data["current"] = players.current or _FIRST
    if players.removed or "removed" in data:
        data["removed"] = [each or _FIRST for each in players.removed]
    write_stored(_path(), "players", FORMAT, data)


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
    if not isinstance(data.get("removed", []), list):
        raise InputError(words.BAD_FIELD.format(kind="players", field="removed"), path)
    return data
