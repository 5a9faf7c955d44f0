"""Puts what has just happened into the few words of a call-out."""

from collections.abc import Sequence

from sonic_tetris.core.events import Clear, Event, Level, Lock, Wipe
from sonic_tetris.modes.news import Attack, Evicted, Out, Rows, Swap
from sonic_tetris.text import window as words
from sonic_tetris.timing.snapshot import Snapshot
from sonic_tetris.visual.name_view import brief
from sonic_tetris.visual.showing import CallOut


def call_out(
    events: Sequence[Event], before: Snapshot | None, snapshot: Snapshot
) -> CallOut | None:
    news = _news(events) + _match_news(events, snapshot)
    if snapshot.sudden_death and before and not before.sudden_death:
        news.insert(0, words.SUDDEN_DEATH)
    return CallOut(news[0], tuple(news[1:])) if news else None


def _news(events: Sequence[Event]) -> list[str]:
    """The lines of a call-out, the headline first."""
    headline: list[str] = []
    details: list[str] = []
    for event in events:
        if isinstance(event, Lock) and event.spin != "none":
            headline.append(words.SPINS[event.spin])
        elif isinstance(event, Clear):
            headline.append(words.LINES[min(event.lines, len(words.LINES)) - 1])
            details += [words.PERFECT] * event.perfect + [words.BACK_TO_BACK] * event.back_to_back
            details += [words.COMBO.format(count=event.combo)] * (event.combo > 0)
        elif isinstance(event, Level):
            details.append(words.LEVEL.format(level=event.level))
        elif isinstance(event, Attack):
            details += [words.CANCELLED.format(rows=event.cancelled)] * (event.cancelled > 0)
            details += [words.SENT.format(rows=event.sent)] * (event.sent > 0)
        elif isinstance(event, Wipe):
            details.append(words.WIPE)
    return [" ".join(headline), *details] if headline else details


def _match_news(events: Sequence[Event], snapshot: Snapshot) -> list[str]:
    news: list[str] = []
    for event in events:
        match event:
            case Out(name, status):
                news.append(words.ENDED[status].format(name=brief(name)))
            case Swap(phase) if phase in words.SWAP_CALLS:
                news = [words.SWAP_CALLS[phase]]
            case Evicted(cells):
                news.append(words.EVICTED.format(cells=len(cells)))
            case Rows(yours, theirs, overwritten) if snapshot.match:
                name = brief(snapshot.match.others[0].name)
                news += [words.YOUR_ROWS.format(rows=yours)] * (yours > 0)
                news += [words.THEIR_ROWS.format(name=name, rows=theirs)] * (theirs > 0)
                news += [words.OVERWRITTEN.format(cells=overwritten)] * (overwritten > 0)
    return news
