"""Puts what has just happened into the few words of a call-out."""

from collections.abc import Sequence

from sonic_tetris.core.events import Clear, Event, Level, Lock, Wipe
from sonic_tetris.modes.news import Attack, Evicted, Out, Rows, Swap
from sonic_tetris.text import window as words
from sonic_tetris.timing.snapshot import Snapshot
from sonic_tetris.visual.name_view import short_name
from sonic_tetris.visual.scene import CallOut


def call_out(
    events: Sequence[Event], before: Snapshot | None, snapshot: Snapshot
) -> CallOut | None:
    headline: list[str] = []
    details: list[str] = []
    of_match: list[str] = []
    for event in events:
        match event:
            case Lock(spin=spin) if spin != "none":
                headline.append(words.SPINS[spin])
            case Clear():
                headline.append(words.LINES[min(event.lines, len(words.LINES)) - 1])
                details += [words.PERFECT] * event.perfect
                details += [words.BACK_TO_BACK] * event.back_to_back
                details += [words.COMBO.format(count=event.combo)] * (event.combo > 0)
            case Level(level=level):
                details.append(words.LEVEL.format(level=level))
            case Attack(cancelled=cancelled, sent=sent):
                details += [words.CANCELLED.format(rows=cancelled)] * (cancelled > 0)
                details += [words.SENT.format(rows=sent)] * (sent > 0)
            case Wipe():
                details.append(words.WIPE)
            case Out(name, status):
                of_match.append(words.ENDED[status].format(name=short_name(name)))
            case Swap(phase) if phase in words.SWAP_CALLS:
                of_match = [words.SWAP_CALLS[phase]]
            case Evicted(cells):
                of_match.append(words.EVICTED.format(cells=len(cells)))
            case Rows(yours, theirs, overwritten) if snapshot.match:
                name = short_name(snapshot.match.others[0].name)
                of_match += [words.YOUR_ROWS.format(rows=yours)] * (yours > 0)
                of_match += [words.THEIR_ROWS.format(name=name, rows=theirs)] * (theirs > 0)
                of_match += [words.OVERWRITTEN.format(cells=overwritten)] * (overwritten > 0)
    lines = [" ".join(headline)] * bool(headline) + details + of_match
    if snapshot.sudden_death and before and not before.sudden_death:
        lines.insert(0, words.SUDDEN_DEATH)
    return CallOut(lines[0], tuple(lines[1:])) if lines else None
