"""Match replays: the start, the room's log and the result, as JSON with an entry a line."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.text import read_text
from sonic_tetris.files.write import store
from sonic_tetris.formats.document import parse_stored
from sonic_tetris.formats.profiles import profile_as_data, profile_from_data
from sonic_tetris.formats.replay import Replay
from sonic_tetris.match.match_log import LATEST_MS, entry_in, start_in
from sonic_tetris.match.messages import Message, RefusedError, field, optional, whole
from sonic_tetris.modes.table import RULES
from sonic_tetris.profile.model import Profile
from sonic_tetris.storage import replay as solo
from sonic_tetris.storage.game_ids import began_at
from sonic_tetris.text import replays as words
from sonic_tetris.text import stored

FORMAT = 1
KIND = "match-replay"
MOST_ENTRIES = 500_000
MOST_LOG_BYTES = 32 << 20

_NAMES_ITS_KIND = re.compile(rf'"kind"\s*:\s*"{KIND}"')
_INFIX = "-match-"
_HEAD_BYTES = 8192


class Result(NamedTuple):
    at: int
    over: bool
    """False if the match went on after the log was cut off."""
    winner: int | None
    digests: list[str]


@dataclass(frozen=True)
class MatchReplay:
    seat: int | None
    """Of the player who kept it. None for a watcher."""
    profile: Profile
    start: Message
    log: Sequence[str]
    """Each entry as JSON, which takes a fifth of the memory."""
    result: Result

    def as_text(self) -> str:
        head = {"format": FORMAT, "kind": KIND, "seat": self.seat, "start": self.start}
        head |= {"result": self.result._asdict(), "profile": profile_as_data(self.profile)}
        fields = "".join(f'"{key}": {json.dumps(value)},\n' for key, value in head.items())
        entries = ",\n".join(self.log)
        return f'{{\n{fields}"log": [\n{entries}\n]}}\n'


class KeptMatch(NamedTuple):
    id: str
    rule: str
    path: Path


def as_line(entry: Message) -> str:
    return json.dumps(entry, separators=(",", ":"))


def keep_match(replay: MatchReplay, match_id: str, player: str = "") -> None:
    """Store it among the player's replays. May raise OSError."""
    name = f"{match_id}{_INFIX}{replay.start['rule']}.json"
    store(solo.replays_dir(player) / name, replay.as_text())


def kept_matches(player: str = "") -> Iterator[KeptMatch]:
    for path in solo.replays_dir(player).glob(f"*{_INFIX}*.json"):
        match_id, _, rule = path.stem.partition(_INFIX)
        if began_at(match_id) and rule in RULES:
            yield KeptMatch(match_id, rule, path)


def peek(path: Path) -> tuple[list[str], Result] | None:
    """The names and the result, without reading the log. None unless laid out as `as_text` does."""
    with suppress(OSError, ValueError, RecursionError, RefusedError):
        if path.is_file():
            with path.open("rb") as file:
                head = json.loads(file.read(_HEAD_BYTES).split(b'"profile": {')[0] + b'"": 0}')
            start = start_in(field(head, "start", dict))
            return start["names"], _result_in(field(head, "result", dict), start, 0)
    return None


def load_any_replay(path: Path) -> Replay | MatchReplay:
    """A pipe can be read only once, and is taken to hold a game played alone."""
    text = read_text(path, solo.MAX_BYTES) if path.is_file() and not solo.is_long(path) else ""
    if not _NAMES_ITS_KIND.search(text):
        return solo.load_replay(path)
    data = parse_stored(text, path, KIND, FORMAT)
    with _reading("start", path):
        start = start_in(data.get("start"))
    with _reading("seat", path):
        seat = _seat_in(data, "seat", start)
    with _reading("log", path):
        entries = field(data, "log", list)
    if len(entries) > MOST_ENTRIES:
        raise InputError(words.LOG_TOO_LONG.format(most=MOST_ENTRIES), path)
    log, at = list[str](), 0
    try:
        for each in entries:
            entry = entry_in(each, start, at)
            log.append(as_line(entry))
            at = entry["at"]
    except RefusedError:
        raise InputError(words.BAD_ENTRY.format(number=len(log) + 1), path) from None
    with _reading("result", path):
        result = _result_in(field(data, "result", dict), start, at)
    return MatchReplay(seat, profile_from_data(data.get("profile"), path), start, log, result)


@contextmanager
def _reading(name: str, path: Path) -> Iterator[None]:
    try:
        yield
    except RefusedError:
        raise InputError(stored.BAD_FIELD.format(kind=KIND, field=name), path) from None


def _seat_in(data: Message, name: str, start: Message) -> int | None:
    return optional(data, name, lambda data, name: whole(data, name, 0, len(start["names"]) - 1))


def _result_in(data: Message, start: Message, earliest: int) -> Result:
    digests = field(data, "digests", list)
    if [*map(type, digests)] != [str] * len(start["names"]):
        raise RefusedError("malformed")
    at, over = whole(data, "at", earliest, LATEST_MS), field(data, "over", bool)
    return Result(at, over, _seat_in(data, "winner", start), digests)
