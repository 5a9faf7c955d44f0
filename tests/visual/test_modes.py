"""What the modes add to the window, and what the mutators take from it."""

from dataclasses import replace

import pytest

from sonic_tetris.core.board import Board
from sonic_tetris.core.events import Clear, Garbage, Lock
from sonic_tetris.modes.garbage import SUDDEN_DEATH_AFTER
from sonic_tetris.modes.news import Attack
from sonic_tetris.platforms.desktop.fonts import FONTS
from sonic_tetris.profile.load import load_profile
from sonic_tetris.profile.model import Display
from sonic_tetris.session import bot_player
from sonic_tetris.session.choosing import choose
from sonic_tetris.session.playback import Playback
from sonic_tetris.session.run import Run
from sonic_tetris.session.session import Receivers
from sonic_tetris.timing.steps import Step
from sonic_tetris.visual.animation import GameAnimation
from sonic_tetris.visual.camera import Camera
from sonic_tetris.visual.canvas import Canvas
from sonic_tetris.visual.game_view import draw_scene
from sonic_tetris.visual.theme import themes
from tests.visual.pictures import (
    PORTRAIT,
    SMALL,
    USUAL,
    Watched,
    luminance,
    painted,
    pixels,
)

LOW_VISION = load_profile("low-vision").display
DISPLAYS = (USUAL, LOW_VISION, replace(LOW_VISION, zoom=400, reduced_motion=False))
ONE_COLOUR = Display(theme="yellow-on-black", reduced_motion=True)


def mutated(mutators, *rows, **settings):
    return Watched(*rows, rules={"mutators": mutators.split()}, **settings)


def pictures(game):
    return [pixels(game.draw(display)) for display in DISPLAYS]


def differs(one, other, area=None):
    """By lightness alone."""
    return (abs(luminance(one, area) - luminance(other, area)) > 0.3).sum() > 15


def test_an_invisible_stack_shows_in_no_pixel_even_as_it_is_cleared():
    one = mutated("invisible", "ZZ........", "SSS....JJJ", queue="IO")
    other = mutated("invisible", ".........T", "L.......TT", "###....OOO", queue="IO")
    assert pictures(one) == pictures(other)
    for game in (one, other):
        game.press("hard")
    assert one.scene().effects.rows == (0,)
    assert one.scene().effects.burst
    for _ in range(6):
        assert pictures(one.wait(70)) == pictures(other.wait(70))


def test_the_ghost_rests_on_an_invisible_stack_and_shows_its_fit():
    flush, gap, low = (
        mutated("invisible", row, queue="O") for row in ("....##....", "....#.....", "#.........")
    )
    assert differs(flush.draw(ONE_COLOUR), low.draw(ONE_COLOUR), flush.square(4, 2, ONE_COLOUR))
    assert differs(flush.draw(ONE_COLOUR), gap.draw(ONE_COLOUR), flush.square(5, 0, ONE_COLOUR))


def test_with_no_ghost_either_nothing_tells_the_distance():
    low, high = (mutated("invisible no-ghost", *["....##...."] * rows) for rows in (1, 9))
    for keys in ("", "soft soft cw", "left soft"):
        assert pictures(low.press(keys)) == pictures(high.press(keys))


def test_a_locked_piece_fades_in_steps_and_the_end_reveals_it():
    game = mutated("invisible", queue="O" * 30).press("column_1 hard")
    square, empty = game.square(0, 0), Watched().draw()
    light = [luminance(game.wait(ms).draw(), square).mean() for ms in (170, *[200] * 5)]
    assert light == sorted(set(light), reverse=True)
    assert pixels(game.draw(), square) == pixels(empty, square)
    while not game.run.result:
        game.press("hard").wait(200)
    assert pixels(game.draw(), square) != pixels(empty, square)


def test_with_no_ghost_the_well_is_empty_under_the_piece():
    game, display = mutated("no-ghost"), Display(guides=True)
    under = game.square(0, 17, display).union(game.square(9, 0, display))
    assert pixels(game.draw(display), under) == pixels(game.draw(display, piece=None), under)
    assert pixels(game.draw(display), under) != pixels(Watched().draw(display), under)


def test_one_preview_tells_nothing_of_the_later_pieces():
    one, same, other = (mutated("one-preview", queue=queue) for queue in ("TIOS", "TIZL", "TJOS"))
    assert pictures(one) == pictures(same) != pictures(other)


def test_no_hold_leaves_no_panel():
    game = mutated("no-hold")
    assert [game.layout(display).hold for display in DISPLAYS] == [None] * 3
    assert game.draw().get_at(Watched().layout().hold.center)[:3] != themes()["standard"].well


@pytest.mark.parametrize("size", [SMALL, PORTRAIT])
@pytest.mark.parametrize("zoom", [100, 400])
def test_the_meter_and_the_opponent_show_without_colour(size, zoom):
    game, display = Watched(mode="ladder"), replace(ONE_COLOUR, zoom=zoom)
    layout, rival = game.layout(display, size), game.run.snapshot.rival
    for rows in (0, 3, 40):
        fewer, more = (game.draw(display, size, queued=n) for n in (rows, rows + 1))
        assert differs(fewer, more, layout.meter)
    for change in ({"in_danger": True}, {"board": Board.drawn(["#####....."] * 3)}, {"queued": 6}):
        changed = game.draw(display, size, rival=rival._replace(**change))
        assert differs(game.draw(display, size), changed, layout.rival), change


def test_only_the_rows_that_have_just_risen_are_in_the_colour_of_garbage():
    game, display = (
        Watched(*["#########."] * 3),
        Display(theme="contrast-dark", reduced_motion=True),
    )
    game.view.follow(Step(0, "garbage"), [Garbage(2)], game.run.snapshot)

    def lit():
        corners = (game.square(4, y, display).move(2, 2).topleft for y in range(3))
        return [game.draw(display).get_at(at)[:3] == (255, 255, 255) for at in corners]

    assert lit() == [True, True, False]
    game.wait(900)
    assert lit() == [False] * 3


def test_an_attack_joins_the_call_out():
    game, events = (
        Watched(),
        [Lock(((0, 0),), "none"), Clear(4, 800, 0, False, False), Attack(1, 3)],
    )
    game.view.follow(Step(0, "lock"), events, game.run.snapshot)
    assert game.scene().effects.call_out == ("Tetris", ("Blocked 1", "Sent 3"))


def test_a_wipe_and_sudden_death_are_called_out():
    zen = Watched(*["....##...."] * 20, queue="OO", mode="zen").press("hard").wait(200)
    assert zen.scene().effects.call_out.headline == "Fresh start"
    match = Watched(mode="ladder")
    match.run.game.tally.pieces = SUDDEN_DEATH_AFTER - 1
    assert not match.run.snapshot.sudden_death
    assert match.press("hard").scene().effects.call_out.headline == "Sudden death"
    assert match.wait(3000).run.snapshot.sudden_death


def test_a_bar_shows_how_much_of_a_goal_is_done_and_of_a_time_is_left():
    assert Watched("###....###", queue="I", mode="sprint").press("hard").run.snapshot.figures[
        0
    ] == (
        "to_go",
        "39",
        pytest.approx(1 / 40),
    )
    game = Watched(mode="ultra", pace=0.25).wait(7500)
    clock = game.run.snapshot.figures[0]
    assert clock == ("time_left", "0:23", 23 / 30)
    full, empty = (game.draw(ONE_COLOUR, figures=(clock._replace(share=n),)) for n in (1, 0))
    assert differs(full, empty)


def test_each_ending_has_its_own_banner():
    game = Watched()
    endings = [{"ending": end} for end in (None, "top-out", "time", "goal", "stopped")]
    endings.append({"ending": "goal", "won": True})
    assert len({pixels(game.draw(**end), game.layout().well) for end in endings}) == 6


def test_nothing_is_left_moving_when_a_clear_reaches_the_goal():
    game = Watched("###....###", queue="I", mode="dig").press("hard")
    assert game.run.snapshot.ending == "goal"
    assert game.view.next_change(game.run.snapshot, USUAL) is None
    assert not any(game.scene().effects)


@pytest.mark.slow
@pytest.mark.parametrize(
    "setup",
    [
        choose("ladder", 1, rung=7),
        choose("survival", 1, mutators=["invisible"]),
        choose("ultra", 1),
    ],
)
def test_a_replay_shows_what_the_game_did(setup):
    def watcher():
        view, seen = GameAnimation(), []

        def follow(step, events, snapshot):
            view.follow(step, events, snapshot)
            scene = view.scene(snapshot, USUAL, "")
            draw_scene(canvas := Canvas((160, 120), FONTS), scene, Camera())
            seen.append((scene, view.next_change(snapshot, USUAL)))
            seen.append(pixels(painted(canvas)))

        return Receivers(peers=[follow]), seen

    profile, (live, played), (again, replayed) = load_profile("visual"), watcher(), watcher()
    run = Run(setup, profile, live)
    bot_player.play(run, 12_000)
    run.stop()
    Playback(run.replay(), profile, again).advance(12_000)
    assert len(played) > 50
    assert replayed == played
