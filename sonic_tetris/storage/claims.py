"""Locks between copies of the game, which the system lets go of however a process ends.

A claim is SQLite's lock on an empty file, since that works alike on every system. Where no lock
can be had at all, as in a read-only folder, there is none, and the game goes on without it.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from sonic_tetris.text import stored as words

_PATIENCE_S = 0.5
"""Enough to outlast another copy that is only looking."""
_WRITING_S = 2.0
"""Enough to outlast another copy that is writing a small file."""


class ClaimedError(Exception):
    """Another copy of the game holds the claim."""


class Claim:
    def __init__(self, path: Path, patience_s: float = _PATIENCE_S) -> None:
        """On `path`, and on whatever differs from it only in suffix. Raises ClaimedError."""
        self._lock = _lock_of(path)
        self._holder: sqlite3.Connection | None = None
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._holder = sqlite3.connect(self._lock, timeout=patience_s, isolation_level=None)
            self._holder.execute("PRAGMA journal_mode = OFF")
            self._holder.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            self.close()
            if is_busy(error):
                raise ClaimedError from None

    def close(self) -> None:
        if self._holder:
            self._holder.close()
            self._holder = None

    def discard(self) -> None:
        """Only once the claimed file has gone for good: two could hold a lock that is remade."""
        self.close()
        with suppress(OSError):
            self._lock.unlink()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """For reading a file, changing it and writing it back. Raises OSError if it stays busy."""
    try:
        claim = Claim(path, _WRITING_S)
    except ClaimedError:
        raise OSError(0, words.BUSY) from None
    with closing(claim):
        yield


def is_claimed(path: Path) -> bool:
    # Not `as_uri`: for a Windows network folder it names a host, which SQLite refuses.
    address = f"file:{quote(os.fsencode(_lock_of(path)), safe='')}?mode=ro"
    try:
        with closing(sqlite3.connect(address, timeout=0, uri=True)) as looker:
            looker.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return is_busy(error)
    return False


def is_busy(error: Exception) -> bool:
    return primary_code(error) == sqlite3.SQLITE_BUSY


def primary_code(error: Exception) -> int | None:
    """None for an error that is not SQLite's own."""
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return None if code is None else code & 0xFF


def _lock_of(path: Path) -> Path:
    return path.with_suffix(".lock")
