"""Keeps the game's files on a desktop's disk.

Every program that imports the package loads this module, so each library waits until it is needed.
"""

import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

_APP = "sonic-tetris"
_POLL_S = 0.005
_PAUSES_S = (0.005, 0.015, 0.04, 0.1, 0.2)


class DesktopStore:
    """The `Store` of Linux, macOS and Windows."""

    def folder(self, kind: Literal["config", "data"]) -> Path:
        if home := os.environ.get("SONIC_TETRIS_HOME"):
            return Path(home).expanduser().absolute()
        from platformdirs import user_config_path, user_data_path

        find = user_config_path if kind == "config" else user_data_path
        return find(_APP, appauthor=False, roaming=True)

    def lock(self, path: Path, patience_s: float) -> Callable[[], None]:
        from filelock import FileLock

        # A soft lock would outlast a crash, and keep the player from their saved game.
        lock = FileLock(path, thread_local=False, fallback_to_soft=False, preserve_lock_file=True)
        lock.acquire(patience_s, _POLL_S)
        return lock.release

    def is_locked(self, path: Path) -> bool:
        try:
            if path.exists():
                self.lock(path, 0)()
        except OSError as error:
            return isinstance(error, TimeoutError)
        return False

    def rename(self, source: Path, target: Path, overwrite: bool) -> None:
        if not overwrite:
            with suppress(OSError):  # Some file systems have no links.
                os.link(source, target)
            if target.exists():
                with suppress(OSError):
                    source.unlink()
                return
        # Windows refuses while anything has either file open, as a virus scanner does for a moment.
        for pause_s in _PAUSES_S:
            with suppress(PermissionError):
                source.replace(target)
                return
            time.sleep(pause_s)
        source.replace(target)

    def sync_file(self, descriptor: int) -> None:
        os.fsync(descriptor)

    def sync_soon(self, descriptor: int) -> None:
        with suppress(OSError):
            threading.Thread(
                target=_sync_and_close, args=(os.dup(descriptor),), daemon=True
            ).start()

    def sync_folder(self, folder: Path) -> None:
        with suppress(OSError):  # Windows cannot open a folder.
            _sync_and_close(os.open(folder, os.O_RDONLY))


def _sync_and_close(descriptor: int) -> None:
    with suppress(OSError):
        os.fsync(descriptor)
    os.close(descriptor)
