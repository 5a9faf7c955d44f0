"""The caret of a text field: what it does, says and shows."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sonic_tetris.app.input.text_line import TextLine
from sonic_tetris.platforms.desktop.fonts import FONTS
from sonic_tetris.visual.field_view import around_caret
from tests.app.fingers import down, tap, up
from tests.app.participant import asking
from tests.app.test_controller import holding  # noqa: F401
from tests.app.test_pointer import pointing  # noqa: F401

CONTROL = pygame.KMOD_LCTRL


def field(player, text=""):
    player.choose("Player", "Add a player")
    player.event(pygame.TEXTINPUT, text=text)
    return player


def marked(player):
    line = player.view.content
    return f"{line.text[: line.caret]}|{line.text[line.caret :]}"


def test_the_caret_says_the_letter_that_it_comes_to(launch):
    player = field(launch(), "A b,")
    keys = ("left", "left", "left", "home", "left", "right", "end", "right", "up")
    assert [player.press(key) for key in keys] == [
        *("comma", "b", "space", "capital A", "Start of the text. Next is capital A.", "space"),
        *("End of the text.", "End of the text.", "So far: A b,."),
    ]


def test_words_are_walked_and_deleted(launch):
    player = field(launch(), "it's 10.0  go")
    assert [tap(player, "left", mod=CONTROL) for _ in range(5)] == ["go", "0", "dot", "10", "it's"]
    assert tap(player, "delete", mod=CONTROL) == "it's deleted. Next is 10."
    player.press("end")
    assert (tap(player, "backspace", mod=CONTROL), marked(player)) == ("go deleted.", "10.0  |")


def test_a_name_is_mended_in_its_middle(launch):
    player = field(launch(), "Bxytrice")
    assert player.press("home right delete") == "x deleted. Next is y."
    assert player.press("right backspace") == "y deleted."
    player.event(pygame.TEXTINPUT, text="e")
    pygame.scrap.put_text(" a\n")
    tap(player, "v", mod=CONTROL)
    assert marked(player) == "Bea|trice"
    assert "Hello, Beatrice" in player.press("return")


def test_a_paste_keeps_its_lines_apart_and_one_too_long_changes_nothing(launch):
    player = field(launch())
    for text, said in (("a\nb", "a b"), ("x" * 38, "That is as long"), ("\n", "There is no text")):
        pygame.scrap.put_text(text)
        assert tap(player, "insert", mod=pygame.KMOD_LSHIFT).startswith(said)
    assert marked(player) == "a b|"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("platform", "key", "mod", "result"),
    [
        ("darwin", "v", pygame.KMOD_LGUI, "a boBea|"),
        ("darwin", "left", pygame.KMOD_LALT, "a |bo"),
        ("darwin", "left", pygame.KMOD_LGUI, "|a bo"),
        ("win32", "v", pygame.KMOD_LGUI, "a bo|"),
        ("win32", "left", pygame.KMOD_LALT, "a bo|"),
        ("win32", "v", CONTROL | pygame.KMOD_RALT, "a bo|"),
    ],
)
def test_each_system_has_its_own_editing_keys(launch, platform, key, mod, result):
    player = field(launch(), "a bo")
    pygame.scrap.put_text("Bea")
    player.desktop.devices.system = platform
    tap(player, key, mod=mod)
    assert marked(player) == result


def test_control_and_v_pastes_on_a_russian_keyboard_and_types_nothing(launch):
    player = field(launch())
    pygame.scrap.put_text("Bea")
    down(player, "v", 0x43C, CONTROL)
    player.event(pygame.TEXTINPUT, text="\u043c")
    up(player, "v", 0x43C, CONTROL)
    assert marked(player) == "Bea|"


@pytest.mark.slow
@pytest.mark.parametrize(("profile", "left"), [("sonic", "ab|"), ("steady-hands", "abcde|")])
def test_a_held_backspace_repeats_unless_repeats_are_off(launch, profile, left):
    player = launch()
    field(player, "abcdef").context.choose(profile)
    player.press("backspace", held_ms=750)
    assert marked(player) == left


def test_by_controller(holding):  # noqa: F811
    hands = holding()
    field(hands.player, "abc")
    assert hands.press("dpad_left dpad_left") == "b"
    for label in ("Edit", "Delete after"):
        while hands.press("back") != label:
            assert len(hands.player.speech.said) < 60
        hands.press("triggerright")
    assert hands.press("dpad_up") == "So far: ac."


def test_by_pointer(pointing):  # noqa: F811
    hand = pointing()
    field(hand.player, "ac")
    hand.at((1, 1))
    hand.press("Edit", "Letter left", "Done", "A to G", "B")
    assert marked(hand.player) == "ab|c"


def test_by_switch(launch):
    player = field(launch(), "abc")
    player.context.change({"switches.count": 2})
    for label in ("Edit", "Letter left"):
        while player.press("space") != label:
            assert len(player.speech.said) < 60
        player.press("return")
    assert (player.press("return"), marked(player)) == ("b", "a|bc")


def test_a_studys_answer_is_mended_and_its_caret_is_drawn_wherever_it_is(study):
    me = study(**asking(more={"ask": "Anything else?", "text": True})).arrive()
    me.event(pygame.TEXTINPUT, text="to " + "very " * 150 + "fast")
    pictures = []
    for key in ("end", "home", "right", "right"):
        me.press(key)
        pictures.append(me.picture())
    assert len(set(pictures)) == len(pictures)
    me.type("o")
    me.press("return")
    assert me.answers[0]["text"].startswith("too very")


def test_the_caret_is_always_in_the_lines_that_are_shown(launch):
    text = "one  two " * 8 + "x" * 60 + " end"
    for caret in range(len(text) + 1):
        lines, row, column = around_caret(FONTS, text, caret, 30, 200, 2)
        assert text[:caret].endswith("".join(lines[:row]) + lines[row][:column])
        assert text[caret:].startswith(lines[row][column:])


@pytest.mark.slow
@given(st.text("ae\u0301 .'", max_size=12), st.sampled_from(["letter", "word"]))
def test_deleting_forwards_takes_the_whole_text_and_parts_no_letter_from_its_accent(text, unit):
    line = TextLine(12)
    line.insert(text)
    line.move("line", -1)
    parts = list(iter(lambda: line.delete(unit, 1), ""))
    assert "".join(parts) == text
    assert not any(part.startswith("\u0301") for part in parts[1:])
