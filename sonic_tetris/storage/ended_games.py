"""Turns a run that has ended into a replay and a record, now or after a crash.

A game's journal is marked as ended first, and removed last. The record and the replay between
them are both named by the game's id, so writing them a second time does no harm.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from sonic_tetris.files.places import config_dir, data_dir
from sonic_tetris.files.write import drop_stale_drafts, is_stale
from sonic_tetris.formats.record import Played, played_as_data
from sonic_tetris.session.ranking import as_played
from sonic_tetris.session.records import Records
from sonic_tetris.session.run import Run
from sonic_tetris.session.session import Receivers
from sonic_tetris.storage import daily, replay, unfinished
from sonic_tetris.storage.claims import ClaimedError, is_claimed
from sonic_tetris.storage.database import add_game
from sonic_tetris.storage.saved_game import Unfinished
from sonic_tetris.storage.stored import attempt
from sonic_tetris.text import menus as words
from sonic_tetris.text import stored
from sonic_tetris.timing.steps import Step


class SaveResult(NamedTuple):
    """What came of storing a game's record and replay."""

    played: Played
    records: Records | None = None
    """With this game in them. None if they could not be written."""
    has_replay: bool = False
    troubles: tuple[str, ...] = ()

    @property
    def is_whole(self) -> bool:
        return self.has_replay and self.records is not None


def save_replay_and_record(run: Run, played: Played, player: str) -> SaveResult:
    """Never raises. Each of the two is written even if the other cannot be."""
    played = daily.judged(played, player)
    records: Records | None = None

    def record() -> str | None:
        nonlocal records
        records, set_aside = add_game(played, player)
        return set_aside

    no_record = attempt(words.RECORD_NOT_SAVED, record)
    # The records give it a serial number, which the replay keeps for a rebuild.
    played = records.games.get(played.id, played) if records else played
    recorded = replace(run.replay(), record=played_as_data(played))
    no_replay = attempt(words.REPLAY_NOT_SAVED, lambda: replay.keep(recorded, played.id, player))
    troubles = tuple(filter(None, (no_replay, no_record)))
    return SaveResult(played, records, not no_replay, troubles)


def save_ended_games(player: str) -> list[str]:
    """Those that lack a replay or a record. Never raises: returns what to say."""
    remove_leftovers(player)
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
        saved = save_replay_and_record(run, as_played(run, game.id, at, over=True), player)
        said += saved.troubles
        if not saved.is_whole:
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
    run = Run(game.setup, game.profile, Receivers())
    run.retrace(game.lines)
    return run


def remove_leftovers(player: str) -> None:
    """What a killed game leaves behind: drafts, and locks on nothing. Never raises."""
    data = data_dir(player)
    within = (data / "replays", data / "unfinished", data_dir() / "seats")
    for folder in {config_dir(), config_dir(player), data, *within}:
        drop_stale_drafts(folder)
    with suppress(OSError):
        for lock in filter(is_stale, data.glob("unfinished/*.lock")):
            has_game = any(lock.with_suffix(end).exists() for end in (".jsonl", ".ended"))
            if not (has_game or is_claimed(lock)):
                lock.unlink()
