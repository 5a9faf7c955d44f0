"""One bad line in the saved settings, or in the saved profile, costs that setting alone."""

from dataclasses import replace

import pytest

from sonic_tetris.profile.as_data import value_of
from sonic_tetris.profile.find import settings_path
from sonic_tetris.profile.load import load_profile
from sonic_tetris.profile.saved import Choice, load_choice, load_saved, save_choice
from sonic_tetris.profile.settings import SETTINGS

WHOLE = """\
extends: sonic-expert
tempo: 50
sound:
  width: 40
  volume: 30
  output: left
display:
  reduced_motion: on
  zoom: 200
bindings:
  hard: [enter]
  hold: [tab]
"""


@pytest.fixture(params=["settings.yaml", "profiles/mine.yaml"])
def saved(request, write, home):
    """Stores a text as the settings or as the chosen profile. Returns what differs from `WHOLE`."""

    def load(text):
        write("home/profiles/mine.yaml", WHOLE)
        whole = load_profile("mine")
        save_choice(Choice("mine"))
        (home / request.param).write_bytes(text if isinstance(text, bytes) else text.encode())
        profile, told = load_saved()
        now = {each.path: value_of(profile, each.path) for each in SETTINGS}
        return {at: value for at, value in now.items() if value != value_of(whole, at)}, told

    return load


@pytest.mark.slow
@pytest.mark.parametrize(
    ("right", "wrong", "lost"),
    [
        ("tempo: 50", "tmepo: 50", {"tempo": 100}),
        ("tempo: 50", "tempo: fast", {"tempo": 100}),
        ("tempo: 50", "tempo 50", {"tempo": 100}),
        ("tempo: 50", 'tempo: "50', {"tempo": 100}),
        ("tempo: 50", "tempo: 50\ntempo: 60", {}),
        ("tempo: 50", "tempo: 50\nmood: calm", {}),
        ("width: 40", "widht: 40", {"sound.width": 100}),
        ("width: 40", "width:40", {"sound.width": 100}),
        ("  width: 40", "\twidth: 40", {}),
        ("  width: 40", "    width: 40", {}),
        ("  width: 40", " width: 40", {}),
        ("  width: 40", "- width: 40", {}),
        ("  volume: 30", "volume: 30", {}),
        ("  ", "\t", {}),
        ("sound:", "\tsound:", {}),
        ("sound:", "- sound:", {}),
        ("sound:", 'sound:"', {}),
        ("sound:", "sound:x", {}),
        ("tempo: 50", "\0" * 40, {"tempo": 100}),
        ("  volume: 30", "# Mine" + "\0" * 40, {"sound.volume": 10}),
        ("volume: 30", "volme: 5", {"sound.volume": 5}),
        ("volume: 30", "volume = 5", {"sound.volume": 5}),
        ("width: 40", "width: [40", {"sound.width": 100}),
        ("zoom: 200", "zoom: 2\0", {"display.zoom": 100}),
        ("output: left", "output: lfet", {"sound.output": "stereo"}),
        ("hard: [enter]", "hard: [entre]", {"bindings": (("hold", ("tab",)),)}),
        ("sound:", "suond:", {}),
        ("sound:", "sound", {}),
        ("volume: 30", "volme: 30", {"sound.volume": 10}),
        ("volume: 30", "loudness: 30", {"sound.volume": 10}),
        ("volume: 30", "volume: 3O", {"sound.volume": 10}),
        ("volume: 30", "volume 30", {"sound.volume": 10}),
        ("  volume: 30\n  output: left", "  output: left\nvolume: 30", {"sound.volume": 10}),
        ("reduced_motion: on", "reduced_motion: onn", {}),
        ("reduced_motion: on", "reduce_movement: on", {}),
    ],
)
def test_one_slip(saved, right, wrong, lost):
    differing, told = saved(WHOLE.replace(right, wrong))
    assert differing == lost
    assert ".yaml, line " in told
    assert ("volume is not known" in told) == ("sound.volume" in lost)


def test_settings_that_are_typed_as_a_list_start_quiet_and_still(saved):
    saved("extends: sonic\nsound:\n  - volume: 30\ndisplay:\n  - reduced_motion: on\n")
    profile = load_saved()[0]
    assert (profile.sound.volume, profile.display.reduced_motion) == (10, True)


def test_several_slips_are_counted(saved):
    differing, told = saved(WHOLE.replace("tempo:", "tmepo:").replace("zoom: ", "zoom: ["))
    assert differing == {"tempo": 100, "display.zoom": 100}
    assert "first of 2 faults" in told


def test_a_lost_parent_costs_no_setting_of_the_file_itself(saved):
    differing, told = saved(WHOLE.replace("sonic-expert", "sonic-exprt"))
    assert not differing.keys() & {"tempo", "sound.volume", "sound.output", "bindings"}
    assert "Did you mean sonic-expert?" in told


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [b"", b"\0" * 200, b"format: 2\nsound: {volume: 100}", b"- a\n- b", b"a: [\n" * 5000, b"ext"],
)
def test_when_nothing_can_be_read_the_game_is_quiet_and_still(saved, text):
    saved(text)
    profile, told = load_saved()
    sonic = load_profile("sonic")
    assert (profile.sound, profile.timings) == (replace(sonic.sound, volume=10), sonic.timings)
    assert profile.display.reduced_motion
    assert "volume is not known" in told


def test_a_slip_elsewhere_leaves_the_usual_volume_alone(write):
    write("home/settings.yaml", "extends: sonic\ntmepo: 50\nchannels: {fit: {volume: loud}}")
    assert load_saved()[0] == load_profile("sonic")


def test_the_quiet_volume_is_never_louder_than_the_one_that_is_known(write):
    write("home/settings.yaml", "extends: sonic\nsound:\n  volume: 6\n  volume: 5")
    assert load_saved()[0].sound.volume == 6


@pytest.mark.slow
def test_a_file_that_is_cut_short_anywhere_is_never_louder():
    save_choice(Choice("sonic-expert", {"tempo": 50, "sound.width": 40, "sound.volume": 12}))
    whole = settings_path().read_text()
    for length in range(len(whole)):
        settings_path().write_text(whole[:length])
        assert load_saved()[0].sound.volume <= 12, whole[:length]


def test_the_quiet_volume_outlasts_the_damaged_file(write):
    write("home/settings.yaml", "\0\0\0")
    assert "settings.yaml.damaged" in save_choice(load_choice()[0].changed({"tempo": 50}))
    assert (load_saved()[0].sound.volume, load_saved()[1]) == (10, None)


def test_a_damaged_file_still_holds_if_the_new_one_cannot_be_written(write, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    write("home/settings.yaml", WHOLE.replace("tempo", "tmepo"))
    monkeypatch.setattr("sonic_tetris.profile.saved.store", full)
    with pytest.raises(OSError, match="No space"):
        save_choice(load_choice()[0])
    assert settings_path().exists()
    assert load_saved()[0].sound.volume == 30
