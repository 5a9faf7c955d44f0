"""The people who share this computer, and who played last."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count

from sonic_tetris.files.spelling import printable
from sonic_tetris.formats.document import Data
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


def sound_part(data: Data) -> Data:
    """The data less their bad entries."""
    types = {"names": dict, "current": str, "removed": list}
    sound: Data = {name: v for name, v in data.items() if isinstance(v, types.get(name, object))}
    if "names" in sound:
        names = sound["names"].items()
        sound["names"] = {n: name for n, name in names if _ID.fullmatch(n) and type(name) is str}
    return sound


def players_in(data: Data, folders: Iterable[str]) -> Players:
    """`folders` are the names of the players' folders, which outlast a lost entry."""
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


def with_players(data: Data, players: Players) -> Data:
    """Whatever else `data` holds is kept."""
    data = dict(data)
    everyone = players.names | players.removed
    data["names"] = {each or _FIRST: name for each, name in everyone.items()}
    data["current"] = players.current or _FIRST
    if players.removed or "removed" in data:
        data["removed"] = [each or _FIRST for each in players.removed]
    return data
