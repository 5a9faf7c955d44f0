"""Draws what would otherwise only be heard: call-outs, signs, the ending and captions."""

from functools import lru_cache

from sonic_tetris.text import window as words
from sonic_tetris.timing.snapshot import Snapshot
from sonic_tetris.visual.canvas import Canvas, Fonts
from sonic_tetris.visual.icons import draw_icon
from sonic_tetris.visual.layout import Layout
from sonic_tetris.visual.lettering import fitted, label, line_height, width_of, write_lines
from sonic_tetris.visual.name_view import short_name
from sonic_tetris.visual.rect import Rect, box, inset
from sonic_tetris.visual.scene import CallOut, Scene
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
    theme, snapshot, effects = scene.theme, scene.snapshot, scene.effects
    if effects.call_out:
        _call_out(canvas, scene, effects.call_out, layout.call_out, layout.text)
    if snapshot.outcome:
        # The stack is what the player has come to review.
        if scene.cursor is None:
            _banner(canvas, scene, layout, snapshot.outcome)
    elif sign := _sign_for(scene):
        _sign(canvas, scene, layout, *sign)
    if scene.caption and layout.caption:
        least = round(layout.caption_size * _SMALLEST_CAPTION * 100 / scene.display.text)
        size, lines = caption_lines(
            canvas.fonts, scene.caption, layout.caption_size, least, layout.caption.size
        )
        write_lines(canvas, lines, size, theme.text, layout.caption)


def _sign_for(scene: Scene) -> tuple[str, str, Colour] | None:
    """The icon, the words and the colour of the most urgent sign that applies."""
    theme, snapshot, effects = scene.theme, scene.snapshot, scene.effects
    # First comes whatever is about to take the piece out of the player's hands.
    if (match := snapshot.match) and snapshot.swap in words.SWAP_SIGNS:
        icon = "pause" if snapshot.swap == "stop" else "swap"
        return icon, words.SWAP_SIGNS[snapshot.swap], theme.accent
    if match and match.piece_left_ms is not None:
        text = words.PIECE_TIME.format(seconds=match.piece_left_ms // _SECOND_MS)
        return "clock", text, theme.accent if snapshot.swap else theme.alarm
    if match and snapshot.swap:
        seconds = (match.swap_in_ms or 0) // _SECOND_MS
        return "swap", words.SWAP_SOON.format(seconds=seconds), theme.accent
    if snapshot.confirming:
        return "hard", words.CONFIRM, theme.accent
    if match and match.held:
        slowest = min(match.others, key=lambda player: (player.status != "playing", player.pieces))
        return "pause", words.HELD.format(name=short_name(slowest.name)), theme.accent
    if effects.refusal:
        return "cross", effects.refusal.text, theme.faint
    if effects.risen:
        return "up", words.GARBAGE.format(rows=effects.risen), theme.garbage
    if snapshot.danger:
        return "warning", words.DANGER, theme.alarm
    if snapshot.hurry:
        return "clock", words.HURRY, theme.alarm
    if snapshot.sudden_death:
        return "bolt", words.SUDDEN_DEATH, theme.alarm
    return ("hidden", words.HIDDEN, theme.faint) if snapshot.hidden else None


def ending_words(snapshot: Snapshot, outcome: str) -> str:
    match = snapshot.match
    if match and match.watching and outcome in words.WATCHED_ENDINGS:
        return words.WATCHED_ENDINGS[outcome].format(name=short_name(match.players[match.me].name))
    return words.OUT if match and outcome == "top-out" else words.ENDINGS[outcome]


@lru_cache(maxsize=8)
def caption_lines(
    fonts: Fonts, text: str, size: int, least: int, room: tuple[int, int]
) -> tuple[int, tuple[str, ...]]:
    """A long caption is set smaller. If even that is not enough, its end says so."""
    width, height = room
    size, lines = fitted(fonts, text, size, width, height, least)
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
    theme, area, unit = scene.theme, layout.sign, layout.unit
    canvas.card(theme.well, colour, area, unit / 3 * theme.roundness, unit / 9)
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
    text = ending_words(scene.snapshot, outcome).upper()
    label(canvas, text, 2.2 * layout.text, theme.text, room)
