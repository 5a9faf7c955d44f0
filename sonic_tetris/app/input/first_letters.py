"""Finds a menu's items by their first letters, also where a letter's key has another job.

I and K stand in for Up and Down, for players whose screen reader takes the arrows. On some
keyboards a letter lies on the key that repeats speech. Such a key jumps while it has somewhere new
to jump to, and otherwise does its other job. A player who is moving by I and K keeps them as
arrows, and Shift with a letter always jumps.
"""

import unicodedata
from collections.abc import Sequence


def matches(labels: Sequence[str], chosen: int, letters: Sequence[str]) -> list[int]:
    """The items that start with any of the letters, from the one after `chosen` round to it."""
    wanted = {letter.casefold() for letter in letters}
    order = ((chosen + step) % len(labels) for step in range(1, len(labels) + 1))
    return [n for n in order if wanted & _initials(labels[n])]


def _initials(label: str) -> set[str]:
    """The first letter or digit, with and without its accent."""
    first = next((letter for letter in label if letter.isalnum()), " ").casefold()[0]
    return {first, unicodedata.normalize("NFD", first)[0]}


class SharedKey:
    """Remembers where a run of presses of one key has been, so that jumping is never a trap."""

    def __init__(self) -> None:
        self._key: int | None = None
        self._visited: set[int] = set()

    def note(self, key: int) -> None:
        """Call it for every key."""
        if key != self._key:
            self._key, self._visited = key, set()

    def jumps(self, found: Sequence[int], chosen: int) -> bool:
        self._visited.add(chosen)
        return bool(found) and found[0] not in self._visited
