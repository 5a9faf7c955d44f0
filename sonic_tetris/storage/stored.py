"""What the game's own JSON files share: limits, and a format number."""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from sonic_tetris.files.errors import InputError, NewerFormatError
from sonic_tetris.files.text import read_text, refuse_stray_bytes
from sonic_tetris.files.write import set_aside, store
from sonic_tetris.text import stored as words

MAX_BYTES = 1024 * 1024
"""Of a file that `write_stored` writes."""
MAX_NESTING = 32
MAX_LISTS = 4_000_000
"""More than the steps of the largest replay. Empty lists take 20 times their size in memory."""

T = TypeVar("T")

_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_NOT_BRACKET = re.compile(r"[^\[\]{}]+")


def read_stored(path: Path, kind: str, version: int, max_bytes: int) -> dict[str, Any]:
    return parse_stored(read_text(path, max_bytes), path, kind, version)


def parse_stored(text: str, path: Path, kind: str, version: int) -> dict[str, Any]:
    refuse_stray_bytes(text, path)
    if text.count("[") + text.count("{") > MAX_LISTS:
        raise InputError(words.WRONG_KIND.format(kind=kind), path)
    depth = 0
    for bracket in _NOT_BRACKET.sub("", _STRING.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_NESTING:
            raise InputError(words.TOO_DEEP.format(kind=kind, most=MAX_NESTING), path)
    try:
        data = json.loads(text)
    except ValueError as error:
        line = getattr(error, "lineno", None)
        raise InputError(words.NOT_JSON.format(kind=kind), path, line) from None
    if not isinstance(data, dict) or not is_count(data.get("format")) or not data["format"]:
        raise InputError(words.WRONG_KIND.format(kind=kind), path)
    refuse_newer(data, path, kind, version)
    if data.get("kind") != kind:
        raise InputError(words.WRONG_KIND.format(kind=kind), path)
    return data


def refuse_newer(data: Mapping[str, Any], path: Path, kind: str, version: int) -> None:
    found = data.get("format", 0)
    if data.get("kind", kind) == kind and is_count(found) and found > version:
        raise NewerFormatError(words.NEWER.format(kind=kind, found=found, known=version), path)


def write_stored(path: Path, kind: str, version: int, data: Mapping[str, Any]) -> None:
    """Raises OSError, also rather than write more than the file's reader would take."""
    text = json.dumps({"format": version, "kind": kind, **data}, indent=1) + "\n"
    if len(text) > MAX_BYTES:
        raise OSError(0, words.TOO_LARGE)
    store(path, text)


def load_or_set_aside(
    path: Path, read: Callable[[Path], T], fresh: T, told: str = words.SET_ASIDE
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
            return fresh, told.format(name=path.name, kept=set_aside(path).name)
    except OSError:
        return fresh, words.UNREADABLE.format(name=path.name)


def attempt(what: str, write: Callable[[], object]) -> str:
    """A full disk or a read-only folder becomes a sentence, as does anything `write` has to say."""
    try:
        said = write()
    except (OSError, InputError) as error:
        why = error.spoken if isinstance(error, InputError) else error.strerror or str(error)
        return words.NOT_SAVED.format(what=what, why=why.rstrip("."))
    return said if isinstance(said, str) else ""


def is_count(value: object, most: int = 1 << 64) -> bool:
    return type(value) is int and 0 <= value <= most
