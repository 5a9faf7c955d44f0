"""A study's stored design as typed values, checked, since the file can be edited."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.spelling import printable
from sonic_tetris.formats.convert import structure
from sonic_tetris.modes.table import MODES
from sonic_tetris.study.dataset import Dataset
from sonic_tetris.study.design import game_sets
from sonic_tetris.study.differences import TIMEOUTS, Difference, differences
from sonic_tetris.study.model import (
    BlockKind,
    Presentation,
    Questionnaire,
    QuestionnaireItem,
    Staircase,
)
from sonic_tetris.study.order import Participant, order_for, orders, set_for
from sonic_tetris.text import report as words

NO_CONDITION = ""
"""Of the questionnaires before and after all the conditions."""

EDITED_JSON_ERRORS = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)
"""What looking into JSON can raise if its shape was changed."""


class ConditionTempo(NamedTuple):
    """How fast a condition runs. The slower of two is the greater, and `off` is infinite."""

    row_dwell_ms: float
    lock_ms: float
    spawn_delay_ms: float
    rest: str
    """Whatever else sets the speed of a game, only to tell two tempos apart."""


class PlannedCondition(NamedTuple):
    """What the report needs to know of a condition."""

    name: str
    presentation: Presentation
    tempo: ConditionTempo
    rules: tuple[str, ...]
    """The mode, any rival's rung, and then the mutators."""
    key_dwell_ms: float
    waits: bool
    """Its games may stop their timers for a cue."""


class PlannedBlock(NamedTuple):
    """A block as the stored design has it."""

    name: str
    kind: BlockKind
    conditions: Annotated[tuple[str, ...], len]
    games: Annotated[int, bool]
    """In each condition. A staircase may need fewer."""
    seeds: tuple[tuple[int, ...], ...]
    """Of each set of games."""
    staircase: Staircase | None
    limit_ms: int | None
    limit_pieces: int | None
    break_ms: int | None
    """The least length of the break after it."""


class AskedQuestionnaire(NamedTuple):
    """A questionnaire at one place in the study."""

    block: str
    conditions: tuple[str, ...]
    questionnaire: Questionnaire


@dataclass(frozen=True)
class StudyPlan:
    """The conditions, blocks and questions that a study's data should follow."""

    design: Mapping[str, Any]
    """As it is stored."""
    title: str
    description: str
    simulated: bool
    counterbalanced: bool
    conditions: Mapping[str, PlannedCondition]
    blocks: Mapping[str, PlannedBlock]
    asked: tuple[AskedQuestionnaire, ...]
    differences: tuple[Difference, ...]

    def of_kind(self, *kinds: BlockKind) -> list[PlannedBlock]:
        return [block for block in self.blocks.values() if block.kind in kinds]

    @property
    def orders(self) -> list[tuple[str, ...]]:
        return orders(list(self.conditions), self.counterbalanced)

    def order_for(self, who: Participant) -> tuple[str, ...]:
        return order_for(list(self.conditions), self.counterbalanced, who)

    def seeds_for(self, who: Participant, block: PlannedBlock, condition: str) -> tuple[int, ...]:
        place = [name for name in self.order_for(who) if name in block.conditions].index(condition)
        return block.seeds[set_for(who.number, len(self.orders), place, len(block.seeds))]

    @property
    def has_breaks(self) -> bool:
        return any(block.break_ms is not None for block in self.blocks.values())

    @property
    def questions(self) -> dict[tuple[str, str, str, str], QuestionnaireItem]:
        """By condition, block, questionnaire and item, as in the table of answers."""
        return {
            (condition, block, questionnaire.name, item.name): item
            for block, conditions, questionnaire in self.asked
            for condition in conditions
            for item in questionnaire.items
        }


def read_plan(dataset: Dataset) -> StudyPlan:
    """Raises InputError."""
    design = dataset.read_design()
    try:
        return _plan(design)
    except EDITED_JSON_ERRORS:
        raise InputError(words.BAD_DESIGN, dataset.design) from None


def _plan(stored: dict[str, Any]) -> StudyPlan:
    design = _made_printable(stored)
    conditions = {each.name: each for each in map(_condition, design["conditions"])}
    forms = structure(design["questionnaires"], list[Annotated[Questionnaire, _has_real_scales]])
    known, blocks = {each.name: each for each in forms}, {}
    places: list[tuple[str, tuple[str, ...], Any]] = [("before", (NO_CONDITION,), design["before"])]
    for data in design["blocks"]:
        block = blocks[data["name"]] = _block(data, list(conditions))
        places.append((block.name, block.conditions, data["questionnaires"]))
    places.append(("after", (NO_CONDITION,), design["after"]))
    if not blocks:
        raise ValueError
    asked = (AskedQuestionnaire(at, of, known[name]) for at, of, names in places for name in names)
    return StudyPlan(
        design=stored,
        title=structure(design["title"], str),
        description=structure(design["description"], str),
        simulated=structure(design["simulated"], bool),
        counterbalanced=structure(design["counterbalanced"], bool),
        conditions=conditions,
        blocks=blocks,
        asked=tuple(dict.fromkeys(asked)),
        differences=tuple(differences(stored)),  # It refuses an unknown presentation too.
    )


def _condition(data: dict[str, Any]) -> PlannedCondition:
    agreement, settings = data["agreement"], data["profile"]["settings"]
    agreed = [agreement[name]["agreed"] for name in TIMEOUTS]
    dwell, lock, spawn = (math.inf if ms in ("off", None) else float(ms) for ms in agreed[:3])
    rest = json.dumps([*agreed[3:], settings["pace"], settings["speedup"], data["level"]])
    mode = structure(data["mode"], str)
    has_rival = mode in MODES and MODES[mode].rival
    rung = [words.RUNG.format(structure(data["rung"], int))] if has_rival else []
    is_firm = set(TIMEOUTS[:3]) <= set(agreement["never_stretched"])
    can_stretch = agreement["max_wait"] not in (0, "off", None) and not is_firm
    return PlannedCondition(
        structure(data["name"], str),
        data["presentation"],
        ConditionTempo(dwell, lock, spawn, rest),
        (mode, *rung, *sorted(structure(data["mutators"], list[str]))),
        key_dwell_ms=float(agreed[-1]),
        waits=data["presentation"] != "visual" and can_stretch,
    )


def _block(data: dict[str, Any], conditions: list[str]) -> PlannedBlock:
    derived = {
        "conditions": [name for name in conditions if name in (data["only"] or conditions)],
        "games": len(data["games"]),
        "seeds": [[game["seed"] for game in games] for games in game_sets(data)],
        "limit_ms": data["limit"]["time_ms"],
        "limit_pieces": data["limit"]["pieces"],
    }
    block = structure(data | derived, PlannedBlock)
    if (block.kind == "adaptive") != (block.staircase is not None):
        raise ValueError
    return block


def _has_real_scales(questionnaire: Questionnaire) -> bool:
    scales = (item for item in questionnaire.items if item.is_scale)
    return all(len(set(map(int, item.answers))) > 1 for item in scales)


def _made_printable(data: Any) -> Any:
    if isinstance(data, dict):
        return {name: _made_printable(value) for name, value in data.items()}
    if isinstance(data, list):
        return list(map(_made_printable, data))
    return printable(data) if isinstance(data, str) else data
