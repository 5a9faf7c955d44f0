"""The game's own small profile, which extends the player's choice and holds what they changed."""

import os
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from sonic_tetris.files.errors import InputError, NewerFormatError
from sonic_tetris.files.text import read_text
from sonic_tetris.files.tree import tree_of
from sonic_tetris.files.write import atomically, set_aside, store, unused
from sonic_tetris.files.yaml_reader import MAX_BYTES
from sonic_tetris.profile import find
from sonic_tetris.profile.layer import FORMAT, layer_of, read_layer
from sonic_tetris.profile.load import joined, read_chain
from sonic_tetris.profile.model import Profile
from sonic_tetris.profile.spelt import nested, spelt_setting
from sonic_tetris.words import profile_problems


@dataclass(frozen=True)
class Choice:
    """`changes` are by their paths in the table of settings, and spelt as in a profile file."""

    base: str | Path = find.DEFAULT
    changes: Mapping[str, Any] = field(default_factory=dict)

    def profile(self) -> Profile:
        """Raises InputError."""
        path = find.find_profile(self.base)
        chain = read_chain(path)
        if self.changes:
            source = find.settings_path()
            chain.insert(0, layer_of(tree_of(nested(self.changes), source), source))
        return joined(chain, find.name_of(path))

    def changed(self, changes: Mapping[str, Any]) -> "Choice":
        return Choice(self.base, {**self.changes, **changes})


def load_choice(player: str = "") -> tuple[Choice, str | None]:
    """Never raises. If what is saved is broken, also a sentence that says why."""
    path, changes = find.settings_path(player), {}
    try:
        if not os.path.lexists(path):
            choice = Choice()
        else:
            layer = read_layer(path)
            changes = {at: spelt_setting(at, value) for at, value in layer.settings.items()}
            parent = find.find_parent(layer.extends, path) if layer.extends else find.default_path()
            known = any(find.same_file(parent, each.path) for each in find.list_profiles())
            choice = Choice(find.name_of(parent) if known else parent, changes)
        choice.profile()
    except InputError as error:
        # Mono, a key dwell or remapped keys may be what lets the player use the menu at all.
        problem = profile_problems.SAVED_BROKEN.format(problem=error.spoken)
        return Choice(find.default_path(), changes), problem
    return choice, None


def load_saved(player: str = "") -> tuple[Profile, str | None]:
    choice, problem = load_choice(player)
    return choice.profile(), problem


def save_choice(choice: Choice, player: str = "") -> str | None:
    """Returns a sentence if the old file had to be kept under another name.

    Raises OSError if it cannot write, and InputError rather than touch a newer file.
    """
    path = find.settings_path(player)
    notice = _keep(path) if os.path.lexists(path) else None
    base = find.DEFAULT if choice.base == find.default_path() else str(choice.base)
    data = {"format": FORMAT, "extends": base, **nested(choice.changes)}
    text = f"{profile_problems.SETTINGS_HEADER}\n{yaml.safe_dump(data, sort_keys=False)}"
    store(path, text + _seal(text))
    return notice


def _seal(text: str) -> str:
    """Tells a file as the game left it from one that a person has edited."""
    return f"# {zlib.crc32(text.encode()):08x}\n"


def _is_ours(path: Path) -> bool:
    text = read_text(path, MAX_BYTES)
    body = text[: -len(_seal(""))]
    return text == body + _seal(body)


def _keep(path: Path) -> str | None:
    """The seal is looked at last, since a later version seals its files too."""
    try:
        read_layer(path)
    except NewerFormatError:
        raise
    except InputError:
        return profile_problems.SETTINGS_UNUSABLE.format(name=set_aside(path).name)
    if _is_ours(path):
        return None
    # A copy, so that these settings still hold if the new ones never reach the disk.
    content, kept = path.read_bytes(), path.with_name(f"{path.name}.kept")
    if not (kept.is_file() and kept.read_bytes() == content):
        kept = unused(kept)
        with atomically(kept) as file:
            file.write(content)
    return profile_problems.SETTINGS_KEPT.format(name=kept.name)
