"""The entries of a match's log, checked and cut down to the fields that they are known to have.

Stored replays hold these, so a later protocol must leave them readable.
"""

from dataclasses import dataclass, replace
from typing import Annotated

from sonic_tetris.core.chance import SEEDS
from sonic_tetris.formats import protocol
from sonic_tetris.formats.convert import between
from sonic_tetris.formats.protocol import (
    GoalRows,
    Message,
    RefusedError,
    RuleName,
    field,
    one_of,
    whole,
)
from sonic_tetris.formats.terms import Terms
from sonic_tetris.modes.table import RULES
from sonic_tetris.text import rooms

ENTRIES = ("steps", "away", "out", "freeze")
"""Between the start and the result."""
LATEST_MS = 24 * 60 * 60 * 1000

_REASONS = ("resigned", "left", "called-off")


@dataclass(frozen=True)
class MatchStart:
    """The first entry of a match's log: all that is needed to set the match up."""

    rule: RuleName
    rows: GoalRows
    seed: Annotated[int, between(0, SEEDS - 1)]
    names: list[str]
    terms: Terms


def start_in(message: object) -> MatchStart:
    start = protocol.read(message, MatchStart)
    if not 2 <= len(start.names) <= RULES[start.rule].most_players:
        raise RefusedError("malformed")
    return replace(start, names=[*map(protocol.checked_name, start.names)])


def entry_in(message: object, start: MatchStart, earliest: int) -> Message:
    kind = one_of(message, "type", ENTRIES)
    entry: Message = {"type": kind, "at": whole(message, "at", earliest, LATEST_MS)}
    if kind == "freeze":
        if not RULES[start.rule].swap_ms:
            raise RefusedError("malformed")
        return entry | {"on": field(message, "on", bool)}
    entry["seat"] = whole(message, "seat", 0, len(start.names) - 1)
    if kind == "away":
        return entry | {"away": field(message, "away", bool)}
    if kind == "out":
        why = field(message, "why", str)
        return entry | {"why": why if why in (*_REASONS, *rooms.REFUSALS) else "left"}
    return entry | {"steps": protocol.steps_as_data(protocol.steps_in(message))}
