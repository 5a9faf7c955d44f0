"""Keys that are down already when play begins or resumes."""

import pytest

from sonic_tetris.app.screens.study.trial import LEAD_IN_MS
from tests.app.fingers import down, up
from tests.app.rooms import lobby_of
from tests.app.test_pointer import pointing  # noqa: F401
from tests.app.test_tutorial import begin, listen


def test_through_a_sprints_countdown_all_act_but_the_drop(regular):
    player = regular("untimed")
    player.choose("Modes", "Sprint")
    down(player, "left up space")
    game = player.run.game
    player.wait(2999)
    start = game.piece
    player.wait(1)
    assert (start.orientation, game.piece.orientation, game.piece.x) == (0, 1, start.x - 1)
    player.wait(2000)
    assert (game.piece.left, game.piece.orientation, game.tally.pieces) == (0, 1, 0)


def test_one_that_is_let_go_in_the_countdown_does_nothing(regular):
    player = regular("untimed")
    player.choose("Modes", "Sprint")
    start = player.run.game.piece
    player.press("left up", held_ms=500)
    player.wait(3000)
    assert (player.top.activity.running, player.run.game.piece) == (True, start)


def test_a_finger_holds_a_button_through_the_countdown(pointing):  # noqa: F811
    hand = pointing(touch=True)
    hand.item("Modes")
    hand.item("Sprint")
    hand.press("Start")
    game = hand.player.run.game
    start = game.piece.left
    hand.press("Right", held_ms=3000)
    hand.player.wait(2000)
    assert game.piece.left == start + 1


def test_a_key_that_went_down_in_the_pause_acts_on_resuming(playing):
    player = playing("untimed")
    player.press("escape")
    down(player, "z")
    player.press("return")
    assert player.run.game.piece.orientation == 3


def test_through_a_pause_a_direction_goes_on_and_a_turn_is_not_made_twice(playing):
    player = playing("untimed")
    down(player, "x right")
    player.press("escape return")
    player.wait(2000)
    piece = player.run.game.piece
    assert (piece.orientation, piece.cells[-1][0]) == (1, 9)


def test_an_early_turn_outlasts_a_pause(playing):
    player = playing("untimed")
    player.wait(1000)
    player.press("space")
    down(player, "x")
    player.press("escape return")
    player.wait(3000)
    game = player.run.game
    assert (game.tally.pieces, game.piece.orientation) == (1, 1)


def test_the_key_that_chose_resume_does_nothing_more(playing, profile):
    player = playing(profile("untimed", bindings={"hold": "enter"}))
    player.press("escape")
    player.press("return", held_ms=1000)
    assert (player.top.activity.running, player.run.game.hold) == (True, None)


def test_through_a_matchs_countdown_and_its_menu(regular):
    player = regular()
    player.choose("Matches", "Play against bots")
    player.press("home return")
    down(player, "left")
    player.wait(4000)
    game = lobby_of(player).local_players.client.run.game
    assert game.piece.left == 0
    up(player, "left")
    player.press("escape")
    down(player, "c")
    player.press("return")
    assert game.hold


def test_each_of_two_players_keys_goes_to_their_own_piece(regular):
    player = regular()
    player.choose("Matches", "Two on this computer", "Go to the lobby")
    player.press("home return")
    down(player, "a right")
    player.wait(4500)
    left, right = (person.client.run.game.piece for person in lobby_of(player).local_players.people)
    assert (left.left, right.cells[-1][0]) == (0, 9)


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "before_ms"), [("marathon", LEAD_IN_MS), ("sprint", 3000)])
def test_in_a_study_it_acts_and_is_recorded_as_one_press(study, mode, before_ms):
    me = study(condition={"mode": mode}, block={"limit": {"pieces": 1}}).arrive()
    me.press("return")
    down(me, "c")
    me.wait(before_ms + 100)
    up(me, "c")
    me.press("space")
    rows = me.events("key_down", "press", "hold", "key_up")[:4]
    assert [row["trial_type"] for row in rows] == ["key_down", "press", "hold", "key_up"]
    assert rows[-1]["outcome"] == "counted"


@pytest.mark.slow
def test_in_a_lesson_a_direction_repeats_and_stops_at_the_goal(regular):
    player = begin(regular(), "moving")
    listen(player)
    down(player, "left")
    player.wait(1000)
    assert player.top.session.game.piece.left == 1
    assert "Move it to column 8" in listen(player)
    player.wait(2000)
    assert player.top.session.game.piece.left == 1


@pytest.mark.slow
def test_in_a_lesson_a_key_held_early_waits_until_its_task_has_been_said(regular):
    player = begin(regular(), "moving")
    listen(player)
    player.press("left left left")
    down(player, "right")
    assert "Move it to column 8" in player.heard
    player.wait(1000)
    game = player.top.session.game
    assert game.piece.left == 1
    player.wait(15_000)
    assert game.piece.left == 7


def test_in_a_lesson_nothing_repeats_for_a_player_who_has_turned_that_off(regular, profile):
    player = begin(regular(profile(timings={"autorepeat": "off"})), "moving")
    listen(player)
    player.press("left", held_ms=3000)
    assert player.top.session.game.piece.left == 3
