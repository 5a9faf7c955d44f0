"""Reads the game's own JSON files, and puts trouble with the disk into words."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from sonic_tetris.files.errors import InputError, NewerFormatError
from sonic_tetris.files.text import read_text
from sonic_tetris.files.write import set_aside
from sonic_tetris.formats.document import parse_stored
from sonic_tetris.text import stored as words

T = TypeVar("T")


def read_stored(path: Path, kind: str, version: int, max_bytes: int) -> dict[str, Any]:
    return parse_stored(read_text(path, max_bytes), path, kind, version)


def load_or_set_aside(
    path: Path, read: Callable[[Path], T], fresh: T, told: str = ""
) -> tuple[T, str | None]:
    """Never raises. With `fresh` in place of a file that cannot be used comes a sentence on why.

    A file that the system refuses to read may well be sound, and stays where it is.
    """
    try:
        try:
            return (read(path) if path.exists() else fresh), None
        except NewerFormatError as error:
            return fresh, error.spoken
        except (InputError, IsADirectoryError):
            return fresh, (told or words.SET_ASIDE).format(
                name=path.name, kept=set_aside(path).name
            )
    except OSError:
        return fresh, words.UNREADABLE.format(name=path.name)


def attempt(not_saved: str, write: Callable[[], object]) -> str:
    """A full disk or a read-only folder becomes a sentence, as does anything `write` has to say."""
    try:
        said = write()
    except (OSError, InputError) as error:
        why = error.spoken if isinstance(error, InputError) else error.strerror or str(error)
        return not_saved.format(why=why.rstrip("."))
    return said if isinstance(said, str) else ""
