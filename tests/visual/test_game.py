from dataclasses import replace
from itertools import product

import pygame
import pytest

from sonic_tetris.core.board import Board, Field
from sonic_tetris.core.pieces import Piece
from sonic_tetris.modes.mode_runner import Rival
from sonic_tetris.platforms.desktop.fonts import FONTS
from sonic_tetris.profile.load import load_profile
from sonic_tetris.profile.model import Display
from sonic_tetris.text import window as words
from sonic_tetris.timing.snapshot import Figure
from sonic_tetris.visual import lettering
from sonic_tetris.visual.button_view import draw_buttons
from sonic_tetris.visual.camera import Camera, fold_between
from sonic_tetris.visual.canvas import Canvas
from sonic_tetris.visual.floor_plan import lay_out, layout_of
from sonic_tetris.visual.game_view import draw_scene
from sonic_tetris.visual.layout import GameParts
from sonic_tetris.visual.lesson_view import draw_lesson
from sonic_tetris.visual.menu_view import draw_countdown, draw_menu
from sonic_tetris.visual.notice_view import caption_lines
from sonic_tetris.visual.rect import Rect
from sonic_tetris.visual.scene import cursor_scene
from sonic_tetris.visual.theme import themes
from tests.visual.pictures import (
    PORTRAIT,
    SMALL,
    USUAL,
    Watched,
    assert_apart,
    luminance,
    painted,
    pixels,
)

SIZES = (SMALL, PORTRAIT, (460, 480), (1920, 1080), (1080, 1920), (3840, 2160))
FIELDS = (Field(), Field(5, 30, 50))
ZOOMS = (100, 150, 250, 400)
EXTRAS = [(hold, *others) for hold in (True, False) for others in ((0, 0), (1, 0), (1, 1))]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("field", FIELDS)
def test_the_parts_are_in_the_window_and_cover_nothing(size, field):
    for display in (Display(zoom=z, text=t, guides=True) for z in ZOOMS for t in (100, 200, 400)):
        for (previews, figures), extras in product(((1, 1), (5, 5)), EXTRAS):
            layout = lay_out(size, field, display, GameParts(previews, figures, *extras))
            assert_apart([part for part in layout if isinstance(part, Rect)], size)


def test_the_well_grows_with_the_window_and_the_zoom():
    game = Watched()
    assert game.layout(size=(3840, 2160)).cell >= 2 * game.layout(size=(1920, 1080)).cell >= 80
    cells = [game.layout(Display(zoom=zoom), (1920, 1080)).cell for zoom in ZOOMS]
    assert cells == sorted(set(cells))
    assert cells[-1] >= 3.5 * cells[0]


@pytest.mark.parametrize("size", [SMALL, PORTRAIT, (1920, 1080)])
@pytest.mark.parametrize("zoom", ZOOMS)
def test_a_zoom_shows_the_piece_and_all_of_its_landing_place(size, zoom):
    board, camera = Board.drawn(["#........."] * 12 + ["####......"] * 3), Camera()
    layout = lay_out(size, board.field, Display(zoom=zoom), GameParts(5, 3))
    pieces = (
        Piece(kind, turn, x, y)
        for kind, turn in (("T", 0), ("I", 1), ("L", 3))
        for x in range(-2, 10)
        for y in range(18, -2, -1)
    )
    for piece in filter(board.fits, pieces):
        ghost = board.dropped(piece)
        bands = camera.aim(layout, board.field, piece.cells, ghost.cells)

        def seen(cell, bands=bands):
            return sum(pygame.Rect(band.area).contains(band.square(*cell)) for band in bands)

        assert all(seen(cell) == 1 for cell in ghost.cells), piece
        assert seen((ghost.left, max(0, ghost.bottom - 1))), piece
        assert max(map(seen, piece.cells)) <= 1, piece
        if piece.kind == "T" or zoom <= 200:
            assert all(map(seen, piece.cells)), piece


def test_a_zoom_keeps_still_while_the_piece_is_well_in_view():
    camera, field = Camera(), Field()
    layout = lay_out((1920, 1080), field, Display(zoom=150), GameParts(5, 3))
    pieces = [Piece("O", 0, 4, 9), Piece("O", 0, 5, 10), Piece("O", 0, 3, 8)]
    first, *later = (camera.aim(layout, field, piece.cells, piece.cells) for piece in pieces)
    assert later == [first, first]
    assert camera.aim(layout, field, (), ()) == first


@pytest.mark.parametrize(
    "change",
    [
        {"danger": True},
        {"confirming": True},
        {"ending": "top-out"},
        {"ending": "time"},
        {"hurry": True},
        {"sudden_death": True},
        {"hidden": True},
        {"lock_left": 0.5},
        {"ghost": None},
        {"hold": "Z"},
        {"next": "Z"},
        {"figures": (Figure("score", "1:23.4"),) * 5},
    ],
)
@pytest.mark.parametrize("zoom", [100, 400])
def test_each_fact_shows_without_colour(change, zoom):
    game, display = Watched(), Display(theme="yellow-on-black", zoom=zoom, reduced_motion=True)
    difference = luminance(game.draw(display, **change)) - luminance(game.draw(display))
    assert (abs(difference) > 0.3).sum() > 100


@pytest.mark.parametrize("change", [{"outlines": True}, {"guides": True}, {"marks": "letters"}])
def test_each_aid_changes_the_well(change):
    game = Watched("ZZ........")
    plain, aided = Display(zoom=150), Display(zoom=150, **change)
    well = game.layout(plain).well
    assert pixels(game.draw(aided), well) != pixels(game.draw(plain), well)


def sizes_written(monkeypatch, draw):
    sizes = {}
    monkeypatch.setattr(lettering, "write", lambda _, line, size, *__: sizes.update({line: size}))
    draw()
    return sizes


def test_the_games_labels_grow_with_the_text(monkeypatch):
    game, large = Watched(), load_profile("low-vision").display
    usual, grown = (
        sizes_written(monkeypatch, lambda display=display: game.draw(display))
        for display in (replace(large, text=100), large)
    )
    for text in ("SCORE", "NEXT", "10", "20 rows to fall"):
        assert grown[text] >= max(26, 1.3 * usual[text]), text


@pytest.mark.parametrize("size", [SMALL, PORTRAIT])
def test_the_words_in_a_tray_have_one_size(monkeypatch, size):
    buttons = [("left", "Left"), ("ccw", "Turn back"), ("a", "More"), ("b", "Placements")] * 3
    tray = Canvas(size, FONTS), Display(text=200), buttons, None
    sizes = sizes_written(monkeypatch, lambda: draw_buttons(*tray))
    assert sizes["Left"] == sizes["More"] == sizes["Placements"]


def test_a_caption_changes_only_its_own_place():
    game, display = Watched(), Display(text=400)
    bare, said = game.draw(display), game.draw(display, caption="hole at 3 and 4, " * 60)
    place = game.layout(display).caption
    assert pixels(bare, place) != pixels(said, place)
    said.blit(bare, place, place)
    assert pixels(bare) == pixels(said)


def test_a_long_caption_shrinks_and_then_says_that_it_is_cut():
    assert caption_lines(FONTS, "next L", 40, 14, (600, 70)) == (40, ("next L",))
    text = " ".join(["hole at 3 and 4"] * 10)
    size, lines = caption_lines(FONTS, text, 40, 14, (600, 70))
    assert size < 40
    assert " ".join(lines) == text
    size, lines = caption_lines(FONTS, text * 20, 40, 14, (600, 70))
    assert lines[-1].endswith(words.CAPTION_CUT)
    assert max(lettering.width_of(FONTS, line, size) for line in lines) <= 600


def test_the_review_cursor_rings_its_cell():
    game, canvas = Watched("#########."), Canvas(SMALL, FONTS)
    draw_scene(canvas, cursor_scene(game.run.snapshot, USUAL, (7, 0), "Review", "Filled"), Camera())
    surface = painted(canvas)
    assert surface.get_at(game.square(7, 0).move(-1, 0).midleft)[:3] == themes()["standard"].text


@pytest.mark.slow
@pytest.mark.parametrize("size", [(0, 0), (1, 1), (7, 300), (300, 7), (60, 45), (900, 90)])
@pytest.mark.parametrize("theme", ["retro", "standard", "contrast-dark"])
def test_any_part_of_a_canvas_is_drawn_on_and_nothing_around_it(size, theme):
    whole = Canvas((size[0] + 4, size[1] + 4), FONTS)
    canvas = whole.part(Rect(2, 2, *size))
    game = Watched("###....###", queue="IT", spawn_delay=0).press("hard hold hold").wait(40)
    snapshot = game.run.snapshot._replace(danger=True, lock_left=0.5)
    rival, clock = (
        Rival(8, Board.drawn(["####.#####"] * 30), True, 30),
        Figure("time_left", "0:09", 1),
    )
    match = snapshot._replace(queued=99, rival=rival, figures=(clock,), has_hold=False)
    bold = replace(load_profile("low-vision").display, zoom=400, text=400, reduced_motion=False)
    for display in (Display(theme=theme), replace(bold, theme=theme)):
        for each in (snapshot, match, snapshot._replace(ending="top-out")):
            draw_scene(canvas, scene := game.view.scene(each, display, "Some words"), game.camera)
        draw_countdown(canvas, display, "Ready", "3")
        draw_scene(canvas, cursor_scene(snapshot, display, (9, 21), "Review", "Empty"), Camera())
        draw_lesson(canvas, scene, game.camera, display, [("Move it.", "strong")], 9)
        draw_buttons(canvas, display, [("left", "Left")] * 12, 3)
        draw_menu(canvas, display, "Title", "\0\ud800 \u0301 \U0001f600", ["One", ""], 1, 9)
    window = painted(whole, "magenta")
    untouched = pygame.mask.from_threshold(window, "magenta", (1, 1, 1)).count()
    assert untouched == window.width * window.height - size[0] * size[1]


def test_a_narrow_field_is_drawn_whole():
    game, board = Watched(), Board.drawn(["ZZ.##"], FIELDS[1])
    piece = Piece.spawned("O", 5, 30)
    snapshot = game.run.snapshot._replace(board=board, piece=piece, ghost=None)
    layout = layout_of(SMALL, snapshot, USUAL)
    assert layout.well.size == (5 * layout.cell, 32 * layout.cell)
    surface = game.draw(Display(theme="contrast-dark"), board=board, piece=piece, ghost=None)
    corner = layout.well.move(layout.cell * 3 // 2, layout.cell // 2).topleft
    assert surface.get_at(corner)[:3] == themes()["contrast-dark"].cells["O"]


def test_a_caption_beside_the_game_leaves_room_for_labels_and_an_opponent():
    display, size = load_profile("low-vision").display, (1280, 720)
    alone, ladder = Watched().layout(display, size), Watched(mode="ladder").layout(display, size)
    assert alone.caption.left > alone.next.right
    assert alone.text > 1.4 * alone.unit
    assert ladder.next.right < ladder.rival.left < ladder.rival.right < ladder.caption.left


def test_the_pieces_outline_does_not_cover_the_rows_to_fall():
    game, plain = Watched(), Display(zoom=400, captions=False)
    snapshot, layout = game.run.snapshot, game.layout(plain)
    cells = snapshot.piece.cells, snapshot.landing.cells
    fold = fold_between(*Camera().aim(layout, snapshot.board.field, *cells))
    assert pixels(game.draw(replace(plain, outlines=True)), fold) == pixels(game.draw(plain), fold)
