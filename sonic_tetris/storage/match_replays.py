"""The files of match replays: keeping, listing and loading them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sonic_tetris.files.text import read_text
from sonic_tetris.files.write import store
from sonic_tetris.formats.match_replay import (
    KIND,
    MatchReplay,
    MatchResult,
    match_replay_from,
    summary_from,
)
from sonic_tetris.formats.replay import Replay
from sonic_tetris.modes.table import RULES
from sonic_tetris.storage import replay as solo
from sonic_tetris.storage.game_ids import began_at

_NAMES_ITS_KIND = re.compile(rf'"kind"\s*:\s*"{KIND}"')
_INFIX = "-match-"
_HEAD_BYTES = 8192


class KeptMatch(NamedTuple):
    """A match replay among a player's files."""

    id: str
    rule: str
    path: Path


def keep_match(replay: MatchReplay, match_id: str, player: str = "") -> None:
    """Store it among the player's replays. May raise OSError."""
    name = f"{match_id}{_INFIX}{replay.start.rule}.json"
    store(solo.replays_dir(player) / name, replay.as_text())


def kept_matches(player: str = "") -> Iterator[KeptMatch]:
    for path in solo.replays_dir(player).glob(f"*{_INFIX}*.json"):
        match_id, _, rule = path.stem.partition(_INFIX)
        if began_at(match_id) and rule in RULES:
            yield KeptMatch(match_id, rule, path)


def peek(path: Path) -> tuple[list[str], MatchResult] | None:
    """The names and the result, without reading the log."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return summary_from(file.read(_HEAD_BYTES))
    return None


def load_any_replay(path: Path) -> Replay | MatchReplay:
    """A pipe can be read only once, and is taken to hold a game played alone."""
    text = read_text(path, solo.MAX_BYTES) if path.is_file() and not solo.is_long(path) else ""
    return match_replay_from(text, path) if _NAMES_ITS_KIND.search(text) else solo.load_replay(path)
