"""Puts games and records into words, for the menus and the command line alike."""

from collections.abc import Iterator
from typing import Any

from sonic_tetris.formats.record import Played
from sonic_tetris.modes.mode_rules import paced
from sonic_tetris.modes.rival import RUNGS
from sonic_tetris.modes.setup import Setup
from sonic_tetris.profile.model import Profile
from sonic_tetris.session.class_labels import helps_named, labels
from sonic_tetris.session.ranking import class_of
from sonic_tetris.session.records import Records, Table
from sonic_tetris.session.session import Session
from sonic_tetris.text import in_play, modes, times
from sonic_tetris.text import records as words
from sonic_tetris.text.language import formatted


def mode_name(mode: str, rules: str) -> str:
    name = modes.NAMES[rules]
    return name if mode == rules else modes.DAILY.format(mode=name)


def game_name(setup: Setup, with_mutators: bool = True) -> str:
    """The mode, and whatever was chosen with it."""
    parts = [mode_name(setup.mode.name, setup.rules.name)]
    if setup.first_level != setup.rules.first_level:
        parts.append(modes.AT_LEVEL.format(level=setup.first_level))
    if setup.rules.rival:
        parts.append(modes.ON_RUNG.format(rung=setup.rung))
    return ", ".join(parts + [modes.MUTATORS[name] for name in setup.mutators if with_mutators])


def description(setup: Setup, pace: float) -> str:
    mode = setup.rules
    count = len(RUNGS) if mode.rival else mode.garbage_rows or mode.goal_lines or 0
    clocks = {"limit": mode.limit_ms, "every": mode.feed.every_ms if mode.feed else None}
    stretched = {name: stretched_time(ms, pace) for name, ms in clocks.items() if ms}
    names = dict.fromkeys((mode.name, setup.mode.name))
    return " ".join(formatted(modes.DESCRIPTIONS[name], count, **stretched) for name in names)


def stretched_time(ms: int, pace: float) -> str:
    return times.spoken(paced(ms, pace), exactly=bool(paced(ms, pace) % 1000))


def outcome(session: Session, clock_ms: int) -> str:
    """What a game came to, or has come to so far."""
    mode, tally, standing = session.setup.rules, session.game.tally, session.standing
    exactly, roughly = times.spoken(clock_ms, exactly=True), times.spoken(clock_ms)
    digging, lines = mode.garbage_rows, modes.LINES_CLEARED(tally.lines)
    match mode.measure:
        case "time" if standing.ending == "goal":
            form = words.ROWS_IN if digging else words.LINES_IN
            said = [form(digging or mode.goal_lines or 0, time=exactly)]
            said.append(modes.PIECES_PLACED(tally.pieces))
        case "time":
            forms = modes.ROWS_TO_GO if digging else modes.LINES_TO_GO
            said = [forms(standing.to_go or 0), modes.TIME_PLAYED.format(time=roughly)]
        case "survived":
            said = [words.SURVIVED.format(time=exactly), lines]
        case "lines":
            said = [lines]
        case "rung":
            said = [words.MATCH[standing.ending].format(rung=session.setup.rung, time=roughly)]
            said.append(modes.ROWS_SENT(standing.sent or 0))
        case _:
            said = [in_play.SCORE.format(score=tally.score, lines=tally.lines, level=tally.level)]
            if left_ms := standing.left_ms:
                said.append(modes.TIME_LEFT.format(time=times.spoken(times.rounded_up(left_ms))))
    return " ".join(said)


def result(played: Played) -> str:
    """A few words, with no full stop."""
    if played.reason is None:
        return words.UNFINISHED
    if played.result is None:
        lost = played.measure == "rung" and played.reason == "top-out"
        return words.LOST_TO.format(rung=played.rung) if lost else words.WITHOUT_RESULT
    if played.measure == "rung":
        return words.RUNG_IN.format(rung=played.rung, time=times.spoken(played.clock))
    if played.measure in ("time", "survived"):
        return times.spoken(played.result, exactly=True)
    return (words.LINES if played.measure == "lines" else words.POINTS)(played.result)


def entry(place: int, played: Played) -> str:
    return words.ENTRY.format(place=place, result=result(played), when=played.at.astimezone())


def shared_line(played: Played) -> str:
    """Of the run that counts on its day."""
    ranking, timed = played.ranking, played.measure == "time"
    terms = [modes.MUTATORS[name] for name in ranking.mutators] or [words.NO_MUTATORS]
    if helps := helps_named(ranking):
        terms.append(words.WITH.format(assists=helps))
    return words.SHARED.format(
        day=played.day,
        mode=modes.NAMES[played.rules],
        result=times.on_a_clock(played.clock, exactly=True) if timed else result(played),
        pace=ranking.pace,
        terms=", ".join(terms + [words.TIMINGS_CHANGED] * played.crossed),
    )


def record(records: Records, setup: Setup, profile: Profile) -> str:
    """The one that a game with this setup and profile would be up against."""
    if whole := _whole_record(records, setup):
        return whole
    tables, ranking = records.tables(setup.mode.name), class_of(profile, setup)
    # Nobody knows yet which assists or pauses the game will use.
    aside: dict[str, Any] = {"assists": (), "paused": False, "tempo": ranking.tempo}
    alike = [table for table in tables if table.ranking._replace(**aside) == ranking]
    if not alike:
        return words.NO_RECORD_HERE if tables else words.NO_RECORD

    def distance(table: Table) -> tuple[int, bool]:
        return abs(table.ranking.tempo - ranking.tempo), bool(helps_named(table.ranking))

    table = min(alike, key=distance)
    best, tempo = result(table.top[0]), table.ranking.tempo
    if tempo != ranking.tempo:
        return words.RECORD_AT_TEMPO.format(tempo=ranking.tempo, other=tempo, best=best)
    if helps := helps_named(table.ranking):
        return words.RECORD_WITH.format(assists=helps, best=best)
    return words.RECORD.format(best=best)


def summary(records: Records, setup: Setup) -> str:
    """A mode's play count and record, whatever the settings are now."""
    mode = setup.mode.name
    if not (plays := records.plays(mode)):
        return words.NOT_PLAYED
    best = _whole_record(records, setup) or words.NO_RECORD
    if best == words.NO_RECORD and (tables := records.tables(mode)):
        best = words.RECORD_IN.format(best=result(tables[0].top[0]), label=labels(tables)[0])
    return f"{words.PLAYS(plays)} {best}"


def _whole_record(records: Records, setup: Setup) -> str | None:
    """Of a mode whose record takes in every class."""
    if setup.day:
        if today := records.days.get(setup.day):
            return words.TODAY.format(result=result(today))
        tried = [game for game in records.games.values() if game.day == setup.day]
        if any(not (game.reason or game.practice) for game in tried):
            return words.TODAY_UNFINISHED
        return words.TODAY_WITHOUT if tried else words.NOT_TODAY
    if setup.rules.measure == "rung":
        rung = records.highest_rung
        return words.HIGHEST_RUNG.format(rung=rung) if rung else words.NO_RUNG
    if setup.rules.measure == "lines":
        return words.LIFETIME(records.lines(setup.mode.name))
    return None


def verdict(played: Played, records: Records | None) -> Iterator[str]:
    """Where a game that has just ended stands among `records`. With none, no best is claimed."""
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
