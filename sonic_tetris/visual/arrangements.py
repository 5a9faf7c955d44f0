"""The four ways to set a well among its panels: wide or tall, and zoomed or not.

Lengths are in the units of `layout`, and `u` is one of them in pixels.
"""

from typing import NamedTuple

from sonic_tetris.visual.layout import WALL, GameParts, Layout, heading_height
from sonic_tetris.visual.rect import Rect, box, inset

_WELL = 22
MARGIN = 0.4
_GAP = 0.65
_PANEL = 5
_NARROW_PANEL = 4.2
_FIGURE = 2.25
_METER = 1.3
_RIVAL = 5.2
_TITLE = 1.15
# A zoom stops where an upright I, its neighbours and what it lands on would no longer fit.
_FEWEST_COLUMNS = 5
_FEWEST_ROWS = 5.6


class Contents(NamedTuple):
    """What an arrangement has to find room for."""

    columns: int
    rows: int
    foot: float
    """What lies under the floor."""
    parts: GameParts
    growth: float
    """Of labels, if there is room."""

    @property
    def meter(self) -> float:
        """What it adds to the left of the well."""
        return (_METER + 0.3) * self.parts.meter

    @property
    def width(self) -> float:
        return self.columns * _WELL / self.rows

    @property
    def height(self) -> float:
        return _WELL + self.foot + 2 * MARGIN

    def cell(self, unit: float) -> int:
        return max(1, int(unit * _WELL / self.rows))


def arrange(room: Rect, contents: Contents, zoom: int) -> Layout:
    """All but the caption and the tiles."""
    parts, title = contents.parts, 0.0
    if parts.title:
        title = _TITLE * max(_units(room, contents)) * min(contents.growth, 1.4)
        room = box(room.left, room.top + title, room.width, room.height - title)
    wide, tall = _units(room, contents)
    if zoom > 100:
        arrange = _zoomed_wide if room.width >= room.height else _zoomed_tall
        unit = max(wide, tall)
        # Defense Line's tall well has small cells, but a zoom makes them as large as any game's.
        cell = int(unit * zoom / 100) if parts.gutters else contents.cell(unit * zoom / 100)
        layout = arrange(room, contents, unit, cell)
    elif wide >= 0.95 * tall:
        layout = _wide(room, contents, wide)
    else:
        layout = _tall(room, contents, tall)
    u, well = layout.unit, layout.well
    meter = box(well.left - (_METER + 2.2 * WALL) * u, well.top, _METER * u, well.height)
    layout = layout._replace(
        hold=layout.hold if parts.hold else None, meter=meter if parts.meter else None
    )
    if not parts.title:
        return layout
    bounds = layout.bounds
    over = well.inflate(2 * WALL * u, 0) if bounds.top == well.top else bounds
    over = over if over.width >= 8 * title else bounds
    return layout._replace(title=box(over.left, bounds.top - title - u / 6, over.width, title))


def _units(room: Rect, contents: Contents) -> tuple[float, float]:
    """Of the wide arrangement, and of the tall one."""
    across, down = _least_tall(contents)
    wide = min(room.height / contents.height, room.width / _least_wide(contents))
    return wide, min(room.height / down, room.width / across)


def _figure(u: float, text: float) -> float:
    """The height of one, with its name."""
    return _FIGURE * u + 1.3 * (text - u)


def _least_wide(contents: Contents) -> float:
    rival = (_RIVAL + MARGIN) * contents.parts.rival
    return contents.width + contents.meter + 2 * _PANEL + rival + 2.1


def _least_tall(contents: Contents) -> tuple[float, float]:
    """An opponent takes the notices' place beside the well, and they go under it."""
    notices = (2 + MARGIN) * contents.parts.rival
    width = contents.width + contents.meter + _NARROW_PANEL + 1.7
    return width, contents.height + _FIGURE + MARGIN + notices


def _wide(room: Rect, contents: Contents, u: float) -> Layout:
    cell, parts = contents.cell(u), contents.parts
    spare = max(0, room.width - _least_wide(contents) * u)
    extra = min(spare / (2 + parts.rival), (contents.growth - 1) * 2 * u)
    width = _PANEL * u + extra
    beyond = ((_RIVAL + MARGIN) * u + min(spare - 2 * extra, 2.4 * u)) * parts.rival
    text = min(u * min(contents.growth, 1.6), 1.3 * u + extra / 4)
    heading, meter = heading_height(u, text), contents.meter * u
    middle = round(room.centerx + (meter - beyond) / 2), round(room.centery - contents.foot * u / 2)
    well = box(0, 0, contents.columns * cell, contents.rows * cell).centred(*middle)
    left, right = well.left - _GAP * u - meter - width, well.right + _GAP * u
    floor = well.bottom + WALL * u
    hold = box(left, well.top, width, (heading + 3.2 * u) * parts.hold)
    coming = box(right, well.top, width, heading + (0.6 + 2.6 * parts.previews) * u)
    figures_height = min(13 * u, _figure(u, text) * parts.figures + 0.4 * u)
    figures = box(left, floor - figures_height, width, figures_height)
    call_out = box(left, hold.bottom + u / 3, width, min(7 * u, figures.top - hold.bottom - u / 2))
    sign = box(right, coming.bottom + u / 2, width, 2.8 * u + text)
    layout = Layout(u, text, cell, well, hold, coming, figures, call_out, sign)
    if parts.rival:
        width = beyond - MARGIN * u
        rival = box(coming.right + MARGIN * u, well.top, width, heading + 1.85 * width)
        return layout._replace(rival=rival)
    return layout


def _tall(room: Rect, contents: Contents, u: float) -> Layout:
    cell, parts, gap = contents.cell(u), contents.parts, u / 3
    least_across, least_down = (length * u for length in _least_tall(contents))
    width = _NARROW_PANEL * u + min(max(0, room.width - least_across), (contents.growth - 1) * u)
    text = min(u * min(contents.growth, 1.4), u + max(0, room.height - least_down) / 1.3 + 0.2 * u)
    strip = min(_figure(u, text), _FIGURE * u + max(0, room.height - least_down))
    heading, before = heading_height(u, text), (WALL + contents.meter) * u
    across = before + contents.columns * cell + _GAP * u + width
    down = least_down - 2 * MARGIN * u + strip - _FIGURE * u
    figures = box(room.centerx - across / 2, room.centery - down / 2, across, strip)
    top = figures.bottom + MARGIN * u
    well = box(figures.left + before, top, contents.columns * cell, contents.rows * cell)
    left, preview = well.right + _GAP * u, 1.6 if parts.rival else 1.9
    hold = box(left, top, width, (heading + 2.3 * u) * parts.hold)
    top = hold.bottom + gap * parts.hold
    coming = box(left, top, width, heading + (0.4 + preview * parts.previews) * u)
    top, rival = coming.bottom + gap, None
    if parts.rival:
        rival = box(left, top, width, min(heading + 1.85 * width, well.bottom + WALL * u - top))
        notices = box(figures.left, well.bottom + (contents.foot + MARGIN) * u, across, 1.9 * u)
        call_out, sign = _halves(notices, gap)
    else:
        sign = box(left, top, width, 2 * u + text)
        top = sign.bottom + u / 4
        call_out = box(left, top, width, min(6 * u, well.bottom + WALL * u - top))
    return Layout(u, text, cell, well, hold, coming, figures, call_out, sign, rival=rival)


def _zoomed_wide(room: Rect, contents: Contents, u: float, cell: int) -> Layout:
    u = max(u, min(room.height / 19, room.width / 33))  # The panels' text grows too, if it can.
    room, gap, meter = inset(room, MARGIN * u), _GAP * u, contents.meter * u
    small, large = 4.4 * u, max(_PANEL * u, min(3.4 * cell, room.width / 5))
    width = room.width - small - large - meter - 2 * gap
    cell, well = _window(box(0, room.top, width, room.height - contents.foot * u), contents, cell)
    # The well comes first. What it leaves goes to an opponent, and then to large labels.
    spare, parts = width - well.width, contents.parts
    beyond = (4.4 + MARGIN) * u if parts.rival and spare >= (4.4 + MARGIN) * u else 0
    extra = max(0, min((spare - beyond) / (3 if beyond else 2), (contents.growth - 1) * 3.2 * u))
    small, large, beyond = small + extra, large + extra, beyond and beyond + extra
    text = min(u * contents.growth, 1.3 * u + extra / 4)
    left = room.centerx - (small + large + meter + 2 * gap + well.width + beyond) / 2
    well = well._replace(left=round(left + small + gap + meter))
    right, share = well.right + gap, room.height / 24
    coming = box(right, room.top, large, (5.5 if parts.previews == 1 else 9.5) * share)
    hold = box(right, coming.bottom + share / 3, large, 5.2 * share * parts.hold)
    sign = box(right, hold.bottom + share / 3, large, 4 * share)
    call_out = box(right, sign.bottom + share / 4, large, 4.3 * share)
    most = room.height * (0.36 if parts.rival and not beyond else 0.66)
    figures_height = min(most, _figure(u, text) * parts.figures + 0.4 * u)
    figures = box(left, room.bottom - figures_height, small, figures_height)
    above, rival = figures.top - room.top - u / 3, None
    if beyond:
        width = beyond - MARGIN * u
        height = min(room.height, heading_height(u, text) + 1.85 * width)
        rival = box(coming.right + MARGIN * u, room.top, width, height)
    elif parts.rival:
        rival = box(left, room.top + 0.46 * above, small, 0.54 * above)
        above = 0.46 * above - u / 3
    overview = box(left, room.top, small, min(2.3 * small, above))
    return Layout(u, text, cell, well, hold, coming, figures, call_out, sign, overview, rival)


def _zoomed_tall(room: Rect, contents: Contents, u: float, cell: int) -> Layout:
    room, gap, parts = inset(room, MARGIN * u), u / 3, contents.parts
    left, width, text = room.left, room.width, u * min(contents.growth, 1.3)
    figures = box(left, room.top, width, _figure(u, text) - u / 4)
    notices = box(left, room.bottom - 1.9 * u, width, 1.9 * u)
    top, height = figures.bottom + gap, (5 if parts.rival else 4) * u
    overview = box(left, top, 0.55 * height, height)
    rival = box(room.right - 3.8 * u, top, 3.8 * u, height) if parts.rival else None
    right = rival.left - gap if rival else room.right
    hold = box(overview.right + gap, top, (right - overview.right) * 0.33 * parts.hold, height)
    start = hold.right + gap * parts.hold
    coming = box(start, top, right - start, height)
    top, before = coming.bottom + gap, (WALL + contents.meter) * u
    across, down = width - before - WALL * u, notices.top - gap - top - contents.foot * u
    cell, well = _window(box(left + before, top, across, down), contents, cell)
    call_out, sign = _halves(notices, gap)
    return Layout(u, text, cell, well, hold, coming, figures, call_out, sign, overview, rival)


def _halves(area: Rect, gap: float) -> tuple[Rect, Rect]:
    left = box(*area.topleft, area.width / 2 - gap, area.height)
    return left, box(area.centerx, area.top, area.right - area.centerx, area.height)


def _window(space: Rect, contents: Contents, cell: int) -> tuple[int, Rect]:
    """The cell that a zoom ends up with, and the part of `space` that shows the well."""
    fewest = contents.columns if contents.parts.gutters else _FEWEST_COLUMNS
    cell = min(cell, space.width // fewest, int(space.height / _FEWEST_ROWS))
    if space.width >= cell * (contents.columns - 1):
        # Slightly smaller cells are better than a view that pans for one column.
        cell = min(cell, space.width // contents.columns)
    cell = max(cell, 1)
    columns = max(1, min(contents.columns, space.width // cell))
    well = box(0, 0, columns * cell, min(space.height, contents.rows * cell))
    return cell, well.move(space.centerx - well.centerx, space.top)
