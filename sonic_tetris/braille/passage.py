"""A text on the display: which part of it is under the fingers, and how long it takes to read."""

import textwrap

from sonic_tetris.profile.model import Braille

_FINDING_MS = 1500
"""To bring a hand back from the keys, and to pan."""
CARET = "\u28c0"
"""Dots 7 and 8."""


class Passage:
    """A text that is read one display width at a time."""

    def __init__(self, text: str, now: int) -> None:
        self.text = " ".join(text.split())
        self._page = 0
        self._since = now

    def page(self, width: int) -> str:
        pages = self._pages(width)
        return pages[min(self._page, len(pages) - 1)]

    def pan(self, step: int, width: int, now: int) -> bool:
        """Returns whether there was more that way."""
        last = len(self._pages(width)) - 1
        page = min(self._page, last) + step
        self._page, self._since = min(max(page, 0), last), now
        return page == self._page

    def is_read(self, now: int, braille: Braille) -> bool:
        """There has been time for all of it since it came, or was last panned."""
        return now >= self._since + _FINDING_MS + braille.reading_ms(len(self.text))

    def _pages(self, width: int) -> list[str]:
        return textwrap.wrap(self.text, width) or [""]


class FieldPassage(Passage):
    """A text that is being typed. Its caret is a cell of its own, and it opens at that cell."""

    def __init__(self, text: str, caret: int, width: int, now: int) -> None:
        super().__init__("", now)
        self.text = text[:caret] + CARET + text[caret:]
        self._caret = caret
        self._page = caret // width

    def caret_at(self, cell: int, width: int) -> int:
        """Where a routing key puts the caret: before the character under it."""
        index = self._page * width + cell
        return index - (index > self._caret)

    def _pages(self, width: int) -> list[str]:
        return [self.text[start : start + width] for start in range(0, len(self.text), width)]
