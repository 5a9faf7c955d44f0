"""Tells whether a participant's folder belongs to this study, or was copied in from another.

A sitting stores the design that it ran under. Format 1 stored only its conditions and the name of
its protocol's copy, so there that copy and the games themselves must show the rest.
"""

import copy
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.spelling import printable
from sonic_tetris.files.text import read_text
from sonic_tetris.files.yaml_reader import MAX_BYTES
from sonic_tetris.profile.find import default_path
from sonic_tetris.study.columns import MISSING
from sonic_tetris.study.dataset import Dataset
from sonic_tetris.study.design import design as design_of
from sonic_tetris.study.design import difference, planned_games
from sonic_tetris.study.game_table import Games
from sonic_tetris.study.layout import Row
from sonic_tetris.study.order import Participant, williams_square
from sonic_tetris.study.protocol import parse_protocol
from sonic_tetris.study.sittings import SittingFile, sitting_paths
from sonic_tetris.study.tables import is_true
from sonic_tetris.text import study_data as words

Design = Mapping[str, Any]


class ForeignDataError(InputError):
    """This participant's data must not be pooled with the study's."""


def objections(
    dataset: Dataset,
    design: Design,
    who: Participant,
    sittings: Sequence[SittingFile],
    games: Games,
    answers: Sequence[Row],
) -> Iterator[str]:
    """Reasons not to pool them, the plainest first. `sittings` are those that could be read."""
    played = [row for row in games.rows if row["block"] != MISSING]
    marks = [is_true(row["simulated"]) for row in [*games.listed, *answers]]
    if marks.count(not design["simulated"]) > len(marks) / 2:
        yield words.OTHER_KIND[design["simulated"]]
    if (games.rows or answers) and not sitting_paths(dataset, who):
        yield words.NO_SOURCES.format(folder=who.folder)
    for sitting in sittings:
        if (where := _difference(design, sitting)) is not None:
            yield words.OTHER_DESIGN.format(where=printable(where))
    # One such row is damage, unless there are no others to vouch for it.
    if games.strangers > 1 or games.strangers == len(games.rows) == 1:
        yield words.OTHER_SOURCES.format(folder=who.folder)
    is_vouched_for = bool(sittings) and all(sitting.design for sitting in sittings)
    for row in played:
        if not _is_planned(design, who, row) or not (is_vouched_for or _kept_limit(design, row)):
            yield words.UNPLANNED_GAME.format(run=row["run"])
    for sitting in sittings:
        if not sitting.design and (why := _of_its_protocol(dataset, design, sitting)):
            yield why


def _of_its_protocol(dataset: Dataset, design: Design, sitting: SittingFile) -> str | None:
    copies = {path.name: path for path in dataset.protocols()}
    name = str(sitting.data.get("protocol"))
    if copies and name not in copies:
        return words.OTHER_PROTOCOL.format(file=printable(name)[:40])
    if len(copies) < 2:
        return None
    # Its profiles may be gone or have changed since, and the sitting has them as they were.
    try:
        text = read_text(copies[name], MAX_BYTES)
        theirs = design_of(parse_protocol(text, copies[name], strict=False, profile=default_path()))
    except InputError:
        return None  # It names positions that lay beside it, and were not copied with it.
    del theirs["conditions"]
    for block in theirs["blocks"]:
        del block["game_sets"]
    where = difference(design, theirs)
    return None if where is None else words.OTHER_DESIGN.format(where=printable(where))


def _difference(design: Design, sitting: SittingFile) -> str | None:
    if sitting.design:
        ours = {name: part for name, part in design.items() if name not in ("format", "simulated")}
        return difference(ours, sitting.design)
    ours, theirs = (_by_name(each["conditions"], sitting.access) for each in (design, sitting.data))
    return difference(ours, theirs, "conditions") if ours.keys() == theirs.keys() else "conditions"


def _by_name(conditions: Iterable[Design], own_settings: Iterable[str]) -> dict[str, Any]:
    """Without the settings that the participant brought, which differ from the design's."""
    named = {condition["name"]: copy.deepcopy(condition) for condition in conditions}
    for condition in named.values():
        for path in own_settings:
            *sections, last = path.split(".")
            settings = condition["profile"]["settings"]
            for section in sections:
                settings = settings.get(section, {})
            settings.pop(last, None)
    return named


def _is_planned(design: Design, who: Participant, row: Row) -> bool:
    names = [condition["name"] for condition in design["conditions"]]
    orders = williams_square(len(names)) if design["counterbalanced"] else [[*range(len(names))]]
    order = [names[n] for n in orders[(who.number - 1) % len(orders)]]
    block = _block(design, row)
    if (
        not block
        or row["condition"] not in names
        or row["condition"] not in (block["only"] or names)
    ):
        return False
    games = planned_games(design, who, row["block"], row["condition"])
    seeds = {str(trial): str(game["seed"]) for trial, game in enumerate(games, 1)}
    planned = (block["kind"], str(order.index(row["condition"]) + 1), seeds.get(row["trial"]))
    return (row["kind"], row["period"], row["seed"]) == planned


def _kept_limit(design: Design, row: Row) -> bool:
    if row["status"] != "finished":
        return True
    limit = _block(design, row)["limit"]
    reached = {"pieces": float(row["pieces"]), "time_ms": round(float(row["length"]) * 1000)}
    spare = [limit[name] - amount for name, amount in reached.items() if limit[name] is not None]
    return min(spare, default=1) == 0 if row["reason"] == "limit" else min(spare, default=0) >= 0


def _block(design: Design, row: Row) -> Design:
    return next((block for block in design["blocks"] if block["name"] == row["block"]), {})
