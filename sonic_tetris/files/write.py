"""Writes that leave the old file or the new one, never a part of either."""

import glob
import itertools
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

STALE_S = 3600
"""Anything younger may belong to another copy of the game that is writing just now."""
_PAUSES_S = (0.005, 0.015, 0.04, 0.1, 0.2)


@contextmanager
def atomically(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once the block has ended without an error."""
    if path.exists() and not path.is_file():
        # A device or a pipe has to be written to, not replaced. A folder raises here.
        with path.open("wb") as special:
            yield special
        return
    path = path.resolve()
    draft = path.with_name(f".{path.name[:100]}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def store(path: Path, text: str) -> None:
    """Write one of the game's own files, making its folder if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with atomically(path) as file:
        file.write(text.encode())


def store_new(path: Path, text: str) -> None:
    """Like `store`, but a file that is there stays, even one that was made a moment ago."""
    if path.exists():
        return
    draft = path.with_name(f".{path.name[:100]}.{os.getpid()}.new")
    store(draft, text)
    try:
        os.link(draft, path)
    except OSError:
        if not path.exists():  # Some file systems have no links.
            _replace(draft, path)
    with suppress(OSError):
        draft.unlink()


def drop_stale_drafts(folder: Path, name: str | None = None) -> None:
    """Those that a kill has left, of one file or of all. Never raises."""
    pattern = "*" if name is None else glob.escape(name[:100])
    with suppress(OSError):
        for draft in filter(is_stale, folder.glob(f".{pattern}.[0-9]*.part")):
            draft.unlink()


def is_stale(path: Path) -> bool:
    return time.time() - path.stat().st_mtime > STALE_S


def unused(path: Path) -> Path:
    """`path`, or the first numbered name like it that no file has."""
    numbered = (path.with_stem(f"{path.stem}-{n}") for n in itertools.count(2))
    return next(name for name in itertools.chain([path], numbered) if not name.exists())


def set_aside(path: Path) -> Path:
    """Move a damaged file out of the way, so that nothing overwrites it. Returns its new path."""
    return _replace(path, unused(path.with_name(f"{path.name}.damaged")))


def _replace(source: Path, target: Path) -> Path:
    """Windows refuses while anything has either file open, as a virus scanner does for a moment."""
    for pause_s in _PAUSES_S:
        with suppress(PermissionError):
            return source.replace(target)
        time.sleep(pause_s)
    return source.replace(target)
