"""Changes to a profile's timeouts, as the settings menu and the calibration make them."""

from dataclasses import replace
from typing import Any

from sonic_tetris.files.errors import InputError
from sonic_tetris.profile.as_data import value_as_data
from sonic_tetris.profile.model import Autorepeat, Exact, Profile, Range, Timeout
from sonic_tetris.profile.saved import Choice

_FIRST_REPEAT = Autorepeat(Range(400), Range(180))


def preferred_ms(timeout: Timeout) -> int | None:
    return timeout.ms if isinstance(timeout, Exact) else timeout.prefer_ms


def own_profile(choice: Choice, in_use: Profile) -> Profile:
    """Without the player's changes, or `in_use` if its files can no longer be read."""
    try:
        return replace(choice, changes={}).profile()
    except InputError:
        return in_use


def with_own_bounds(profile: Profile, own: Profile, name: str) -> Profile:
    """With `own`'s timeout `name`, if `profile`'s was stepped from that.

    Stepping on from there rounds the bounds only once, and brings them back after `off`.
    """
    now, usual = getattr(profile.timings, name), getattr(own.timings, name)
    if isinstance(usual, Range) and (
        preferred_ms(now) is None or now == _moved(usual, preferred_ms(now))
    ):
        return replace(profile, timings=replace(profile.timings, **{name: usual}))  # type: ignore[arg-type]
    return profile


def with_timeout(profile: Profile, name: str, ms: int | None) -> dict[str, Any]:
    """The changes that make `name` (not the autorepeat) `ms`, or off."""
    old: Timeout = getattr(profile.timings, name)
    new = _moved(old, ms)
    changes = {f"timings.{name}": value_as_data(new)}
    if (
        isinstance(new, Exact)
        and name != "key_dwell"
        and (isinstance(old, Range) or old.stretchable)
    ):
        # Waits stretch an exact value only if its own file allows them.
        changes["max_wait"] = profile.max_wait_ms
    return changes


def with_autorepeat(profile: Profile, delay_ms: int | None, interval_ms: int) -> dict[str, Any]:
    """A delay of None switches it off."""
    old = profile.timings.autorepeat or _FIRST_REPEAT
    new = Autorepeat(_moved(old.delay, delay_ms), _moved(old.interval, interval_ms))
    return {"timings.autorepeat": value_as_data(None if delay_ms is None else new)}


def _moved(old: Timeout, ms: int | None) -> Timeout:
    """A range stays a range, with its bounds in the same proportion, so it can still speed up."""
    if ms is None or isinstance(old, Exact):
        return Exact(ms)
    scale = ms / old.prefer_ms if old.prefer_ms and ms else 1
    least = None if old.min_ms is None else min(ms, round(old.min_ms * scale))
    return Range(ms, least, None if old.max_ms is None else max(ms, round(old.max_ms * scale)))
