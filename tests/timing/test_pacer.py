import pytest

from sonic_tetris import simulate
from tests.games import only, script, taps, times

EXACT = {
    "row_dwell": 1000,
    "lock": 500,
    "spawn_delay": 200,
    "autorepeat": {"delay": 300, "interval": 50},
    "key_dwell": 0,
}
T_ON_THE_FLOOR = {"piece": "T", "cells": [[3, 0], [4, 0], [4, 1], [5, 0]]}
O_ON_A_LEDGE = {
    "board": ["#####....."] * 3,
    "piece": "O",
    "cells": [[4, 3], [4, 4], [5, 3], [5, 4]],
}


@pytest.fixture
def play(profile):
    def run(*keys, position=None, until=None, settings=None, **timings):
        path = profile("study-sonic", timings=EXACT | timings, **(settings or {}))
        position = position or {"queue": "TTTT"}
        return simulate(profile=path, keys=script(*keys), position=position, until=until)

    return run


def left_edge(log):
    return only(log, "move")[-1]["cells"][0][0]


def test_each_timeout_is_exact_to_the_millisecond(play):
    log = play(row_dwell=333, lock=777, spawn_delay=123, until=8000)
    assert times(log, "fall")[:20] == [333 * row for row in range(1, 21)]
    assert times(log, "lock") == [333 * 20 + 777]
    assert times(log, "spawn") == [0, 333 * 20 + 777 + 123]


def test_a_deadline_runs_before_an_input_of_the_same_millisecond(play):
    log = play("1000 tap left", until=1000)
    assert [e["event"] for e in log if e["t"] == 1000] == ["fall", "move", "end"]


def test_row_dwell_0_lands_at_once_and_after_every_move(play):
    log = play("100 tap right", position=O_ON_A_LEDGE, row_dwell=0, until=700)
    assert times(log, "fall") == [100] * 3
    assert times(play(row_dwell=0, until=100), "fall") == [0] * 20


def test_with_row_dwell_0_a_jump_falls_into_the_first_pit(play):
    position = O_ON_A_LEDGE | {"board": ["#####..###"] * 3}
    assert left_edge(play("100 tap column_9", position=position, row_dwell=0, until=200)) == 5


@pytest.mark.slow
def test_off_means_never(play):
    assert times(play(row_dwell="off", until=10**7), "fall") == []
    log = play("0 tap land", "900000 tap hard", lock="off", until=900000)
    assert times(log, "lock") == [900000]


def test_a_move_or_a_turn_restarts_the_lock_and_a_refused_one_does_not(play):
    log = play("400 tap column_1", "800 tap right", "1200 tap cw", position=T_ON_THE_FLOOR)
    assert times(log, "lock")[0] == 1700
    log = play("400 tap column_1", "800 tap left", position=T_ON_THE_FLOOR)
    assert times(log, "lock")[0] == 900


def wiggle(count, first="right", second="left"):
    return [f"{100 * n} tap {first if n % 2 else second}" for n in range(1, count + 1)]


def test_the_lock_restarts_fifteen_times_at_most(play):
    assert times(play(*wiggle(100), position=T_ON_THE_FLOOR), "lock")[0] == 1500 + 500


def test_sliding_over_a_gap_without_end_locks_once_the_restarts_are_spent(play):
    log = play(*wiggle(100), position=O_ON_A_LEDGE, row_dwell=60000)
    assert times(log, "lock")[0] == 1600


def test_when_the_last_restart_leaves_it_in_the_air_it_falls_and_locks_on_contact(play):
    upright = {"piece": "T", "orientation": "R", "cells": [[4, 0], [4, 1], [4, 2], [5, 1]]}
    log = play(*wiggle(14), "1500 tap ccw", position=upright, row_dwell=3000)
    assert times(log, "fall")[0] == times(log, "lock")[0] == 3000


def test_a_new_lowest_row_restores_the_restarts(play):
    keys = [*wiggle(14, "left", "right"), "1500 tap right", "1550 tap land"]
    later = [f"{1600 + 100 * n} tap {'left' if n % 2 else 'right'}" for n in range(30)]
    assert times(play(*keys, *later, position=O_ON_A_LEDGE), "lock")[0] == 3000 + 500


def test_a_piece_that_steps_off_late_gets_a_whole_row_dwell(play):
    log = play("400 tap right", position=O_ON_A_LEDGE, row_dwell=300, until=750)
    assert times(log, "fall") == [700]


def test_a_soft_drop_restarts_the_row_dwell_and_never_locks(play):
    assert times(play("600 tap soft", until=2000), "fall") == [600, 1600]
    log = play("100 tap soft", position=T_ON_THE_FLOOR, until=500)
    assert (times(log, "blocked"), times(log, "lock")) == ([100], [500])


def test_a_soft_drop_repeats_at_its_own_rate(play):
    settings = {"soft_drop": {"delay": 100, "interval": 30}}
    log = play("0 down soft", "170 up soft", settings=settings, until=500)
    assert times(log, "fall") == [0, 100, 130, 160]


def test_land_goes_down_without_locking(play):
    log = play("100 tap land", until=600)
    assert (times(log, "fall"), times(log, "lock")) == ([100] * 20, [600])
    assert log[-1]["score"] == 20


def test_between_pieces_moves_are_refused_audibly_and_questions_answered(play):
    log = play("100 tap hard", "150 tap left", "200 tap say_next", until=290)
    assert only(log, "blocked") == [{"t": 150, "event": "blocked", "action": "left"}]
    assert times(log, "cue", channel="event") == [100, 150]
    assert times(log, "cue", channel="next") == [200]


def test_a_hold_swaps_at_once_with_fresh_timers(play):
    log = play("700 tap hold", until=2000)
    assert (times(log, "hold"), times(log, "spawn"), times(log, "fall")) == (
        [700],
        [0, 700],
        [1700],
    )


def test_a_held_direction_repeats_and_meets_the_wall_once(play):
    log = play("0 down right", until=900)
    assert (times(log, "move"), times(log, "blocked")) == ([0, 300, 350, 400], [450])


def test_interval_0_goes_to_the_wall_and_stays_there(play):
    repeat = {"delay": 300, "interval": 0}
    log = play("0 down left", "500 tap cw", autorepeat=repeat, until=900)
    assert times(log, "move") == [0, 300, 300, 500]


def test_autorepeat_off_never_repeats(play):
    assert times(play("0 down left", autorepeat="off"), "move") == [0]


def test_a_direction_held_across_a_spawn_keeps_its_charge(play):
    log = play("100 tap hard", "150 down left", until=500)
    assert (times(log, "spawn"), times(log, "move")) == ([0, 300], [300, 450, 500])


def test_the_later_direction_wins_until_it_is_let_go(play):
    log = play("0 down left", "100 down right", "420 up right", until=730)
    assert [(e["t"], e["cells"][0][0]) for e in only(log, "move")] == [
        *((0, 2), (100, 3), (400, 4), (720, 3))
    ]


def test_a_press_counts_once_it_has_lasted_the_key_dwell(play):
    keys = ["0 down left", "149 up left", "500 down left", "650 up left", "800 tap right"]
    assert times(play(*keys, key_dwell=150, until=2000), "move") == [650, 950]


def test_the_drop_guard_ignores_a_double_tap(play):
    log = play(taps("hard", [400, 650, 900]), settings={"drop_guard": 300}, until=1000)
    assert (times(log, "lock"), times(log, "blocked", action="hard")) == ([400, 900], [650])


@pytest.mark.parametrize(("digit", "x"), [(1, 0), (6, 5), (10, 7)])
def test_a_digit_moves_the_left_edge_as_near_as_it_can_go(play, digit, x):
    assert left_edge(play(f"0 tap column_{digit}", until=1)) == x


def test_a_jump_does_not_pass_through_the_stack(play):
    position = T_ON_THE_FLOOR | {"board": [".#........"]}
    assert left_edge(play("0 tap column_1", position=position, until=1)) == 2


def test_the_row_dwell_is_negotiated_again_at_each_level():
    position = {"board": ["#########."] * 12, "queue": "IIIO"}
    keys = [f"{t} tap {key}" for t in (0, 200, 400) for key in ("cw", "column_10", "hard")]
    log = simulate(profile="visual", keys=script(*keys), position=position, until=2200)
    assert times(log, "fall") == [600 + 793, 600 + 2 * 793]


class TestWaits:
    def test_the_game_waits_while_the_piece_is_named(self):
        log = simulate(until=5000)
        (wait,), name = only(log, "wait"), only(log, "cue")[0]
        assert (wait["t"], wait["duration"], wait["reason"]) == (0, name["duration"], "naming")
        assert times(log, "fall") == [4000 + wait["duration"]]
        assert log[-1]["clock"] == 5000 - wait["duration"]

    def test_a_fresh_key_ends_a_wait(self):
        log = simulate(keys="100 tap left", until=5000)
        assert [wait["duration"] for wait in only(log, "wait")] == [100]
        assert times(log, "fall") == [4100]

    def test_an_autorepeat_does_not(self):
        log = simulate(keys=script("1000 down left", "1100 tap say_terrain"), until=3000)
        wait = only(log, "wait", reason="question")[0]
        assert times(log, "move")[1] == 1400 < wait["t"] + wait["duration"]

    def test_max_wait_bounds_each_piece(self, profile):
        keys = script(taps("say_terrain", [1000, 3000, 5000]), "6000 tap hard")
        log = simulate(profile=profile(max_wait=1500), keys=keys, until=8000)
        waits = only(log, "wait")
        assert sum(wait["duration"] for wait in waits if wait["t"] < 6000) == 1500
        assert waits[-1]["t"] == times(log, "spawn")[1]

    def test_no_wait_stretches_an_exact_timeout(self, profile):
        path = profile(timings={"row_dwell": 700})
        log = simulate(profile=path, keys="100 tap say_terrain", until=1500)
        assert (times(log, "fall"), only(log, "wait")) == ([700, 1400], [])

    def test_unless_the_same_file_sets_max_wait(self, profile):
        log = simulate(profile=profile(timings={"row_dwell": 700}, max_wait=200), until=1000)
        assert times(log, "fall") == [900]

    def test_a_child_cannot_stretch_what_its_parent_made_exact(self, profile):
        log = simulate(profile=profile("study-sonic", max_wait=5000), until=4000)
        assert times(log, "fall") == [4000]

    def test_an_exact_lock_holds_while_a_ranged_row_dwell_waits(self, profile):
        keys = script("1000 tap land", "1100 tap say_terrain")
        log = simulate(profile=profile(timings={"lock": 600}), keys=keys, until=1700)
        assert (times(log, "wait"), times(log, "lock")) == ([0], [1600])
