"""Keeps guests out of a room once its host has removed them.

There are no accounts. A guest is known by the key that their game sends, which neither another
name nor a restart changes. A key can be left out or made afresh, so the address counts too. But
many people may share an address, so it keeps strangers out only for a while.
"""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

ADDRESS_HELD_MS = 15 * 60_000
_MOST = 100


class Identity(NamedTuple):
    """What a room can recognise a guest by."""

    key: str = ""
    """Empty if their game sent none."""
    address: str = ""
    name: str = ""
    """As they asked for it, in lower case."""


class Removals:
    """The guests whom a host has removed."""

    def __init__(self) -> None:
        self._removed: deque[tuple[Identity, int]] = deque(maxlen=_MOST)
        self._stayed: deque[Identity] = deque(maxlen=_MOST)

    def __len__(self) -> int:
        return len(self._removed)

    def add(self, who: Identity, stayed: Iterable[Identity], now: int) -> None:
        """Those who `stayed` may share a computer with `who`, and can still come and go."""
        self._removed.append((who, now))
        self._stayed.extend(set(stayed) - set(self._stayed))

    def clear(self) -> None:
        self._removed.clear()
        self._stayed.clear()

    def refusal(self, who: Identity, now: int) -> str | None:
        """`removed` if it is surely the same guest, and `barred` if it may be."""
        if any(other == who for other, _ in self._removed):
            return "removed"
        if who in self._stayed:
            return None
        if who.key and any(other.key == who.key for other, _ in self._removed):
            return "removed"
        near = [(other, at) for other, at in self._removed if other.address == who.address]
        is_recent = any(now - at < ADDRESS_HELD_MS for _, at in near)
        # A second removal from one address suggests someone who makes new keys.
        is_doubtful = is_recent and (not who.key or len(near) > 1)
        return "barred" if is_doubtful or any(o.name == who.name for o, _ in near) else None
