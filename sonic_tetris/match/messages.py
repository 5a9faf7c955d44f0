"""The messages of a room, as JSON objects, and the checks that every one from outside must pass."""

import json
import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar, get_args

from sonic_tetris.core.game import ACTIONS
from sonic_tetris.files.spelling import printable
from sonic_tetris.match import terms
from sonic_tetris.match.terms import Fairness, Tempo, Terms
from sonic_tetris.modes.match import Token

PROTOCOL = 1
MAX_BYTES = 16_384
MOST_STEPS = 500
LONGEST_NAME = 24
LONGEST_KEY = 64
MOST_ROWS = 100

Message = dict[str, Any]
T = TypeVar("T")

_CODE = re.compile(r"[A-Z0-9]{1,32}")


class RefusedError(Exception):
    """`why` is a key of `words.rooms.REFUSALS`, which both ends can put into words."""

    def __init__(self, why: str, sent_as: str = "") -> None:
        """`sent_as` is the broader reason that the client is to act on, if there is one."""
        super().__init__(why)
        self.why, self.sent_as = why, sent_as


def encode(kind: str, /, **fields: object) -> str:
    return json.dumps({"type": kind, **fields}, separators=(",", ":"))


def weight(text: str) -> int:
    """About how many bytes it takes to keep."""
    return len(text) + 64


def decode(text: str | bytes) -> Message:
    if len(text) > MAX_BYTES:
        raise RefusedError("oversized")
    try:
        message = json.loads(text) if isinstance(text, str) else None
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict) or not isinstance(message.get("type"), str):
        raise RefusedError("malformed")
    return message


def field(message: object, name: str, kind: type[T]) -> T:
    if not isinstance(message, Mapping) or type(value := message.get(name)) is not kind:
        raise RefusedError("malformed")
    return value


def optional(message: Message, name: str, read: Callable[[Message, str], T]) -> T | None:
    return None if message.get(name) is None else read(message, name)


def text_in(message: object, name: str) -> str:
    return field(message, name, str)


def whole(message: object, name: str, least: int = 0, most: int = 1 << 64) -> int:
    if not least <= (value := field(message, name, int)) <= most:
        raise RefusedError("malformed")
    return value


def one_of(message: object, name: str, choices: Collection[T]) -> T:
    typed = field(message, name, str)
    for choice in choices:
        if choice == typed:
            return choice
    raise RefusedError("malformed")


def plain_name(typed: str) -> str:
    """Empty if there is nothing to say or show."""
    name = printable(typed)[:LONGEST_NAME].strip()
    return name if name.strip("\u200c\u200d ") else ""


def name_in(message: object) -> str:
    if not (name := plain_name(field(message, "name", str))):
        raise RefusedError("name")
    return name


def plain_code(typed: str) -> str:
    """The same however it is spaced or cased. Empty if it cannot be a room's code."""
    code = re.sub(r"[\s_-]", "", typed).upper()
    return code if _CODE.fullmatch(code) else ""


def _pace_in(message: Message) -> float:
    """Many writers of JSON turn 1.0 into 1."""
    pace: Any = message.get("pace")
    if type(pace) not in (int, float) or not terms.PACES[0] <= pace <= terms.PACES[1]:
        raise RefusedError("malformed")
    return float(pace)


def tempo_in(message: object, name: str) -> Tempo:
    given = field(message, name, dict)

    def timeout(message: Message, name: str) -> int:
        return whole(message, name, 0, terms.LONGEST_MS)

    return Tempo(
        optional(given, "row_dwell", timeout),
        optional(given, "lock", timeout),
        whole(given, "spawn_delay", 0, terms.LONGEST_SPAWN_MS),
        timeout(given, "max_wait"),
        _pace_in(given),
        whole(given, "taking_in", *terms.TAKING_IN_MS),
    )


def terms_as_data(agreed: Terms) -> Message:
    return agreed._asdict() | {"shared": agreed.shared and agreed.shared._asdict()}


def terms_in(message: object) -> Terms:
    given = field(message, "terms", dict)
    return Terms(
        one_of(given, "fairness", get_args(Fairness)),
        _pace_in(given),
        whole(given, "piece_limit_ms", terms.PIECE_LIMIT_MS),
        whole(given, "swap_pause_ms", *terms.TAKING_IN_MS),
        optional(given, "shared", tempo_in),
    )


def steps_as_data(tokens: Collection[Token]) -> list[str | int]:
    return [token if isinstance(token, int) else token.value for token in tokens]


def steps_in(message: object) -> list[Token]:
    given = field(message, "steps", list)
    if len(given) > MOST_STEPS:
        raise RefusedError("oversized")
    if not all(type(each) is int or (type(each) is str and each in ACTIONS) for each in given):
        raise RefusedError("malformed")
    return [ACTIONS[each] if isinstance(each, str) else each for each in given]
