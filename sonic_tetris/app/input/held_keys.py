"""The keys and buttons that are down now, so that a game that begins or resumes can obey them."""

from collections.abc import Hashable
from dataclasses import dataclass


@dataclass
class HeldKey:
    """A key or button that is down, and since when."""

    name: str
    """As a study records it."""
    control: str | None
    """What it does in a game."""
    since: int
    used: bool = False
    """A game has had this press already."""


HeldKeys = dict[Hashable, HeldKey]
"""By source: a key's scancode, or a pair that names a controller's part or a pointer."""
