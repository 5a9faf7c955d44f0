"""Draws what would otherwise only be heard: call-outs, signs, the ending and captions."""

from functools import lru_cache

from sonic_tetris.modes.scoreboard import Scoreboard
from sonic_tetris.text import window as words
from sonic_tetris.timing.snapshot import Snapshot
from sonic_tetris.visual.canvas import Canvas, Fonts
from sonic_tetris.visual.icons import draw_icon
from sonic_tetris.visual.layout import Layout
from sonic_tetris.visual.lettering import (
    SMALLEST,
    fitted,
    label,
    line_height,
    width_of,
    write_lines,
)
from sonic_tetris.visual.name_view import brief
from sonic_tetris.visual.rect import Rect, box, inset
from sonic_tetris.visual.scene import Scene
from sonic_tetris.visual.showing import CallOut
from sonic_tetris.visual.theme import Colour

_SECOND_MS = 1000
_SMALLEST_CAPTION = 0.7
"""Of the size at 100%."""
_ENDING_ICONS = {
    "top-out": "cross",
    "time": "clock",
    "goal": "choose",
    "won": "choose",
    "stopped": "pause",
}


def draw_notices(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    theme, snapshot, showing = scene.theme, scene.snapshot, scene.showing
    if showing.call_out:
        _call_out(canvas, scene, showing.call_out, layout.call_out, layout.text)
    if snapshot.outcome:
        # The stack is what the player has come to review.
        if scene.cursor is None:
            _banner(canvas, scene, layout, snapshot.outcome)
    elif urgent := _of_the_match(snapshot):
        _sign(canvas, scene, layout, *urgent, theme.accent if snapshot.swap else theme.alarm)
    elif snapshot.confirming:
        _sign(canvas, scene, layout, "hard", words.CONFIRM, theme.accent)
    elif snapshot.match and snapshot.match.held:
        _sign(canvas, scene, layout, "pause", _held(snapshot.match), theme.accent)
    elif showing.refusal:
        _sign(canvas, scene, layout, "cross", showing.refusal.text, theme.faint)
    elif showing.risen:
        _sign(canvas, scene, layout, "up", words.GARBAGE.format(rows=showing.risen), theme.garbage)
    elif snapshot.danger:
        _sign(canvas, scene, layout, "warning", words.DANGER, theme.alarm)
    elif snapshot.hurry:
        _sign(canvas, scene, layout, "clock", words.HURRY, theme.alarm)
    elif snapshot.sudden_death:
        _sign(canvas, scene, layout, "bolt", words.SUDDEN_DEATH, theme.alarm)
    elif snapshot.hidden:
        _sign(canvas, scene, layout, "hidden", words.HIDDEN, theme.faint)
    if scene.caption and layout.caption:
        least = round(layout.caption_size * _SMALLEST_CAPTION * 100 / scene.display.text)
        size, lines = caption_lines(
            canvas.fonts, scene.caption, layout.caption_size, least, layout.caption.size
        )
        write_lines(canvas, lines, size, theme.text, layout.caption)


def _of_the_match(snapshot: Snapshot) -> tuple[str, str] | None:
    """The icon and the words for what is about to take the piece out of the player's hands."""
    if not (match := snapshot.match):
        return None
    if snapshot.swap in words.SWAP_SIGNS:
        return "pause" if snapshot.swap == "stop" else "swap", words.SWAP_SIGNS[snapshot.swap]
    if match.piece_left_ms is not None:
        return "clock", words.PIECE_TIME.format(seconds=match.piece_left_ms // _SECOND_MS)
    if snapshot.swap:
        return "swap", words.SWAP_SOON.format(seconds=(match.swap_in_ms or 0) // _SECOND_MS)
    return None


def _held(match: Scoreboard) -> str:
    slowest = min(match.others, key=lambda player: (player.status != "playing", player.pieces))
    return words.HELD.format(name=brief(slowest.name))


def ending_words(snapshot: Snapshot, outcome: str) -> str:
    match = snapshot.match
    if match and match.watching and outcome in words.WATCHED_ENDINGS:
        return words.WATCHED_ENDINGS[outcome].format(name=brief(match.players[match.me].name))
    return words.OUT if match and outcome == "top-out" else words.ENDINGS[outcome]


@lru_cache(maxsize=8)
def caption_lines(
    fonts: Fonts, text: str, size: int, least: int, room: tuple[int, int]
) -> tuple[int, tuple[str, ...]]:
    """A long caption is set smaller. If even that is not enough, its end says so."""
    width, height = room
    size, lines = fitted(fonts, text, size, width, height, max(least, SMALLEST))
    most = max(1, height // line_height(size))
    if len(lines) <= most:
        return size, lines
    last = lines[most - 1]
    while last and width_of(fonts, last + words.CAPTION_CUT, size) > width:
        last = last.rpartition(" ")[0]
    return size, (*lines[: most - 1], last + words.CAPTION_CUT)


def _call_out(canvas: Canvas, scene: Scene, call_out: CallOut, area: Rect, unit: float) -> None:
    theme, (headline, details) = scene.theme, call_out
    area = area.inflate(-area.width // 25, 0)
    if area.width > 3 * area.height:
        label(canvas, ", ".join((headline, *details)), 1.5 * unit, theme.accent, area)
        return
    each = min(unit, area.height / (len(details) + 1.5))
    room = min(3 * unit, area.height - each * len(details))
    size, lines = fitted(canvas.fonts, headline.upper(), round(1.7 * unit), area.width, round(room))
    top = box(area.left, area.top + each / 8, area.width, len(lines) * line_height(size))
    write_lines(canvas, lines, size, theme.accent, top)
    for n, detail in enumerate(details):
        row = box(area.left, top.bottom + n * each, area.width, each)
        label(canvas, detail, 1.05 * unit, theme.text, row)


def _sign(
    canvas: Canvas, scene: Scene, layout: Layout, icon: str, text: str, colour: Colour
) -> None:
    theme, area, unit = scene.theme, layout.warning, layout.unit
    canvas.card(theme.well, colour, area, 0 if theme.scanlines else unit / 3, unit / 9)
    left, top, width, height = inset(area, unit * 0.3)
    if width > 2.6 * height:
        picture = box(left, top, height, height)
        room = box(left + height * 1.1, top, width - height * 1.1, height)
    else:
        picture = box(left, top + height * 0.04, width, height * 0.4)
        room = box(left, top + height * 0.46, width, height * 0.54)
    draw_icon(canvas, icon, colour, picture)
    label(canvas, text, 1.4 * layout.text, colour, room)


def _banner(canvas: Canvas, scene: Scene, layout: Layout, outcome: str) -> None:
    """It lies high, so that it covers little of a stack that has just been revealed."""
    theme, unit, well = scene.theme, layout.unit, layout.well.inflate(2 * layout.gutter, 0)
    colour = theme.alarm if outcome == "top-out" else theme.accent
    height = min(3 * unit + 1.4 * layout.text, well.height * 0.4)
    banner = box(well.left, well.top + well.height * 0.12, well.width, height)
    canvas.fill(colour, banner.inflate(0, 2 * max(1, round(unit / 8))))
    canvas.fill(theme.well, banner)
    left, top, width, height = inset(banner, unit * 0.4)
    draw_icon(canvas, _ENDING_ICONS[outcome], colour, box(left, top, width, height * 0.4))
    room = box(left, top + height * 0.48, width, height * 0.52)
    label(
        canvas, ending_words(scene.snapshot, outcome).upper(), 2.2 * layout.text, theme.text, room
    )
