"""A whole profile as plain data in the spelling of a profile file, and back."""

from pathlib import Path
from typing import Any

from sonic_tetris.files.tree import tree_of
from sonic_tetris.profile.layer import layer_of
from sonic_tetris.profile.load import joined
from sonic_tetris.profile.model import Autorepeat, Exact, Profile, Range, Repeat
from sonic_tetris.profile.settings import SETTINGS


def spelt_out(profile: Profile) -> dict[str, Any]:
    """With nothing left to a parent. Which exact values a wait may stretch is not kept."""
    data: dict[str, Any] = {}
    for setting in SETTINGS:
        *sections, name = setting.path.split(".")
        model: Any = profile
        within = data
        for section in sections:
            model, within = getattr(model, section), within.setdefault(section, {})
        within[name] = spelt(getattr(model, setting.field))
    return data


def from_spelt(data: dict[str, Any], name: str, source: Path) -> Profile:
    return joined([layer_of(tree_of(data, source), source)], name)


def spelt(value: object) -> Any:
    match value:
        case Exact(ms):
            return spelt(ms)
        case Range(prefer_ms, min_ms, max_ms):
            bounds = {"prefer": prefer_ms, "min": min_ms, "max": max_ms}
            return {name: ms for name, ms in bounds.items() if ms is not None}
        case Autorepeat(delay, interval) | Repeat(delay, interval):
            return {"delay": spelt(delay), "interval": spelt(interval)}
    return "off" if value is None else value
