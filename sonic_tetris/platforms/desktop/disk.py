"""Writes an open file to the disk on a thread, since a disk can be slower than a game."""

import os
import threading
from contextlib import suppress


def sync_soon(descriptor: int) -> None:
    """The caller may close the file at once."""
    threading.Thread(target=_sync, args=(os.dup(descriptor),), daemon=True).start()


def _sync(descriptor: int) -> None:
    with suppress(OSError):
        os.fsync(descriptor)
    os.close(descriptor)
