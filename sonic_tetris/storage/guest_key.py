"""The key by which a room knows this computer's game again, under any name and after a restart."""

import hmac
import json
import secrets
from contextlib import suppress
from pathlib import Path

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.places import data_dir
from sonic_tetris.files.write import store_new
from sonic_tetris.formats.protocol import plain_code
from sonic_tetris.storage.stored import load_or_set_aside, read_stored
from sonic_tetris.text import stored as words

FORMAT = 1
_KIND = "guest"
_MAX_BYTES = 4096


def guest_key(room: str) -> str:
    """It differs from room to room, so nobody can be followed by it. Empty if none can be kept."""
    path = data_dir() / "seats" / "guest.json"
    with suppress(OSError, InputError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        load_or_set_aside(path, _secret, "")
        store_new(
            path, json.dumps({"format": FORMAT, "kind": _KIND, "secret": secrets.token_hex()})
        )
        return hmac.new(_secret(path).encode(), plain_code(room).encode(), "sha256").hexdigest()
    return ""


def _secret(path: Path) -> str:
    secret = read_stored(path, _KIND, FORMAT, _MAX_BYTES).get("secret")
    if not (isinstance(secret, str) and secret.isascii()):
        raise InputError(words.BAD_FIELD.format(kind=_KIND, field="secret"), path)
    return secret
