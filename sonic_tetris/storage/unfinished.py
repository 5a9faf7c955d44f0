"""A game in progress, written down as it goes, so that it resumes after a quit or a crash.

The file is JSON Lines and only ever grows: a heading, then a line for each step and for each
change of profile. A last line that was cut short is ignored. The copy of the game that is playing
it holds a claim on it, so that no other copy offers it or writes to it.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.places import data_dir
from sonic_tetris.files.text import read_bytes, text_of
from sonic_tetris.files.write import store
from sonic_tetris.modes.setup import Setup
from sonic_tetris.profile.model import Profile
from sonic_tetris.storage import replay
from sonic_tetris.storage.claims import Claim, is_claimed
from sonic_tetris.storage.game_ids import began_at, new_id
from sonic_tetris.storage.setups import setup_as_data, setup_from_data
from sonic_tetris.storage.stored import load_or_set_aside, parse_stored
from sonic_tetris.timing.steps import Step
from sonic_tetris.words import stored as words

FORMAT = 1
_KIND = "saved game"
_WAITING, _ENDED = ".jsonl", ".ended"


class Change(NamedTuple):
    t: int
    profile: Profile


Line = Step | Change


@dataclass
class Unfinished:
    setup: Setup
    profile: Profile
    lines: list[Line]
    id: str = field(default_factory=new_id)
    path: Path | None = None
    written_at: datetime | None = None
    claim: Claim | None = None
    as_read: list[str] = field(default_factory=list, compare=False, repr=False)
    """The heading and the first of `lines` as the file had them, with a later version's fields."""

    def mark_ended(self) -> None:
        """It will not be offered again. A new name needs no room on the disk. Raises OSError."""
        if self.path:
            self.path = self.path.replace(self.path.with_suffix(_ENDED))

    def let_go(self) -> None:
        if self.claim:
            self.claim.close()

    def discard(self) -> None:
        with suppress(OSError):
            if self.path:
                self.path.unlink(missing_ok=True)
            if self.claim:
                self.claim.discard()
        self.let_go()


class Journal:
    """Every method may raise OSError."""

    def __init__(self, game: Unfinished, player: str) -> None:
        """Claims `game` if it is new, and writes it out whole, which drops a torn last line."""
        path = game.path or _folder(player) / f"{game.id}{_WAITING}"
        game.claim = game.claim or Claim(path)
        heading = {"format": FORMAT, "kind": _KIND, "id": game.id, **setup_as_data(game.setup)}
        heading["profile"] = replay.profile_as_data(game.profile)
        fresh = [heading, *map(_as_data, game.lines)][len(game.as_read) :]
        store(path, "".join([*game.as_read, *map(_as_line, fresh)]))
        game.path = path
        self._file = path.open("ab", buffering=0)

    def add(self, line: Line) -> None:
        self._append(_as_data(line))

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()

    def _append(self, data: object) -> None:
        text = _as_line(data).encode()
        if self._file.write(text) != len(text):
            raise OSError(0, words.DISK_FULL)


def waiting(player: str = "") -> list[Path]:
    """The unfinished games that nobody is playing, newest first."""
    return _unclaimed(player, _WAITING)[::-1]


def ended(player: str = "") -> list[Path]:
    """The games that are over, but whose replay or record may be missing. Oldest first."""
    return _unclaimed(player, _ENDED)


def take_up(path: Path) -> tuple[Unfinished | None, str | None]:
    """Claims a game, and only then loads it. Raises ClaimedError."""
    claim = Claim(path)
    game, trouble = load_unfinished(path)
    if game:
        game.claim = claim
    elif any(path.with_suffix(suffix).exists() for suffix in (_WAITING, _ENDED)):
        claim.close()
    else:
        claim.discard()
    return game, trouble


def load_unfinished(path: Path) -> tuple[Unfinished | None, str | None]:
    """Never raises. A damaged file is set aside, and the sentence says so."""
    return load_or_set_aside(path, _read, None)


def _unclaimed(player: str, suffix: str) -> list[Path]:
    return sorted(path for path in _folder(player).glob(f"*{suffix}") if not is_claimed(path))


def _folder(player: str) -> Path:
    return data_dir(player) / "unfinished"


def _as_line(data: object) -> str:
    return json.dumps(data, separators=(",", ":")) + "\n"


def _as_data(line: Line) -> object:
    if isinstance(line, Change):
        return {"t": line.t, "profile": replay.profile_as_data(line.profile)}
    return replay.step_as_row(line)


def _read(path: Path) -> Unfinished | None:
    # After a power cut, the part that never reached the disk can read as zeros.
    text = text_of(read_bytes(path, replay.MAX_BYTES).rstrip(b"\0"), path)
    first, *rest = text.split("\n")
    heading = parse_stored(first, path, _KIND, FORMAT)
    damaged = InputError(words.BAD_FIELD.format(kind=_KIND, field="steps"), path)
    setup = setup_from_data(heading, _KIND, path)
    profile = replay.profile_from_data(heading.get("profile"), path)
    if not began_at(heading.get("id")):
        raise InputError(words.BAD_FIELD.format(kind=_KIND, field="id"), path)
    written_at = datetime.fromtimestamp(path.stat().st_mtime, UTC)
    game = Unfinished(setup, profile, [], heading["id"], path, written_at)
    for row in rest[:-1]:
        try:
            data: Any = json.loads(row)
        except (ValueError, RecursionError):
            raise damaged from None
        line: Line | None
        match data:
            case {"t": int(t), "profile": changed}:
                line = Change(t, replay.profile_from_data(changed, path))
            case _:
                line = replay.step_from_row(data)
        if not line or not (game.lines[-1].t if game.lines else 0) <= line.t <= replay.LONGEST_MS:
            raise damaged
        game.lines.append(line)
    if game.lines:  # Until then, its profile may still change.
        game.as_read = [f"{row}\n" for row in (first, *rest[:-1])]
    return game
