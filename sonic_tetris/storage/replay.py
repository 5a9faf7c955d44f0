"""A player's replays on disk: keeps them, lists them and loads them."""

import io
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.places import data_dir
from sonic_tetris.files.write import store
from sonic_tetris.formats.document import parse_stored
from sonic_tetris.formats.replay import (
    FORMAT,
    KIND,
    STEPS_BEGIN,
    STEPS_END,
    Replay,
    replay_from_data,
)
from sonic_tetris.modes.table import MODES
from sonic_tetris.storage.game_ids import began_at
from sonic_tetris.storage.stored import read_stored
from sonic_tetris.text import problems

MAX_BYTES = 64 * 1024 * 1024
"""Of what is parsed in one piece. A longer replay is read a step at a time."""

_LONGEST_LINE = 8 << 20


class Kept(NamedTuple):
    """A replay in a player's folder, as its file's name describes it."""

    id: str
    mode: str
    path: Path


def replays_dir(player: str = "") -> Path:
    return data_dir(player) / "replays"


def keep(replay: Replay, game_id: str, player: str = "") -> Path:
    """Store it among the player's replays, over any earlier one of this game. May raise OSError."""
    path = replays_dir(player) / f"{game_id}-{replay.setup.mode.name}.json"
    store(path, replay.as_text())
    return path


def kept(player: str = "") -> list[Kept]:
    """The player's replays, with the game that began last first."""
    found = []
    for path in replays_dir(player).glob("*.json"):
        game_id, _, mode = path.stem.rpartition("-")
        if began_at(game_id) and mode in MODES:
            found.append(Kept(game_id, mode, path))
    return sorted(found, reverse=True)


def load_replay(path: Path) -> Replay:
    data = _read_long(path) if is_long(path) else read_stored(path, KIND, FORMAT, MAX_BYTES)
    return replay_from_data(data, path)


def is_long(path: Path) -> bool:
    with suppress(OSError, ValueError):
        return path.stat().st_size > MAX_BYTES
    return False


def _read_long(path: Path) -> dict[str, Any]:
    """Only if it is laid out as `as_text` does it. The steps are read as they are asked for."""
    lines = lines_of(path)
    if not (head := head_of(lines)):
        raise InputError(problems.TOO_LARGE.format(limit=f"{MAX_BYTES:,}"), path)

    def rows() -> Iterator[object]:
        for line in lines:
            if line.strip() == STEPS_END:
                return
            try:
                yield json.loads(line.strip().removesuffix(","))
            except (ValueError, RecursionError):
                yield None
        yield None

    return parse_stored(head, path, KIND, FORMAT) | {"steps": rows()}


def lines_of(path: Path) -> Iterator[str]:
    """Those that are not blank. They end early if the file cannot be read."""
    with suppress(OSError), path.open(encoding="utf-8-sig", errors="replace") as file:
        yield from filter(str.strip, iter(lambda: file.readline(_LONGEST_LINE), ""))


def head_of(lines: Iterator[str]) -> str:
    """The fields before the steps, as JSON of their own. Empty if it is laid out another way."""
    head = io.StringIO()
    for line in lines:
        if line == STEPS_BEGIN:
            return head.getvalue() + '"steps": []}'
        head.write(line)
        if head.tell() > MAX_BYTES:
            break
    return ""
