"""A player's records, which all follow from the list of the games that they have played."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from sonic_tetris.formats.record import Played, RankingClass
from sonic_tetris.modes.rival import RUNGS

TOP = 10


class Table(NamedTuple):
    """The top ten of one ranking class."""

    rules: str
    ranking: RankingClass
    profile: str
    """The name of the one that it was last played under."""
    top: list[Played]


class Records:
    """A player's games, and the bests and tables that follow from them."""

    def __init__(self, games: Iterable[Played] = ()) -> None:
        self.games = {game.id: game for game in sorted(games, key=_age)}
        """Oldest first."""

    def plays(self, mode: str) -> int:
        return len(self._of(mode))

    def lines(self, mode: str) -> int:
        return sum(game.lines for game in self._of(mode))

    @property
    def highest_rung(self) -> int:
        """That has been won, in any class. 0 for none."""
        wins = (game for game in self.games.values() if game.result and game.measure == "rung")
        return max((game.rung for game in wins), default=0)

    @property
    def open_rung(self) -> int:
        """The highest that may be played."""
        return min(self.highest_rung + 1, len(RUNGS))

    @cached_property
    def days(self) -> dict[str, Played]:
        """The run that counts on each day, if it had a result. Latest day first."""
        scored = (game for game in reversed(self.games.values()) if game.result is not None)
        firsts = {game.day: game for game in scored if game.day and not game.practice}
        return dict(sorted(firsts.items(), reverse=True))

    def tables(self, mode: str) -> list[Table]:
        """A top ten for each class, the last played first. Of equals, the earlier is ahead."""
        classes: dict[tuple[str, RankingClass], list[Played]] = defaultdict(list)
        for game in reversed(self._of(mode)):
            counts = not game.day or self.days.get(game.day) is game
            if game.result and counts and not game.crossed:
                classes[game.rules, game.ranking].append(game)
        return [
            Table(*key, games[0].profile, sorted(games, key=_merit)[:TOP])
            for key, games in classes.items()
        ]

    def top(self, mode: str, rules: str, ranking: RankingClass) -> list[Played]:
        return next((t.top for t in self.tables(mode) if t[:2] == (rules, ranking)), [])

    def _of(self, mode: str) -> list[Played]:
        return [game for game in self.games.values() if game.mode == mode]


def _age(game: Played) -> tuple[int, datetime, str]:
    """The time decides only among games that were stored with no serial number."""
    return game.serial, game.at, game.id


def _merit(game: Played) -> tuple[int, int, tuple[int, datetime, str]]:
    """Least is best. Between wins of one rung, the quicker."""
    result = game.result or 0
    clock = game.clock if game.measure == "rung" else 0
    return result if game.measure == "time" else -result, clock, _age(game)
