"""Which differences between conditions there are to take: each pair, and a 2 by 2's effects."""

import itertools
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sonic_tetris.study.plan import PlannedCondition
from sonic_tetris.text import report as words


class Contrast(NamedTuple):
    """A difference between conditions, as a weighted sum of them."""

    kind: str
    """pair, presentation, tempo or interaction."""
    label: str
    weights: Mapping[str, float]
    """By condition. They sum to zero."""


def contrasts(conditions: Sequence[PlannedCondition]) -> list[Contrast]:
    pairs = [
        Contrast("pair", words.MINUS.format(b.name, a.name), {b.name: 1, a.name: -1})
        for a, b in itertools.combinations(conditions, 2)
    ]
    return _two_by_two(conditions) + pairs


def _two_by_two(conditions: Sequence[PlannedCondition]) -> list[Contrast]:
    cells = {(each.presentation, each.tempo): each.name for each in conditions}
    shown = list(dict.fromkeys(each.presentation for each in conditions))
    tempos = sorted({each.tempo for each in conditions})
    rules = {each.rules for each in conditions}
    if (len(conditions), len(cells), len(shown), len(tempos), len(rules)) != (4, 4, 2, 2, 1):
        return []
    # The faster tempo, and the presentation that the protocol names first, are subtracted.
    names = [cells[cell] for cell in itertools.product(shown, tempos)]
    effects = {
        "presentation": (-0.5, -0.5, 0.5, 0.5),
        "tempo": (-0.5, 0.5, -0.5, 0.5),
        "interaction": (1, -1, -1, 1),
    }
    return [
        Contrast(kind, words.EFFECTS[kind].format(*shown), dict(zip(names, weights, strict=True)))
        for kind, weights in effects.items()
    ]
