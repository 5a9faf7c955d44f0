"""The news of a mode: which changes are worth a sound, and how much each matters."""

from collections.abc import Iterator, Sequence

from sonic_tetris.core import events
from sonic_tetris.core.events import Event
from sonic_tetris.core.game import GameState
from sonic_tetris.modes import news
from sonic_tetris.modes.garbage import SUDDEN_DEATH_AFTER
from sonic_tetris.modes.mode_runner import Standing
from sonic_tetris.modes.table import Mode
from sonic_tetris.sonic.composer import Composer, Versions
from sonic_tetris.sonic.match_news import MatchNews
from sonic_tetris.sonic.news_item import NewsItem
from sonic_tetris.sonic.scheduler import Rank
from sonic_tetris.text import times

HEAVY_ROWS = 4
"""This much queued garbage is a warning."""

_GOAL_EVERY = 10
_LAST_LINES = 5
_PIECES_EVERY = 50
_LAST_SECONDS_MS = 5000
_TICK_STALE_MS = 500
_TIME_STALE_MS = 5000
_MOST_RUMBLES = 4


class NewsCues:
    """Turns a mode's events and its progress towards the goal into news items."""

    def __init__(self, game: GameState, mode: Mode) -> None:
        self._game, self._mode = game, mode
        self._before: Standing | None = None
        self._hurried = False
        self._match = MatchNews()

    def follow(
        self, composer: Composer, happened: Sequence[Event], now: Standing
    ) -> Iterator[NewsItem]:
        before, self._before = self._before or now, now
        if not now.queued:
            yield NewsItem("queued")
        if now.match:
            yield from self._match.follow(composer, happened, now.match)
        for event in happened:
            yield from self._of_event(composer, event, now)
        if now.to_go and before.to_go and self._is_milestone(before.to_go, now.to_go):
            whole = self._mode.goal_lines or self._mode.garbage_rows
            row = min(1, now.to_go / whole) * (self._game.board.field.visible - 1)
            yield NewsItem("goal", Rank.FIT, composer.notice("to_go", round(row), count=now.to_go))
        every, was_every = (times.rounded_up(each.row_every_ms or 0) for each in (now, before))
        if every != was_every:
            yield NewsItem("feed", Rank.ASIDE, composer.notice("sooner", time=times.spoken(every)))
        if now.rival and before.rival and now.rival.in_danger != before.rival.in_danger:
            name = "rival_danger" if now.rival.in_danger else "rival_safe"
            yield NewsItem("rival", Rank.ASIDE, composer.notice(name))

    def _of_event(self, composer: Composer, event: Event, now: Standing) -> Iterator[NewsItem]:
        pieces = self._game.tally.pieces
        match event:
            case events.Garbage(rows):
                rumbles = min(rows, _MOST_RUMBLES)
                yield from (NewsItem("queued"), NewsItem("blocked"))
                yield NewsItem(
                    "rose", Rank.CLEAR, composer.notice("garbage", 0, rumbles, rows=rows)
                )
            case news.Queued() | news.Swap("swapped") if now.queued:
                said = composer.notice("queued", min(now.queued, 19), rows=now.queued)
                # Rows that come one by one, by the clock, would be a drone in words.
                if self._mode.feed and now.queued < HEAVY_ROWS:
                    said = Versions.only(said.tones)
                rank = Rank.WARNING if now.queued >= HEAVY_ROWS else Rank.FIT
                yield NewsItem("queued", rank, said)
            case news.Attack(cancelled, sent):
                said = composer.notice("sent" if sent else "cancelled", rows=sent or cancelled)
                yield NewsItem("sent" if sent else "blocked", Rank.FIT, said)
                yield NewsItem("queued")
            case news.TimeLeft(left_ms, warning):
                yield self._time_left(composer, left_ms, warning)
            case events.Wipe():
                yield NewsItem("wipe", Rank.CLEAR, composer.notice("wipe"))
            case events.Lock() if self._mode.attacks and pieces == SUDDEN_DEATH_AFTER:
                yield NewsItem("pieces", Rank.CLEAR, composer.notice("sudden_death"))
            case events.Lock() if "pieces" in self._mode.figures and not pieces % _PIECES_EVERY:
                yield NewsItem("pieces", Rank.ASIDE, composer.notice("pieces", count=pieces))

    def _time_left(self, composer: Composer, left_ms: int, warning: bool) -> NewsItem:
        ticking, self._hurried = self._hurried and left_ms <= _LAST_SECONDS_MS, warning
        if ticking:
            tick = Versions.only(composer.motif("second"))
            return NewsItem("second", Rank.WARNING, tick, _TICK_STALE_MS)
        time = times.spoken(times.rounded_up(left_ms))
        said = composer.notice("hurry" if warning else "time_left", time=time)
        return NewsItem("time", Rank.WARNING if warning else Rank.FIT, said, _TIME_STALE_MS)

    def _is_milestone(self, before: int, now: int) -> bool:
        """Every row of a dig; of lines, each ten, and then each of the last few."""
        past_a_ten = (before - 1) // _GOAL_EVERY != (now - 1) // _GOAL_EVERY
        return now < before and (past_a_ten or now <= _LAST_LINES or not self._mode.goal_lines)
