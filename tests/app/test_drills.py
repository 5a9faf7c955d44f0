"""The ear drills, by keys."""

import errno
from random import Random

import pygame
import pytest

from sonic_tetris.app.screens.learning.drills import DrillScreen, drills_menu
from sonic_tetris.sonic.drills import DRILLS, ROUND
from sonic_tetris.sonic.phrase import Play
from sonic_tetris.text import learning as words


def listen(player, monkeypatch):
    """Collects what is sent to the device. A sound that starts over speech fails the test."""
    signals, take = [], player.context.audio.take

    def taken(signal):
        assert not (isinstance(signal, Play) and signal.phrase.notes and player.speech.talking)
        signals.append(signal)
        take(signal)

    monkeypatch.setattr(player.context.audio, "take", taken)
    return signals


def played(signals):
    return [signal.phrase for signal in signals if isinstance(signal, Play)]


def start(launch, drill):
    player = launch()
    player.app.stack.start(DrillScreen(player.context, drill, Random(3)))
    return player


def answer(player, right=True):
    question = player.top.question
    return player.press((question.answer if right else next(iter(question.corrections))).lower())


def test_each_drill_speaks_helps_and_is_left(launch):
    player = launch()
    player.app.stack.start(drills_menu(player.context))
    for title in words.DRILL_TITLES.values():
        assert player.press("return").startswith(title)
        assert player.press("f1").startswith(f"You are in: {title}")
        assert player.press("escape").startswith("Ear drills.")
        player.press("k")


@pytest.mark.slow
@pytest.mark.parametrize("drill", DRILLS)
def test_a_perfect_round_speeds_up_and_is_saved(launch, monkeypatch, drill):
    player = start(launch, drill)
    signals = listen(player, monkeypatch)
    player.press("space")
    for _ in range(ROUND):
        assert played(signals)[-1] == player.top.question.phrase
        assert answer(player).startswith("Right")
        player.wait(3000)
    assert "10 of 10 right. You sped up from 180 to 90" in player.heard
    assert player.context.progress.drills == {drill: 90}
    assert player.press("space").startswith("Round over")
    player.press("return")
    assert played(signals)[-1] == player.top.question.phrase
    player.app.stack.start(drills_menu(player.context))
    assert sum("at 90 milliseconds" in item.label for item in player.top.items) == 1


@pytest.mark.parametrize("drill", DRILLS)
def test_a_wrong_answer_is_explained_then_played_and_the_next_waits(launch, monkeypatch, drill):
    player = start(launch, drill)
    signals = listen(player, monkeypatch)
    player.press("space")
    assert answer(player, right=False).startswith("No, it was")
    assert len(played(signals)) == 1
    player.wait(16_000)
    assert len(played(signals)) > 1
    assert player.heard == "Press Space for the next one."
    assert player.context.progress.drills[drill] > 180


@pytest.mark.slow
@pytest.mark.parametrize("letter", "ijlostz")
def test_every_piece_letter_is_an_answer(launch, letter):
    assert start(launch, "piece").press(f"space {letter}").startswith(("Right", "No, it was"))


def test_space_repeats_the_question_and_a_stray_key_costs_nothing(launch, monkeypatch):
    player = start(launch, "flush")
    signals = listen(player, monkeypatch)
    assert player.press("space 7").startswith("Press 1, 2 or 3.")
    player.press("space")
    first, second = played(signals)
    assert first == second
    assert "Question 1 of" in player.press("f1")


def test_a_double_tap_does_not_answer_an_unheard_question(launch):
    player = start(launch, "column")
    player.press("space")
    answer(player)
    assert answer(player) == "Question 2 of 10. Press Space for the next one."


@pytest.mark.parametrize("how", ["control", "focus"])
def test_an_interruption_is_no_dead_end(launch, monkeypatch, how):
    player = start(launch, "well")
    signals = listen(player, monkeypatch)
    player.press("space")
    answer(player)
    if how == "control":
        player.press("lctrl")
    else:
        player.event(pygame.WINDOWFOCUSLOST)
    player.wait(5000)
    assert len(played(signals)) == 1
    player.press("space")
    assert answer(player).startswith("Right")


def test_a_full_disk_is_announced_once_and_the_round_goes_on(launch, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    player = start(launch, "piece")
    monkeypatch.setattr("sonic_tetris.storage.small_file.store", full)
    for _ in range(ROUND):
        player.press("space")
        answer(player)
    assert sum("could not be saved" in said for said in player.speech.said) == 1
    assert "10 of 10 right" in player.heard


def test_with_no_device_it_says_why_nothing_plays(launch):
    player = start(launch, "piece")
    player.context.audio.shut()
    assert player.press("space") == words.NO_DEVICE
