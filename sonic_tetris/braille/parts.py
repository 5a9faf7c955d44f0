"""The cells of each part of the line. None of them depends on how far the piece has fallen."""

from collections.abc import Callable

from sonic_tetris.braille import match_parts, signs
from sonic_tetris.braille.cells import PICTURE_ROWS, cell, letter, picture, spelt
from sonic_tetris.core import survey
from sonic_tetris.timing.snapshot import Figure, Snapshot

_LOCKING_SHARE = 0.5
_UNKNOWN = cell(signs.HIDDEN)


def _columns(snapshot: Snapshot) -> str:
    under = {x for x, _ in snapshot.piece.cells} if snapshot.piece else set()
    tallest = len(signs.HEIGHTS) - 1
    heights = (
        _told(snapshot) if snapshot.hidden else dict(enumerate(survey.heights(snapshot.board)))
    )
    columns = "".join(
        cell(
            signs.HEIGHTS[min(heights[x], tallest)] if x in heights else signs.HIDDEN,
            signs.UNDER_PIECE * (x in under),
        )
        for x in range(snapshot.board.field.width)
    )
    if (match := snapshot.match) and match.shared:
        return columns + match_parts.beside_columns(snapshot, match, match.shared)
    return columns


def _told(snapshot: Snapshot) -> dict[int, int]:
    """Of a hidden stack: the top of what is still fading, and the underside of the ghost."""
    tops = {x: y + 1 for x, y in sorted(at for each in snapshot.fading for at in each.cells)}
    return tops | dict(snapshot.ghost.underside if snapshot.ghost else ())


def _piece(snapshot: Snapshot) -> str:
    piece = snapshot.piece
    if snapshot.match and snapshot.match.held:
        return cell(signs.HELD)
    return letter(piece.kind, signs.ORIENTATIONS[piece.orientation]) if piece else ""


def _fit(snapshot: Snapshot) -> str:
    if (fit := snapshot.fit) is None:
        return ""
    by_lines = signs.GAP if any(footing.gap for footing in fit.footings) else signs.FLUSH
    return cell(by_lines[min(fit.lines, len(by_lines) - 1)])


def _status(snapshot: Snapshot) -> str:
    left = snapshot.lock_left
    overtime = bool(snapshot.match and snapshot.match.piece_left_ms is not None)
    return cell(
        signs.DANGER * snapshot.danger,
        signs.CONFIRMING * snapshot.confirming,
        signs.LANDED * (left is not None),
        signs.LOCKING * (overtime or (left is not None and left <= _LOCKING_SHARE)),
    )


def _hold(snapshot: Snapshot) -> str:
    if not snapshot.has_hold:
        return ""
    if snapshot.hold is None:
        return cell(signs.NOTHING)
    return letter(snapshot.hold, "" if snapshot.can_hold else signs.HOLD_USED)


def _next(snapshot: Snapshot) -> str:
    dots = signs.WATCHING * bool(snapshot.match and snapshot.match.watching)
    return "".join(letter(kind, dots) for kind in snapshot.next)


def _alert(snapshot: Snapshot) -> str:
    queued = min(snapshot.queued or 0, signs.MOST_QUEUED)
    return cell(
        signs.HEIGHTS[queued] if queued else "",
        signs.SUDDEN_DEATH * snapshot.sudden_death,
        signs.RIVAL_IN_DANGER * bool(snapshot.rival and snapshot.rival.in_danger),
        signs.RIVAL_IN_DANGER * bool(snapshot.match and match_parts.in_danger(snapshot.match)),
        signs.HURRY * snapshot.hurry,
    )


def _landing(snapshot: Snapshot) -> str:
    """Six columns, from the one left of the piece, as they would be with the piece landed."""
    if snapshot.hidden:
        return _UNKNOWN
    if snapshot.piece is None:
        return ""
    landed = snapshot.ghost.cells if snapshot.ghost else ()

    def solid(x: int, y: int) -> bool:
        return (x, y) in landed or snapshot.board.solid(x, y)

    return picture(solid, snapshot.piece.left - 1, _lowest_row(snapshot), 3)


def _rows(snapshot: Snapshot) -> str:
    """The same rows from wall to wall, without the piece."""
    board = snapshot.board
    if snapshot.hidden:
        return _UNKNOWN
    return picture(board.solid, 0, _lowest_row(snapshot), (board.field.width + 1) // 2)


def _lowest_row(snapshot: Snapshot) -> int:
    """The row under the ghost. With no ghost to go by, pictures show the top of the stack."""
    if snapshot.ghost:
        return snapshot.ghost.bottom - 1
    return max(snapshot.board.height - PICTURE_ROWS, -1)


def _shape(snapshot: Snapshot) -> str:
    piece = snapshot.piece
    return picture(lambda *at: at in piece.cells, piece.left, piece.bottom, 2) if piece else ""


def figures(snapshot: Snapshot) -> tuple[Figure, ...]:
    """The height of an opponent's stack comes first, and the rung, which never changes, last."""
    if snapshot.match:
        return match_parts.figures(snapshot.figures, snapshot.match)
    if not snapshot.rival:
        return snapshot.figures
    rest = sorted(snapshot.figures, key=lambda shown: shown.name == "rung")
    return Figure("rival", str(snapshot.rival.board.height)), *rest


def figure(shown: Figure, length: int) -> str:
    """One that is too long is never cut down to a wrong number."""
    label = spelt(signs.FIGURES.get(shown.name, shown.name[:1]))
    values = (spelt(shown.text), spelt(shown.text.partition(".")[0]))
    return label + next((v for v in values if len(label + v) <= length), cell(signs.TOO_LONG))


PARTS: dict[str, Callable[[Snapshot], str]] = {
    "columns": _columns,
    "space": lambda _: "",
    "piece": _piece,
    "fit": _fit,
    "status": _status,
    "hold": _hold,
    "next": _next,
    "alert": _alert,
    "landing": _landing,
    "rows": _rows,
    "shape": _shape,
}
