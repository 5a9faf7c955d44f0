"""A JSON file of entries that several copies of the game change: the progress, or the players.

A damaged entry costs only itself. Reading leaves the file as it is, apart from keeping a copy of
the damage, so that whoever reads it first need not be the one who tells the player.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sonic_tetris.files.errors import InputError, NewerFormatError
from sonic_tetris.files.text import STRAY, decoded, with_plain_newlines
from sonic_tetris.files.write import keep_copy, set_aside, store
from sonic_tetris.formats.document import MAX_NESTING, Data, parse_stored, refuse_newer
from sonic_tetris.storage.claims import locked
from sonic_tetris.text import stored as words

_MAX_BYTES = 1024 * 1024
_CLOSING = {"{": "}", "[": "]"}


@dataclass(frozen=True)
class SmallFile:
    """One such file: where it is, its kind and format, and how to tell its good entries."""

    path: Path
    kind: str
    version: int
    sound_part: Callable[[Data], Data]
    """The same data less its bad entries, so it is equal to them only if there are none."""

    def load(self) -> tuple[Data, str | None]:
        """Never raises. The second value is a sentence about damage."""
        try:
            data, is_damaged = self._read()
        except NewerFormatError as error:
            return {}, error.spoken
        except OSError:
            return {}, words.UNREADABLE.format(name=self.path.name)
        if not is_damaged:
            return data, None
        try:
            return data, self._keep_damage(data)
        except OSError:
            return data, words.DAMAGED_IN_PLACE.format(name=self.path.name)

    def update(self, changed: Callable[[Data], Data]) -> str | None:
        """Changes the file as it is now. Returns a sentence about any damage that it has mended.

        Other copies of the game wait meanwhile. Raises OSError, and InputError for a newer file.
        """
        with locked(self.path):
            data, is_damaged = self._read()
            said = self._keep_damage(data) if is_damaged else None
            text = json.dumps({"format": self.version, "kind": self.kind} | changed(data), indent=1)
            if len(text) >= _MAX_BYTES:  # It could not be read again.
                raise OSError(0, words.TOO_LARGE)
            store(self.path, text + "\n")
        return said

    def mend(self) -> str | None:
        """Never raises. The caller says the sentence, which then need not be said again."""
        if said := self.load()[1]:
            with suppress(OSError, InputError):
                self.update(dict)
        return said

    def _read(self) -> tuple[Data, bool]:
        """And whether it is damaged. Raises OSError and NewerFormatError."""
        if not self.path.exists():
            return {}, False
        if not self._is_small_file():
            return {}, True
        text = with_plain_newlines(decoded(self.path.read_bytes()))
        try:
            data = parse_stored(text, self.path, self.kind, self.version)
        except NewerFormatError:
            raise
        except InputError:
            data = _salvage(text)
            refuse_newer(data, self.path, self.kind, self.version)
            data.pop("format", None)
            data.pop("kind", None)
            return self.sound_part(data), True
        sound = self.sound_part(data)
        return sound, sound != data

    def _keep_damage(self, left: Data) -> str:
        """Raises OSError."""
        kept = keep_copy(self.path) if self._is_small_file() else set_aside(self.path)
        template = words.PARTLY_DAMAGED if left else words.SET_ASIDE
        return template.format(name=self.path.name, kept=kept.name)

    def _is_small_file(self) -> bool:
        return self.path.is_file() and self.path.stat().st_size <= _MAX_BYTES


def _salvage(text: str) -> Data:
    """What is left of a file that no longer parses.

    It was written with one entry a line, indented by one space for each level. So a line can be
    understood alone, and a spoilt one costs only its own entry.
    """
    whole: Data = {}
    parents: list[Data | list[Any]] = [whole]
    for line in text.split("\n"):
        depth, entry = len(line) - len(line.lstrip(" ")), line.strip().removesuffix(",")
        if entry in _CLOSING.values():
            del parents[max(depth, 1) :]
        if not (entry and 0 < depth <= min(len(parents), MAX_NESTING)) or STRAY in entry:
            continue
        parent, closing = parents[depth - 1], _CLOSING.get(entry[-1], "")
        with suppress(ValueError, RecursionError):
            if isinstance(parent, dict):
                ((name, value),) = json.loads(f"{{{entry}{closing}}}").items()
                parent[name] = value
            else:
                parent.append(value := json.loads(entry + closing))
            parents[depth:] = [value] if closing else []
    return whole
