"""What a person wrote, as a tree of texts, lists and sections that remember where they stood.

Every value stays text until its reader says what it should be, so `0300`, `no` and `1:30`
hold no surprises.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.spelling import folded, quoted
from sonic_tetris.text import problems

MAX_DEPTH = 32
MAX_VALUES = 20_000


@dataclass(frozen=True)
class Node:
    """A part of a parsed file, with its place for error messages."""

    source: Path | str
    line: int | None

    def error(self, problem: str) -> InputError:
        return InputError(problem, self.source, self.line)


class Doubt(NamedTuple):
    """A reason to think that YAML read a text otherwise than its author meant."""

    problem: str
    line: int | None


@dataclass(frozen=True)
class Text(Node):
    """A single value, as it was typed."""

    text: str
    """As a name or a number: whatever YAML takes for a comment is left out."""
    whole: str = ""
    """As a sentence, if more than `text` may belong to it."""
    doubt: Doubt | None = None
    """Why it may have been cut short or split, if it is a sentence."""
    thousands: str = ""
    """The number that it may be the start of, if a list was split at that number's commas."""
    strict: bool = True
    """Whether it is refused when it can be read in two ways."""

    @property
    def sentence(self) -> str:
        return self.whole or self.text


@dataclass(frozen=True)
class Items(Node):
    """A list."""

    items: tuple[Node, ...]


@dataclass(frozen=True)
class Entry:
    """A name in a section, and its value."""

    key: Text
    value: Node


@dataclass(frozen=True)
class Section(Node):
    """A mapping of names to values."""

    entries: dict[str, Entry]
    """By folded name."""

    def add(self, key: Text, value: Node) -> None:
        name = folded(key.text)
        if first := self.entries.get(name):
            template = problems.REPEATED if first.key.line else problems.REPEATED_NO_LINE
            raise key.error(template.format(name=quoted(key.text), line=first.key.line))
        self.entries[name] = Entry(key, value)


def is_blank(node: Node) -> bool:
    return isinstance(node, Text) and not node.text


def check_limits(depth: int, values: int, place: Node) -> None:
    if depth > MAX_DEPTH:
        raise place.error(problems.TOO_DEEP(MAX_DEPTH))
    if values > MAX_VALUES:
        raise place.error(problems.TOO_MANY_VALUES(MAX_VALUES))


def tree_of(data: object, source: Path | str) -> Node:
    """The tree for Python data, so that it gets the same checks as a file."""
    place = Node(source, None)
    values = 0

    def text(value: object) -> Text:
        try:
            return Text(source, None, "" if value is None else str(value).strip())
        except ValueError:  # Python refuses to write out an integer of thousands of digits.
            return Text(source, None, "inf")

    def grow(value: object, depth: int) -> Node:
        nonlocal values
        values += 1
        check_limits(depth, values, place)
        if isinstance(value, Mapping):
            section = Section(source, None, {})
            for key, inner in value.items():
                section.add(text(key), grow(inner, depth + 1))
            return section
        if isinstance(value, list | tuple):
            return Items(source, None, tuple(grow(inner, depth + 1) for inner in value))
        return text(value)

    return grow(data, 0)
