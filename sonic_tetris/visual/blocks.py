"""The sprite of one cell: a block with its mark, or a cell of the ghost."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from sonic_tetris.core.board import GARBAGE
from sonic_tetris.profile.model import Marks
from sonic_tetris.visual import operations as ops
from sonic_tetris.visual.icons import arc, bar, curve, polygons, stroke
from sonic_tetris.visual.lettering import SMALLEST
from sonic_tetris.visual.operations import Fill, Operation, Plate, Sprite, oversampling
from sonic_tetris.visual.rect import Rect, box, inset
from sonic_tetris.visual.theme import BLACK, WHITE, Colour, Theme, mix

State = Literal["live", "settled", "spent", "arriving"]
"""In play, in the stack, out of use, or garbage that is queued or has just risen."""

# Mirror-image pieces are the ones most often mistaken, so their patterns are least alike.
_PATTERNS: dict[str, Sequence[ops.Points]] = {
    "I": [bar(0.22, 0.41, 0.78, 0.59)],
    "J": [arc(0.5, 0.5, 0.19, 0, 360)],
    "L": [bar(0.28, 0.24, 0.43, 0.76), bar(0.57, 0.24, 0.72, 0.76)],
    "O": [curve(0.5, 0.5, 0.22, 0, 360, 0.11)],
    "S": [stroke(0.28, 0.72, 0.72, 0.28, 0.17)],
    "T": [((0.5, 0.24), (0.77, 0.72), (0.23, 0.72))],
    "Z": [bar(0.23, 0.43, 0.77, 0.57), bar(0.43, 0.23, 0.57, 0.77)],
    GARBAGE: [stroke(0.24, 0.24, 0.76, 0.76, 0.09), stroke(0.76, 0.24, 0.24, 0.76, 0.09)],
}
_LEAST_FINISHED = 10
_ARRIVING = [((0.5, 0.2), (0.84, 0.56), (0.84, 0.8), (0.5, 0.46), (0.16, 0.8), (0.16, 0.56))]


@lru_cache(maxsize=512)
def block(theme: Theme, marks: Marks, kind: str, size: int, state: State) -> Sprite:
    """Opaque, on the well's colour, which paints faster than a sprite with clear corners."""
    kind = kind if kind in theme.cells else GARBAGE
    colour = theme.cells[GARBAGE if state == "spent" else kind]
    if state == "arriving":
        colour = theme.garbage
    elif state != "live":
        colour = mix(colour, theme.well, theme.settled)
    face, large = _face(theme, size), size * oversampling(size)
    parts = _FINISHES[theme.finish](face, colour)
    ink = theme.well if theme.plain else mix(colour, BLACK, 0.45 if marks == "off" else 0.82)
    if marks == "letters" and kind != GARBAGE:
        parts.append(ops.Letter(ink, kind, max(large * 6 // 5, SMALLEST), face.center))
    elif marks == "patterns" or kind == GARBAGE:
        parts += polygons(_ARRIVING if state == "arriving" else _PATTERNS[kind], ink, large)
    return cell_sprite(theme.well, size, parts)


@lru_cache(maxsize=256)
def owned(theme: Theme, colour: Colour, size: int) -> Sprite:
    """A block that shows whose it is, and not which piece left it."""
    finish = _FINISHES[theme.finish if size >= _LEAST_FINISHED else "flat"]
    return cell_sprite(theme.well, size, finish(_face(theme, size), colour))


@lru_cache(maxsize=64)
def ghost(theme: Theme, kind: str, size: int, thick: bool) -> Sprite:
    face = _face(theme, size)
    colour, radius = theme.cells[kind], face.width // 8 if theme.finish == "glossy" else 0
    line = max(oversampling(size), face.width // (6 if thick else 9 if theme.plain else 14))
    tint = mix(theme.well, colour, theme.tint * 0.7)
    inside = Plate(tint, inset(face, line), max(0, radius - line), smooth=False)
    return cell_sprite(theme.well, size, [Plate(colour, face, radius, smooth=False), inside])


def cell_sprite(ground: Colour, size: int, parts: Iterable[Operation]) -> Sprite:
    return Sprite((size, size), ground, tuple(parts), oversampling(size))


def _face(theme: Theme, size: int) -> Rect:
    """Its edges fall on whole pixels of the sprite."""
    scale = oversampling(size)
    gap = max(1, round(size / (12 if theme.plain else 22))) if size > 3 else 0
    side = (size - gap) * scale
    return Rect(gap // 2 * scale, gap // 2 * scale, side, side)


def _flat(face: Rect, colour: Colour) -> list[Operation]:
    return [Fill(colour, (face,))]


def _tiled(face: Rect, colour: Colour) -> list[Operation]:
    dot = face.width / 8
    return [
        Fill(mix(colour, BLACK, 0.4), (face,)),
        Fill(mix(colour, WHITE, 0.45), (box(*face.topleft, 7 * dot, 7 * dot),)),
        Fill(colour, (inset(face, dot),)),
        Fill(WHITE, (box(*face.topleft, dot, dot),)),
    ]


def _glossy(face: Rect, colour: Colour) -> list[Operation]:
    side, radius = face.width, face.width // 8
    lip, top = round(side / 14), inset(face, side / 6)
    upper, lower, row = mix(colour, BLACK, 0.13), mix(colour, WHITE, 0.16), top._replace(height=1)
    return [
        Plate(mix(colour, BLACK, 0.36), face, radius, smooth=False),
        Plate(mix(colour, WHITE, 0.45), face._replace(height=side - 3 * lip), radius, smooth=False),
        Plate(colour, face.inflate(0, -2 * lip), radius, smooth=False),
        *(Fill(mix(upper, lower, y / top.height), (row.move(0, y),)) for y in range(top.height)),
    ]


_FINISHES = {"glossy": _glossy, "tiled": _tiled, "flat": _flat}
