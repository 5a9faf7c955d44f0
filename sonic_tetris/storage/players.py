"""Loads and changes the list of players. Each has a numbered folder, so a name is never a path."""

from collections.abc import Callable

from sonic_tetris.files.places import config_dir, data_dir
from sonic_tetris.formats.document import Data
from sonic_tetris.formats.players import FORMAT, Players, players_in, sound_part, with_players
from sonic_tetris.storage.small_file import SmallFile


def load_players() -> tuple[Players, str | None]:
    """Never raises. A player whose name was lost is still found, by their folder."""
    data, trouble = _file().load()
    return _players_in(data), trouble


def mend_players() -> str | None:
    """Never raises. Returns a sentence about damage, which the caller must tell."""
    return _file().mend()


def update_players(change: Callable[[Players], object]) -> str | None:
    """See `SmallFile.update`."""

    def changed(data: Data) -> Data:
        change(players := _players_in(data))
        return with_players(data, players)

    return _file().update(changed)


def _file() -> SmallFile:
    return SmallFile(config_dir() / "players.json", "players", FORMAT, sound_part)


def _players_in(data: Data) -> Players:
    folders = (path.name for root in (config_dir(), data_dir()) for path in root.glob("players/*"))
    return players_in(data, folders)
