"""Replays: the setup, the agreements and the timed steps, as JSON with a step a line."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from sonic_tetris.core.game import ACTIONS
from sonic_tetris.files.errors import InputError
from sonic_tetris.files.places import data_dir
from sonic_tetris.files.text import read_text
from sonic_tetris.files.write import store
from sonic_tetris.modes.setup import Setup
from sonic_tetris.modes.table import MODES
from sonic_tetris.profile.model import Exact, Profile
from sonic_tetris.profile.spelt import from_spelt, spelt_out
from sonic_tetris.storage.game_ids import began_at
from sonic_tetris.storage.setups import setup_as_data, setup_from_data
from sonic_tetris.storage.stored import is_count, parse_stored, read_stored
from sonic_tetris.timing.agreement import GAME_TIMERS
from sonic_tetris.timing.steps import CAUSES, Step
from sonic_tetris.words import stored as words

FORMAT = 1
MAX_BYTES = 64 * 1024 * 1024
LONGEST_MS = 7 * 24 * 60 * 60 * 1000

_MOST_ACTIONS = 500
_LONGEST_NOTE = 10_000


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
        return f'{{\n{fields}"steps": [\n{steps}\n]}}\n'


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
    """Unchecked. A replay that cannot be read is passed over.

    The player waits in silence meanwhile, so the steps, which are most of each file, are left out.
    """
    for each in kept(player):
        with suppress(InputError):
            head, steps, _ = read_text(each.path, MAX_BYTES).partition(',\n"steps": [\n')
            text = head + "}" if steps else head
            yield parse_stored(text, each.path, "replay", FORMAT).get("record")


def load_replay(path: Path) -> Replay:
    data = read_stored(path, "replay", FORMAT, MAX_BYTES)
    setup, end = setup_from_data(data, "replay", path), data.get("end")
    sound = {
        "position": isinstance(data.setdefault("position"), dict | None),
        "best": data.setdefault("best") is None or is_count(data["best"]),
        "agreements": isinstance(data.get("agreements"), list),
        "steps": isinstance(data.get("steps"), list),
        "end": isinstance(end, dict)
        and is_count(end.get("t"), LONGEST_MS)
        and isinstance(end.get("digest"), str),
    }
    for field, is_sound in sound.items():
        if not is_sound:
            raise InputError(words.BAD_FIELD.format(kind="replay", field=field), path)
    steps: list[Step] = []
    for number, row in enumerate(data["steps"], 1):
        step = step_from_row(row)
        if not step or not (steps[-1].t if steps else 0) <= step.t <= data["end"]["t"]:
            raise InputError(words.BAD_STEP.format(number=number), path)
        steps.append(step)
    data["steps"] = steps
    profile = profile_from_data(data.get("profile"), path)
    return Replay(setup, **{field: data[field] for field in sound}, profile=profile, source=path)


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
    row = [step.t, step.cause, " ".join(a.value for a in step.actions), *step[3:]]
    return row if step.repeat or step.note else row[:-2]


def step_from_row(row: Any) -> Step | None:
    match row:
        case [t, cause, actions, due_ms, spare_ms]:
            return step_from_row([t, cause, actions, due_ms, spare_ms, False, ""])
        case [t, str(cause), str(actions), due_ms, spare_ms, bool(repeat), str(note), *_]:
            names = actions.split(maxsplit=_MOST_ACTIONS)
            times = (t, spare_ms, 0 if due_ms is None else due_ms)
            known = cause in CAUSES and all(name in ACTIONS for name in names)
            if known and all(map(is_count, times)) and len(note) <= _LONGEST_NOTE:
                taken = tuple(ACTIONS[name] for name in names)
                return Step(t, cause, taken, due_ms, spare_ms, repeat, note)
    return None
