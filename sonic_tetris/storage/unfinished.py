"""A game in progress, written down as it goes, so that it resumes after a quit or a crash.

The file only ever grows: a heading, then a line for each step and for each change of profile, all
with the checks of `checked_lines`. A last line that was cut short is ignored. The copy of the game
that is playing it holds a claim on it, so that no other copy offers it or writes to it.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import pairwise
from pathlib import Path
from typing import Any

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.growing import GrowingFile
from sonic_tetris.files.places import data_dir
from sonic_tetris.files.write import keep_copy, rename, store
from sonic_tetris.modes.setup import Setup
from sonic_tetris.profile.model import Profile
from sonic_tetris.storage import replay
from sonic_tetris.storage.checked_lines import as_text, checked_line, read_lines
from sonic_tetris.storage.claims import Claim, is_claimed
from sonic_tetris.storage.game_ids import began_at, new_id
from sonic_tetris.storage.journal_lines import Change as Change
from sonic_tetris.storage.journal_lines import Line as Line
from sonic_tetris.storage.journal_lines import line_as_text, line_from_text
from sonic_tetris.storage.journal_repair import comes_out_right, repaired
from sonic_tetris.storage.setups import setup_as_data, setup_from_data
from sonic_tetris.storage.stored import load_or_set_aside, parse_stored, refuse_newer
from sonic_tetris.words import stored as words

FORMAT = 1
_KIND = "saved game"
_WAITING, _ENDED = ".jsonl", ".ended"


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
    """The texts of the heading and the first of `lines`, with a later version's fields."""
    can_grow: bool = False
    """The file holds just `as_read`, so it need not be written afresh to be added to."""
    damage: str = ""
    """A sentence on what the file lacks, until a copy of the file as it was has been kept."""
    is_cut_short: bool = False
    """The game is known to have gone on after the last of `lines`."""

    def mark_ended(self, is_ended: bool = True) -> None:
        """An ended game is not offered. A new name needs no room on the disk. Raises OSError."""
        if self.path:
            self.path = rename(self.path, self.path.with_suffix(_ENDED if is_ended else _WAITING))

    def keep_original(self) -> None:
        """Of a damaged file, before anything replaces it. Raises OSError."""
        if self.damage and self.path:
            keep_copy(self.path)
        self.damage = ""

    def let_go(self) -> None:
        if self.claim:
            self.claim.close()
        self.claim = None

    def discard(self) -> None:
        with suppress(OSError):
            self.keep_original()
            if self.path:
                self.path.unlink(missing_ok=True)
            if self.claim:
                self.claim.discard()
        self.let_go()


class Journal:
    """Every method but `close` may raise OSError."""

    def __init__(self, game: Unfinished, player: str) -> None:
        """Claims `game` if it is new, and brings its file up to date."""
        path = game.path or _folder(player) / f"{game.id}{_WAITING}"
        game.claim = game.claim or Claim(path)
        texts = game.as_read or [_heading(game)]
        texts = [*texts, *map(line_as_text, game.lines[len(texts) - 1 :])]
        if not (game.can_grow and texts == game.as_read):
            game.keep_original()
            numbered = enumerate(pairwise(["null", *map(_in_full, texts)]), 1)
            store(path, "".join(checked_line(n, text, before) for n, (before, text) in numbered))
        game.path, game.can_grow = path, False
        self._count, self._last = len(texts), _in_full(texts[-1])
        self._file = GrowingFile(path)

    def add(self, line: Line) -> None:
        """A line that cannot be written is kept, and goes first the next time."""
        before, self._last = self._last, line_as_text(line)
        self._count += 1
        self._append(checked_line(self._count, self._last, before))

    def sync(self) -> None:
        """Once this has returned, every line is on the disk."""
        self._file.sync()

    def close(self) -> None:
        self._file.close()

    def _append(self, text: str) -> None:
        self._file.add(text)


def waiting(player: str = "") -> list[Path]:
    """The unfinished games that nobody is playing, newest first."""
    return _unclaimed(player, _WAITING)[::-1]


def ended(player: str = "") -> list[Path]:
    """The games that are over, but whose replay or record may be missing. Oldest first."""
    return _unclaimed(player, _ENDED)


def take_up(path: Path) -> tuple[Unfinished | None, str | None]:
    """Claims a game, and only then loads and mends it. Raises ClaimedError."""
    claim = Claim(path)
    game, trouble = load_unfinished(path)
    if game:
        game.claim = claim
        return game, _mend(game)
    if any(path.with_suffix(suffix).exists() for suffix in (_WAITING, _ENDED)):
        claim.close()
    else:
        claim.discard()
    return None, trouble


def load_unfinished(path: Path) -> tuple[Unfinished | None, str | None]:
    """Never raises. A file that gives no game at all is set aside, and the sentence says so."""
    return load_or_set_aside(path, _read, None, words.GAME_LOST)


def _mend(game: Unfinished) -> str | None:
    """Never raises. Returns what to say of any damage."""
    if not game.damage:
        return None
    said = [words.GAME_DAMAGED, game.damage]
    with suppress(OSError):
        game.keep_original()
        said.insert(1, words.ORIGINAL_KEPT)
        Journal(game, "").close()
    return " ".join(said)


def _unclaimed(player: str, suffix: str) -> list[Path]:
    return sorted(path for path in _folder(player).glob(f"*{suffix}") if not is_claimed(path))


def _folder(player: str) -> Path:
    return data_dir(player) / "unfinished"


def _heading(game: Unfinished) -> str:
    heading = {"format": FORMAT, "kind": _KIND, "id": game.id, **setup_as_data(game.setup)}
    return as_text(heading | {"profile": replay.profile_as_data(game.profile)})


def _in_full(text: str) -> str:
    """A step that was written without its last two fields gets them, so that a check can follow."""
    is_short = text.startswith("[") and text.count(",") == 4
    return f'{text[:-1]},false,""]' if is_short else text


def _read(path: Path) -> Unfinished | None:
    def refuse_if_newer(heading: Any) -> None:
        if isinstance(heading, dict):
            refuse_newer(heading, path, _KIND, FORMAT)

    found = read_lines(path, refuse_if_newer)
    texts = [*found.checked, *found.rest] or [None]
    rest = [line_from_text(text, path) if text else None for text in texts]
    game, put_aside = _begun(path, texts[0], is_checked=bool(found.checked), lines=rest[1:])
    has_heading = bool(game.as_read)
    # A first line that is a step is no spoilt heading: the heading has been deleted.
    del rest[: 0 if rest[0] else 1]
    sure: list[Line] = []
    for line in rest[: max(0, len(found.checked) - 1)]:
        if not line:
            break
        sure.append(line)
    repair = repaired(game.setup, sure, rest[len(sure) :], put_aside)
    game.lines, game.path = repair.lines, path
    game.written_at = datetime.fromtimestamp(path.stat().st_mtime, UTC)
    game.is_cut_short = repair.has_loss or (found.is_torn and not repair.is_mended)
    if repair.has_loss:
        game.damage = words.GAME_CUT
    elif repair.lacks_a_change:
        game.damage = words.GAME_LACKS_A_CHANGE
    elif repair.is_mended or found.is_damaged or not has_heading:
        game.damage = words.GAME_MENDED
    if has_heading and game.lines:  # Until it has a line, its profile may still change.
        game.as_read = [*filter(None, texts[: 1 + len(sure if game.damage else game.lines)])]
        game.can_grow = found.can_grow and not game.damage
    else:
        game.as_read = []
    return game


def _begun(
    path: Path, heading: str | None, is_checked: bool, lines: list[Line | None]
) -> tuple[Unfinished, replay.Replay | None]:
    """The game with no lines, and its replay if it has one. Raises InputError.

    `as_read` has the heading, unless that was damaged and the replay has stood in for it.
    """
    try:
        game = _from_heading(heading or "", path)
    except InputError:
        if not ((kept := _replay_of(path.stem, path)) and comes_out_right(kept)):
            raise
        return Unfinished(kept.setup, kept.profile, [], path.stem), kept
    if (kept := _replay_of(game.id, path)) and not is_checked:
        # A replay begins with the profile of the first step.
        is_changed = bool(lines) and isinstance(lines[0], Change)
        differs = game.setup != kept.setup or (game.profile != kept.profile and not is_changed)
        if differs and comes_out_right(kept):
            return Unfinished(kept.setup, kept.profile, [], game.id), kept
    return game, kept


def _from_heading(text: str, path: Path) -> Unfinished:
    heading = parse_stored(text, path, _KIND, FORMAT)
    setup = setup_from_data(heading, _KIND, path)
    profile = replay.profile_from_data(heading.get("profile"), path)
    if not began_at(heading.get("id")):
        raise InputError(words.BAD_FIELD.format(kind=_KIND, field="id"), path)
    return Unfinished(setup, profile, [], heading["id"], as_read=[text])


def _replay_of(game_id: str, journal: Path) -> replay.Replay | None:
    if began_at(game_id):
        for path in journal.parent.with_name("replays").glob(f"{game_id}-*.json"):
            with suppress(InputError):
                return replay.load_replay(path)
    return None
