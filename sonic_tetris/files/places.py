"""The folders that the game reads and writes."""

from pathlib import Path

from sonic_tetris.files.store import current_store

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: str) -> Path:
    """By its place in a checkout, such as `sounds`. An installed package has it inside."""
    installed = _PACKAGE / "data" / Path(folder).name
    return installed if installed.is_dir() else _PACKAGE.parent / folder


def config_dir(player: str = "") -> Path:
    """Holds a player's saved settings. The first player's also holds everyone's own profiles."""
    return _within(current_store().folder("config"), player)


def data_dir(player: str = "") -> Path:
    """Holds a player's replays, progress and unfinished games."""
    return _within(current_store().folder("data"), player)


def _within(root: Path, player: str) -> Path:
    """`player` is a number as text, never a name, and is empty for the first player."""
    return root / "players" / player if player else root
