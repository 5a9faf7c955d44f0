"""Says where a game that has just ended stands among the player's records."""

from collections.abc import Iterator

from sonic_tetris.formats.record import Played
from sonic_tetris.modes.rival import RUNGS
from sonic_tetris.session.class_labels import helps_named
from sonic_tetris.session.records import Records
from sonic_tetris.session.reports import result
from sonic_tetris.text import records as words


def verdict(played: Played, records: Records | None) -> Iterator[str]:
    """`records` have the game in them. With none, nothing is claimed about any best."""
    if played.result is None and played.measure != "rung":
        yield words.NO_RESULT
    if records is None:
        return
    played = records.games[played.id]
    if played.day:
        counts = records.days.get(played.day)
        if counts is not played:
            without = words.DAY_PRACTICE_ONLY if played.practice else words.DAY_USED
            yield words.DAY_PRACTICE.format(result=result(counts)) if counts else without
            return
        yield words.DAY_COUNTS
    if played.measure == "lines" and records.lines(played.mode) != played.lines:
        yield words.LIFETIME(records.lines(played.mode))
    if played.measure == "rung" and played.result and _is_first_win(played, records):
        at_top = played.rung == len(RUNGS)
        yield words.LADDER_CLIMBED if at_top else words.RUNG_OPENED.format(rung=played.rung + 1)
        if not played.crossed:
            return  # That is better news than any place.
    if played.result and played.crossed:
        yield words.CROSSED
    elif played.result:
        if helps := helps_named(played.ranking):
            yield words.ASSISTED.format(assists=helps)
        yield _place(played, records.top(played.mode, played.rules, played.ranking))


def _is_first_win(played: Played, records: Records) -> bool:
    others = Records(game for game in records.games.values() if game is not played)
    return others.highest_rung < played.rung


def _place(played: Played, top: list[Played]) -> str:
    best = result(top[0])
    if played is top[0]:
        return words.NEW_BEST.format(before=result(top[1])) if top[1:] else words.FIRST_RECORD
    if result(played) == best:
        return words.EQUALS_BEST
    if played in top:
        return words.PLACED.format(place=top.index(played) + 1, best=best)
    return words.BEST.format(best=best)
