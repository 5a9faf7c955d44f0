"""Puts the board into words. Players count columns and rows from 1."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sonic_tetris.core.events import Clear, Spin
from sonic_tetris.core.pieces import Piece
from sonic_tetris.core.scoring import Tally
from sonic_tetris.core.survey import Fit, Row, Terrain
from sonic_tetris.text import in_play
from sonic_tetris.text.in_play import short
from sonic_tetris.text.short_phrase import with_commas

WELL_DEPTH = 2
_MOST_HOLES_NAMED = 3


def listed(items: Sequence[str]) -> str:
    *most, last = items
    return short("and", most=with_commas(most), last=last) if most else last


def column(x: int) -> str:
    return short("column", column=x + 1)


def underside(piece: Piece) -> str:
    return with_commas(_walk([y for _, y in piece.underside], {}, to_wall=False))


def piece_in_full(piece: Piece, rows_to_fall: int | None) -> str:
    """With no `rows_to_fall`, it gives the piece's own row."""
    if rows_to_fall is None:
        fall = in_play.IN_ROW.format(row=piece.bottom + 1)
    else:
        fall = in_play.ROWS_TO_FALL(rows_to_fall) if rows_to_fall else in_play.LANDED
    return with_commas((in_play.PIECES[piece.kind], underside(piece), column(piece.left), fall))


def fit(fit: Fit) -> str:
    row = min(footing.y for footing in fit.footings) + 1
    gaps = [footing.x for footing in fit.footings if footing.gap]
    said = short("gap", row=row, columns=_columns(gaps)) if gaps else short("flush", row=row)
    return with_commas((said, short("clears", lines=fit.lines))) if fit.lines else said


def terrain(terrain: Terrain) -> str:
    """The outline from left to right, then what lies under it."""
    heights = [column.height for column in terrain]
    parts = list(_walk(heights, _wells(heights), to_wall=True))
    for mark in ("open_left", "open_right", "hole"):
        marked = [x for x, column in enumerate(terrain) if getattr(column, mark)]
        if mark == "hole" and len(marked) > _MOST_HOLES_NAMED:
            parts.append(short("many_holes", count=len(marked)))
        elif marked:
            parts.append(short(mark, columns=_columns(marked)))
    return with_commas(parts)


def coming(kinds: str) -> str:
    return short("next", pieces=with_commas(in_play.PIECES[kind] for kind in kinds))


def held(kind: str | None) -> str:
    return short("hold", piece=in_play.PIECES[kind]) if kind else short("hold_empty")


def clear(spin: Spin, clear: Clear | None) -> str:
    parts = [] if spin == "none" else [short(spin)]
    if clear:
        parts.append(short("lines", count=clear.lines))
        parts += [short("back_to_back")] * clear.back_to_back
        parts += [short("combo", count=clear.combo)] * (clear.combo > 0)
        parts += [short("perfect")] * clear.perfect
    return with_commas(parts)


def rows(rows: Sequence[Row], width: int) -> str:
    def sentence(row: Row) -> str:
        form = in_play.ROW_COVERED if row.covered else in_play.ROW_LACKS
        form = in_play.ROW_EMPTY if len(row.lacks) == width else form
        return form.format(row=row.y + 1, columns=numbers(row.lacks))

    return " ".join(map(sentence, rows))


def score(tally: Tally, best: int | None) -> str:
    said = in_play.SCORE.format(score=tally.score, lines=tally.lines, level=tally.level)
    return said if best is None else f"{said} {in_play.BEST.format(best=max(best, tally.score))}"


def _columns(xs: Sequence[int]) -> str:
    return listed([str(x + 1) for x in xs])


def numbers(indices: Sequence[int]) -> str:
    """Rising columns or rows, with runs shortened: "4 to 7 and 9"."""
    spans = []
    for _, pairs in groupby(enumerate(indices), lambda pair: pair[1] - pair[0]):
        run = [str(n + 1) for _, n in pairs]
        spans += [in_play.SPAN.format(first=run[0], last=run[-1])] if len(run) > 2 else run
    return listed(spans)


def _wells(heights: Sequence[int]) -> dict[int, int]:
    """The depth of each well, below the lower of its neighbours."""
    depths = {
        x: min(heights[n] for n in (x - 1, x + 1) if 0 <= n < len(heights)) - height
        for x, height in enumerate(heights)
    }
    return {x: depth for x, depth in depths.items() if depth >= WELL_DEPTH}


def _walk(heights: Sequence[int], wells: dict[int, int], to_wall: bool) -> Iterator[str]:
    """Each step up or down reaches one more column; `flat` counts the columns on that level.

    The walk steps over wells. When it ends at the wall, the last level's width goes without saying.
    """
    level = None
    x = 0
    for height, group in groupby(None if n in wells else h for n, h in enumerate(heights)):
        width = len(list(group))
        x += width
        if height is None:
            yield short("well", column=x, depth=wells[x - 1])
            continue
        rise = 0 if level is None else height - level
        if rise:
            yield short("up" if rise > 0 else "down", rows=abs(rise))
        is_last = all(n in wells for n in range(x, len(heights)))
        if rise:
            needed = width > 1 and not (to_wall and is_last)
        else:
            needed = width > 1 or level is not None or is_last
        if needed:
            yield short("flat", width=width)
        level = height
