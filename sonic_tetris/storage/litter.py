"""Clears away what a killed game leaves among a player's files: drafts, and locks on nothing."""

from contextlib import suppress

from sonic_tetris.files.places import config_dir, data_dir
from sonic_tetris.files.write import drop_stale_drafts, is_stale
from sonic_tetris.storage.claims import is_claimed


def sweep(player: str) -> None:
    """Never raises."""
    data = data_dir(player)
    within = (data / "replays", data / "unfinished", data_dir() / "seats")
    for folder in {config_dir(), config_dir(player), data, *within}:
        drop_stale_drafts(folder)
    with suppress(OSError):
        for lock in filter(is_stale, data.glob("unfinished/*.lock")):
            has_game = any(lock.with_suffix(end).exists() for end in (".jsonl", ".ended"))
            if not (has_game or is_claimed(lock)):
                lock.unlink()
