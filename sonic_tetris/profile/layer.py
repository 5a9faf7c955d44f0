"""Reads one profile file: what it sets itself, before any parent is looked at."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sonic_tetris.files import values
from sonic_tetris.files.errors import InputError
from sonic_tetris.files.spelling import folded, listed
from sonic_tetris.files.tree import Node, Section, Text
from sonic_tetris.files.yaml_faults import mistyped_setting
from sonic_tetris.files.yaml_reader import read_yaml
from sonic_tetris.profile.model import Exact
from sonic_tetris.profile.settings import SETTING_AT, SHORT_FORMS
from sonic_tetris.text import problems, profile_problems

FORMAT = 1

_STRETCHED = ("timings.row_dwell", "timings.lock", "timings.spawn_delay")


@dataclass(frozen=True)
class Layer:
    """What one profile file sets, and which profile it extends."""

    path: Path
    extends: Text | None
    settings: dict[str, object]
    """By their paths in the table of settings."""


def _names_by_section() -> dict[str, list[str]]:
    sections = {"": ["extends", "format"]}
    for path in SETTING_AT:
        parts = path.split(".")
        for depth, name in enumerate(parts):
            names = sections.setdefault(".".join(parts[:depth]), [])
            if name not in names:
                names.append(name)
    return sections


NAMES_IN = _names_by_section()


def read_layer(path: Path) -> Layer:
    return layer_of(read_yaml(path), path)


def layer_of(root: Node | None, path: Path) -> Layer:
    if root is None or (isinstance(root, Section) and not root.entries):
        raise InputError(profile_problems.EMPTY, path)
    values.check_format(root, FORMAT)
    extends = None
    settings = {}
    for at, node in _leaves(root, ""):
        if at == "extends":
            extends = values.one(node, at)
        elif at != "format":
            setting = SETTING_AT[SHORT_FORMS.get(at, at)]
            settings[setting.path] = setting.parse(node, at.rpartition(".")[2])
    if settings.get("max_wait"):
        for at in _STRETCHED:
            if isinstance(timeout := settings.get(at), Exact):
                settings[at] = Exact(timeout.ms, stretchable=True)
    return Layer(path, extends, settings)


def _leaves(node: Node, at: str) -> Iterator[tuple[str, Node]]:
    if at not in NAMES_IN or (at in SHORT_FORMS and _is_word(node)):
        yield at, node
    else:
        section = at.rpartition(".")[2] or problems.THIS_FILE
        for name, entry in values.fields(node, section, NAMES_IN[at], _misplaced).items():
            yield from _leaves(entry.value, f"{at}.{name}" if at else name)


def _is_word(node: Node) -> bool:
    return isinstance(node, Text) and bool(node.text) and not mistyped_setting(node.text)


def _misplaced(typed: str) -> str | None:
    """Where a name belongs, if anywhere. `sound.volume` is taken as a try at `volume`."""
    wanted = folded(typed.rpartition(".")[2])
    homes = {at: name for at, names in NAMES_IN.items() for name in names if folded(name) == wanted}
    if wanted in ("prefer", "min", "max"):
        return profile_problems.BELONGS_IN_TIMEOUT.format(name=wanted)
    if wanted in ("delay", "interval"):
        return profile_problems.BELONGS_IN_REPEAT.format(name=wanted)
    if not homes:
        return None
    name = next(iter(homes.values()))
    places = dict.fromkeys(profile_problems.A_CHANNEL if "." in at else at for at in homes if at)
    if not places:
        return problems.BELONGS_AT_TOP.format(name=name)
    template = problems.BELONGS_AT_TOP_OR_UNDER if "" in homes else problems.BELONGS_UNDER
    return template.format(name=name, places=listed(places))
