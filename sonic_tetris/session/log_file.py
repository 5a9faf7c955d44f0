"""Writes the event log of a live game to a file, as the game goes."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.growing import GrowingFile
from sonic_tetris.session.log import Entry
from sonic_tetris.text import commands as words
from sonic_tetris.text import stored


class LogFile:
    """An event log on disk. If the disk fills, it catches up once there is room."""

    def __init__(self, path: Path) -> None:
        """Raises InputError."""
        self.say: Callable[[str], None] = lambda _: None
        """For trouble, which goes to the terminal as well."""
        self._path = path
        self._is_behind = False
        try:
            self._file = GrowingFile(path, afresh=True)
        except OSError as error:
            raise self._refusal(error) from None

    def write(self, entry: Entry) -> None:
        self._add(json.dumps(entry) + "\n")

    def close(self) -> None:
        self._add("")
        self._file.close()

    def _add(self, text: str) -> None:
        was_behind, self._is_behind = self._is_behind, False
        try:
            self._file.add(text)
        except OSError as error:
            self._is_behind = True
            if not was_behind:
                self._tell(self._refusal(error))
        else:
            if was_behind:
                self._tell(InputError(stored.LOG_CAUGHT_UP, self._path))

    def _refusal(self, error: OSError) -> InputError:
        return InputError(words.CANNOT_WRITE.format(why=error.strerror), self._path)

    def _tell(self, message: InputError) -> None:
        with suppress(OSError):  # The terminal may be a file on the same disk.
            print(message, file=sys.stderr)
        self.say(message.spoken)
