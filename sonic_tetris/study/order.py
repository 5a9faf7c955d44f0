"""Participants' IDs, and the order of conditions that each one's number gives."""

import re
from typing import NamedTuple

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.spelling import quoted
from sonic_tetris.study.model import Condition, Protocol
from sonic_tetris.words import study as words

_ID = re.compile(r"(?:sub-)?(?:([A-Za-z]{1,3})[-_]?)?([0-9]{1,9})")


class Participant(NamedTuple):
    label: str
    """Letters and digits, as BIDS has it."""
    number: int

    @property
    def folder(self) -> str:
        return f"sub-{self.label}"

    @property
    def likeness(self) -> tuple[str, int]:
        """The same for p1, P1 and P01."""
        return self.label.rstrip("0123456789").casefold(), self.number


def participant(typed: str) -> Participant:
    """Raises InputError for anything but a code that ends in a number, so no path fits."""
    if not (match := _ID.fullmatch(typed)):
        raise InputError(words.BAD_ID.format(typed=quoted(typed)))
    return Participant((match[1] or "") + match[2], int(match[2]))


def williams_square(size: int) -> list[list[int]]:
    """Each condition comes at each place, and right after each other one, equally often."""
    first = [(n + 1) // 2 if n % 2 else -(n // 2) % size for n in range(size)]
    rows = [[(condition + shift) % size for condition in first] for shift in range(size)]
    return rows + [row[::-1] for row in rows] if size % 2 and size > 1 else rows


def orders(protocol: Protocol) -> list[list[Condition]]:
    conditions = protocol.conditions
    if not protocol.counterbalanced:
        return [list(conditions)]
    return [[conditions[n] for n in row] for row in williams_square(len(conditions))]


def order_for(protocol: Protocol, who: Participant) -> list[Condition]:
    every = orders(protocol)
    return every[(who.number - 1) % len(every)]
