from itertools import pairwise

import numpy as np
import pytest

from sonic_tetris.core.board import Board
from sonic_tetris.core.events import Clear, Garbage, Level, Lock
from sonic_tetris.platforms.desktop.painter import sample
from sonic_tetris.profile.model import Display
from sonic_tetris.text import window as words
from sonic_tetris.timing.steps import Step
from sonic_tetris.visual import animation
from sonic_tetris.visual.flashes import LONGEST_WAIT_MS, FlashGuard
from tests.visual.pictures import (
    USUAL,
    Watched,
    luminance,
    pixels,
)

CALM = Display(reduced_motion=True)
FOUR_ROWS = ["SSSSSSSSS."] * 4
TINY = (256, 192)
HARMLESS_SHARE = 1 / 36
"""WCAG's limit: a quarter of a patch that is a third of the screen each way."""


def tetris(**settings):
    game = Watched("ZZ........", *FOUR_ROWS, queue="ITO", **settings)
    return game.press("cw column_10 hard")


def told(game, *events):
    game.view.follow(Step(game.run.t, "lock"), events, game.run.snapshot)
    return game


@pytest.mark.slow
@pytest.mark.parametrize("display", [USUAL, CALM])
@pytest.mark.parametrize(
    "start",
    [
        tetris,
        lambda: tetris(spawn_delay=0),
        lambda: Watched().press("land hold land hold"),
        lambda: Watched(mode="ultra", pace=1.01).press("hard"),
        lambda: Watched(mode="survival", pace=0.25).press("hard"),
        lambda: (
            tetris(mode="sprint", pace=1.003, rules={"mutators": ["invisible"]})
            .wait(300)
            .press("hard")
        ),
    ],
)
def test_the_picture_changes_when_foretold_and_only_then(display, start):
    game = start()
    game.run.settle()
    looks, picture, changes = game.scene(display), pixels(game.draw(display)), 0
    while game.run.t < 2000:
        due = game.view.next_change(game.run.snapshot, display)
        due = min(at for at in (due, game.run.deadline, 2000) if at is not None)
        foretold = due == game.view.next_change(game.run.snapshot, display)
        assert due > game.run.t
        assert game.wait(due - game.run.t - 1).scene(display) == looks
        before = looks, picture
        game.wait(1).run.settle()
        looks, picture = game.scene(display), pixels(game.draw(display))
        assert (looks != before[0]) == (picture != before[1]), game.run.t
        assert looks != before[0] or not foretold, game.run.t
        changes += foretold
    assert changes >= 2


def test_a_game_at_rest_needs_no_drawing():
    game = Watched()
    looks = game.scene()
    assert game.view.next_change(game.run.snapshot, USUAL) is None
    assert game.wait(900).scene() == looks != game.scene(caption="T")
    silent = Display(captions=False)
    assert game.scene(silent, "T") == game.scene(silent)


def test_nothing_is_left_moving_when_time_stops_at_game_over():
    game = Watched(spawn_delay=0).press("hard " * 20)
    assert game.run.snapshot.over
    assert game.view.next_change(game.run.snapshot, USUAL) is None


def test_a_new_game_has_none_of_the_last_ones_effects():
    old, new = tetris(), Watched()
    old.view.follow(Step(0, "start"), [], new.run.snapshot)
    assert old.view.scene(new.run.snapshot, USUAL, "") == new.scene()


def test_a_call_out_names_all_that_a_clear_earned():
    lock = Lock(((0, 0), (1, 0), (2, 0), (1, 1)), "full")
    game = told(Watched(), lock, Clear(2, 0, 3, True, True), Level(4))
    details = ("Perfect clear", "Back-to-back", "Combo 3", "Level 4")
    assert game.scene().effects.call_out == ("T-spin Double", details)


@pytest.mark.parametrize(
    ("keys", "text"),
    [("column_1 left", words.BLOCKED), ("hold hold", "Cannot hold"), ("hard cw", words.TOO_SOON)],
)
def test_a_refused_key_shows_a_sign_for_a_while(keys, text):
    game = Watched()
    place = game.layout(CALM).sign
    empty = pixels(game.draw(CALM), place)
    assert game.press(keys).scene(CALM).effects.refusal.text == text
    assert pixels(game.draw(CALM), place) != empty
    assert pixels(game.wait(500).draw(CALM), place) == empty


def test_a_stray_key_shows_one_too():
    game = Watched()
    game.run.aside(0, "stray")
    assert game.scene().effects.refusal.text == words.REFUSALS["stray"]


def test_garbage_shakes_the_well_unless_motion_is_reduced():
    still, game = Watched(), told(Watched(), Garbage(1))
    top = game.square(0, 19).union(game.square(9, 18))
    assert pixels(game.draw(), top) != pixels(still.draw(), top)
    calm = pixels(game.draw(CALM))
    assert calm != pixels(still.draw(CALM))
    assert all(pixels(game.wait(100).draw(CALM)) == calm for _ in range(8))
    assert pixels(game.wait(100).draw()) == pixels(still.draw())


def test_with_reduced_motion_a_clear_is_one_still_picture():
    game = tetris(spawn_delay=500)
    assert len({pixels(game.wait(40).draw(CALM)) for _ in range(10)}) == 1


def test_with_no_spawn_delay_a_clear_hides_neither_piece_nor_ghost():
    game, plain = tetris(spawn_delay=0), Watched("ZZ........", queue="T")
    snapshot, expected = game.run.snapshot, plain.draw()
    for _ in range(10):
        surface = game.draw()
        for cell in (*snapshot.piece.cells, *snapshot.ghost.cells):
            assert pixels(surface, game.square(*cell)) == pixels(expected, game.square(*cell))
        assert not game.scene().effects.wipe
        game.wait(40)


def flashing_share(theme, every_ms, spawn_delay):
    """In endless Tetrises. The stack is topped up, so that the same rows clear every time."""
    game, display = Watched(queue="I" * 40, spawn_delay=spawn_delay), Display(theme=theme)
    frames = []
    for t in range(0, 1500, 20):
        if t % every_ms == 0:
            game.run.game.board = Board.drawn(FOUR_ROWS * 3)
            game.press("cw column_10 hard")
        frames.append(luminance(game.draw(display, TINY)))
        game.wait(20)
    assert game.run.game.tally.lines >= 4 * (1500 // every_ms)
    return share_flashing(frames)


def share_flashing(frames):
    """The share of the window that flashes over three times in a second, with frames of 20 ms.

    As in WCAG, a flash is a pair of opposing changes of a tenth in luminance, the darker below 0.8.
    """
    extreme, way, turns = frames[0], np.zeros(TINY), []
    for frame in frames:
        change = frame - extreme
        turned = (abs(change) >= 0.1) & (change * way <= 0) & (np.minimum(frame, extreme) < 0.8)
        way = np.where(turned, np.sign(change), way)
        extreme = np.where(turned | (change * way > 0), frame, extreme)
        turns.append(turned)
    total = np.cumsum(turns, axis=0, dtype=np.int16)
    return ((total[50:] - total[:-50]).max(axis=0) > 6).mean()


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["standard", "contrast-light", "yellow-on-black"])
@pytest.mark.parametrize(("every_ms", "spawn_delay"), [(100, 0), (100, 80), (240, 200)])
def test_the_fastest_clears_flash_no_more_than_three_times_a_second(theme, every_ms, spawn_delay):
    assert flashing_share(theme, every_ms, spawn_delay) < HARMLESS_SHARE


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["standard", "contrast-dark"])
def test_nor_do_the_fastest_opponent_and_garbage_at_every_lock(theme):
    game, frames = Watched(mode="ladder", rules={"rung": 8}, spawn_delay=0).wait(4000), []
    for t in range(0, 3000, 20):
        if t % 200 == 0:
            game.run.game.board = Board.drawn(["#########."] * 4)
            told(game, Garbage(1 + t // 200 % 2 * 3))
        frames.append(luminance(game.draw(Display(theme=theme), TINY)))
        game.wait(20)
    assert not game.run.result
    assert share_flashing(frames) < HARMLESS_SHARE


def test_they_would_if_every_clear_were_lit(monkeypatch):
    monkeypatch.setattr(animation, "FLASH_GAP_MS", 0)
    assert flashing_share("standard", 240, 200) > HARMLESS_SHARE


def guarded(pictures):
    """What is seen at each 20 ms, and the times at which a frame was let through."""
    guard, seen, times = FlashGuard(), [], []
    for n, picture in enumerate(pictures):
        if guard.admits(sample(picture), 20 * n):
            times.append(20 * n)
        seen.append(luminance(picture) if times[-1] == 20 * n else seen[-1])
    return seen, times


def hurried(display, every_ms, keys):
    game = Watched(queue="I" * 40)
    for t in range(0, 2000, 20):
        if t % every_ms == 0:
            game.run.game.board = Board.drawn(FOUR_ROWS * 3)
            game.press(keys[t // every_ms % len(keys)])
        yield game.draw(display, TINY)
        game.wait(20)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("every_ms", "keys"), [(240, ["cw column_10 hard"]), (120, ["column_1", "column_7"])]
)
def test_fast_play_under_a_zoom_flashes_unless_it_is_guarded(every_ms, keys):
    display = Display("contrast-dark", outlines=True, guides=True, zoom=400, captions=False)
    pictures = list(hurried(display, every_ms, keys))
    assert share_flashing([luminance(picture) for picture in pictures]) > HARMLESS_SHARE
    seen, times = guarded(pictures)
    assert share_flashing(seen) < HARMLESS_SHARE
    assert max(b - a for a, b in pairwise([*times, 2000])) <= LONGEST_WAIT_MS + 20


def test_the_guard_holds_back_nothing_of_the_same_play_unzoomed():
    _, times = guarded(hurried(USUAL, 240, ["cw column_10 hard"]))
    assert times == list(range(0, 2000, 20))
