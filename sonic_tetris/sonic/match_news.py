"""The news of a match. However many opponents there are, each topic has one item at a time."""

from collections.abc import Iterator, Sequence

from sonic_tetris.core.events import Event, Spawn
from sonic_tetris.modes import news
from sonic_tetris.modes.scoreboard import Scoreboard
from sonic_tetris.sonic.composer import Composer, Versions
from sonic_tetris.sonic.news_item import NewsItem
from sonic_tetris.sonic.scheduler import Rank
from sonic_tetris.text import matches as words
from sonic_tetris.text import times
from sonic_tetris.text.in_play import short

_STALE_MS = 6000


class MatchNews:
    """Turns a match's events and the changes in its scoreboard into news items."""

    def __init__(self) -> None:
        self._before: Scoreboard | None = None
        self._has_been_held = False

    def follow(
        self, composer: Composer, happened: Sequence[Event], now: Scoreboard
    ) -> Iterator[NewsItem]:
        before, self._before = self._before or now, now
        for event in happened:
            yield from self._of_event(composer, event, now)
        for was, player in zip(before.others, now.others, strict=True):
            if player.status != "playing":
                continue
            if player.away != was.away:
                text = words.AWAY[player.away].format(name=player.name)
                yield NewsItem("away", Rank.ASIDE, composer.news("away", text), _STALE_MS)
            if len(now.others) == 1 and player.in_danger != was.in_danger:
                name = "rival_danger" if player.in_danger else "rival_safe"
                yield NewsItem("rival", Rank.ASIDE, composer.notice(name))
            elif player.in_danger and not was.in_danger:
                said = composer.news("rival_danger", words.IN_DANGER.format(name=player.name))
                yield NewsItem("rival", Rank.ASIDE, said, _STALE_MS)

    def _of_event(self, composer: Composer, event: Event, now: Scoreboard) -> Iterator[NewsItem]:
        match event:
            case news.Out(name, status):
                left = sum(player.status == "playing" for player in now.players)
                text = words.OUT[status].format(name=name, left=left)
                yield NewsItem("rival")
                yield NewsItem("out", Rank.FIT, composer.news("out", text))
            case news.Swap("warning"):
                said = composer.notice("swap_soon", time=times.spoken(now.swap_in_ms or 0))
                yield NewsItem("swap", Rank.WARNING, said)
            case news.Swap("swapped"):
                yield NewsItem("swap", Rank.WARNING, composer.notice("swapped"))
            case news.Swap("go"):
                yield NewsItem("swap", Rank.WARNING, composer.news("second", short("go")))
            case news.PieceTime(left_ms):
                text = short("dropping", time=times.spoken(times.rounded_up(left_ms)))
                yield NewsItem("piece_time", Rank.WARNING, composer.news("hurry", text))
            case news.Held():
                # The quicker player is held after most pieces, so it has words only once.
                said, first = composer.notice("held"), not self._has_been_held
                self._has_been_held = True
                yield NewsItem("held", Rank.ASIDE, said if first else Versions.only(said.tones))
            case news.Rows():
                yield from _of_rows(composer, event, now)
            case news.Evicted():
                yield NewsItem("evicted", Rank.CLEAR, composer.news("wipe", short("evicted")))
            case Spawn():
                yield from (NewsItem("held"), NewsItem("piece_time"))


def _of_rows(composer: Composer, rows: news.Rows, now: Scoreboard) -> Iterator[NewsItem]:
    if rows.overwritten:
        yield NewsItem("lost", Rank.CLEAR, composer.notice("overwritten", count=rows.overwritten))
    if rows.yours or rows.theirs:
        text = short("counts", yours=now.players[now.me].lines, theirs=now.others[0].lines)
        motif = f"clear_{min(rows.yours, 4)}" if rows.yours else "their_rows"
        yield NewsItem("rows", Rank.CLEAR, composer.news(motif, text))
