"""One item of news, as it is offered to the lane."""

from typing import NamedTuple

from sonic_tetris.sonic.composer import Versions
from sonic_tetris.sonic.scheduler import Rank


class NewsItem(NamedTuple):
    """Something to announce. It replaces the last item on its topic, so news never piles up."""

    topic: str
    rank: Rank = Rank.ASIDE
    versions: Versions | None = None
    """None: the last one is no longer true."""
    stale_ms: int | None = None
