"""Draws a menu: its title, a notice, and as many items as fit around the chosen one.

When large text overflows, the title and the notice are divided into sheets, and the chosen item
stays on every one. An item that leaves them no room comes first, and they follow it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sonic_tetris.core.pieces import Piece
from sonic_tetris.profile.model import Display
from sonic_tetris.visual import blocks, field_view, sheets
from sonic_tetris.visual.backdrop import draw_backdrop, draw_scanlines
from sonic_tetris.visual.canvas import Canvas
from sonic_tetris.visual.icons import draw_icon
from sonic_tetris.visual.rect import Rect, box, union
from sonic_tetris.visual.sheets import TextRow, height_of, paragraph
from sonic_tetris.visual.theme import Colour, Theme, themes

_WIDEST_SIZES = 20
_FIELD_LINES = 4
# Heaped in the lower left corner, and mirrored in the right.
_ORNAMENT = (
    *(Piece("J", 0, 0, -1), Piece("I", 1, -2, 2), Piece("O", 0, 1, 1)),
    *(Piece("L", 1, 0, 3), Piece("S", 1, -1, 6), Piece("T", 2, 1, 11)),
)
_ORNAMENT_OPACITY = 0.375
_MIRRORED = dict(zip("IJLOSTZ", "ILJOZTS", strict=True))


class Drawn(NamedTuple):
    """What drawing a menu found out about its layout."""

    spots: dict[int, Rect]
    """Where each item that is in view lies on the canvas."""
    sheets: int = 1
    """How many windowfuls the title, the notice and the chosen item take."""


class TypedText(NamedTuple):
    """The text of a field, and the index of its caret."""

    text: str
    caret: int


class _Page(NamedTuple):
    """The canvas, theme and sizes of text that the parts of one menu share."""

    canvas: Canvas
    theme: Theme
    usual: float
    size: int
    lit: bool

    @property
    def pad(self) -> int:
        """Between an item's text and the edge of its bar, above and below."""
        return round(self.usual * 0.14 + self.size * 0.08)

    def bar(self, text: Rect) -> Rect:
        return text.inflate(2 * round(self.usual * 0.45), 2 * self.pad)

    def highlight(self, bar: Rect) -> None:
        radius = 0 if self.theme.scanlines else self.usual / 4
        if self.lit:
            self.canvas.plate(self.theme.accent, bar, radius)
        else:
            self.canvas.card(self.theme.well, self.theme.edge, bar, radius, self.usual / 14)


def draw_menu(
    canvas: Canvas,
    display: Display,
    title: str,
    notice: str,
    items: Sequence[str],
    chosen: int,
    sheet: int = 0,
    lit: bool = True,
) -> Drawn:
    """Unless `lit`, the chosen item is only outlined: a press would go to something else."""
    page, room = _blank_page(canvas, display, lit)
    theme, size = page.theme, page.size
    head = _head(page, room, title, notice, theme.faint if items else theme.text)
    chosen = max(0, min(chosen, len(items) - 1))
    ink = theme.well if lit else theme.text
    rows = [
        paragraph(canvas.fonts, item, size, ink if n == chosen else theme.text, room.width)
        or [TextRow("", size, theme.text)]
        for n, item in enumerate(items)
    ]
    drawn = _draw_page(page, room, head, rows, chosen, sheet)
    draw_scanlines(canvas, theme)
    return drawn


def draw_field(
    canvas: Canvas,
    display: Display,
    title: str,
    notice: str,
    field: TypedText,
    sheet: int,
    lit: bool,
) -> Drawn:
    """A menu whose one item is the part of a typed text that lies around its caret."""
    page, room = _blank_page(canvas, display, lit)
    theme, blank = page.theme, TextRow("", page.size, page.theme.text)
    most = max(1, min(_FIELD_LINES, room.height // 3 // blank.height))
    shown = field_view.around_caret(canvas.fonts, *field, page.size, room.width, most)
    head = _head(page, room, title, notice, theme.faint)
    drawn = _draw_page(page, room, head, [[blank] * len(shown.lines)], 0, sheet)
    if bar := drawn.spots.get(0):
        colour = theme.well if lit else theme.text
        field_view.draw(canvas, shown, page.size, colour, room.left, bar.top + page.pad)
    draw_scanlines(canvas, theme)
    return drawn


def _blank_page(canvas: Canvas, display: Display, lit: bool) -> tuple[_Page, Rect]:
    """Draws the backdrop, and finds the room for text."""
    theme, usual = themes()[display.theme], sheets.usual_size(canvas)
    width, height = canvas.size
    across = min(width - 2.6 * usual, _WIDEST_SIZES * usual * display.text / 100)
    margin = usual * (0.9 if display.text <= 150 else 0.4)
    room = box((width - across) / 2, margin, across, height - margin - usual * 0.4)
    size = sheets.text_size(usual, display, room)
    page = _Page(canvas, theme, usual, size, lit)
    draw_backdrop(canvas, theme)
    if not theme.plain:
        _ornament(page, room.left - 1.5 * usual)
    return page, room


def _head(page: _Page, room: Rect, title: str, notice: str, colour: Colour) -> list[TextRow]:
    # A title is larger than the rest only while there is room to spare.
    size = page.size
    title_size = max(size, round(min(1.7 * page.usual, 1.7 * size)))
    head = paragraph(page.canvas.fonts, title, title_size, page.theme.text, room.width)
    return head + paragraph(page.canvas.fonts, notice, size, colour, room.width, size // 3)


def _draw_page(
    page: _Page, room: Rect, head: list[TextRow], rows: list[list[TextRow]], chosen: int, sheet: int
) -> Drawn:
    gap = round(page.usual * 0.5) if head else 0
    needed = gap + height_of(rows[chosen]) + 2 * page.pad if rows else 0
    pages, pinned = [head], True
    if height_of(head) + needed > room.height:
        room, footer = sheets.with_footer(room, page.size)
        pinned = not rows or (bool(head) and room.height - needed >= height_of(head[:2]))
        if pinned:
            pages = sheets.divided(head, room.height - needed)
        else:
            room = box(room.left, room.top + page.pad, room.width, room.height - 2 * page.pad)
            lines = [line._replace(chosen=True) for line in rows[chosen]]
            lines += [line._replace(gap=gap + page.pad) for line in head[:1]] + head[1:]
            pages = sheets.divided(lines, room.height)
        sheet = max(0, min(sheet, len(pages) - 1))
        sheets.draw_footer(page.canvas, page.theme, footer, sheet, len(pages))
    lines = pages[sheet if len(pages) > 1 else 0]
    spots = {}
    if lit := [place for line, place in sheets.placed(lines, room) if line.chosen]:
        spots[chosen] = page.bar(union(*lit))
        page.highlight(spots[chosen])
        _scroll_bar(page, spots[chosen], range(chosen, chosen + 1), len(rows))
    sheets.draw_lines(page.canvas, lines, room)
    if rows and pinned:
        top = room.top + max(map(height_of, pages)) + gap
        spots = _list(page, box(room.left, top, room.width, room.bottom - top), rows, chosen)
    return Drawn(spots, len(pages))


def _list(page: _Page, room: Rect, rows: list[list[TextRow]], chosen: int) -> dict[int, Rect]:
    heights = [height_of(row) + 2 * page.pad for row in rows]
    shown = _around(chosen, heights, room.height)
    spots, top = {}, room.top
    for n in shown:
        text = box(room.left, top + page.pad, room.width, height_of(rows[n]))
        spots[n] = page.bar(text)
        if n == chosen:
            page.highlight(spots[n])
        elif n + 1 in shown and n + 1 != chosen:
            line = max(1, round(page.usual / 40))
            rule = box(room.left, spots[n].bottom - line, room.width, line)
            page.canvas.fill(page.theme.edge if page.theme.plain else page.theme.grid, rule)
        sheets.draw_lines(page.canvas, rows[n], text)
        top += heights[n]
    _scroll_bar(page, union(spots[shown[0]], spots[shown[-1]]), shown, len(rows))
    return spots


def _around(chosen: int, heights: Sequence[int], room: int) -> range:
    """The items that fit, with the chosen one as near their middle as the list's ends allow."""
    first, stop, room = chosen, chosen + 1, room - heights[chosen]
    while True:
        below = stop < len(heights) and heights[stop] <= room
        above = first > 0 and heights[first - 1] <= room
        if below and not (above and stop - chosen > chosen - first + 1):
            room, stop = room - heights[stop], stop + 1
        elif above:
            room, first = room - heights[first - 1], first - 1
        else:
            return range(first, stop)


def _scroll_bar(page: _Page, beside: Rect, shown: range, count: int) -> None:
    """An arrowhead at each end where the list goes on, and a thumb between them."""
    if len(shown) == count:
        return
    canvas, theme, side = page.canvas, page.theme, page.usual * 0.7
    left = beside.right + page.usual * 0.08
    if shown.start:
        draw_icon(canvas, "above", theme.accent, box(left, beside.top, side, side))
    if shown.stop < count:
        draw_icon(canvas, "below", theme.accent, box(left, beside.bottom - side, side, side))
    top, length = beside.top + 1.2 * side, beside.height - 2.4 * side
    if length > side:
        canvas.fill(theme.edge, box(left + side * 0.45, top, max(1, side * 0.1), length))
        thumb = max(side / 2, length * len(shown) / count)
        top += (length - thumb) * shown.start / (count - len(shown))
        canvas.plate(theme.text, box(left + side / 4, top, side / 2, thumb), side / 4)


def _ornament(page: _Page, margin: float) -> None:
    cell = int(min(margin / 4, page.usual))
    if cell < page.usual / 2:
        return
    width, height = page.canvas.size
    for piece in _ORNAMENT:
        left = [(x * cell, height - (y + 1) * cell) for x, y in piece.cells]
        right = [(width - cell - x, y) for x, y in left]
        for kind, corners in ((piece.kind, left), (_MIRRORED[piece.kind], right)):
            sprite = blocks.block(page.theme, "off", kind, cell, "live")
            page.canvas.stamp(sprite, corners, _ORNAMENT_OPACITY)
