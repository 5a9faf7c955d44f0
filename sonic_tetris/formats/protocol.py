"""The messages of a room, as JSON objects, and the checks that incoming ones must pass.

`read` gives a whole typed value. The functions for single fields serve where a field matters only
in some states, and for steps, which are too frequent for the converter.
"""

import json
import re
from collections.abc import Callable, Collection, Mapping
from typing import Annotated, Any, NamedTuple, TypeVar

from sonic_tetris.core.game import ACTIONS
from sonic_tetris.files.spelling import printable
from sonic_tetris.formats.convert import FieldError, between, structure
from sonic_tetris.modes.match import Token
from sonic_tetris.modes.table import RULES

PROTOCOL = 1
MAX_BYTES = 16_384
MOST_STEPS = 500
LONGEST_NAME = 24
LONGEST_KEY = 64
MOST_ROWS = 100

Message = dict[str, Any]
RuleName = Annotated[str, lambda name: name in RULES]
GoalRows = Annotated[int, between(1, MOST_ROWS)]
T = TypeVar("T")

_CODE = re.compile(r"[A-Z0-9]{1,32}")


class RefusedError(Exception):
    """A message or a request is refused. `why` is a key of `text.rooms.REFUSALS`."""

    def __init__(self, why: str, sent_as: str = "") -> None:
        """`sent_as` is the broader reason that the client is to act on, if there is one."""
        super().__init__(why)
        self.why, self.sent_as = why, sent_as


class Invitation(NamedTuple):
    """What a client needs to join a room: its code, a name, and any token from before."""

    room: str
    name: str
    create: bool = True
    rule: str | None = None
    players: int | None = None
    """This and the rule count only if the room is new."""
    token: str = ""
    """To take up a seat again."""
    key: str = ""
    """By which a room knows a guest whom its host has removed."""


def encode(kind: str, /, **fields: object) -> str:
    """A dataclass among the fields becomes an object."""
    return json.dumps({"type": kind, **fields}, separators=(",", ":"), default=vars)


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


def read(data: object, kind: type[T]) -> T:
    try:
        return structure(data, kind)
    except FieldError:
        raise RefusedError("malformed") from None


def field(message: object, name: str, kind: type[T]) -> T:
    if not isinstance(message, Mapping) or type(value := message.get(name)) is not kind:
        raise RefusedError("malformed")
    return value


def optional(check: Callable[..., T], message: Message, name: str, *limits: object) -> T | None:
    """`check` is `field`, `whole` or `one_of`."""
    return None if message.get(name) is None else check(message, name, *limits)


def whole(message: object, name: str, least: int = 0, most: int = 1 << 64) -> int:
    if not least <= (value := field(message, name, int)) <= most:
        raise RefusedError("malformed")
    return value


def one_of(message: object, name: str, choices: Collection[str]) -> str:
    if (value := field(message, name, str)) not in choices:
        raise RefusedError("malformed")
    return value


def plain_name(typed: str) -> str:
    """Empty if there is nothing to say or show."""
    name = printable(typed)[:LONGEST_NAME].strip()
    return name if name.strip("\u200c\u200d ") else ""


def checked_name(typed: str) -> str:
    if not (name := plain_name(typed)):
        raise RefusedError("name")
    return name


def plain_code(typed: str) -> str:
    """The same however it is spaced or cased. Empty if it cannot be a room's code."""
    code = re.sub(r"[\s_-]", "", typed).upper()
    return code if _CODE.fullmatch(code) else ""


def steps_as_data(tokens: Collection[Token]) -> list[str | int]:
    return [token if isinstance(token, int) else token.value for token in tokens]


def steps_in(message: object) -> list[Token]:
    given = field(message, "steps", list)
    if len(given) > MOST_STEPS:
        raise RefusedError("oversized")
    if not all(type(each) is int or (type(each) is str and each in ACTIONS) for each in given):
        raise RefusedError("malformed")
    return [ACTIONS[each] if isinstance(each, str) else each for each in given]
