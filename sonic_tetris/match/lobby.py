"""What a client knows of its room between matches."""

from typing import NamedTuple, get_args

from sonic_tetris.match import messages
from sonic_tetris.match.messages import MOST_ROWS, Message, field, optional, whole
from sonic_tetris.match.terms import Fairness, Terms
from sonic_tetris.modes.rival import RUNGS
from sonic_tetris.modes.table import PLAYERS, RULES


class Present(NamedTuple):
    name: str
    rung: int | None
    """Of a bot."""
    ready: bool
    away: bool
    wins: int


class Lobby(NamedTuple):
    offer: int
    """It changes with the terms or the company. Getting ready accepts one offer."""
    rule: str
    fairness: str
    """What the host asked for, which may be `auto`."""
    rows: int
    players: int | None
    terms: Terms
    host: str
    playing: bool
    members: tuple[Present, ...]
    removed: int = 0
    """How many guests are being kept out."""


def lobby_in(message: Message) -> Lobby:
    members = tuple(
        Present(
            messages.name_in(each),
            optional(each, "rung", lambda each, name: whole(each, name, 1, len(RUNGS))),
            field(each, "ready", bool),
            field(each, "away", bool),
            whole(each, "wins"),
        )
        for each in field(message, "members", list)
    )
    return Lobby(
        whole(message, "offer"),
        messages.one_of(message, "rule", RULES),
        messages.one_of(message, "fairness", (*get_args(Fairness), "auto")),
        whole(message, "rows", 1, MOST_ROWS),
        optional(message, "players", lambda each, name: whole(each, name, 2, PLAYERS[-1])),
        messages.terms_in(message),
        messages.plain_name(field(message, "host", str)),
        field(message, "playing", bool),
        members,
        optional(message, "removed", whole) or 0,
    )
