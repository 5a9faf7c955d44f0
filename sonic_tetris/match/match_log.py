"""The entries of a match's log, checked and cut down to the fields that they are known to have.

Stored replays hold these, so a later protocol must leave them readable.
"""

from sonic_tetris.core.chance import SEEDS
from sonic_tetris.match import messages
from sonic_tetris.match.messages import MOST_ROWS, Message, RefusedError, field, one_of, whole
from sonic_tetris.modes.table import RULES
from sonic_tetris.text.rooms import REFUSALS

ENTRIES = ("steps", "away", "out", "freeze")
"""Between the start and the result."""
LATEST_MS = 24 * 60 * 60 * 1000

_REASONS = ("resigned", "left", "called-off", *REFUSALS)


def start_in(message: object) -> Message:
    rule = one_of(message, "rule", RULES)
    names = [messages.name_in({"name": name}) for name in field(message, "names", list)]
    if not 2 <= len(names) <= RULES[rule].most_players:
        raise RefusedError("malformed")
    return {
        "rule": rule,
        "rows": whole(message, "rows", 1, MOST_ROWS),
        "seed": whole(message, "seed", 0, SEEDS - 1),
        "names": names,
        "terms": messages.terms_as_data(messages.terms_in(message)),
    }


def entry_in(message: object, start: Message, earliest: int) -> Message:
    kind = one_of(message, "type", ENTRIES)
    entry: Message = {"type": kind, "at": whole(message, "at", earliest, LATEST_MS)}
    if kind == "freeze":
        if not RULES[start["rule"]].swap_ms:
            raise RefusedError("malformed")
        return entry | {"on": field(message, "on", bool)}
    entry["seat"] = whole(message, "seat", 0, len(start["names"]) - 1)
    if kind == "away":
        return entry | {"away": field(message, "away", bool)}
    if kind == "out":
        why = field(message, "why", str)
        return entry | {"why": why if why in _REASONS else "left"}
    return entry | {"steps": messages.steps_as_data(messages.steps_in(message))}
