"""What the game's own JSON documents share: limits, a kind and a format number."""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from sonic_tetris.files.errors import InputError, NewerFormatError
from sonic_tetris.files.text import refuse_stray_bytes
from sonic_tetris.formats.convert import FieldError, structure
from sonic_tetris.text import stored as words

MAX_NESTING = 32
MAX_LISTS = 4_000_000
"""More than the steps of the largest replay. Empty lists take 20 times their size in memory."""

Data = dict[str, Any]
T = TypeVar("T")

compact_json = json.JSONEncoder(separators=(",", ":")).encode

_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_NOT_BRACKET = re.compile(r"[^\[\]{}]+")


def laid_out(head: Data, name: str, rows: Iterable[str]) -> str:
    """JSON with a line for each field of `head`, and then for each of `rows` in the list `name`."""
    fields = "".join(f'"{key}": {json.dumps(head[key], default=vars)},\n' for key in head)
    lines = ",\n".join(rows)
    return f'{{\n{fields}"{name}": [\n{lines}\n]}}\n'


def parse_stored(text: str, path: Path, kind: str, version: int) -> Data:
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


def fields_of(data: object, shape: type[T], kind: str, path: Path) -> T:
    """Raises InputError, which names the first bad field."""
    try:
        return structure(data, shape)
    except FieldError as error:
        raise bad_field(error.field, kind, path) from None


def bad_field(field: str, kind: str, path: Path) -> InputError:
    return InputError(words.BAD_FIELD.format(kind=kind, field=field), path)


def is_count(value: object, most: int = 1 << 64) -> bool:
    return type(value) is int and 0 <= value <= most
