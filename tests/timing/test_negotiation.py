from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sonic_tetris import simulate
from sonic_tetris.profile.load import load_profile
from sonic_tetris.profile.model import Exact, Range
from sonic_tetris.session.run import agree
from sonic_tetris.timing.agreement import Need
from sonic_tetris.timing.negotiation import negotiate
from tests.games import SHIPPED, cues, times

SONIC = load_profile("sonic")


def with_timings(speedup="none", **timings):
    return replace(SONIC, speedup=speedup, timings=replace(SONIC.timings, **timings))


@pytest.mark.parametrize(
    ("name", "dwells"),
    [
        ("sonic", {1: 4000, 2: 3429, 10: 1000, 30: 1000}),
        ("sonic-expert", {1: 1000, 10: 300}),
        ("sonic-parity", {1: 300, 15: 300}),
        ("speech", {1: 5000, 10: 4000}),
        ("untimed", {1: None, 10: None}),
        ("visual", {1: 1000, 2: 793, 5: 355, 10: 64, 15: 7, 20: 0, 40: 0}),
        ("study-visual", {1: 300, 15: 300}),
        ("study-sonic", {1: 4000, 15: 4000}),
    ],
)
def test_the_row_dwells_of_the_shipped_profiles(name, dwells):
    assert {level: agree(load_profile(name), level).row_dwell_ms for level in dwells} == dwells


@pytest.mark.parametrize("name", SHIPPED)
def test_no_shipped_profile_has_to_cut_anything(name):
    assert [agree(load_profile(name), level).cuts for level in (1, 10, 20)] == [()] * 3


@pytest.mark.parametrize("name", ["visual", "study-visual", "study-sonic"])
def test_sighted_and_study_profiles_neither_wait_nor_guard(name):
    agreement = agree(load_profile(name), 1)
    assert (agreement.max_wait_ms, agreement.drop_guard_ms) == (0, 0)


@pytest.mark.parametrize(
    ("need_ms", "agreed_ms", "because", "cut"),
    [
        (300, 500, "That is enough", ""),
        (700, 700, "It is raised", ""),
        (950, 900, "max holds it at 900", "in tones, not words"),
        (2000, 900, "max holds it at 900", "may lock before you can act"),
    ],
)
def test_needs_raise_the_proposal_and_bounds_beat_both(need_ms, agreed_ms, because, cut):
    needs = [Need("lock", {"words": need_ms, "tones": need_ms // 2}), Need("lock", {"words": 1})]
    agreement = negotiate(with_timings(lock=Range(500, 400, 900)), 1, needs)
    assert agreement.lock_ms == agreed_ms
    assert because in agreement.reasons["lock"]
    assert cut in "".join(agreement.cuts)
    assert bool(agreement.cuts) == bool(cut)


def test_the_channels_must_fit_into_the_whole_fall_not_one_row():
    needs = [Need("row_dwell", {"words": 6000})]
    assert negotiate(with_timings(row_dwell=Range(100)), 1, needs).row_dwell_ms == 600


ms = st.integers(0, 20000)
speedups = st.sampled_from(["none", "guideline", "ten-levels"])


@given(ms, ms, speedups, st.integers(1, 40))
def test_an_exact_value_never_moves(exact_ms, need_ms, speedup, level):
    profile = with_timings(speedup, row_dwell=Exact(exact_ms))
    needs = [Need("row_dwell", {"words": need_ms * 10})]
    assert negotiate(profile, level, needs).row_dwell_ms == exact_ms


@given(st.lists(ms, min_size=3, max_size=3).map(sorted), ms, speedups, st.integers(1, 40))
def test_a_range_stays_in_bounds_and_never_slows_with_the_level(bounds, need_ms, speedup, level):
    least, prefer, most = bounds
    profile = with_timings(speedup, row_dwell=Range(prefer, least, most))
    needs = [Need("row_dwell", {"words": need_ms * 10})]
    now, later = (negotiate(profile, n, needs).row_dwell_ms for n in (level, level + 1))
    assert least <= later <= now <= most


def test_a_slower_voice_changes_the_agreement(profile):
    slow, quick = (agree(load_profile(profile(speech={"rate": r})), 1) for r in (175, 449))
    assert slow.spawn_delay_ms > agree(SONIC, 1).spawn_delay_ms > quick.spawn_delay_ms


def test_so_does_a_slower_screen_reader_that_says_the_words(profile):
    paths = (profile(speech={"in_play": "reader", "reader_rate": rate}) for rate in (150, 400))
    slow, quick = (agree(load_profile(path), 1) for path in paths)
    assert slow.spawn_delay_ms > quick.spawn_delay_ms
    assert slow.reasons["row_dwell"] != quick.reasons["row_dwell"]


def test_so_does_a_wordier_setting(profile):
    wordy = agree(load_profile(profile("sonic-expert", channels={"fit": "words"})), 10)
    terse = agree(load_profile("sonic-expert"), 10)
    assert wordy.lock_ms > terse.lock_ms
    assert wordy.row_dwell_ms > terse.row_dwell_ms


def test_so_does_the_output_latency(profile):
    path = profile("sonic-expert", timings={"lock": {"prefer": 0}})
    late = profile(str(path), sound={"buffer": 4096})
    assert agree(load_profile(late), 1).lock_ms - agree(load_profile(path), 1).lock_ms == 93 - 12


def test_the_spawn_delay_is_as_long_as_what_is_really_said():
    log = simulate(
        position={"board": ["#.........", "###....###"], "queue": "I"}, keys="3000 tap hard"
    )
    spawn = times(log, "spawn")[1]
    last = cues(log, 3000, spawn)[-1]
    assert (last["text"], last["t"] + last["duration"]) == ("1 line", spawn)
    assert spawn - 3000 == agree(SONIC, 1).spawn_delay_ms
