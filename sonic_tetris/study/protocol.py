"""Finds, reads and checks a protocol file. Any protocol that it accepts can be run."""

import os
from dataclasses import replace
from pathlib import Path
from typing import get_args

from sonic_tetris.files import values
from sonic_tetris.files.errors import InputError
from sonic_tetris.files.places import shipped
from sonic_tetris.files.spelling import folded, quoted, with_advice
from sonic_tetris.files.text import read_text
from sonic_tetris.files.tree import Node, Section, Text, is_blank
from sonic_tetris.files.yaml_reader import MAX_BYTES, parse_yaml
from sonic_tetris.modes.table import MODES, MUTATORS
from sonic_tetris.profile import find
from sonic_tetris.profile.as_data import setting_as_data
from sonic_tetris.profile.layer import layer_of
from sonic_tetris.session.choosing import choose
from sonic_tetris.session.mutation import check_mutators
from sonic_tetris.session.position import refuse_rows_as_comments
from sonic_tetris.study import blocks, questionnaires
from sonic_tetris.study.control import ACCESS, profile_of, with_loudness
from sonic_tetris.study.fields import Fields, picked, placed_at, relative
from sonic_tetris.study.model import Condition, Presentation, Protocol
from sonic_tetris.text import protocol_problems as words

FORMAT = 1
MOST_CONDITIONS = 24

_TOP = (
    *("conditions", "blocks", "title", "description", "access", "consent", "instructions"),
    *("debrief", "order", "seed", "questionnaires", "before", "after", "format"),
)
_CONDITION = (
    *("profile", "presentation", "overrides", "mode", "mutators", "level", "rung"),
    "instructions",
)
_SUFFIXES = ("", ".yaml", ".yml", ".yaml.txt")


def shipped_protocols() -> dict[str, Path]:
    return {path.stem: path for path in sorted(shipped("research/protocols").glob("*.yaml"))}


def find_protocol(typed: str) -> Path:
    """A file of that name comes before a shipped protocol."""
    path, known = Path(os.path.expanduser(typed)), shipped_protocols()  # noqa: PTH111
    for suffix in _SUFFIXES:
        if os.path.isfile(f"{path}{suffix}"):  # noqa: PTH113 (a name may be too long for Path)
            return Path(f"{path}{suffix}")
    for name, file in known.items():
        if folded(typed) in (folded(name), folded(file.name)):
            return file
    if path.suffix or len(path.parts) > 1:
        return path  # Reading it says what is wrong.
    raise InputError(with_advice(words.NO_PROTOCOL.format(name=quoted(typed)), typed, known))


def load_protocol(path: Path, strict: bool = True) -> Protocol:
    """Raises InputError, with the file, the line and the likely fix.

    Unless `strict`, likely typing mistakes are accepted, as they were in a study of format 1.
    """
    return parse_protocol(read_text(path, MAX_BYTES), path, strict)


def parse_protocol(text: str, path: Path, strict: bool, profile: Path | None = None) -> Protocol:
    """`profile` stands in for every condition's, for a copy whose profiles are not beside it."""
    refuse_rows_as_comments(text, path)
    root = parse_yaml(text, path, strict=strict)
    if root is None:
        raise InputError(words.EMPTY, path)
    values.check_format(root, FORMAT)
    top = Fields(root, words.A_PROTOCOL, _TOP)
    named = top.named("conditions", MOST_CONDITIONS)
    written = {name: _condition(name, node, path, profile) for name, node in named.items()}
    conditions = with_loudness(written)
    forms = questionnaires.known(top)
    protocol = Protocol(
        title=top.prose("title") or path.stem,
        description=top.prose("description"),
        access=picked(top.listed("access"), "access", {name: name for name in ACCESS}),
        consent=top.prose("consent"),
        instructions=top.prose("instructions"),
        debrief=top.prose("debrief"),
        conditions=tuple(conditions.values()),
        counterbalanced=top.choice("order", ("williams", "fixed"), "williams") == "williams",
        blocks=blocks.read(top, conditions, forms, path.parent),
        before=picked(top.listed("before"), "before", forms),
        after=picked(top.listed("after"), "after", forms),
        unasked=(),
        text=text,
        source=path,
    )
    for condition in protocol.conditions:
        if not protocol.blocks_of(condition):
            raise named[condition.name].error(words.NO_BLOCKS.format(name=condition.name))
    own = (name for name, form in forms.items() if form != questionnaires.built_in_tlx())
    return replace(protocol, unasked=tuple(n for n in own if n not in protocol.questionnaires))


def _condition(name: str, node: Node, source: Path, profile: Path | None) -> Condition:
    given = Fields(node, words.THE_CONDITION.format(name=name), _CONDITION)
    mode = given.choice("mode", [name for name in MODES if not MODES[name].week], "marathon")
    mutators = picked(given.listed("mutators"), "mutators", {name: name for name in MUTATORS})
    level, rung = (given.whole(number, 1, 99, None) for number in ("level", "rung"))
    with placed_at(node):
        condition = Condition(
            name,
            profile or _profile(given["profile"], source),
            _overrides(given["overrides"], source) if "overrides" in given else {},
            values.choice(given["presentation"], "presentation", get_args(Presentation)),
            choose(mode, 0, None, mutators, level, rung),
            given.prose("instructions"),
        )
        check_mutators(profile_of(condition), mutators)
    return condition


def _profile(node: Node, source: Path) -> Path:
    """A shipped name means the shipped profile, whatever this computer's players have saved."""
    typed = relative(node, "profile")
    for path in shipped("profiles").glob("*.yaml"):
        if folded(path.stem) == folded(typed):
            return path
    return find.find_parent(Text(node.source, node.line, typed), source)


def _overrides(node: Node, source: Path) -> dict[str, object]:
    if is_blank(node) or (isinstance(node, Section) and not node.entries):
        return {}
    layer = layer_of(node, source)
    if layer.extends:
        raise layer.extends.error(words.EXTENDS)
    return {path: setting_as_data(path, value) for path, value in layer.settings.items()}
