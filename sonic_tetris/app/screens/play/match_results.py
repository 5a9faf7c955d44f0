"""How a match has ended, in sentences: who won, the standings, and how each game ended."""

from collections.abc import Iterator

from sonic_tetris.formats.lobby import Lobby
from sonic_tetris.match.replica import Replica
from sonic_tetris.modes.table import PLAYERS
from sonic_tetris.text import lobby as words
from sonic_tetris.text import records
from sonic_tetris.text.sentences import sentences


def verdict(replica: Replica, seat: int | None) -> str:
    outcome = replica.match.outcome
    assert outcome
    if outcome.winner is None:
        return words.NO_WINNER
    if outcome.winner == seat:
        # A win that comes out of the blue needs its reason.
        quitters = list(replica.reasons) if len(replica.names) == PLAYERS[0] else []
        return sentences(*(fate(replica, each) for each in quitters), words.YOU_WIN)
    winner, count = words.WINNER.format(name=replica.winner), len(replica.names)
    if seat is None or count == PLAYERS[0]:
        return winner
    return sentences(winner, words.YOUR_PLACE[outcome.places.index(seat)].format(count=count))


def standings(replica: Replica, lobby: Lobby | None) -> Iterator[str]:
    match = replica.match
    assert match.outcome
    wins = {each.name: each.wins for each in (lobby.members if lobby else ())}
    for ranked, seat in zip(words.STANDING, match.outcome.places, strict=False):
        name, tally = replica.names[seat], match.seats[seat].game.tally
        lines = replica.lines(match.seats[seat])
        parts = (
            name if match.outcome.winner is None else ranked.format(name=name),
            words.FATES.get(_fate(replica, seat), ""),
            records.POINTS(tally.score) if "score" in match.rule.figures else "",
            (words.ROWS_CLEARED if match.rule.shared_board else records.LINES)(lines),
            words.PIECES(tally.pieces),
            words.WINS(wins[name]) if wins.get(name) else "",
        )
        yield ", ".join(filter(None, parts))


def fate(replica: Replica, seat: int) -> str:
    return words.FATE.get(_fate(replica, seat), "").format(name=replica.names[seat])


def _fate(replica: Replica, seat: int) -> str:
    reason = replica.reasons.get(seat, "")
    return reason if reason in words.FATES else replica.match.status[seat]
