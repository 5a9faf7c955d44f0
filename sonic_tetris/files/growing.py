"""A file that is added to as a game goes, and outlasts a disk that is full for a while."""

import os
from contextlib import suppress
from pathlib import Path

from sonic_tetris.files.store import current_store


class GrowingFile:
    """A file open for appending. What cannot be written goes first next time, leaving no gap.

    Every method but `close` may raise OSError.
    """

    def __init__(self, path: Path, afresh: bool = False) -> None:
        self._path = path
        self._file = path.open("wb" if afresh else "ab", buffering=0)
        self._unwritten = bytearray()

    def add(self, text: str) -> None:
        self._unwritten += text.encode()
        while self._unwritten:
            del self._unwritten[: self._file.write(self._unwritten)]

    def sync(self) -> None:
        """Once this has returned, all that was added is on the disk, under the file's name."""
        self.add("")
        current_store().sync_file(self._file.fileno())
        if not os.path.samestat(os.fstat(self._file.fileno()), self._path.stat()):
            raise FileNotFoundError(self._path)

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()
