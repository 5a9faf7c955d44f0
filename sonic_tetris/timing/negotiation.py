"""Settles the five timeouts: a pure function of the profile, the level and the renderers' needs.

The game proposes what the profile prefers, sped up by level and by the tempo. Needs raise the
proposal, and the profile's bounds beat both. An exact value never moves.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from sonic_tetris.profile.model import Exact, Profile, Range, Repeat, Speedup, Timeout
from sonic_tetris.text import agreement as words
from sonic_tetris.text.language import formatted
from sonic_tetris.text.sentences import sentences
from sonic_tetris.timing.agreement import GAME_TIMERS, Agreement, Need

FALL_ROWS = 10
"""The fall that a piece's sounds must fit into: that of a half-full well."""

_LAST_GUIDELINE_LEVEL = 20


class _Settled(NamedTuple):
    """One negotiated timeout, its reason, and what had to be cut to fit it."""

    ms: int | None
    reason: str
    cut: str = ""


def negotiate(profile: Profile, level: int, needs: Sequence[Need]) -> Agreement:
    def settle(name: str, timeout: Timeout) -> _Settled:
        wanted = [need for need in needs if need.timeout == name]
        greatest = max(wanted, key=lambda need: max(need.ms_by_detail.values()), default=None)
        speedup = profile.speedup if name == "row_dwell" else "none"
        tempo = profile.tempo if name in GAME_TIMERS else 100
        return _settle(name, timeout, speedup, level, tempo, greatest)

    timings = profile.timings
    settled = {name: settle(name, getattr(timings, name)) for name in (*GAME_TIMERS, "key_dwell")}
    repeat = None
    settled["autorepeat"] = _Settled(None, words.SWITCHED_OFF["autorepeat"])
    if timings.autorepeat:
        delay = settle("delay", timings.autorepeat.delay)
        interval = settle("interval", timings.autorepeat.interval)
        repeat = Repeat(delay.ms or 0, interval.ms or 0)
        reason = words.REPEAT_REASON.format(delay=delay.reason, interval=interval.reason)
        # A slide straight to the wall is one step, so no step's sound is cut.
        settled["autorepeat"] = _Settled(None, reason, interval.cut if interval.ms else "")
    return Agreement(
        profile=profile.name,
        level=level,
        row_dwell_ms=settled["row_dwell"].ms,
        lock_ms=settled["lock"].ms,
        spawn_delay_ms=settled["spawn_delay"].ms or 0,
        autorepeat=repeat,
        key_dwell_ms=settled["key_dwell"].ms or 0,
        soft_drop=profile.soft_drop,
        drop_guard_ms=profile.drop_guard_ms,
        confirm_drop=profile.confirm_drop,
        bounce_ms=profile.bounce_ms,
        max_wait_ms=profile.max_wait_ms,
        firm=tuple(name for name in GAME_TIMERS if _is_firm(getattr(timings, name))),
        reasons={name: each.reason for name, each in settled.items()},
        cuts=tuple(each.cut for each in settled.values() if each.cut),
    )


def _is_firm(timeout: Timeout) -> bool:
    return isinstance(timeout, Exact) and not timeout.stretchable


def _settle(
    name: str, timeout: Timeout, speedup: Speedup, level: int, tempo: int, need: Need | None
) -> _Settled:
    rows = FALL_ROWS if name == "row_dwell" else 1
    total_ms = max(need.ms_by_detail.values()) if need else 0
    needed_ms = math.ceil(total_ms / rows)
    times = {"time": words.MILLISECONDS(total_ms), "ms": needed_ms}

    if isinstance(timeout, Exact):
        if timeout.ms is None:
            return _Settled(None, words.SWITCHED_OFF[name])
        ms, reasons = timeout.ms, [words.EXACT.format(ms=timeout.ms)]
    else:
        ms, reasons = _proposed(timeout, speedup, level)
        if tempo != 100:
            ms = round(ms * 100 / tempo)
            reasons.append(words.TEMPO.format(tempo=tempo, ms=ms))
        if need:
            forms = words.RAISED if needed_ms > ms else words.ENOUGH
            reasons.append(formatted(forms[need.by, name], rows, **times))
        ms = max(ms, needed_ms)
        if timeout.min_ms is not None and ms < timeout.min_ms:
            ms = timeout.min_ms
            reasons.append(words.AT_MIN.format(ms=ms))
        if timeout.max_ms is not None and ms > timeout.max_ms:
            ms = timeout.max_ms
            reasons.append(words.AT_MAX.format(ms=ms))

    if not need or needed_ms <= ms:
        return _Settled(ms, " ".join(reasons))
    fits = next((detail for detail, t in need.ms_by_detail.items() if t <= ms * rows), None)
    gives_way = words.CUTS[name][fits] if need.by == "sound" else words.TOO_QUICK[need.by]
    cut = sentences(formatted(words.SHORTFALL[need.by, name], rows, **times), gives_way)
    return _Settled(ms, " ".join(reasons), cut)


def _proposed(timeout: Range, speedup: Speedup, level: int) -> tuple[int, list[str]]:
    prefer_ms, min_ms = timeout.prefer_ms, timeout.min_ms
    reasons = [words.PREFERRED.format(ms=prefer_ms)]
    if speedup == "none" or level == 1 or prefer_ms == 0:
        return prefer_ms, reasons
    exact_ms: Fraction | float
    if speedup == "guideline":
        steps = min(level, _LAST_GUIDELINE_LEVEL) - 1
        exact_ms = prefer_ms * Fraction(800 - 7 * steps, 1000) ** steps
    elif min_ms is None:
        return prefer_ms, [*reasons, words.NO_FLOOR]
    elif level >= 10:
        exact_ms = min_ms
    else:
        # Even ratios never reach 0, so they head for 1 ms instead.
        exact_ms = prefer_ms * (max(min_ms, 1) / prefer_ms) ** ((level - 1) / 9)
    ms = math.floor(exact_ms + Fraction(1, 2))
    return ms, [*reasons, words.SPED_UP.format(speedup=speedup, ms=ms, level=level)]
