"""Means, paired t tests, Cohen's dz and Holm's adjustment, on plain lists of numbers."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

from scipy import optimize, special

ALPHA = 0.05
POWER = 0.8
# Differences that are equal on paper can differ by rounding, which must not pass for variance.
_ROUNDING = 1e-9

Interval = tuple[float, float]


class Summary(NamedTuple):
    """The count, mean, standard deviation and confidence interval of some values."""

    n: int
    mean: float | None = None
    sd: float | None = None
    interval: Interval | None = None
    """None with fewer than two values, or if they are all the same."""


class PairedTest(NamedTuple):
    """A paired t test's result, with Cohen's dz."""

    t: float
    p: float
    dz: float
    dz_interval: Interval


def summary(values: Sequence[float]) -> Summary:
    if (n := len(values)) < 2:
        return Summary(n, values[0] if values else None)
    mean, sd = statistics.fmean(values), statistics.stdev(values)
    if sd <= _ROUNDING * max(1, abs(mean)):
        return Summary(n, round(mean, 9) + 0.0, 0.0)
    half = _critical_t(n) * sd / math.sqrt(n)
    return Summary(n, mean, sd, (mean - half, mean + half))


def paired(differences: Summary) -> PairedTest | None:
    """Two-sided. None if the differences give no estimate of their own spread."""
    n, mean, sd, _ = differences
    if mean is None or not sd:
        return None
    t = mean / sd * math.sqrt(n)
    low, high = (_centre(n, t, below) / math.sqrt(n) for below in (1 - ALPHA / 2, ALPHA / 2))
    return PairedTest(t, 2 * float(special.stdtr(n - 1, -abs(t))), mean / sd, (low, high))


def holm(ps: Sequence[float]) -> list[float]:
    adjusted, highest = list(ps), 0.0
    for place, index in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        adjusted[index] = highest = max(highest, min(1.0, ps[index] * (len(ps) - place)))
    return adjusted


def detectable_dz(n: int) -> float:
    """The true effect that n pairs, two or more, would find with the usual power."""
    return _centre(n, _critical_t(n), 1 - POWER) / math.sqrt(n)


def _critical_t(n: int) -> float:
    return float(special.stdtrit(n - 1, 1 - ALPHA / 2))


def _centre(n: int, t: float, below: float) -> float:
    """The noncentrality that puts the share `below` of a noncentral t distribution under `t`."""
    if abs(t) > 1000:
        # SciPy's series is slow or fails out here, where all the error is that of the SD.
        return t * math.sqrt(special.chdtri(n - 1, below if t > 0 else 1 - below) / (n - 1))

    def excess(centre: float) -> float:
        share = float(special.nctdtr(n - 1, centre, t))
        return (float(centre < t) if math.isnan(share) else share) - below

    reach = 5 + 2 * abs(t)
    return float(optimize.brentq(excess, t - reach, t + reach, xtol=1e-8))
