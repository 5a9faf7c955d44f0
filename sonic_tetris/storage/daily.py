"""Keeps the daily game to one attempt that counts.

That attempt is the first game to be dealt the day's pieces, however it ends. If that was a game of
another mode, given the day's seed, then no daily game counts on that day. Until the attempt is
over, no other game with its pieces may begin.
"""

from datetime import UTC, date, datetime
from pathlib import Path

from sonic_tetris.files.places import data_dir
from sonic_tetris.formats.record import Played
from sonic_tetris.modes.setup import Setup
from sonic_tetris.session.records import Records
from sonic_tetris.storage import unfinished
from sonic_tetris.storage.attempts import FirstGame, first_game, offer_first_game
from sonic_tetris.storage.claims import ClaimedError
from sonic_tetris.storage.saved_game import Unfinished
from sonic_tetris.storage.stored import attempt
from sonic_tetris.text import mode_list as words

_YEARS = range(2000, 2200)
"""Few enough that a random seed is hardly ever taken for a day."""


class DailyPieces:
    """Applies the rule of one attempt a day to a game, if it has a day's pieces. Never raises."""

    def __init__(self, setup: Setup, game_id: str, player: str, records: Records) -> None:
        self._setup, self._id, self._player = setup, game_id, player
        self._day = _day_of(setup)
        # These stand in for a day's file that is missing.
        self._recorded = [g for g in records.games.values() if self._day and g.day == self._day]

    @property
    def news(self) -> str:
        """What the player should know before the game begins."""
        if not self._day:
            return ""
        is_first = self._first.id == self._id
        if self._setup.day:
            return words.COUNTS if is_first else words.PRACTICE
        when = date.fromisoformat(self._day)
        is_to_come = when >= datetime.now(UTC).date()
        return words.DAYS_PIECES.format(when=when) if is_first and is_to_come else ""

    @property
    def refusal(self) -> str:
        """Why it may not be played yet, if it may not."""
        return words.FINISH_FIRST if self._unfinished_attempt else ""

    def take_up_attempt(self) -> tuple[Unfinished | None, str | None]:
        """The day's attempt, if it was left unfinished and this is a new daily game."""
        if not (self._setup.day and (path := self._unfinished_attempt)):
            return None, None
        try:
            return unfinished.take_up(path)
        except ClaimedError:
            return None, None

    def begin(self) -> str:
        """Call it before the game shows a piece. Returns what to say of any trouble."""
        if not (day := self._day):
            return ""
        return attempt(words.THE_ATTEMPT, lambda: offer_first_game(day, self._first, self._player))

    @property
    def _first(self) -> FirstGame:
        """This game, if no other has had the day's pieces."""
        assert self._day
        earlier = (FirstGame(game.id, game.mode) for game in self._recorded)
        own = FirstGame(self._id, self._setup.mode.name)
        return first_game(self._day, self._player) or next(earlier, own)

    @property
    def _unfinished_attempt(self) -> Path | None:
        """Its journal, unless it is this game."""
        if not self._day or (first := self._first).id == self._id or first.mode != "daily":
            return None
        journal = data_dir(self._player) / "unfinished" / f"{first.id}.jsonl"
        return journal if journal.exists() else None


def judged(played: Played, player: str) -> Played:
    """Marked as practice if another game had its day's pieces first. Never raises."""
    first = first_game(played.day, player) if played.day else None
    return played._replace(practice=bool(first and first.id != played.id))


def _day_of(setup: Setup) -> str | None:
    """The day whose pieces this game is dealt, in whatever mode."""
    if setup.day:
        return setup.day
    year, month, day = setup.seed // 10_000, setup.seed // 100 % 100, setup.seed % 100
    try:
        return date(year, month, day).isoformat() if year in _YEARS else None
    except ValueError:
        return None
