"""What a saved game holds after its heading: steps, and changes of profile."""

import json
from pathlib import Path
from typing import NamedTuple

from sonic_tetris.files.errors import InputError
from sonic_tetris.formats.document import compact_json, is_count
from sonic_tetris.formats.profiles import profile_as_data, profile_from_data
from sonic_tetris.formats.replay import LATEST_MS, step_as_full_row, step_from_row
from sonic_tetris.profile.model import Profile
from sonic_tetris.timing.steps import Step


class ProfileChange(NamedTuple):
    """The player changed a setting, or their profile, in mid-game."""

    t: int
    profile: Profile


Line = Step | ProfileChange


def line_as_text(line: Line) -> str:
    if isinstance(line, ProfileChange):
        return compact_json({"t": line.t, "profile": profile_as_data(line.profile)})
    return compact_json(step_as_full_row(line))


def line_from_text(text: str, source: Path) -> Line | None:
    match json.loads(text):
        case {"t": t, "profile": profile} if is_count(t, LATEST_MS):
            try:
                return ProfileChange(t, profile_from_data(profile, source))
            except InputError:
                return None
        case row:
            return step_from_row(row)
