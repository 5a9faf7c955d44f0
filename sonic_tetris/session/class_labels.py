"""Short spoken names for ranking classes, which say only as much as tells them apart."""

from collections.abc import Iterator, Sequence

from sonic_tetris.formats.record import RankingClass
from sonic_tetris.profile.adjust import preferred_ms
from sonic_tetris.profile.model import Exact
from sonic_tetris.session.records import Table
from sonic_tetris.text import agreement, helping, modes, times
from sonic_tetris.text import records as words
from sonic_tetris.text.describe import listed
from sonic_tetris.timing.agreement import GAME_TIMERS


def labels(tables: Sequence[Table]) -> list[str]:
    """One for each of a mode's tables, and no two alike among those with the same rules."""
    names = [(table.rules, _name(table)) for table in tables]
    timings = [list(_timings(table.ranking)) for table in tables]
    found = []
    for name, own in zip(names, timings, strict=True):
        namesakes = (each for other, each in zip(names, timings, strict=True) if other == name)
        telling = {_first_difference(own, each) for each in namesakes if each != own}
        found.append(", ".join([name[1], *(own[n] for n in sorted(telling))]))
    return found


def helps_named(ranking: RankingClass) -> str:
    """The assists and pauses that its games used. Empty for none."""
    names = [helping.ASSISTS[name] for name in ranking.assists] + [words.PAUSES] * ranking.paused
    return listed(names) if names else ""


def _name(table: Table) -> str:
    ranking = table.ranking
    parts = [words.TIMINGS.format(profile=table.profile)]
    parts += [words.SETTINGS["tempo"].format(value=ranking.tempo)] * (ranking.tempo != 100)
    parts += [modes.AT_LEVEL.format(level=ranking.level)] * (ranking.level != 1)
    parts += [modes.MUTATORS[name] for name in ranking.mutators]
    if helps := helps_named(ranking):
        parts.append(words.WITH.format(assists=helps))
    return ", ".join(parts)


def _timings(ranking: RankingClass) -> Iterator[str]:
    """The same facts in the same order for every class, the most telling first."""
    timeouts = [(t, agreement.TIMEOUTS_IN_A_LIST[t], getattr(ranking, t)) for t in GAME_TIMERS]
    for _, name, timeout in timeouts:
        yield words.TIMEOUT.format(timeout=name, time=_seconds(preferred_ms(timeout)))
    yield words.SETTINGS["pace"].format(value=ranking.pace)
    waits_ms = ranking.max_wait_ms
    yield words.WAITS.format(time=_seconds(waits_ms)) if waits_ms else words.NO_WAITS
    for timer, name, timeout in timeouts:
        yield words.KINDS[timer, timeout.stretchable if isinstance(timeout, Exact) else None]
        for bound in words.BOUNDS:
            ms = getattr(timeout, bound, None)
            forms = words.NO_BOUNDS if ms is None else words.BOUNDS
            yield forms[bound].format(timeout=name, time=_seconds(ms))
    yield words.SETTINGS["speedup"].format(value=ranking.speedup)


def _first_difference(ours: Sequence[str], theirs: Sequence[str]) -> int:
    return next(n for n, fact in enumerate(ours) if fact != theirs[n])


def _seconds(ms: int | None) -> str:
    return agreement.OFF if ms is None else times.seconds(f"{ms / 1000:.10g}")
