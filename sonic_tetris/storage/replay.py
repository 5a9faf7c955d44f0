"""Replays: the setup, the agreements and the timed steps, as JSON with a step a line."""

import io
import json
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from sonic_tetris.core.game import ACTIONS
from sonic_tetris.files.errors import InputError, NewerFormatError
from sonic_tetris.files.places import data_dir
from sonic_tetris.files.write import store
from sonic_tetris.modes.setup import Setup
from sonic_tetris.modes.table import MODES
from sonic_tetris.profile.model import Exact, Profile
from sonic_tetris.profile.spelt import from_spelt, spelt_out
from sonic_tetris.storage.game_ids import began_at
from sonic_tetris.storage.setups import setup_as_data, setup_from_data
from sonic_tetris.storage.stored import is_count, parse_stored, read_stored
from sonic_tetris.text import problems
from sonic_tetris.text import stored as words
from sonic_tetris.timing.agreement import GAME_TIMERS
from sonic_tetris.timing.steps import CAUSES, Step

FORMAT = 1
MAX_BYTES = 64 * 1024 * 1024
"""Of what is parsed in one piece. A longer replay is read a step at a time."""
LONGEST_MS = 7 * 24 * 60 * 60 * 1000
"""Of a simulation, and so from a replay's last step to its end."""
LATEST_MS = 1000 * 365 * 24 * 60 * 60 * 1000
"""Of any step. No game that a person plays can reach it."""

_LONGEST_LINE = 8 << 20
_MOST_HEAD_LINES = 100
_MOST_ACTIONS = 500
_LONGEST_NOTE = 10_000
_STEPS_BEGIN, _STEPS_END = '"steps": [\n', "]}"


@dataclass(frozen=True)
class Replay:
    setup: Setup
    position: dict[str, Any] | None
    profile: Profile
    """As the game began, so that it can be heard again as it was."""
    best: int | None
    """The score to beat, which the answer to `say_score` mentions."""
    agreements: Sequence[dict[str, Any]]
    steps: Sequence[Step]
    end: dict[str, Any]
    source: Path | None = None
    record: dict[str, Any] | None = None
    """The game's row in the player's records, which can be made again from these."""

    def as_text(self) -> str:
        head = {"format": FORMAT, "kind": "replay", **setup_as_data(self.setup), **vars(self)}
        head["profile"] = profile_as_data(self.profile)
        del head["setup"], head["steps"], head["source"]
        fields = "".join(
            f"{json.dumps(key)}: {json.dumps(value)},\n" for key, value in head.items()
        )
        steps = ",\n".join(
            json.dumps(step_as_row(step), separators=(",", ":")) for step in self.steps
        )
        return f"{{\n{fields}{_STEPS_BEGIN}{steps}\n{_STEPS_END}\n"


class Kept(NamedTuple):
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


def records_in_replays(player: str) -> Iterator[object]:
    """Unchecked. A replay whose record cannot be read gives None."""
    return (_record_in(each.path) for each in kept(player))


def without_records(player: str, recorded: Container[str]) -> str:
    """A sentence on the damaged replays whose games are not among `recorded`, or nothing."""
    missing = (each.path for each in kept(player) if each.id not in recorded)
    names = [path.name for path in missing if not _is_sound_without_record(path)]
    if len(names) == 1:
        return words.REPLAY_LOST.format(name=names[0])
    return words.REPLAYS_LOST.format(count=len(names), name=names[0]) if names else ""


def _record_in(path: Path) -> object:
    """The player waits in silence meanwhile, so the steps, which are most of the file, are left.

    The record has a line to itself, so damage to any other line does not cost it.
    """
    head = _head(_lines(path))
    try:
        if head:
            return parse_stored(head, path, "replay", FORMAT).get("record")
        return read_stored(path, "replay", FORMAT, MAX_BYTES).get("record")
    except NewerFormatError:
        return None
    except InputError:
        for line in islice(_lines(path), _MOST_HEAD_LINES):
            with suppress(ValueError, RecursionError):
                if line.startswith('"record": '):
                    return json.loads(line.removeprefix('"record": ').rstrip(",\n"))
    return None


def _is_sound_without_record(path: Path) -> bool:
    """As one from `simulate` is. One of a newer format is not damaged either."""
    try:
        data = read_stored(path, "replay", FORMAT, MAX_BYTES)
    except InputError as error:
        return isinstance(error, NewerFormatError)
    return data.get("record", False) is None


def load_replay(path: Path) -> Replay:
    data = _read_long(path) if is_long(path) else read_stored(path, "replay", FORMAT, MAX_BYTES)
    setup, end = setup_from_data(data, "replay", path), data.get("end")
    sound = {
        "position": isinstance(data.setdefault("position"), dict | None),
        "best": data.setdefault("best") is None or is_count(data["best"]),
        "agreements": isinstance(data.get("agreements"), list),
        "steps": isinstance(data.get("steps"), list | Iterator),
        "end": isinstance(end, dict)
        and is_count(end.get("t"), LATEST_MS)
        and isinstance(end.get("digest"), str),
    }
    for field, is_sound in sound.items():
        if not is_sound:
            raise InputError(words.BAD_FIELD.format(kind="replay", field=field), path)
    steps: list[Step] = []
    for number, row in enumerate(data["steps"], 1):
        step = step_from_row(row)
        if (
            not step
            or step.t > data["end"]["t"]
            or not may_follow(step, steps[-1].t if steps else 0)
        ):
            raise InputError(words.BAD_STEP.format(number=number), path)
        steps.append(step)
    if data["end"]["t"] > (steps[-1].t if steps else 0) + LONGEST_MS:
        raise InputError(words.BAD_FIELD.format(kind="replay", field="end"), path)
    data["steps"] = steps
    profile = profile_from_data(data.get("profile"), path)
    return Replay(setup, **{field: data[field] for field in sound}, profile=profile, source=path)


def may_follow(step: Step, t: int) -> bool:
    """Version 1.0.0 could date a fall back to when a firm row dwell had run out, during a wait."""
    return step.t >= t or step.cause == "fall"


def is_long(path: Path) -> bool:
    with suppress(OSError, ValueError):
        return path.stat().st_size > MAX_BYTES
    return False


def _read_long(path: Path) -> dict[str, Any]:
    """Only if it is laid out as `as_text` does it. The steps are read as they are asked for."""
    lines = _lines(path)
    if not (head := _head(lines)):
        raise InputError(problems.TOO_LARGE.format(limit=f"{MAX_BYTES:,}"), path)

    def rows() -> Iterator[object]:
        for line in lines:
            if line.strip() == _STEPS_END:
                return
            try:
                yield json.loads(line.strip().removesuffix(","))
            except (ValueError, RecursionError):
                yield None
        yield None

    return parse_stored(head, path, "replay", FORMAT) | {"steps": rows()}


def _lines(path: Path) -> Iterator[str]:
    """Those that are not blank. They end early if the file cannot be read."""
    with suppress(OSError), path.open(encoding="utf-8-sig", errors="replace") as file:
        yield from filter(str.strip, iter(lambda: file.readline(_LONGEST_LINE), ""))


def _head(lines: Iterator[str]) -> str:
    """The fields before the steps, as JSON of their own. Empty if it is laid out another way."""
    head = io.StringIO()
    for line in lines:
        if line == _STEPS_BEGIN:
            return head.getvalue() + '"steps": []}'
        head.write(line)
        if head.tell() > MAX_BYTES:
            break
    return ""


def profile_as_data(profile: Profile) -> dict[str, Any]:
    stretchable = [n for n in GAME_TIMERS if getattr(getattr(profile.timings, n), "stretchable", 0)]
    return {"name": profile.name, "settings": spelt_out(profile), "stretchable": stretchable}


def profile_from_data(data: object, source: Path) -> Profile:
    match data:
        case {"name": str(name), "settings": dict(settings), "stretchable": list(stretchable)}:
            profile = from_spelt(settings, name, source)
            timeouts = {timer: getattr(profile.timings, timer) for timer in GAME_TIMERS}
            exact = {
                n: Exact(t.ms, n in stretchable)
                for n, t in timeouts.items()
                if isinstance(t, Exact)
            }
            return replace(profile, timings=replace(profile.timings, **exact))  # type: ignore[arg-type]
    raise InputError(words.BAD_FIELD.format(kind="replay", field="profile"), source)


def step_as_row(step: Step) -> list[Any]:
    """The step's fields in order, less the last two when they say nothing."""
    row = step_as_full_row(step)
    return row if step.repeat or step.note else row[:-2]


def step_as_full_row(step: Step) -> list[Any]:
    actions = " ".join(action.value for action in step.actions)
    return [step.t, step.cause, actions, *step[3:-1], step.note[:_LONGEST_NOTE]]


def step_from_row(row: Any) -> Step | None:
    match row:
        case [t, cause, actions, due_ms, spare_ms]:
            return step_from_row([t, cause, actions, due_ms, spare_ms, False, ""])
        case [t, str(cause), str(actions), due_ms, spare_ms, bool(repeat), str(note), *_]:
            names = actions.split(maxsplit=_MOST_ACTIONS)
            times = (spare_ms, 0 if due_ms is None else due_ms)
            known = cause in CAUSES and all(name in ACTIONS for name in names)
            timed = is_count(t, LATEST_MS) and all(map(is_count, times))
            if known and timed and len(note) <= _LONGEST_NOTE:
                taken = tuple(ACTIONS[name] for name in names)
                return Step(t, cause, taken, due_ms, spare_ms, repeat, note)
    return None
