from pathlib import Path

import pytest

from sonic_tetris.formats.profiles import profile_as_data, profile_from_data
from sonic_tetris.profile.load import load_profile
from sonic_tetris.session.choosing import choose
from sonic_tetris.session.class_labels import labels
from sonic_tetris.session.ranking import class_of, score_to_beat
from sonic_tetris.session.records import Records, Table
from sonic_tetris.session.run import agree
from tests.games import SHIPPED
from tests.recorded import played

MARATHON = choose("marathon", 0)
OTHER_TIMINGS = {
    "row dwell 3 seconds": {"timings": {"row_dwell": {"prefer": 3000, "min": 1000, "max": 8000}}},
    "row dwell at least 2 seconds": {
        "timings": {"row_dwell": {"prefer": 4000, "min": 2000, "max": 8000}}
    },
    "lock exact": {"timings": {"lock": 2500}},
    "spawn delay 1 second": {"timings": {"spawn_delay": 1000}},
    "speedup none": {"speedup": "none"},
    "tempo 83 percent": {"tempo": 83},
    "no waits": {"max_wait": 0},
    "pace 2.5": {"pace": 2.5},
}


def class_under(profile, setup=MARATHON, assists=()):
    return class_of(load_profile(profile), setup, assists)


def test_what_only_moves_the_agreement_starts_no_new_table(profile):
    changed = profile(speech={"rate": 150}, sound={"volume": 30, "buffer": 4096}, reaction=2500)
    assert agree(load_profile(changed), 1).values() != agree(load_profile("sonic"), 1).values()
    assert class_under(changed) == class_under("sonic")


def test_nor_does_a_setting_that_can_have_no_effect(profile):
    idle = profile("study-sonic", tempo=50, speedup="guideline")
    assert class_under(idle) == class_under("study-sonic")


@pytest.mark.parametrize("label", OTHER_TIMINGS)
def test_another_timing_is_another_class_and_its_label_says_how(profile, label):
    classes = class_under(profile(**OTHER_TIMINGS[label])), class_under("sonic")
    ours, theirs = labels([Table("marathon", each, "sonic", []) for each in classes])
    assert ours == f"sonic timings, {label}" != theirs


def test_the_level_mutators_and_assists_are_part_of_the_class():
    setup = choose("marathon", 0, mutators=["no-hold", "invisible"], level=5)
    ranking = class_under("sonic", setup, ["undo", "hint"])
    assert ranking == class_under("sonic", setup, ["hint", "undo"])
    assert labels([Table("marathon", ranking, "sonic", [])]) == [
        "sonic timings, level 5, Invisible, No hold, with hints and undo"
    ]


@pytest.mark.parametrize("name", SHIPPED)
def test_a_profile_keeps_its_class_through_a_saved_game(name):
    saved = profile_from_data(profile_as_data(load_profile(name)), Path("game"))
    assert class_of(saved, MARATHON) == class_under(name)


def test_only_a_score_in_the_same_class_is_a_score_to_beat():
    games = [played("ultra", 70), played("ultra", 900, "visual"), played("sprint", 60_000)]
    to_beat = [
        score_to_beat(Records(games), load_profile("sonic"), choose(mode, 0))
        for mode in ("ultra", "sprint", "marathon")
    ]
    assert to_beat == [70, None, None]
