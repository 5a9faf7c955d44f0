"""What the report needs of a dataset's stored design, checked, since a file can be edited."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar, get_args

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.spelling import printable
from sonic_tetris.modes.table import MODES
from sonic_tetris.study.dataset import Dataset
from sonic_tetris.study.design import game_sets
from sonic_tetris.study.differences import Difference, differences
from sonic_tetris.study.model import (
    Kind,
    Pass,
    Presentation,
    Questionnaire,
    QuestionnaireItem,
    Staircase,
    Stepped,
)
from sonic_tetris.study.order import williams_square
from sonic_tetris.text import report as words

NO_CONDITION = ""
"""Of the questionnaires before and after all the conditions."""

_TIMEOUTS = ("row_dwell", "lock", "spawn_delay", "autorepeat", "key_dwell")

T = TypeVar("T")


class ConditionTempo(NamedTuple):
    """The slower of two is the greater. A timeout that is off is infinite."""

    row_dwell_ms: float
    lock_ms: float
    spawn_delay_ms: float
    rest: str
    """Whatever else sets the speed of a game, only to tell two tempos apart."""


class PlannedCondition(NamedTuple):
    name: str
    presentation: str
    tempo: ConditionTempo
    rules: tuple[str, ...]
    """The mode, any rival's rung, and then the mutators."""
    key_dwell_ms: float
    waits: bool
    """Its games may stop their timers for a cue."""


class PlannedBlock(NamedTuple):
    name: str
    kind: str
    conditions: tuple[str, ...]
    games: int
    """In each condition. A staircase may need fewer."""
    staircase: Staircase | None
    ends_by_time: bool
    """It has a limit of time, and none of pieces."""
    repeats_pieces: bool
    """A participant meets the same ones in each of its conditions."""
    break_s: float | None
    """The least length of the break after it."""


class Asking(NamedTuple):
    """A questionnaire at one place in the study."""

    block: str
    conditions: tuple[str, ...]
    questionnaire: Questionnaire


@dataclass(frozen=True)
class StudyPlan:
    title: str
    description: str
    simulated: bool
    counterbalanced: bool
    conditions: Mapping[str, PlannedCondition]
    blocks: Mapping[str, PlannedBlock]
    askings: tuple[Asking, ...]
    differences: tuple[Difference, ...]

    def of_kind(self, *kinds: Kind) -> list[PlannedBlock]:
        return [block for block in self.blocks.values() if block.kind in kinds]

    @property
    def orders(self) -> list[tuple[str, ...]]:
        names = tuple(self.conditions)
        if not self.counterbalanced:
            return [names]
        return [tuple(names[n] for n in row) for row in williams_square(len(names))]

    @property
    def questions(self) -> dict[tuple[str, str, str, str], QuestionnaireItem]:
        """By condition, block, questionnaire and item, as in the table of answers."""
        return {
            (condition, block, questionnaire.name, item.name): item
            for block, conditions, questionnaire in self.askings
            for condition in conditions
            for item in questionnaire.items
        }


def read_plan(dataset: Dataset) -> StudyPlan:
    """Raises InputError."""
    design = dataset.read_design()
    try:
        return _plan(design)
    except (ArithmeticError, AttributeError, KeyError, TypeError, ValueError):
        raise InputError(words.BAD_DESIGN, dataset.design) from None


def _plan(design: dict[str, Any]) -> StudyPlan:
    conditions = {each.name: each for each in map(_condition, design["conditions"])}
    known = {each.name: each for each in map(_questionnaire, design["questionnaires"])}
    askings = [Asking("before", (NO_CONDITION,), known[name]) for name in design["before"]]
    blocks = {}
    for data in design["blocks"]:
        having = tuple(name for name in conditions if not data["only"] or name in data["only"])
        stairs = _staircase(data["staircase"]) if data["kind"] == "adaptive" else None
        kind = _among(data["kind"], Kind)
        block = PlannedBlock(
            *(_text(data["name"]), kind, having, len(data["games"]), stairs),
            ends_by_time=data["limit"]["pieces"] is None and data["limit"]["time_ms"] is not None,
            repeats_pieces=len(game_sets(data)) < len(having),
            break_s=None if data["break_ms"] is None else _typed(data["break_ms"], int) / 1000,
        )
        if not having or not block.games:
            raise ValueError
        blocks[block.name] = block
        askings += [Asking(block.name, having, known[name]) for name in data["questionnaires"]]
    askings += [Asking("after", (NO_CONDITION,), known[name]) for name in design["after"]]
    if not blocks:
        raise ValueError
    return StudyPlan(
        title=_text(design["title"]),
        description=_text(design["description"]),
        simulated=_typed(design["simulated"], bool),
        counterbalanced=_typed(design["counterbalanced"], bool),
        conditions=conditions,
        blocks=blocks,
        askings=tuple(dict.fromkeys(askings)),
        differences=tuple(differences(design)),
    )


def _condition(data: dict[str, Any]) -> PlannedCondition:
    agreed = [data["agreement"][name]["agreed"] for name in _TIMEOUTS]
    dwell, lock, spawn = (math.inf if ms in ("off", None) else float(ms) for ms in agreed[:3])
    settings = data["profile"]["settings"]
    rest = json.dumps([*agreed[3:], settings["pace"], settings["speedup"], data["level"]])
    mode = _text(data["mode"])
    has_rival = mode in MODES and MODES[mode].rival
    rung = [words.RUNG.format(_typed(data["rung"], int))] if has_rival else []
    agreement = data["agreement"]
    is_firm = set(_TIMEOUTS[:3]) <= set(agreement["never_stretched"])
    can_stretch = agreement["max_wait"] not in (0, "off", None) and not is_firm
    return PlannedCondition(
        _text(data["name"]),
        _among(data["presentation"], Presentation),
        ConditionTempo(dwell, lock, spawn, rest),
        (mode, *rung, *sorted(map(_text, data["mutators"]))),
        key_dwell_ms=float(agreed[-1]),
        waits=data["presentation"] != "visual" and can_stretch,
    )


def _questionnaire(data: dict[str, Any]) -> Questionnaire:
    return Questionnaire(_text(data["name"]), "", tuple(map(_item, data["items"])))


def _item(data: dict[str, Any]) -> QuestionnaireItem:
    name, ask, low, high = (_text(data[field]) for field in ("name", "ask", "low", "high"))
    answers, is_scale = tuple(map(_text, data["answers"])), _typed(data["is_scale"], bool)
    if is_scale and len(set(map(int, answers))) < 2:
        raise ValueError
    return QuestionnaireItem(name, ask, answers, is_scale, low, high)


def _staircase(data: dict[str, Any]) -> Staircase:
    start, least, most, down, reversals = (
        _typed(data[name], int) for name in ("start_ms", "min_ms", "max_ms", "down", "reversals")
    )
    if not 1 < (factor := float(data["factor"])) < math.inf:
        raise ValueError
    timeout, harder = _among(data["timeout"], Stepped), _typed(data["shorter_is_harder"], bool)
    return Staircase(timeout, start, least, most, factor, down, reversals, harder, Pass())


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError
    return value


def _text(value: object) -> str:
    return printable(_typed(value, str))


def _among(value: object, literal: object) -> Any:
    if value not in get_args(literal):
        raise ValueError
    return value
