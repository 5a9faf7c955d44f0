"""The rules of each mode, by key scripts and the event log."""

import datetime
from itertools import pairwise

import pytest

from sonic_tetris import InputError, simulate
from sonic_tetris.core.board import Board
from sonic_tetris.modes.rival import RUNGS
from sonic_tetris.modes.table import MODES
from sonic_tetris.profile.load import load_profile
from sonic_tetris.session import simulation
from sonic_tetris.session.choosing import choose
from sonic_tetris.session.position import load_position
from sonic_tetris.session.run import Run
from sonic_tetris.session.session import Receivers
from tests.games import only, script, taps, times

TETRIS = {"board": ["#.........", *["#########."] * 4], "queue": "I"}


def into_the_well(t):
    return script(f"{t} tap cw", f"{t + 1} tap column_10", f"{t + 2} tap hard")


@pytest.fixture
def still(profile):
    """Nothing falls or waits, so that only the mode and the keys act."""

    def write(pace=1, **settings):
        timings = {"row_dwell": "off", "lock": "off", "spawn_delay": 0}
        return profile("visual", **{"timings": timings, "pace": pace} | settings)

    return write


def by_the_bot(mode, profile="visual", until=None, **chosen):
    log = []
    run = simulation.play(choose(mode, 0, **chosen), load_profile(profile), None, until, log.append)
    return run, log


class TestMarathon:
    def test_the_starting_level_sets_the_speed_and_the_points(self):
        log = simulate(profile="visual", level=5, position=TETRIS, keys=into_the_well(400))
        assert times(log, "fall")[0] == 355
        assert only(log, "clear")[0]["points"] == 800 * 5

    @pytest.mark.parametrize(
        ("chosen", "problem"),
        [
            ({"level": 21}, "from 1 to 20"),
            ({"level": "3"}, "from 1 to 20"),
            ({"mode": "sprint", "level": 2}, "always starts at level 1"),
            ({"rung": 2}, "has no rungs"),
            ({"mode": "ladder", "rung": 0}, "from 1 to 8"),
            ({"date": "2027-01-01"}, "has no date"),
            ({"mode": "daily", "date": "2027-02-30"}, "is not a date"),
            ({"mutators": ["blind"]}, "no mutator called 'blind'"),
            ({"mutators": 5}, "no mutator called 5"),
            ({"mode": "tetris"}, "marathon, sprint, ultra"),
        ],
    )
    def test_a_bad_choice_is_refused(self, chosen, problem):
        with pytest.raises(InputError, match=problem):
            simulate(**chosen)


class TestSprint:
    def test_it_ends_at_the_lock_that_makes_40_lines_still_at_level_1(self):
        run, log = by_the_bot("sprint")
        *before, last = only(log, "clear")
        assert sum(clear["lines"] for clear in before) < 40 <= log[-1]["lines"]
        assert (log[-1]["reason"], log[-1]["clock"]) == ("goal", last["t"])
        assert (only(log, "level"), run.agreement.row_dwell_ms) == ([], 1000)
        assert run.setup.result(run.result) == last["t"]

    def test_waits_are_off_the_clock(self):
        log = simulate("sprint", keys="3000 tap say_goal", until=9000)
        assert log[-1]["clock"] == 9000 - sum(w["duration"] for w in only(log, "wait")) < 9000


@pytest.mark.parametrize(
    ("mode", "topped_out", "given_up"),
    [
        *(("marathon", 50, 50), ("sprint", None, None), ("ultra", 50, None)),
        *(("dig", None, None), ("survival", 900, 900), ("zen", 7, 7), ("ladder", None, None)),
    ],
)
def test_what_stands_when_a_game_is_cut_short(mode, topped_out, given_up):
    end, setup = {"score": 50, "clock": 900, "lines": 7}, choose(mode, 0)
    assert setup.result(end | {"reason": "top-out"}) == topped_out
    assert setup.result(end | {"reason": "stopped"}) == given_up


class TestUltra:
    def test_it_lasts_exactly_two_minutes_with_marathons_score(self):
        _, log = by_the_bot("ultra")
        assert (log[-1]["reason"], log[-1]["clock"], log[-1]["t"]) == ("time", 120_000, 120_000)
        _, marathon = by_the_bot("marathon", until=120_000)
        for event in ("clear", "level"):
            ours, theirs = ([{**e, "t": 0} for e in only(each, event)] for each in (log, marathon))
            assert ours[:5] == theirs[:5] != []

    def test_the_warning_comes_ten_seconds_before_the_end(self, still):
        log = simulate("ultra", still(), until=200_000)
        assert times(log, "time_left", warning=True) == [110_000, *range(115_000, 120_000, 1000)]
        assert set(times(log, "time_left")) <= set(times(log, "cue"))

    def test_a_key_in_the_last_millisecond_is_too_late(self, still):
        for t, pieces in ((119_999, 1), (120_000, 0)):
            assert simulate("ultra", still(), keys=f"{t} tap hard")[-1]["pieces"] == pieces

    def test_pace_stretches_it_and_waits_stop_it(self):
        log = simulate("ultra", "sonic", keys=taps("say_time", [5000, 9000]), until=900_000)
        end, waited = log[-1], sum(wait["duration"] for wait in only(log, "wait"))
        assert (end["reason"], end["clock"], end["t"]) == ("time", 480_000, 480_000 + waited)
        assert waited > 0


class TestDig:
    def test_ten_rows_with_one_hole_each_never_over_another(self):
        seen = set()
        for seed in range(200):
            rows = choose("dig", seed).game().board.drawing
            holes = [row.index(".") for row in rows]
            assert [row.count("#") for row in rows] == [9] * 10
            assert all(a != b for a, b in pairwise(holes))
            seen |= set(pairwise(holes))
        assert len(seen) == 90

    def test_it_ends_with_the_last_garbage_row_whatever_else_is_left(self, still):
        position = {"board": ["T.........", "#########."], "queue": "I"}
        end = simulate("dig", still(), position=position, keys=into_the_well(10))[-1]
        assert (end["reason"], end["clock"], end["lines"]) == ("goal", 12, 1)

    def test_other_lines_do_not_count(self, still):
        position = {"board": [*["TTTTTTTTT."] * 4, "########.#"], "queue": "I"}
        end = simulate("dig", still(), position=position, keys=into_the_well(10))[-1]
        assert (end["reason"], end["lines"]) == ("stopped", 4)


class TestSurvival:
    def test_rows_come_sooner_every_half_minute_down_to_a_second(self):
        feed = MODES["survival"].feed
        at = (0, 29_999, 30_000, 60_000, 479_999, 480_000, 10**7)
        assert [feed.interval_ms(t) for t in at] == [5000, 5000, 4750, 4500, 1250, 1000, 1000]

    @pytest.mark.parametrize("pace", [1, 2.5])
    def test_left_alone_each_row_lands_after_ten_seconds(self, still, pace):
        log = simulate("survival", still(pace), until=round(45_000 * pace))
        queued = [*range(5000, 30_001, 5000), 34_750, 39_500, 44_250]
        assert times(log, "queued") == [t * pace for t in queued]
        assert times(log, "garbage", rows=1) == [(t + 10_000) * pace for t in queued[:7]]

    def test_a_lock_lets_the_queue_in_before_the_next_piece(self, still):
        log = simulate("survival", still(), keys="11000 tap hard", until=14_000)
        at_the_lock = [e["event"] for e in log if e["t"] == 11_000 and e["event"] != "cue"]
        assert at_the_lock == ["lock", "garbage", "spawn"]
        assert only(log, "garbage") == [{"t": 11_000, "event": "garbage", "rows": 2}]

    def test_at_most_four_land_at_a_lock(self, still):
        log = []
        run = Run(choose("survival", 0), load_profile(still()), Receivers(log=log.append))
        run.runner._feeder.incoming.add(6)
        run.key(10, "tap", "hard")
        assert (run.standing.queued, run.game.board.garbage_rows) == (2, 4)

    def test_a_clear_cancels_the_queue(self, still):
        log = simulate("survival", still(), position=TETRIS, keys=into_the_well(11_000))
        assert only(log, "attack")[0] == {"t": 11_002, "event": "attack", "cancelled": 2, "sent": 0}
        assert only(log, "garbage") == []

    def test_garbage_lifts_a_piece_until_it_is_above_the_spawn_rows(self, still):
        log = simulate("survival", still(), keys="10 tap land", until=900_000)
        lifted = only(log, "move")[0]
        assert (lifted["t"], min(y for _, y in lifted["cells"])) == (15_000, 1)
        assert (log[-1]["reason"], log[-1]["pieces"]) == ("top-out", 1)
        assert min(y for _, y in only(log, "lock")[0]["cells"]) == 22
        assert sum(each["rows"] for each in only(log, "garbage")) == 22


class TestZen:
    def test_a_blocked_spawn_wipes_the_stack_and_play_goes_on(self, still):
        log = simulate("zen", still(), keys=taps("hard", range(10, 1000, 10)))
        wipes = [n for n, entry in enumerate(log) if entry["event"] == "wipe"]
        assert len(wipes) > 5
        assert (log[-1]["reason"], log[-1]["pieces"]) == ("stopped", 99)
        assert log[wipes[0] + 1]["event"] == "spawn"
        assert min(y for _, y in only(log[wipes[0] :], "lock")[0]["cells"]) == 0

    def test_a_lock_above_the_well_does_not_end_it(self, still):
        position = {"board": ["##........"] * 20, "queue": "O"}
        keys = script("1 tap column_1", "2 tap hard")
        assert simulate("marathon", still(), keys=keys, position=position)[-1]["t"] == 2
        assert simulate("zen", still(), keys=keys, position=position)[-1]["reason"] == "stopped"


class TestLadder:
    def test_the_pauses(self):
        pauses = [rung.pause_ms for rung in RUNGS.values()]
        assert (len(pauses), pauses[0], pauses[3], pauses[7]) == (8, 2000, 1000, 167)
        assert pauses == sorted(set(pauses), reverse=True)

    @pytest.mark.parametrize(("pace", "rung", "pause"), [(1, 1, 2000), (3, 4, 3000)])
    def test_the_bot_locks_a_piece_after_each_pause(self, still, pace, rung, pause):
        run = Run(choose("ladder", 0, rung=rung), load_profile(still(pace)), Receivers())
        run.advance(3 * pause)
        run.stop()
        turns = [step.t for step in run.replay().steps if step.cause == "rival"]
        assert turns == [pause, 2 * pause, 3 * pause]
        assert sum(mask.bit_count() for mask in run.standing.rival.board.masks) in (2, 12)
        assert run.result["winner"] is None

    def test_a_clear_reaches_the_bots_board_at_its_next_lock(self, still):
        run = Run(choose("ladder", 0, load_position(TETRIS)), load_profile(still()), Receivers())
        for t, control in enumerate(("cw", "column_10", "hard")):
            run.key(t, "tap", control)
        assert (run.standing.sent, run.standing.rival.queued) == (4, 4)
        run.advance(2000)
        assert (run.standing.rival.board.garbage_rows, run.standing.rival.queued) == (4, 0)

    def test_a_top_out_loses(self, still):
        end = simulate("ladder", still(), keys=taps("hard", range(10, 300, 10)))[-1]
        assert (end["reason"], end["winner"]) == ("top-out", "bot")

    def test_the_bots_top_out_wins_the_rung(self, still):
        run = Run(choose("ladder", 0, rung=2), load_profile(still()), Receivers())
        for n in range(1, 30):
            run.game.board = Board()  # No garbage harms this player.
            run.key(n * 90_000, "tap", "hard")
        assert (run.result["reason"], run.result["winner"]) == ("goal", "player")
        assert run.setup.result(run.result) == 2

    @pytest.mark.parametrize("rung", [1, 8])
    def test_no_rung_is_won_by_placing_nothing(self, rung):
        assert simulate("ladder", "untimed", until=7_200_000, rung=rung)[-1]["winner"] is None

    def test_the_bot_waits_after_sixty_turns_and_goes_on_a_pause_after_the_lock(self, still):
        run = Run(choose("ladder", 0), load_profile(still()), Receivers())
        run.key(500_000, "tap", "hard")
        run.advance(504_000)
        run.stop()
        turns = [step.t for step in run.replay().steps if step.cause == "rival"]
        assert turns[59:] == [120_000, 502_000, 504_000]

    def test_no_piece_is_taken_back(self, still):
        run = Run(choose("ladder", 0), load_profile(still()), Receivers())
        run.key(10, "tap", "hard")
        assert not run.undo(20)


class TestDaily:
    def test_the_weekday_chooses_the_rules(self):
        week = ["sprint", "ultra", "dig", "sprint", "ultra", "dig", "sprint"]
        for n in range(0, 40_000, 17):
            day = datetime.date(1999, 12, 1) + datetime.timedelta(n)
            setup = choose("daily", 0, date=day.isoformat())
            assert (setup.rules.name, setup.day) == (week[day.weekday()], day.isoformat())

    def test_the_date_alone_chooses_the_pieces(self):
        def game(seed, date):
            return simulate("daily", seed=seed, date=date)[-1]["digest"]

        assert game(1, "2027-01-04") == game(2, "2027-01-04") != game(1, "2027-01-11")

    def test_today_is_in_utc(self):
        before = datetime.datetime.now(datetime.UTC).date().isoformat()
        day = choose("daily", 0).day
        assert day in (before, datetime.datetime.now(datetime.UTC).date().isoformat())
