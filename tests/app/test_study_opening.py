"""A study opens quietly, with the participant's own check, and takes nothing unasked."""

import pytest
import yaml

from sonic_tetris.app.input.dispatcher import ASK_FOR_SCANNING_MS
from sonic_tetris.app.screens.study.menus import DOUBLE_CLICK_MS
from sonic_tetris.profile.saved import Choice
from sonic_tetris.sonic.phrase import Bed, Play
from sonic_tetris.study.control import ACCESS
from sonic_tetris.study.opening import Saved
from sonic_tetris.study.protocol import shipped_protocols

LOUD = {
    "overrides": {"sound": {"volume": 200, "output": "right"}, "display": {"reduced_motion": False}}
}
THEIRS = {"sound.volume": 200, "sound.output": "swapped", "keys": "left-hand", "display.zoom": 200}
CHOSEN = {"sound.volume": 18, "sound.output": "left", "display.reduced_motion": True}


@pytest.fixture
def sounds(monkeypatch):
    """Collects every signal that goes to the participant's device."""

    def listen(me):
        taken, take = [], me.context.audio.take
        monkeypatch.setattr(me.context.audio, "take", lambda s: (taken.append(s), take(s)))
        return taken

    return listen


def saved(changes):
    return Saved("Ann", Choice("sonic", changes).profile())


def check(me):
    me.press("up up return")
    me.choose("Only the knocks")
    return me.press("return")


def test_it_opens_quietly_and_says_every_way_in(study, sounds):
    me = study(saved=saved(THEIRS), consent="May we?")
    taken = sounds(me)
    me.open()
    for way in ("For large text, press T", "hold it down for five seconds", "Press Space to hear"):
        assert way in me.heard
    me.press("space")
    assert {signal.gain for signal in taken if isinstance(signal, Play)} == {0.1}
    assert me.context.profile.display.reduced_motion


def test_every_step_helps_and_offers_to_stop(study):
    me = study(saved=saved(THEIRS), consent="May we?", allows=["keys"]).open()
    for title in ("Volume", "Left and right", "Motion", "This computer has settings"):
        assert title in me.heard
        assert "Escape lets you stop the study" in me.press("f1")
        assert "Pause or stop" in [button.label for button in me.view.buttons]
        assert "Carry on, 1 of 2" in me.press("escape")
        assert title in me.press("return")
        me.press("return")
    assert "May we?" in me.heard


@pytest.mark.slow
@pytest.mark.parametrize("profile", ["study-sonic", "sonic-expert"])
def test_what_was_chosen_holds_over_any_profile_or_override_and_is_stored(study, sounds, profile):
    me = study("both", condition=LOUD | {"profile": profile}).open()
    check(me)
    taken = sounds(me)
    me.start_game().press("left up space")
    me.wait(3000)
    heard = [signal for signal in taken if isinstance(signal, Play)]
    heard += [s for s in taken if isinstance(s, Bed) and s.nearness is not None]
    assert {(round(signal.gain, 2), signal.output) for signal in heard} == {(0.18, "left")}
    assert me.context.profile.display.reduced_motion
    assert me.source("sitting-1.json")["own_check"] == CHOSEN


@pytest.mark.slow
@pytest.mark.parametrize(("profile", "reduced"), [("visual", False), ("low-vision", True)])
def test_full_motion_is_given_unless_the_condition_reduces_it(study, profile, reduced):
    me = study("visual", condition={"profile": profile}).open()
    me.press("return return")
    me.choose("Full motion")
    assert me.start_game().context.profile.display.reduced_motion == reduced


def test_a_restart_offers_the_same_again_and_keeps_a_change_at_once(study):
    me = study(consent="May we?").open()
    me.press("t")
    check(me)
    me.choose("I agree")
    again = study(consent="May we?", root=me.root).open()
    assert again.context.profile.display.text == 200
    assert "Volume 18 percent" in again.press("f1")
    assert "Only the knocks" in again.press("down return")
    again.press("return return")
    assert again.source("sitting-2.json")["own_check"] == CHOSEN | {"sound.volume": 12}
    assert study(consent="May we?", root=me.root).open().context.profile.sound.volume == 12


def test_a_refused_consent_leaves_nothing_of_the_check(study):
    me = study(consent="May we?").open()
    check(me)
    me.choose("I do not agree")
    assert (me.screens, me.root.exists()) == ([], False)


@pytest.mark.slow
@pytest.mark.parametrize(("answer", "keys"), [("No", "standard"), ("Yes", "left-hand")])
def test_saved_settings_are_asked_about_and_never_undo_the_check(study, answer, keys):
    me = study(saved=saved(THEIRS), allows=["volume", "ears", "keys"]).open()
    assert "settings that Ann saved, for the keys. Are they yours?" in check(me)
    assert me.heard.endswith("No, go on without them, 1 of 2.")
    me.choose(answer)
    profile = me.start_game().context.profile
    assert (profile.keys, profile.sound.volume, profile.sound.output) == (keys, 18, "left")
    assert profile.display.zoom == 100


def test_nothing_is_asked_when_nothing_allowed_was_saved(study):
    assert "Start the game" in check(study(saved=saved({"tempo": 50}), allows=list(ACCESS)).open())


@pytest.mark.slow
def test_a_braille_display_alone_works_the_check(study):
    me = study().open()
    for command in ("up", "up", "choose", "down", "down", "choose", "choose"):
        me.app._inputs.braille(command)
    me.start_game()
    assert me.source("sitting-1.json")["own_check"] == CHOSEN


def scan_to(me, label):
    me.wait(DOUBLE_CLICK_MS)
    for _ in range(3000):
        if (lit := me.app._inputs._scanner.lit) and lit.label.startswith(label):
            return me.press("return")
        me.wait(100)
    return pytest.fail(f"The scan never came to {label}: {me.heard}")


@pytest.mark.slow
@pytest.mark.parametrize("switch", ["space", "return"])
def test_one_switch_works_it_from_the_first_second_and_misses_no_step(study, switch):
    me = study(allows=["switches"]).open()
    me.press(switch, held_ms=ASK_FOR_SCANNING_MS + 100)
    assert me.heard.startswith("Scanning is on")
    if switch == "return":
        assert "Volume" in scan_to(me, "Both in the same place")
    for label in ("More", "More", "Carry on", "Only the knocks", "Reduced", "Yes, I use", "Start"):
        scan_to(me, label)
    scan_to(me, "Drop")
    assert me.run.game.tally.pieces == 1
    assert me.source("sitting-1.json")["own_check"] == CHOSEN


@pytest.mark.slow
@pytest.mark.parametrize("name", ["demo", "channel-ablation"])
def test_one_switch_gets_through_a_slow_shipped_study_and_its_breaks(study, name):
    shipped = yaml.safe_load(shipped_protocols()[name].read_text("utf-8"))
    block = {"limit": {"pieces": 1}, "break": "60 s"}
    me = study(allows=shipped["access"], conditions=shipped["conditions"], block=block).open()
    me.press("space", held_ms=ASK_FOR_SCANNING_MS + 100)
    for label in ("Carry on", "Knocks on the left", "Reduced", "Yes, I use"):
        scan_to(me, label)
    while me.sitting.has_work:
        scan_to(me, ("Go on", "Start", "Drop"))
    assert [game["caught"] for game in me.games] == ["0"] * len(shipped["conditions"])
    assert len(me.events("press")) == 1


def test_a_scan_that_came_by_accident_can_be_stopped(study):
    me = study().open()
    me.press("space", held_ms=ASK_FOR_SCANNING_MS + 100)
    for label in ("Carry on", "Knocks on the left", "Reduced"):
        scan_to(me, label)
    assert "cannot be played by switch" in me.heard
    scan_to(me, "No, stop")
    assert "Start the game" in me.heard
    assert me.context.profile.switches.count == 0


def test_a_switch_that_is_first_held_at_the_consent_still_brings_the_scan(study):
    me = study(consent="May we?", allows=["switches"]).open()
    me.press("return return return")
    me.press("return", held_ms=ASK_FOR_SCANNING_MS + 100)
    for label in ("Back", "I agree", "Yes, I agree"):
        scan_to(me, label)
    assert me.source("sitting-1.json")["access_settings"]["switches.count"] == 1


@pytest.mark.slow
@pytest.mark.parametrize(("allows", "in_games"), [([], 100), (["window"], 200)])
def test_large_text_is_for_every_page_and_for_games_if_the_protocol_allows(study, allows, in_games):
    me = study("visual", allows=allows).open()
    me.press("t return return return")
    assert me.context.profile.display.text == 200
    assert me.start_game().context.profile.display.text == in_games
