"""The modes, one row each."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Mode:
    name: str
    first_level: int = 1


MODES = {mode.name: mode for mode in (Mode("marathon"),)}
