"""Matches in the window, from real rooms."""

from dataclasses import replace
from functools import cache
from itertools import product

import pygame
import pytest

from sonic_tetris.core.pieces import Piece
from sonic_tetris.modes import defense_line
from sonic_tetris.modes.defense_line import DefenseBoard
from sonic_tetris.modes.news import Out, Rows, Swap
from sonic_tetris.modes.scoreboard import SharedBoard
from sonic_tetris.modes.table import RULES
from sonic_tetris.platforms.desktop.fonts import FONTS
from sonic_tetris.profile.load import load_profile
from sonic_tetris.profile.model import Display
from sonic_tetris.timing.steps import Step
from sonic_tetris.visual import lettering
from sonic_tetris.visual.animation import GameAnimation
from sonic_tetris.visual.camera import Camera
from sonic_tetris.visual.canvas import Canvas
from sonic_tetris.visual.floor_plan import layout_of
from sonic_tetris.visual.game_view import draw_scene
from sonic_tetris.visual.name_view import short_name, shortened
from sonic_tetris.visual.notice_view import ending_words
from sonic_tetris.visual.rect import Rect
from sonic_tetris.visual.theme import themes
from tests.rooms import Table
from tests.visual.pictures import (
    PORTRAIT,
    SMALL,
    USUAL,
    assert_apart,
    contrast,
    luminance,
    painted,
    pixels,
)
from tests.visual.test_colours import HIGH_CONTRAST
from tests.visual.test_effects import HARMLESS_SHARE, TINY, share_flashing

LOW_VISION = load_profile("low-vision").display
UNPAINTED = (1, 2, 3)
HALF, WIDE = (320, 480), (1280, 720)


def begun(rule, rung=3):
    table = Table(rule, 0, Ana="visual", Ben="visual")
    for _ in range(RULES[rule].most_players - 2):
        table.host.add_bot(rung)
    table.start()
    return table


@cache
def seen(rule):
    table = begun(rule)
    table.run(2300)
    return table.host.run.snapshot


def with_match(snapshot, **changes):
    return snapshot._replace(match=snapshot.match._replace(**changes))


def with_player(snapshot, seat, **changes):
    players = list(snapshot.match.players)
    players[seat] = players[seat]._replace(**changes)
    return with_match(snapshot, players=tuple(players))


def drawn(snapshot, display=USUAL, size=SMALL):
    canvas = Canvas(size, FONTS)
    draw_scene(canvas, GameAnimation().scene(snapshot, display, ""), Camera())
    return painted(canvas, UNPAINTED)


def told(before, after, *events):
    """What is showing once the events have come."""
    view = GameAnimation()
    view.follow(Step(before.t, "news"), [], before)
    view.follow(Step(after.t, "order"), events, after)
    return view.scene(after, USUAL, "").effects


def shared(line):
    return SharedBoard(tuple(line.cells_of(0, 0)), tuple(line.cells_of(1, 0)), (), 10)


@pytest.mark.slow
@pytest.mark.parametrize("size", [SMALL, HALF, PORTRAIT, (460, 480), (1080, 1920), (3840, 2160)])
def test_every_board_has_a_place_that_covers_nothing(size):
    full = seen("garbage")
    rooms = [with_match(full, players=full.match.players[:count]) for count in range(2, 9)]
    rooms += [seen("defense-line"), with_match(seen("defense-line"), watching=True)]
    for snapshot, display in product(rooms, (USUAL, LOW_VISION, replace(LOW_VISION, zoom=400))):
        layout = layout_of(size, snapshot, display)
        assert len(layout.tiles) + bool(layout.rival) == len(snapshot.match.others)
        layout = layout._replace(well=layout.well.inflate(2 * layout.gutter, 0))
        assert_apart([part for part in (*layout, *layout.tiles) if isinstance(part, Rect)], size)


@pytest.mark.slow
@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("size", [(2, 2), (30, 400), (400, 30), (90, 70)])
def test_a_window_of_no_useful_size_is_still_painted(rule, size):
    snapshot = with_player(seen(rule), 1, away=True, queued=30)
    for display in (USUAL, LOW_VISION):
        assert drawn(snapshot, display, size).get_at((0, 0))[:3] != UNPAINTED


@pytest.mark.parametrize("theme", ["standard", "yellow-on-black"])
def test_all_that_is_known_of_an_opponent_shows_on_their_tile_and_no_other(theme):
    snapshot, display = seen("race"), Display(theme=theme)
    tiles, player = layout_of(SMALL, snapshot, display).tiles, snapshot.match.players[3]
    changes = [{"status": status} for status in ("playing", "out", "finished", "left")]
    changes += [{"away": True}, {"in_danger": True}, {"queued": 2}, {"queued": 3}, {"to_go": 7}]
    changes += [{"name": "Zoë"}, {"board": player.board.raised([0])}]
    changes += [{"piece": Piece.spawned("O", 10, 12)}]
    pictures = [drawn(with_player(snapshot, 3, **change), display) for change in changes]
    counts = [len({pixels(picture, tile) for picture in pictures}) for tile in tiles]
    assert counts == [1, 1, len(changes), 1, 1, 1, 1]


@pytest.mark.parametrize("theme", HIGH_CONTRAST)
def test_a_name_is_seven_to_one(theme):
    snapshot, display = seen("garbage"), Display(theme=theme)
    title = layout_of(WIDE, snapshot, display).title
    for me in range(8):
        assert contrast(drawn(with_match(snapshot, me=me), display, WIDE), title) >= 7


def test_a_long_name_shrinks_and_is_then_cut_but_keeps_its_number():
    assert shortened(FONTS, "Ana", 30, 200) == (30, "Ana")
    size, text = shortened(FONTS, "Bartholomew", 30, 110)
    assert (size < 30, text) == (True, "Bartholomew")
    assert short_name("Bartholomew the Bold 12") == "Bartholom…12"


@pytest.mark.parametrize("name", ["W" * 24, "محمد علي", "美咲" * 12, "\u0301", "🙂 {name} %s"])
def test_a_name_in_any_script_stays_on_its_plate(name):
    size, text = shortened(FONTS, name, 18, 70)
    assert lettering.width_of(FONTS, text, size) <= 70
    snapshot = seen("garbage")
    before, after = drawn(snapshot), drawn(with_player(snapshot, 1, name=name))
    tile = layout_of(SMALL, snapshot, USUAL).tiles[0]
    assert pixels(before, tile) != pixels(after, tile)
    assert pixels(before, tile.move(tile.width, 0)) == pixels(after, tile.move(tile.width, 0))


def test_each_thing_that_holds_the_player_up_has_its_own_sign():
    snapshot = seen("switch")
    states = [snapshot, with_match(snapshot, held=True)]
    states += [with_match(snapshot, piece_left_ms=ms) for ms in (1000, 2000)]
    states += [with_match(snapshot, swap_in_ms=ms)._replace(swap="warning") for ms in (1000, 2000)]
    states += [snapshot._replace(swap=phase) for phase in ("stop", "swapped")]
    sign = layout_of(SMALL, snapshot, USUAL).sign
    assert len({pixels(drawn(state), sign) for state in states}) == len(states)


def test_a_swap_is_counted_down_warned_of_and_never_covers_the_new_board():
    table, phases = begun("switch"), []
    table.pilots.clear()
    table.run(26_000)
    assert table.host.run.snapshot.figures[0][:2] == ("swap", "0:04")
    assert table.host.run.snapshot.steady_ms <= 1000
    while table.host.run.t < 40_000:
        table.run(250)
        snapshot = table.host.run.snapshot
        if phases[-1:] != [snapshot.swap]:
            phases.append(snapshot.swap)
            well = layout_of(SMALL, snapshot, USUAL).well
            assert pixels(drawn(snapshot), well) == pixels(
                drawn(snapshot._replace(swap=None)), well
            )
    assert [phase for phase in phases if phase != "stop"] == [None, "warning", "swapped", None]


def test_the_news_of_a_match_is_called_out():
    snapshot = seen("switch")
    assert told(snapshot, snapshot, Out("Ben", "out")).call_out.headline == "Ben is out"
    assert told(snapshot, snapshot, Swap("go")).call_out.headline == "Go"
    assert told(snapshot, snapshot, Rows(0, 1, 2)).call_out == ("Ben clears 1", ("Overwritten 2",))


def test_a_watcher_is_told_whose_game_it_is_and_how_it_ended():
    own = seen("garbage")
    watched, title = with_match(own, watching=True), layout_of(SMALL, own, USUAL).title
    assert pixels(drawn(own), title) != pixels(drawn(watched), title)
    assert [ending_words(each, "won") for each in (own, watched)] == ["You win", "Ana wins"]
    assert ending_words(own, "top-out") == "You are out"


def test_only_what_is_drawn_asks_for_a_new_picture():
    snapshot, view = seen("garbage"), GameAnimation()
    looks = view.scene(snapshot, USUAL, "")
    assert view.scene(with_player(snapshot, 1, score=9, pieces=99, lines=9), USUAL, "") == looks
    assert view.scene(with_player(snapshot, 1, queued=9), USUAL, "") != looks


@pytest.mark.slow
def test_seven_fast_opponents_flash_no_more_than_three_times_a_second():
    table, frames = begun("garbage", rung=8), []
    table.pilots.clear()
    table.run(4000)
    for _ in range(100):
        table.run(20)
        frames.append(
            luminance(drawn(table.host.run.snapshot, Display(theme="contrast-dark"), TINY))
        )
    assert not table.host.run.result
    assert share_flashing(frames) < HARMLESS_SHARE


@pytest.mark.parametrize("theme", themes())
def test_defense_line_tells_its_cells_apart_with_no_hue(theme):
    board = SharedBoard(((0, 16),), ((1, 16),), ((2, 16),), 10)
    snapshot, display = with_match(seen("defense-line"), shared=board), Display(theme=theme)
    snapshot = snapshot._replace(piece=None, ghost=None)
    layout, surface = layout_of(WIDE, snapshot, display), drawn(snapshot, display, WIDE)

    def shape(x, y):
        well, cell = layout.well, layout.cell
        square = pygame.Rect(well.left + x * cell, well.bottom - (y + 1) * cell, cell, cell)
        return abs(luminance(surface, square) - empty) > 0.03

    empty = luminance(surface, pygame.Rect(layout.well.move(5, 5).topleft, (1, 1)))
    own, other, rising, free, ground = map(shape, (0, 1, 2, 3, 3), (16, 16, 16, 16, 5))
    for one, another in ((own, other), (other, rising), (other, free), (ground, free)):
        assert (one != another).mean() > 0.15


def test_defense_line_counts_what_each_begun_row_lacks():
    snapshot = seen("defense-line")
    own, other = snapshot.match.shared[:2]
    assert [row.y for row in snapshot.begun] == sorted({y for _, y in (*own, *other)}) != []
    for y, lacks, _ in snapshot.begun:
        mine, theirs = (sum(row == y for _, row in cells) for cells in (own, other))
        assert lacks == (5 - mine if y >= 15 else theirs)
    assert not snapshot.danger


def test_the_rows_that_the_opponent_clears_and_the_cells_they_take_are_marked():
    four = DefenseBoard({(x, 14): 0 for x in range(4)})
    view, snapshot = four.view(1), seen("defense-line")
    flat = view.dropped(Piece.spawned("I", 5, 28).shifted(1, 0))
    change = defense_line.locked(four, 1, flat.cells)
    before, after = (with_match(snapshot, shared=shared(line)) for line in (four, change.line))
    assert told(before, after, Rows(0, 1, 4, (15,))).rows == (15,)
    taken = DefenseBoard({**four.owners, (0, 14): 1})
    assert told(before, with_match(snapshot, shared=shared(taken)), Rows(0, 0, 1)).lost == (
        (0, 15),
    )
