"""The game's own small profile, which remembers the player's choice by extending it."""

import json
import os
import re
from pathlib import Path

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.text import read_text
from sonic_tetris.files.write import set_aside, store, unused
from sonic_tetris.files.yaml_reader import MAX_BYTES
from sonic_tetris.profile import find
from sonic_tetris.profile.layer import FORMAT, read_layer
from sonic_tetris.profile.load import joined, load_profile, read_chain
from sonic_tetris.profile.model import Profile
from sonic_tetris.words import profile_problems

_OPENING = f"{profile_problems.SETTINGS_HEADER}\nformat: {FORMAT}\nextends: "
_AS_WRITTEN = re.compile(re.escape(_OPENING) + r'"([^"\\\n]|\\.)*"\n')


def load_saved() -> tuple[Profile, str | None]:
    """The chosen profile. If that is broken, the default, and a sentence that says why."""
    path, problem = find.settings_path(), None
    if os.path.lexists(path):
        try:
            chain = read_chain(path)
            chosen = chain[1] if len(chain) > 1 else chain[0]
            return joined(chain, find.name_of(chosen.path)), None
        except InputError as error:
            problem = profile_problems.SAVED_BROKEN.format(problem=error.spoken)
    return load_profile(find.default_path()), problem


def save_choice(name: str) -> str | None:
    """Returns a sentence if a file had to be moved out of the way. May raise OSError."""
    path = find.settings_path()
    notice = _keep(path) if os.path.lexists(path) and not _is_ours(path) else None
    store(path, f"{_OPENING}{json.dumps(name)}\n")
    return notice


def _is_ours(path: Path) -> bool:
    try:
        return _AS_WRITTEN.fullmatch(read_text(path, MAX_BYTES)) is not None
    except InputError:
        return False


def _keep(path: Path) -> str:
    try:
        read_layer(path)
    except InputError:
        return profile_problems.SETTINGS_UNUSABLE.format(name=set_aside(path).name)
    kept = path.rename(unused(path.with_name(f"{path.name}.kept")))
    return profile_problems.SETTINGS_KEPT.format(name=kept.name)
