"""A line of text with a caret, and the edits that can be made to it."""

import unicodedata
from typing import Literal

Unit = Literal["letter", "word", "line"]


class TextLine:
    """Text with a caret, which counts the characters before it and never splits off an accent.

    A word is a run of letters and digits, or else of signs, so an address is walked in its parts.
    """

    def __init__(self, longest: int) -> None:
        self.text = ""
        self.caret = 0
        self._longest = longest

    def insert(self, typed: str) -> bool:
        """Returns whether it fitted. If it does not, none of it goes in."""
        if len(self.text) + len(typed) > self._longest:
            return False
        self.text = self.text[: self.caret] + typed + self.text[self.caret :]
        self.caret += len(typed)
        return True

    def move(self, unit: Unit, way: int) -> bool:
        """`way` is -1 for left and 1 for right. Returns whether the caret moved."""
        before, self.caret = self.caret, self._next_stop(unit, way)
        return self.caret != before

    def place(self, caret: int) -> None:
        self.caret = max(stop for stop in self._stops("letter") if stop <= max(caret, 0))

    def delete(self, unit: Unit, way: int) -> str:
        """As far as `move` would go. Returns what was deleted."""
        start, stop = sorted((self.caret, self._next_stop(unit, way)))
        deleted = self.text[start:stop]
        self.text, self.caret = self.text[:start] + self.text[stop:], start
        return deleted

    def ahead(self, unit: Unit) -> str:
        """The letter or the word after the caret. It is empty at the end."""
        return self.text[self.caret : self._next_stop(unit, 1)]

    @property
    def word_behind(self) -> str:
        """All between the last space and the caret."""
        return self.text[: self.caret].rpartition(" ")[2]

    def _next_stop(self, unit: Unit, way: int) -> int:
        beyond = [stop for stop in self._stops(unit) if (stop - self.caret) * way > 0]
        return min(beyond, key=lambda stop: stop * way, default=self.caret)

    def _stops(self, unit: Unit) -> list[int]:
        text = self.text
        inside = [] if unit == "line" else [n for n in range(1, len(text)) if not _is_mark(text[n])]
        if unit == "word":
            inside = [n for n in inside if text[n] != " " and self._kind(n) != self._kind(n - 1)]
        return [0, *inside, len(text)]

    def _kind(self, n: int) -> str:
        letter, text = self.text[n], self.text
        in_a_word = text[n - 1 : n].isalpha() and text[n + 1 : n + 2].isalpha()
        if letter.isalnum() or _is_mark(letter) or (letter in "'\u2019" and in_a_word):
            return "word"
        return "space" if letter == " " else "signs"


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")
