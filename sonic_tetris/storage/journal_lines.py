"""What a saved game holds after its heading: steps, and changes of profile."""

import json
from pathlib import Path
from typing import NamedTuple

from sonic_tetris.files.errors import InputError
from sonic_tetris.profile.model import Profile
from sonic_tetris.storage import replay
from sonic_tetris.storage.checked_lines import as_text
from sonic_tetris.storage.stored import is_count
from sonic_tetris.timing.steps import Step


class ProfileChange(NamedTuple):
    t: int
    profile: Profile


Line = Step | ProfileChange


def line_as_text(line: Line) -> str:
    if isinstance(line, ProfileChange):
        return as_text({"t": line.t, "profile": replay.profile_as_data(line.profile)})
    return as_text(replay.step_as_full_row(line))


def line_from_text(text: str, source: Path) -> Line | None:
    match json.loads(text):
        case {"t": t, "profile": profile} if is_count(t, replay.LATEST_MS):
            try:
                return ProfileChange(t, replay.profile_from_data(profile, source))
            except InputError:
                return None
        case row:
            return replay.step_from_row(row)
