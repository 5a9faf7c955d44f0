"""Turns a run that has ended into a replay and a record, now or after a crash.

A game's journal is marked as ended first, and removed last. The record and the replay between
them are both named by the game's id, so writing them a second time does no harm.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from sonic_tetris.formats.record import Played, played_as_data
from sonic_tetris.session.ranking import as_played
from sonic_tetris.session.records import Records
from sonic_tetris.session.run import Run
from sonic_tetris.session.session import Outlets
from sonic_tetris.storage import daily, replay, unfinished
from sonic_tetris.storage.claims import ClaimedError
from sonic_tetris.storage.database import add_game
from sonic_tetris.storage.litter import sweep
from sonic_tetris.storage.saved_game import Unfinished
from sonic_tetris.storage.stored import attempt
from sonic_tetris.text import menus as words
from sonic_tetris.text import stored
from sonic_tetris.timing.steps import Step


class Filed(NamedTuple):
    """What came of storing a game's record and replay."""

    played: Played
    records: Records | None = None
    """With this game in them. None if they could not be written."""
    has_replay: bool = False
    troubles: tuple[str, ...] = ()

    @property
    def is_whole(self) -> bool:
        return self.has_replay and self.records is not None


def file_game(run: Run, played: Played, player: str) -> Filed:
    """Never raises. Each of the two is written even if the other cannot be."""
    played = daily.judged(played, player)
    records: Records | None = None

    def record() -> str | None:
        nonlocal records
        records, set_aside = add_game(played, player)
        return set_aside

    no_record = attempt(words.THE_RECORD, record)
    # The records give it a serial number, which the replay keeps for a rebuild.
    played = records.games.get(played.id, played) if records else played
    recorded = replace(run.replay(), record=played_as_data(played))
    no_replay = attempt(words.THE_REPLAY, lambda: replay.keep(recorded, played.id, player))
    troubles = tuple(filter(None, (no_replay, no_record)))
    return Filed(played, records, not no_replay, troubles)


def file_ended(player: str) -> list[str]:
    """Files the games that ended but were not filed. Never raises: returns what to say."""
    sweep(player)
    said: list[str] = []
    for path in unfinished.ended(player):
        try:
            game, trouble = unfinished.take_up(path)
        except ClaimedError:
            continue
        said += filter(None, [trouble])
        if not game:
            continue
        run = retraced(game)
        if not (run.result or _was_ended_from_a_pause(game)):
            with suppress(OSError):
                game.mark_ended(False)
                said.append(stored.GAME_NOT_ENDED)
            game.let_go()
            continue
        run.stop()
        at = game.written_at or datetime.now(UTC)
        filed = file_game(run, as_played(run, game.id, at, over=True), player)
        said += filed.troubles
        if not filed.is_whole:
            game.let_go()
            break  # The rest would only fail in the same way.
        game.discard()
    return said


def _was_ended_from_a_pause(game: Unfinished) -> bool:
    """That is the only way to end a game early. Any other journal lacks its end, and its score."""
    causes = (line.cause for line in reversed(game.lines) if isinstance(line, Step))
    last = next((cause for cause in causes if cause in ("pause", "unpause")), None)
    return last == "pause" and not game.is_cut_short


def retraced(game: Unfinished) -> Run:
    """As far as its journal goes, without a sound or a write."""
    run = Run(game.setup, game.profile, Outlets())
    run.retrace(game.lines)
    return run
