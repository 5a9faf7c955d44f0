"""While time counts, a key that is refused gets a short sound, and the reason waits to be asked."""

import pytest

from sonic_tetris.sonic.phrase import Play
from tests.app.test_study_trial import LONG

ALL_OFF = dict.fromkeys(("piece", "fit", "terrain", "next", "hold"), "off")
SHORT_MS = 200


@pytest.fixture
def answer(monkeypatch):
    """Presses a key, and gives the phrases that began and what the screen reader was sent."""

    def press(me, key):
        signals, take, said = [], me.context.audio.take, len(me.speech.said)
        with monkeypatch.context() as patch:
            patch.setattr(me.context.audio, "take", lambda s: (signals.append(s), take(s)))
            me.press(key)
        return [s.phrase for s in signals if isinstance(s, Play)], me.speech.said[said:]

    return press


def is_brief(answered):
    phrases, said = answered
    return len(phrases) == 1 and phrases[0].notes and phrases[0].length_ms < SHORT_MS and not said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "reason"),
    [
        ("a", "The piece channel is off"),
        ("s", "The fit channel is off"),
        ("d", "The terrain channel is off"),
        ("r", "The terrain channel is off"),
        ("f", "The next channel is off"),
        ("g", "The hold channel is off"),
        ("b", "No garbage comes"),
        ("o", "There is no opponent"),
        ("h", "That assist is off"),
        ("p", "That assist is off"),
        ("backspace", "That assist is off"),
        ("minus", "This profile allows nothing slower"),
    ],
)
def test_in_an_ordinary_game_however_often_it_is_pressed(playing, profile, answer, key, reason):
    me = playing(profile("study-sonic", channels=ALL_OFF))
    assert is_brief(answer(me, key))
    assert is_brief(answer(me, key))
    assert me.context.narrator.caption.startswith(reason)
    assert me.press("comma").startswith(reason)


def test_nothing_to_take_back_and_no_piece_yet(playing, profile, answer):
    me = playing(profile("study-sonic", assists={"undo": True, "hint": True}))
    assert is_brief(answer(me, "backspace"))
    me.press("space")
    for key in ("a", "h"):
        assert is_brief(answer(me, key))
        assert me.context.narrator.caption == "No piece yet."


def test_a_game_that_waits_for_the_player_says_why(playing, profile):
    me = playing(profile("untimed", channels={"fit": "off"}))
    assert me.press("s") == "The fit channel is off in this profile."
    assert me.press("h").startswith("That assist is off.")


def test_so_does_one_that_is_paused(playing, profile):
    me = playing(profile("study-sonic", channels={"fit": "off"}))
    assert me.press("escape s").endswith("The fit channel is off in this profile.")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("condition", "key"),
    [
        ({"overrides": {"channels": {"fit": "off"}}}, "s"),
        ({"mutators": "no-ghost"}, "s"),
        ({"mutators": "invisible"}, "e"),
        ({"mutators": "no-hold"}, "g"),
    ],
)
def test_in_a_study(study, answer, condition, key):
    me = study(condition=condition, block=LONG).arrive().start_game()
    assert is_brief(answer(me, key))
