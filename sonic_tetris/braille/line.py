"""The game as one line of cells, which keeps still unless something has happened."""

from collections.abc import Sequence

from sonic_tetris.braille import match_parts, parts, signs
from sonic_tetris.braille.cells import BLANK, cell, spelt
from sonic_tetris.braille.layout import layout
from sonic_tetris.core.events import Clear, Event, Garbage, Lock, Spawn, Wipe
from sonic_tetris.modes.news import Attack, Evicted, Out, Rows, Swap, TimeLeft
from sonic_tetris.text import in_play
from sonic_tetris.timing.snapshot import Snapshot

FIGURES_REST_MS = 5000
"""How long the figures keep still while nothing else changes."""


class GameLine:
    """Builds a game's braille line, and remembers the news that it shows."""

    def __init__(self) -> None:
        self._cleared = 0
        self._someone_ended = False
        self._news = self._play = self._figures = ""
        self._figures_at: int | None = None

    def follow(self, events: Sequence[Event]) -> None:
        """News stays until the next lock, so it goes only when the columns change anyway."""
        for event in events:
            match event:
                case Lock():
                    self._cleared, self._news, self._someone_ended = 0, "", False
                case Spawn():
                    self._cleared = 0
                case Clear(lines):
                    self._cleared = min(lines, len(signs.FLUSH) - 1)
                case Attack(cancelled, sent):
                    self._news = _rows(sent or cancelled, signs.SENT if sent else signs.CANCELLED)
                case Garbage(rows):
                    self._news = _rows(rows, signs.ROSE)
                case Wipe():
                    self._news = cell(signs.WIPE)
                case TimeLeft():
                    self._figures_at = None
                case Out():
                    self._news, self._someone_ended = "", True
                case Swap():
                    self._news = ""
                case Rows(_, _, overwritten) if overwritten and not event.theirs:
                    self._news = _rows(overwritten, signs.OVERWRITTEN)
                case Rows(yours, theirs) if yours or theirs:
                    kind = signs.THEIR_ROWS if theirs else signs.YOUR_ROWS
                    self._news = _rows(theirs or yours, kind)
                case Evicted(cells):
                    self._news = _rows(len(cells), signs.OVERWRITTEN)

    def cells(self, snapshot: Snapshot, width: int) -> str:
        """Exactly `width` of them.

        The figures change with the rest, at a call of the time, or after a long rest. Otherwise a
        clock would never keep still.
        """
        places = layout(width)
        figures = [place for place in places if place.part == "figure"]
        end = figures[0].start if figures else width
        play = "".join(
            _fitted(self._part(p.part, snapshot), p.length) for p in places if p.start < end
        )
        if snapshot.outcome:
            start = next((p.start for p in places if p.part == "piece"), end)
            play = play[:start] + spelt(_ending(snapshot, snapshot.outcome))
        play, since = _fitted(play, end), self._figures_at
        if play != self._play or since is None or not 0 <= snapshot.t - since < FIGURES_REST_MS:
            shown = BLANK.join(
                _fitted(parts.figure(figure, place.length), place.length)
                for figure, place in zip(parts.figures(snapshot), figures, strict=False)
            )
            if (play, shown) != (self._play, self._figures) or since is None:
                self._play, self._figures, self._figures_at = play, shown, snapshot.t
        return _fitted(play + self._figures, width)

    def _part(self, part: str, snapshot: Snapshot) -> str:
        if part == "news":
            return "" if snapshot.ending else self._latest(snapshot)
        if part == "fit" and snapshot.piece is None and self._cleared:
            return cell(signs.FLUSH[self._cleared])
        return parts.PARTS[part](snapshot)

    def _latest(self, snapshot: Snapshot) -> str:
        if snapshot.swap:
            return cell(signs.SWAPS[snapshot.swap])
        if self._someone_ended and not self._news and snapshot.match:
            left = match_parts.playing(snapshot.match)
            return _rows(left, "") if left else cell(signs.NOTHING)
        return self._news


def _ending(snapshot: Snapshot, outcome: str) -> str:
    if snapshot.match and outcome == "top-out":
        return in_play.BRAILLE_ENDINGS["out"]
    watched_win = outcome == "won" and snapshot.match and snapshot.match.watching
    return in_play.BRAILLE_ENDINGS["watched-win" if watched_win else outcome]


def _rows(count: int, kind: str) -> str:
    return cell(signs.NEWS_ROWS[min(count, len(signs.NEWS_ROWS)) - 1], kind)


def _fitted(cells: str, length: int) -> str:
    return cells[:length].ljust(length, BLANK)
