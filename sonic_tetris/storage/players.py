"""The people who share this computer. Each has a numbered folder, so a name is never a path."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

from sonic_tetris.files.places import config_dir, data_dir
from sonic_tetris.files.spelling import printable
from sonic_tetris.formats.document import Data
from sonic_tetris.storage.small_file import SmallFile
from sonic_tetris.text import stored as words

FORMAT = 1
_FIRST = "1"
"""How the file writes the first player's id."""
_ID = re.compile(r"[1-9][0-9]{0,5}")
_LONGEST_NAME = 200


@dataclass
class Players:
    """The list of players."""

    names: dict[str, str] = field(default_factory=dict)
    """By id. The first player's id is empty."""
    current: str = ""
    removed: dict[str, str] = field(default_factory=dict)
    """Like `names`, for those taken off the list. They keep their ids, and so their files."""
    is_current_known: bool = field(default=True, compare=False)
    """False if the file does not say who played last, so that `current` is a guess."""

    def new_id(self) -> str:
        taken = self.names | self.removed
        return next(str(number) for number in count(2) if str(number) not in taken)


def load_players() -> tuple[Players, str | None]:
    """Never raises. A player whose name was lost is still found, by their folder."""
    data, trouble = _file().load()
    return _players_in(data), trouble


def mend_players() -> str | None:
    """Never raises. Returns a sentence about damage, which the caller must tell."""
    return _file().mend()


def update_players(change: Callable[[Players], object]) -> str | None:
    """See `SmallFile.update`. Whatever else the file holds is kept."""

    def changed(data: Data) -> Data:
        change(players := _players_in(data))
        everyone = players.names | players.removed
        data["names"] = {each or _FIRST: name for each, name in everyone.items()}
        data["current"] = players.current or _FIRST
        if players.removed or "removed" in data:
            data["removed"] = [each or _FIRST for each in players.removed]
        return data

    return _file().update(changed)


def _file() -> SmallFile:
    return SmallFile(config_dir() / "players.json", "players", FORMAT, _sound_part)


def _sound_part(data: Data) -> Data:
    """The data less their bad entries."""
    types = {"names": dict, "current": str, "removed": list}
    sound: Data = {name: v for name, v in data.items() if isinstance(v, types.get(name, object))}
    if "names" in sound:
        names = sound["names"].items()
        sound["names"] = {n: name for n, name in names if _ID.fullmatch(n) and type(name) is str}
    return sound


def _players_in(data: Data) -> Players:
    """A player's folder outlasts a lost entry."""
    folders = (path.name for root in (config_dir(), data_dir()) for path in root.glob("players/*"))
    names = data.get("names", {})
    players = Players()
    for number in [_FIRST, *names, *sorted(filter(_ID.fullmatch, folders))]:
        each = "" if number == _FIRST else number
        name = printable(names.get(number, "")[:_LONGEST_NAME])
        players.names[each] = name or words.PLAYER.format(number=number)
    for each in list(players.names):
        if (each or _FIRST) in data.get("removed", ()) and len(players.names) > 1:
            players.removed[each] = players.names.pop(each)
    last = [each for each in players.names if (each or _FIRST) == data.get("current")]
    players.current, players.is_current_known = [*last, *players.names][0], bool(last)
    return players
