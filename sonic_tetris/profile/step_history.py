"""Remembers the steps that settings have taken, so that the opposite step takes one back exactly.

Stepping alone cannot do that: a value may start between two steps, or lose its bounds on the way.
"""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any, NamedTuple


class _Adjustment(NamedTuple):
    """One press that raised or lowered a setting."""

    way: int
    before: Any
    after: Any


class StepHistory:
    """The steps that each setting has taken, until something else changes it. `way` is 1 or -1."""

    def __init__(self) -> None:
        self._steps: dict[Hashable, list[_Adjustment]] = defaultdict(list)

    def back_from(self, setting: Hashable, now: Any, way: int) -> Any:
        """What the setting was before, if going this way takes its last step back. Or else None."""
        steps = self._steps[setting]
        is_back = steps and steps[-1].way == -way and steps[-1].after == now
        return steps[-1].before if is_back else None

    def add(self, setting: Hashable, before: Any, after: Any, way: int) -> None:
        """Call it after every step, including one back."""
        steps = self._steps[setting]
        if before == after:
            return
        if steps and steps[-1].after != before:
            steps.clear()
        if steps and steps[-1].way == -way:
            steps.pop()
        else:
            steps.append(_Adjustment(way, before, after))
