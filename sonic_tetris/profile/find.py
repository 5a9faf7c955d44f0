"""Finds a profile's file from its name, among the player's own and the shipped ones."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.places import config_dir, shipped
from sonic_tetris.files.spelling import folded, listed, nearest, printable, quoted
from sonic_tetris.files.tree import Text
from sonic_tetris.text import problems, profile_problems

DEFAULT = "sonic"

# Notepad adds .txt to a name unless it is told not to.
_SUFFIXES = (".yaml", ".yml", ".yaml.txt", ".yml.txt")


class Listed(NamedTuple):
    """A profile that the player can choose."""

    name: str
    path: Path
    shipped: bool


def profiles_dir() -> Path:
    """Where a player's own profiles go. It may not exist yet."""
    return config_dir() / "profiles"


def settings_path(player: str = "") -> Path:
    return config_dir(player) / "settings.yaml"


def default_path() -> Path:
    return shipped("profiles") / f"{DEFAULT}.yaml"


def list_profiles() -> list[Listed]:
    """The player's own, then the shipped. Each name comes once, with the file that it finds."""
    first: dict[str, Listed] = {}
    for profile in _own() + _shipped():
        first.setdefault(profile.name.casefold(), profile)
    return list(first.values())


def name_of(path: Path) -> str:
    return _without_suffix(path.name) or path.stem


def same_file(one: Path, other: Path) -> bool:
    return os.path.normcase(os.path.realpath(one)) == os.path.normcase(os.path.realpath(other))


def find_profile(name_or_path: str | Path) -> Path:
    """A path is returned even if nothing is there, so that reading it says what is wrong."""
    if isinstance(name_or_path, Path):
        return name_or_path
    if found := _found(name_or_path, Path(), list_profiles()):
        return found
    if _is_path(name_or_path):
        return _expanded(name_or_path)
    raise InputError(_unknown(name_or_path))


def find_parent(extends: Text, child: Path) -> Path:
    """The file that `child` names in its `extends`."""
    typed = extends.text
    if same_file(child.parent, shipped("profiles")):
        known = _shipped()
    else:
        # A player's sonic.yaml that extends sonic means the shipped one.
        itself = [p.name.casefold() for p in _own() if same_file(p.path, child)]
        known = [p for p in _own() if p.name.casefold() not in itself] + _shipped()
    # A profile written on Windows should work anywhere.
    for name in dict.fromkeys((extends.sentence, typed)):  # "mine #2" comes before "mine".
        if found := _found(name.replace("\\", "/"), child.parent, known):
            return found
    if _is_path(typed):
        raise extends.error(profile_problems.NO_PARENT_FILE.format(name=quoted(typed)))
    raise extends.error(_unknown(typed))


def _found(typed: str, folder: Path, known: list[Listed]) -> Path | None:
    """What looks like a path is first tried as one, and anything else first as a name."""
    path = folder / _expanded(typed)
    files = (path, *(Path(f"{path}{suffix}") for suffix in _SUFFIXES))
    file = next(filter(os.path.isfile, files), None)
    named = _named(typed, known) or _named(_without_suffix(typed) or typed, known)
    return (file or named) if _is_path(typed) else (named or file)


def _named(name: str, known: list[Listed]) -> Path | None:
    for fold in (str.casefold, folded):
        for profile in known:
            if fold(profile.name) == fold(name):
                return profile.path
    return None


def _unknown(typed: str) -> str:
    names = [printable(profile.name) for profile in list_profiles()]
    problem = profile_problems.UNKNOWN.format(name=quoted(typed))
    if near := nearest(typed, names):
        problem = problems.DID_YOU_MEAN.format(problem=problem, nearest=near)
    return profile_problems.THERE_ARE.format(problem=problem, names=listed(names, problems.BOTH))


def _own() -> list[Listed]:
    beside = (path for path in _files(config_dir()) if path != settings_path())
    return _profiles(_files(profiles_dir()), False) + _profiles(beside, False)


def _shipped() -> list[Listed]:
    profiles = _profiles(_files(shipped("profiles")), True)
    return sorted(profiles, key=lambda profile: profile.name != DEFAULT)


def _profiles(paths: Iterable[Path], is_shipped: bool) -> list[Listed]:
    profiles = [
        Listed(name, path, is_shipped)
        for path in filter(os.path.isfile, paths)
        if (name := _without_suffix(path.name)) and not name.startswith(".")
    ]
    return sorted(profiles, key=lambda p: (p.name.casefold(), p.path.suffix == ".txt", p.path))


def _files(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError:
        return []


def _without_suffix(name: str) -> str | None:
    return next((name[: -len(s)] for s in _SUFFIXES if name.lower().endswith(s)), None)


def _is_path(typed: str) -> bool:
    return "/" in typed or "\\" in typed or _without_suffix(typed) is not None


def _expanded(typed: str) -> Path:
    with suppress(RuntimeError, ValueError):  # There is no such user.
        return Path(typed).expanduser()
    return Path(typed)
