"""The modes and mutators on the line, from real runs."""

from dataclasses import replace
from itertools import pairwise

import pytest

from sonic_tetris.braille.keys import routed
from sonic_tetris.braille.line import FIGURES_REST_MS, GameLine
from sonic_tetris.core.board import Board
from sonic_tetris.core.events import Garbage, Lock, Spawn, Wipe
from sonic_tetris.modes.mode_runner import Rival
from sonic_tetris.modes.news import Attack
from sonic_tetris.profile.load import load_profile
from sonic_tetris.session.choosing import choose
from sonic_tetris.session.position import load_position
from sonic_tetris.session.run import Run
from sonic_tetris.session.session import Receivers
from sonic_tetris.timing.snapshot import Figure
from tests.braille.test_line import part, snapshot
from tests.brltty import cells

SAFE = Rival(3, Board.drawn(["#........."] * 12), False, 0)
LOCK = Lock((), "none")


class Felt:
    def __init__(self, *rows, mode="marathon", mutators="", queue="OTI", pace=1):
        self.line = GameLine()
        setup = choose(
            mode, 0, load_position({"board": list(rows), "queue": queue}), mutators.split()
        )
        receivers = Receivers(peers=[lambda _step, events, _snapshot: self.line.follow(events)])
        self.run = Run(setup, replace(load_profile("braille"), pace=pace), receivers)
        self.run.advance(0)

    def press(self, controls):
        for control in controls.split():
            self.run.key(self.run.t + 500, "tap", control)
        return self

    def wait(self, ms):
        self.run.advance(self.run.t + ms)
        return self

    def cells(self, width=80):
        return self.line.cells(self.run.snapshot, width)

    def part(self, name, width=80):
        return part(name, self.run.snapshot, width, self.line)


@pytest.mark.parametrize(
    ("changes", "dots"),
    [
        ({"queued": 0, "rival": SAFE}, "0"),
        ({"queued": 3}, "14"),
        ({"queued": 50}, "2345"),
        ({"queued": 2, "rival": SAFE._replace(in_danger=True), "sudden_death": True}, "12678"),
        ({"hurry": True}, "123456"),
    ],
)
def test_what_is_urgent_is_in_one_of_twenty_cells(changes, dots):
    plain, shown = GameLine().cells(snapshot(), 20), GameLine().cells(snapshot(**changes), 20)
    assert shown == plain[:16] + cells(dots) + plain[17:]


@pytest.mark.parametrize(
    ("events", "dots"),
    [
        ([Attack(1, 4)], "2568"),
        ([Attack(2, 0)], "237"),
        ([Attack(2, 0), Garbage(12)], "3578"),
        ([Wipe()], "12345678"),
    ],
)
def test_news_stays_until_the_next_lock(events, dots):
    line = GameLine()
    line.follow([LOCK, *events, Spawn("T", ())])
    assert line.cells(snapshot(), 20)[10] == cells(dots)
    line.follow([LOCK])
    assert line.cells(snapshot(), 20)[10] == cells("0")


def test_garbage_is_felt_queued_and_then_risen():
    game = Felt(mode="survival").wait(10_000)
    assert game.part("alert", 20) == cells("12")
    game.press("hard")
    assert game.part("news", 20) + game.part("alert", 20) == cells("2378 0")


def test_a_clock_moves_only_its_own_pins_and_seldom_until_the_last_seconds():
    game = Felt(mode="ultra", pace=0.25)
    lines = [game.cells(40)] + [game.wait(100).cells(40) for _ in range(299)]
    changed_at = [100 * n for n, (a, b) in enumerate(pairwise(lines), 1) if a != b]
    assert changed_at[:3] == [FIGURES_REST_MS, 2 * FIGURES_REST_MS, 3 * FIGURES_REST_MS]
    assert changed_at[-3:] == [27_500, 28_000, 29_000]
    assert len({line[:16] for line in lines}) == 1
    assert lines[-1][32:] == cells("2345 3456 245 25 245 1 0 0")


def test_the_fastest_opponent_moves_no_more_pins_than_a_clock():
    line = GameLine()
    boards = (Board.drawn(["#........."] * (t // 167 % 9)) for t in range(0, 9000, 167))
    shown = [
        line.cells(snapshot(t=167 * n, rival=SAFE._replace(board=board)), 40)
        for n, board in enumerate(boards)
    ]
    assert sum(a != b for a, b in pairwise(shown)) == 1


def test_the_figures_of_a_match_begin_with_the_opponents_height():
    game = Felt(mode="ladder")
    assert game.part("figure")[::10] == cells("135 234 1234 1235")
    assert part("figure", snapshot(rival=SAFE), 40) == cells("135 3456 1 12 0 0 0 0")


def test_a_final_time_gives_up_its_hundredths_before_it_is_too_long():
    timed = snapshot(figures=(Figure("time", "1:05.20"),))
    assert part("figure", timed, 40) == cells("2345 3456 1 25 245 15 0 0")


def test_routing_keys_ask_about_what_is_under_them():
    match, survival = Felt(mode="ladder").run.snapshot, Felt(mode="survival").run.snapshot
    assert [routed(80, at, match) for at in (20, 36, 47)] == ["say_rival", "say_rival", "say_goal"]
    asked = [routed(80, at, survival) for at in (20, 36, 47, 58)]
    assert asked == ["say_garbage", "say_time", "say_garbage", "say_score"]
    assert routed(20, 16, snapshot(hurry=True)) == "say_time"
    assert routed(20, 16, snapshot()) is routed(80, 78, snapshot()) is None


@pytest.mark.parametrize(
    ("changes", "dots"),
    [
        ({"ending": "top-out"}, "1245 1 134 15 0 135 1236 15 1235"),
        ({"ending": "time"}, "2345 24 134 15 0 136 1234 0 0"),
        ({"ending": "goal"}, "124 24 1345 24 234 125 15 145 0"),
        ({"ending": "goal", "won": True}, "13456 135 136 0 2456 24 1345 0 0"),
    ],
)
def test_the_ending_is_spelt_after_the_columns(changes, dots):
    columns = GameLine().cells(snapshot(None), 11)[:10]
    assert GameLine().cells(snapshot(None, **changes), 20) == columns + cells(f"0 {dots}")


def test_an_invisible_stack_gives_only_the_landing_row_and_the_fit():
    one = Felt("....#.....", "##..##...#", mutators="invisible")
    other = Felt("#.........", "#...#...##", "..#.#.####", mutators="invisible")
    assert one.cells() == other.cells()
    assert one.part("columns") == cells("236 236 236 236 1278 1278 236 236 236 236")
    assert one.part("fit") + one.part("landing") == cells("123456 236 0 0")
    assert one.part("rows") == cells("236 0 0 0 0")


def test_a_locked_piece_is_felt_until_it_fades_and_the_end_reveals_all():
    game = Felt(mutators="invisible", queue="O" * 30).press("column_1 hard")
    assert game.wait(999).part("columns")[:3] == cells("12 12 236")
    assert game.wait(1).part("columns")[:3] == cells("236 236 236")
    while not game.run.result:
        game.press("hard")
    assert game.part("columns")[:3] == cells("12 12 36")


def test_with_no_ghost_either_nothing_tells_the_distance_until_it_lands():
    low, high = (Felt(*["....##...."] * n, mutators="invisible no-ghost") for n in (1, 9))
    assert low.press("soft").cells() == high.press("soft").cells()
    assert low.part("fit") + low.part("status") == cells("0 0")
    assert low.press("land").part("status") == cells("36")


def test_no_hold_and_one_preview_leave_their_cells_blank():
    game = Felt(mutators="no-hold one-preview")
    assert game.part("hold") + game.part("next") == cells("0 2345 0 0 0 0")
