"""Keeps a seat's token on disk, so that a restarted program can take the seat again.

Each running program claims one of a few numbered files, and looks only in those that nobody else
has claimed. So it never takes the seat of a program that is still running.
"""

import json
from contextlib import suppress
from pathlib import Path

from sonic_tetris.files.errors import InputError, NewerFormatError
from sonic_tetris.files.places import data_dir
from sonic_tetris.files.write import atomically, set_aside
from sonic_tetris.formats.protocol import Invitation, plain_code
from sonic_tetris.storage.claims import Claim, ClaimedError, is_claimed
from sonic_tetris.storage.stored import MAX_BYTES, attempt, read_stored
from sonic_tetris.text import stored as words

FORMAT = 1
_KIND = "seat"
_FILES = 16
_CALLS_A_RETRY = 100


class KeptSeat:
    """The file that holds a seat's token. Trouble with the disk is reported, never raised."""

    def __init__(self, url: str, invitation: Invitation) -> None:
        self.invitation = invitation
        """With the token of a seat that was lost under this address, room and name, if any."""
        self._key = [url, plain_code(invitation.room), invitation.name]
        self._path: Path | None = None
        self._kept = self._tried = ""
        self._calls = 0
        self.troubles: list[str] = []
        """For the caller to take, and say."""
        folder = data_dir() / "seats"
        with suppress(OSError):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        paths = [folder / f"{number}.json" for number in range(_FILES)]
        if any([_set_aside_if_damaged(path) for path in paths]):  # noqa: C419 (all are looked at)
            self.troubles.append(words.SEAT_DAMAGED)
        for path in sorted(paths, key=lambda path: (not self._token_in(path), _written_at(path))):
            with suppress(ClaimedError):
                if not (is_claimed(path) or isinstance(_fault_in(path), NewerFormatError)):
                    self._claim, self._path = Claim(path), path
                    self._kept = self._token_in(path)
                    self.invitation = invitation._replace(token=invitation.token or self._kept)
                    return

    def remember(self, invitation: Invitation) -> None:
        """It is called over and over, so a write that fails is tried again only now and then."""
        self._calls += 1
        is_new = invitation.token != self._tried
        if invitation.token != self._kept and (is_new or self._calls % _CALLS_A_RETRY == 0):
            self._tried = invitation.token
            if (trouble := attempt(words.THE_SEAT, self._write)) and is_new:
                self.troubles.append(trouble)

    def forget(self) -> None:
        with suppress(OSError):
            if self._path and self._kept:
                self._path.unlink()
        self._kept = ""

    def close(self) -> None:
        if self._path:
            self._claim.close()
        self._path = None

    def _write(self) -> None:
        if self._path:
            data = {"format": FORMAT, "kind": _KIND, "seat": self._key, "token": self._tried}
            with atomically(self._path, private=True) as file:
                file.write(json.dumps(data).encode())
            self._kept = self._tried

    def _token_in(self, path: Path) -> str:
        try:
            data = read_stored(path, _KIND, FORMAT, MAX_BYTES) if path.exists() else {}
        except (InputError, OSError):
            return ""
        token = data.get("token")
        return token if data.get("seat") == self._key and isinstance(token, str) else ""


def _fault_in(path: Path) -> InputError | None:
    try:
        read_stored(path, _KIND, FORMAT, MAX_BYTES)
    except InputError as error:
        return error
    return None


def _set_aside_if_damaged(path: Path) -> bool:
    with suppress(OSError):
        path.open("rb").close()  # One that is missing, or cannot be opened, is not damaged.
        if (fault := _fault_in(path)) and not isinstance(fault, NewerFormatError):
            set_aside(path)
            return True
    return False


def _written_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
