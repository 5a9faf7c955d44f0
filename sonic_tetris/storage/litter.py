"""Clears away what a killed game leaves among a player's files: drafts, and locks on nothing."""

import time
from contextlib import suppress
from pathlib import Path

from sonic_tetris.files.places import config_dir, data_dir
from sonic_tetris.storage.claims import is_claimed

STALE_S = 3600
"""Anything younger may belong to another copy of the game that is writing just now."""


def sweep(player: str) -> None:
    """Never raises."""
    data = data_dir(player)
    for folder in {config_dir(), config_dir(player), data, data / "replays", data / "unfinished"}:
        with suppress(OSError):
            for draft in filter(_is_stale, folder.glob(".*.[0-9]*.part")):
                draft.unlink()
    with suppress(OSError):
        for lock in filter(_is_stale, data.glob("unfinished/*.lock")):
            has_game = any(lock.with_suffix(end).exists() for end in (".jsonl", ".ended"))
            if not (has_game or is_claimed(lock)):
                lock.unlink()


def _is_stale(path: Path) -> bool:
    return time.time() - path.stat().st_mtime > STALE_S
