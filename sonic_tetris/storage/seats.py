"""What a room knows a restarted program by: the token of its seat, and its guest key.

Each running program claims one of a few numbered files, and looks only in those that nobody else
has claimed. So it never takes the seat of a program that is still running.
"""

import hmac
import json
import secrets
from contextlib import suppress
from pathlib import Path

from sonic_tetris.files.errors import InputError, NewerFormatError
from sonic_tetris.files.places import data_dir
from sonic_tetris.files.write import atomically, set_aside, store_new
from sonic_tetris.formats.protocol import Invitation, plain_code
from sonic_tetris.storage.claims import Claim, ClaimedError, is_claimed
from sonic_tetris.storage.stored import attempt, load_or_set_aside, read_stored
from sonic_tetris.text import stored as words

FORMAT = 1
_KIND = "seat"
_MAX_BYTES = 1024 * 1024
GUEST_FORMAT = 1
_GUEST_KIND = "guest"
_GUEST_MAX_BYTES = 4096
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
        tokens = {path: token for path in paths if (token := self._token_in(path)) is not None}
        for path in sorted(tokens, key=lambda path: (not tokens[path], _written_at(path))):
            with suppress(ClaimedError):
                if not is_claimed(path):
                    self._claim, self._path = Claim(path), path
                    self._kept = self._token_in(path) or ""
                    self.invitation = invitation._replace(token=invitation.token or self._kept)
                    return

    def remember(self, invitation: Invitation) -> None:
        """It is called over and over, so a write that fails is tried again only now and then."""
        self._calls += 1
        is_new = invitation.token != self._tried
        if invitation.token != self._kept and (is_new or self._calls % _CALLS_A_RETRY == 0):
            self._tried = invitation.token
            if (trouble := attempt(words.SEAT_NOT_SAVED, self._write)) and is_new:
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

    def _token_in(self, path: Path) -> str | None:
        """Empty unless it holds this seat, and None if it is newer. A damaged one is set aside."""
        with suppress(OSError):
            path.open("rb").close()  # One that is missing, or cannot be opened, is not damaged.
            try:
                data = read_stored(path, _KIND, FORMAT, _MAX_BYTES)
            except NewerFormatError:
                return None
            except InputError:
                set_aside(path)
                self.troubles = [words.SEAT_DAMAGED]
                return ""
            if data.get("seat") == self._key and isinstance(token := data.get("token"), str):
                return token
        return ""


def guest_key(room: str) -> str:
    """By which a room knows this computer's game under any name. Empty if none can be kept.

    It differs from room to room, so nobody can be followed by it.
    """
    path = data_dir() / "seats" / "guest.json"
    with suppress(OSError, InputError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        load_or_set_aside(path, _secret, "")
        data = {"format": GUEST_FORMAT, "kind": _GUEST_KIND, "secret": secrets.token_hex()}
        store_new(path, json.dumps(data))
        return hmac.new(_secret(path).encode(), plain_code(room).encode(), "sha256").hexdigest()
    return ""


def _secret(path: Path) -> str:
    secret = read_stored(path, _GUEST_KIND, GUEST_FORMAT, _GUEST_MAX_BYTES).get("secret")
    if not (isinstance(secret, str) and secret.isascii()):
        raise InputError(words.BAD_FIELD.format(kind=_GUEST_KIND, field="secret"), path)
    return secret


def _written_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
