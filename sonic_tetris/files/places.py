"""The folders that the game reads and writes."""

import os
from pathlib import Path

import platformdirs

_APP = "sonic-tetris"
_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: str) -> Path:
    """`profiles` or `sounds`: inside an installed package, or beside it in a checkout."""
    installed = _PACKAGE / "data" / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder


def config_dir() -> Path:
    """Holds the saved settings and the player's own profiles."""
    return _home() or platformdirs.user_config_path(_APP, appauthor=False, roaming=True)


def data_dir() -> Path:
    """Holds replays and progress."""
    return _home() or platformdirs.user_data_path(_APP, appauthor=False, roaming=True)


def _home() -> Path | None:
    home = os.environ.get("SONIC_TETRIS_HOME")
    return Path(home).expanduser().absolute() if home else None
