"""The commands, flags and names that were released. Later versions may only add to them."""

import pytest

from sonic_tetris.cli import main
from sonic_tetris.modes.table import MODES, MUTATORS, RULES
from sonic_tetris.profile.load import load_profile
from sonic_tetris.timing.controls import CONTROLS
from tests.cli.flags import flags_of_each_command

FLAGS = {
    "": "version",
    "play": "profile seed mutator level rung log",
    "simulate": "profile seed mutator level rung date position keys bot until wav replay",
    "replay": "headless profile speed wav",
    **{"profile list": "", "profile check": "", "profile explain": "level json"},
    "records": "json",
    **{"study list": "", "study check": "", "study report": ""},
    "study run": "participant out simulate",
    "serve": "host port cert key",
    "join": "room name rule players profile bot headless replay",
    "doctor": "",
}
PROFILES = """braille low-vision one-switch sonic sonic-expert sonic-parity speech steady-hands
    study-sonic study-visual untimed visual"""
ACTIONS = """left right cw ccw soft land hard hold column_1 column_10 say_piece say_fit say_terrain
    say_next say_hold say_row say_score say_goal say_time say_garbage say_rival"""


@pytest.mark.parametrize("command", FLAGS)
def test_the_flags(command):
    assert {f"--{flag}" for flag in FLAGS[command].split()} <= {*flags_of_each_command()[command]}


@pytest.mark.parametrize(
    ("released", "table"),
    [
        ("marathon sprint ultra dig survival zen ladder daily", MODES),
        ("garbage race dig-duel switch defense-line", RULES),
        ("invisible no-hold no-ghost one-preview 20g", MUTATORS),
        (ACTIONS, CONTROLS),
    ],
)
def test_the_names(released, table):
    assert set(released.split()) <= set(table)


def test_the_profiles():
    assert [load_profile(name).name for name in PROFILES.split()] == PROFILES.split()


def test_a_shortened_flag_is_refused_so_that_no_script_comes_to_rely_on_one(capsys):
    assert main(["simulate", "--unt", "10"]) == 2
    assert "--unt" in capsys.readouterr().err
