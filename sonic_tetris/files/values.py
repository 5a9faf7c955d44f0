"""Takes sections, words and numbers out of a tree, or says what should have been written.

`name` is always what the message calls the value.
"""

import re
from collections.abc import Callable, Collection, Mapping
from decimal import Decimal
from typing import TypeVar

from sonic_tetris.files.errors import NewerFormatError
from sonic_tetris.files.spelling import folded, quoted, with_advice
from sonic_tetris.files.tree import Entry, Node, Section, Text, is_blank
from sonic_tetris.files.yaml_faults import mistyped_setting
from sonic_tetris.words import problems

T = TypeVar("T")

OFF = ("off", "never", "no", "false", "disabled")
ON = ("on", "yes", "true", "enabled", "always")
_NUMBER = re.compile(r"[-+]?(\d{1,20}([.,]\d{0,20})?|[.,]\d{1,20})")
_THOUSANDS_OR_DECIMAL = re.compile(r"[1-9]\d{0,2},\d{3}")


def fields(
    node: Node,
    name: str,
    known: Collection[str],
    misplaced: Callable[[str], str | None] = lambda typed: None,
) -> dict[str, Entry]:
    """A section's entries, under their `known` spellings.

    `misplaced` gives the problem with an unknown name that would be right somewhere else.
    """
    if is_blank(node):
        return {}
    if not isinstance(node, Section):
        slip = mistyped_setting(node.text) if isinstance(node, Text) else None
        example = next(iter(known))
        raise node.error(slip or problems.NEEDS_SETTINGS.format(name=name, example=example))
    spellings = {folded(spelling): spelling for spelling in known}
    for key, entry in node.entries.items():
        if key not in spellings:
            typed = entry.key.text
            unknown = problems.UNKNOWN_SETTING.format(name=quoted(typed))
            problem = mistyped_setting(typed) or misplaced(typed)
            raise entry.key.error(problem or with_advice(unknown, typed, known))
    return {spellings[key]: entry for key, entry in node.entries.items()}


def check_format(root: Node, known: int) -> None:
    """Call this before `fields`: a newer file may well hold names that are unknown here."""
    if isinstance(root, Section) and (entry := root.entries.get("format")):
        found = _number(text(entry.value, "format"))
        if found is not None and found > known:
            problem = problems.NEWER_FORMAT.format(found=found, known=known)
            raise NewerFormatError(problem, entry.value.source, entry.value.line)
        if found is None or found not in range(1, known + 1):
            problem = problems.BAD_CHOICE.format(
                name="format", text=quoted(text(entry.value, "format"))
            )
            raise entry.value.error(problems.THE_CHOICES_ARE.format(problem=problem, choices=known))


def text(node: Node, name: str) -> str:
    if not isinstance(node, Text):
        raise node.error(problems.NEEDS_ONE_VALUE.format(name=name))
    if not node.text:
        raise node.error(problems.NO_VALUE.format(name=name))
    return node.text


def is_off(node: Node) -> bool:
    return isinstance(node, Text) and node.text.casefold() in OFF


def choice(node: Node, name: str, choices: Collection[T], also: Mapping[str, T] | None = None) -> T:
    """The one of `choices` that is written. `also` holds other words for them."""
    typed = text(node, name)
    spellings = {**(also or {}), **{folded(str(option)): option for option in choices}}
    number = _number(typed)
    word = folded(typed) if number is None else f"{number.normalize():f}"
    if word not in spellings:
        problem = problems.BAD_CHOICE.format(name=name, text=quoted(typed))
        raise node.error(with_advice(problem, "" if number else typed, map(str, choices)))
    return spellings[word]


def switch(node: Node, name: str) -> bool:
    also = dict.fromkeys((*ON, "1"), "on") | dict.fromkeys((*OFF, "none", "0"), "off")
    return choice(node, name, ("on", "off"), also) == "on"


def whole(node: Node, name: str, low: int, high: int, unit: str = "") -> int:
    """`unit` may follow the number."""
    typed = text(node, name)
    found = _number(typed.casefold().removesuffix(unit).rstrip())
    if found is None or not low <= found <= high or found != int(found):
        raise node.error(
            problems.BAD_WHOLE.format(name=name, text=quoted(typed), low=low, high=high)
        )
    return int(found)


def number(node: Node, name: str, low: float, high: float) -> float:
    typed = text(node, name)
    if _THOUSANDS_OR_DECIMAL.fullmatch(typed):
        both = {"whole": typed.replace(",", ""), "decimal": f"{float(typed.replace(',', '.')):g}"}
        raise node.error(problems.AMBIGUOUS_NUMBER.format(text=quoted(typed), **both))
    found = _number(typed)
    if found is None or not low <= float(found) <= high:
        raise node.error(
            problems.BAD_NUMBER.format(name=name, text=quoted(typed), low=low, high=high)
        )
    return float(found)


def _number(typed: str) -> Decimal | None:
    if _NUMBER.fullmatch(typed) and not _THOUSANDS_OR_DECIMAL.fullmatch(typed):
        return Decimal(typed.replace(",", "."))
    return None
