"""The port through which the game's files meet the platform.

Every platform has a file system, even a browser, so reading and writing use `pathlib` directly.
The port holds only what differs: where the folders are, how copies of the game keep out of each
other's way, and how a write is made to last. A process has one file system and so one store, which
is why it is installed once here, and not handed to every screen that saves something.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, Protocol


class Store(Protocol):
    """What a platform provides so that files can be kept.

    Not every write is followed by a sync: a saved game's steps are not. A store that holds files
    in memory must also write them out now and then, as an operating system does.
    """

    def folder(self, kind: Literal["config", "data"]) -> Path:
        """Where this user's settings or games are kept. It need not exist yet."""

    def lock(self, path: Path, patience_s: float) -> Callable[[], None]:
        """Takes the lock of this name until the result is called, or the process ends.

        Raises TimeoutError if it is held, even by this process, and OSError if there can be none.
        """

    def is_locked(self, path: Path) -> bool:
        """Neither waits nor raises."""

    def rename(self, source: Path, target: Path, overwrite: bool) -> None:
        """In one step. Without `overwrite`, a `target` that exists stays, and `source` goes."""

    def sync_file(self, descriptor: int) -> None:
        """Makes an open file's content last. Raises OSError."""

    def sync_soon(self, descriptor: int) -> None:
        """Like `sync_file`, but neither waits nor raises. The file may be closed at once."""

    def sync_folder(self, folder: Path) -> None:
        """Makes the names in a folder last. Never raises."""


_installed: Store


def use_store(store: Store) -> None:
    """`api` installs the desktop's. Another platform installs its own before it starts the game."""
    global _installed
    _installed = store


def current_store() -> Store:
    return _installed
