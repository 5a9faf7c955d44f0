"""Reading the calibration's measurements."""

from sonic_tetris.timing.calibration_tasks import NOTE_GAPS_MS, Presses, SpeedStaircase


def test_a_key_dwell_lies_between_slips_and_meant_presses():
    assert 60 < Presses((200, 260), (30, 60)).dwell_ms < 200


def test_no_key_dwell_if_it_would_cost_meant_presses():
    assert Presses((90, 120), (85, 100, 110)).dwell_ms == 0


def test_a_staircase_ends_a_step_short_of_the_limit():
    stairs = SpeedStaircase(NOTE_GAPS_MS, 2, 14)
    while not stairs.done:
        stairs.record(stairs.ms >= 90)
    assert stairs.comfortable_ms == 110


def test_a_staircase_of_misses_measures_nothing():
    stairs = SpeedStaircase(NOTE_GAPS_MS, 2, 14)
    while not stairs.done:
        stairs.record(False)
    assert stairs.comfortable_ms is None
