"""Participants' IDs, and the order of conditions and the games that each one's number gives."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.spelling import quoted
from sonic_tetris.study.model import Block, Protocol
from sonic_tetris.text import study as words

_ID = re.compile(r"(?:sub-)?(?:([A-Za-z]{1,3})[-_]?)?([0-9]{1,9})")
_RANGE = re.compile(f"{_ID.pattern} ?[-\u2013] ?{_ID.pattern}")
_MOST_SIMULATED = 1000

T = TypeVar("T")


class Participant(NamedTuple):
    """A participant's ID, and the number in it."""

    label: str
    """Letters and digits, as BIDS has it."""
    number: int

    @property
    def folder(self) -> str:
        return f"sub-{self.label}"

    @property
    def normalised(self) -> tuple[str, int]:
        """The same for p1, P1 and P01."""
        return self.label.rstrip("0123456789").casefold(), self.number


def participant(typed: str) -> Participant:
    """Raises InputError for anything but a code that ends in a number, so no path fits."""
    if not (match := _ID.fullmatch(typed)):
        raise InputError(words.BAD_ID.format(typed=quoted(typed)))
    return Participant((match[1] or "") + match[2], int(match[2]))


def participants(typed: str, simulated: bool) -> list[Participant]:
    """One ID, or for the bot a range such as 1-8, B1-B4 or P01-10. Raises InputError."""
    if not (span := _RANGE.fullmatch(typed)):
        return [participant(typed)]
    letters, first, last_letters, last = span.groups("")
    if last_letters and last_letters.casefold() != letters.casefold():
        raise InputError(words.MIXED_RANGE.format(typed=quoted(typed)))
    numbers = range(int(first), int(last) + 1)
    if not simulated or not 0 < len(numbers) <= _MOST_SIMULATED:
        raise InputError(words.BAD_RANGE.format(most=_MOST_SIMULATED))
    return [participant(f"{letters}{number:0{len(first)}}") for number in numbers]


def williams_square(size: int) -> list[list[int]]:
    """Each condition comes at each place, and right after each other one, equally often."""
    first = [(n + 1) // 2 if n % 2 else -(n // 2) % size for n in range(size)]
    rows = [[(condition + shift) % size for condition in first] for shift in range(size)]
    return rows + [row[::-1] for row in rows] if size % 2 and size > 1 else rows


def orders(conditions: Sequence[T], counterbalanced: bool) -> list[tuple[T, ...]]:
    """Every order of the conditions that a study uses."""
    rows = williams_square(len(conditions)) if counterbalanced else [[*range(len(conditions))]]
    return [tuple(conditions[n] for n in row) for row in rows]


def order_for(conditions: Sequence[T], counterbalanced: bool, who: Participant) -> tuple[T, ...]:
    """Participants take the orders in turn, by their numbers."""
    every = orders(conditions, counterbalanced)
    return every[(who.number - 1) % len(every)]


def set_for(number: int, orders: int, place: int, sets: int) -> int:
    """Which of a block's sets of games a participant plays in its condition at `place`, from 0.

    Every condition comes at every place equally often, so sets that follow the places are balanced
    against the conditions once each order has been taken. They move on by one with each round of
    the orders, which balances them against the places too.
    """
    return (place + (number - 1) // orders) % sets


def as_played_by(protocol: Protocol, who: Participant) -> Protocol:
    """Each block's sets are in the order that this participant plays them."""
    count = len(orders(protocol.conditions, protocol.counterbalanced))

    def shared_out(block: Block) -> Block:
        size = len(block.sets)
        picked = (set_for(who.number, count, place, size) for place in range(size))
        return replace(block, sets=tuple(block.sets[n] for n in picked))

    return replace(protocol, blocks=tuple(map(shared_out, protocol.blocks)))
