"""What a match adds to the line. An opponent's falling piece is left out, or no pin would rest."""

from sonic_tetris.braille import signs
from sonic_tetris.braille.cells import BLANK, cell
from sonic_tetris.modes.defense_line import WIDTH
from sonic_tetris.modes.scoreboard import Scoreboard, SharedBoard
from sonic_tetris.timing.snapshot import Begun, Figure, Snapshot

BESIDE_COLUMNS = (None, "say_goal", "say_rival", "say_row", "say_garbage")
"""The question of the routing key over each cell of `beside_columns`."""


def beside_columns(snapshot: Snapshot, match: Scoreboard, shared: SharedBoard) -> str:
    """Defense Line leaves five cells free: a space, both players' rows to go, and a row for each.

    That row is the nearest to clearing, and of equals the first that the player's pieces meet.
    """
    players = (match.players[match.me], *match.others)
    to_go = [max(0, shared.goal_rows - player.lines) for player in players]
    own = min(snapshot.begun, key=lambda row: (row.lacks, -row.y), default=None)
    other = min(snapshot.begun, key=lambda row: (-row.lacks, row.y), default=None)
    counts = "".join(cell(signs.HEIGHTS[min(rows, len(signs.HEIGHTS) - 1)]) for rows in to_go)
    return BLANK + counts + _row(own, False) + _row(other, True)


def _row(row: Begun | None, theirs: bool) -> str:
    if row is None:
        return cell(signs.NOTHING)
    lacks = WIDTH - row.lacks if theirs else row.lacks
    return cell(signs.HEIGHTS[row.y + 1], signs.LACKING.get(lacks, ""))


def in_danger(match: Scoreboard) -> bool:
    """Some opponent is."""
    return any(player.in_danger and player.status == "playing" for player in match.others)


def playing(match: Scoreboard) -> int:
    """Of the opponents."""
    return sum(player.status == "playing" for player in match.others)


def figures(own: tuple[Figure, ...], match: Scoreboard) -> tuple[Figure, ...]:
    """One about the opponents comes first, unless there is a goal or a swap to keep track of."""
    others = match.others
    to_go = [p.to_go for p in others if p.to_go is not None and p.status in ("playing", "finished")]
    if match.shared:
        theirs = Figure("rival", str(others[0].lines))
    elif others[0].to_go is not None:
        theirs = Figure("rival", str(min(to_go)) if to_go else "-")
    elif len(others) == 1:
        theirs = Figure("rival", str(others[0].board.height))
    else:
        theirs = Figure("playing", str(playing(match)))
    at = int(own[0].name in ("to_go", "swap", "lines"))
    return *own[:at], theirs, *own[at:]
