"""Every contrast of every measure, paired within participants, with adjusted p values."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sonic_tetris.report import stats
from sonic_tetris.report.contrasts import Contrast, contrasts
from sonic_tetris.report.fairness import is_fair
from sonic_tetris.report.means import Series, Topic
from sonic_tetris.study.plan import StudyPlan


@dataclass
class Comparison:
    """One contrast of one measure: the participants' differences, and their test."""

    contrast: Contrast
    differences: stats.Summary
    test: stats.PairedTest | None
    untested: str = ""
    """Why there is no test: too_few, no_variance or not_comparable."""
    p_holm: float | None = None
    p_holm_report: float | None = None


class Family(NamedTuple):
    """The comparisons of one measure in one block."""

    topic: Topic
    series: Series
    comparisons: list[Comparison]


def families(topics: Sequence[Topic], plan: StudyPlan) -> list[Family]:
    found = []
    for topic in topics:
        if len(topic.conditions) < 2:
            continue
        every = contrasts([plan.conditions[name] for name in topic.conditions])
        for series in topic.series:
            if series.is_compared:
                compared = [
                    _compare(series, each, is_fair(series.name, topic.block, each, plan))
                    for each in every
                ]
                found.append(Family(topic, series, compared))
    for family in found:
        for each, p in _adjusted([family]):
            each.p_holm = p
    for each, p in _adjusted(found):
        each.p_holm_report = p
    return found


def _compare(series: Series, contrast: Contrast, fair: bool) -> Comparison:
    cells = [(series.values[name], weight) for name, weight in contrast.weights.items()]
    differences = stats.summary(
        [
            math.fsum(values[who] * weight for values, weight in cells)
            for who in cells[0][0]
            if all(who in values for values, _ in cells)
        ]
    )
    if not fair:
        return Comparison(contrast, stats.Summary(differences.n), None, "not_comparable")
    if test := stats.paired(differences):
        return Comparison(contrast, differences, test)
    return Comparison(
        contrast, differences, None, "too_few" if differences.n < 2 else "no_variance"
    )


def _adjusted(among: Sequence[Family]) -> list[tuple[Comparison, float]]:
    tested = [(each, each.test.p) for family in among for each in family.comparisons if each.test]
    adjusted = stats.holm([p for _, p in tested])
    return [(each, p) for (each, _), p in zip(tested, adjusted, strict=True)]
