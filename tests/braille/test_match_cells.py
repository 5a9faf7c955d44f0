"""Matches on the line."""

import pytest

from sonic_tetris.braille.keys import routed
from sonic_tetris.braille.line import GameLine
from sonic_tetris.core.events import Lock
from sonic_tetris.modes.news import Out, Rows
from sonic_tetris.modes.table import RULES
from sonic_tetris.timing.snapshot import Begun
from tests.braille.test_line import part
from tests.brltty import cells
from tests.rooms import Table


def seen(rule, bots=0):
    table = Table(rule, 0, Ana="braille", Ben="braille")
    for _ in range(bots):
        table.host.add_bot(1)
    table.start()
    table.pilots.clear()
    table.run(1)
    return table.host.run.snapshot


def with_match(snapshot, **changes):
    return snapshot._replace(match=snapshot.match._replace(**changes))


def with_other(snapshot, **changes):
    me, other, *rest = snapshot.match.players
    return with_match(snapshot, players=(me, other._replace(**changes), *rest))


def after(*events):
    line = GameLine()
    line.follow(events)
    return line


@pytest.mark.parametrize("rule", RULES)
def test_an_opponents_piece_moves_no_pin(rule):
    snapshot = seen(rule)
    for width in (12, 20, 40, 80):
        line = GameLine().cells(snapshot, width)
        assert len(line) == width
        assert GameLine().cells(with_other(snapshot, piece=None), width) == line


def test_waiting_overtime_danger_and_watching_each_have_a_sign():
    snapshot = seen("garbage")
    assert part("piece", with_match(snapshot, held=True), 20) == cells("2456")
    assert part("status", with_match(snapshot, piece_left_ms=2000), 20) == cells("78")
    assert part("alert", with_other(snapshot, in_danger=True), 20) == cells("78")
    assert part("alert", with_other(snapshot, in_danger=True, status="out"), 20) == cells("0")
    assert part("next", with_match(snapshot, watching=True)._replace(next="I"), 20) == cells("2478")


def test_an_elimination_tells_how_many_opponents_are_left_until_the_next_lock():
    snapshot, out = with_other(seen("garbage", bots=2), status="out"), Out("Ben", "out")
    assert part("news", snapshot, 20, after(out)) == cells("23")
    assert part("news", snapshot, 20, after(out, Lock((), "none"))) == cells("0")
    assert part("figure", snapshot, 40).startswith(cells("1345 3456 12"))


def test_a_swap_is_warned_of_and_the_cell_is_full_until_play_goes_on():
    snapshot = seen("switch")
    signs = [part("news", snapshot._replace(swap=phase), 20) for phase in ("warning", "stop", None)]
    assert "".join(signs) == cells("123456 12345678 0")
    assert part("figure", snapshot, 40).startswith(cells("2456 3456"))


def test_defense_line_has_its_counts_and_nearest_rows_beside_five_columns():
    snapshot = with_other(seen("defense-line"), lines=7)._replace(piece=None, ghost=None)
    level = "135 " * 5
    assert part("columns", snapshot, 20) == cells(f"{level}0 245 14 36 36")
    rows = (Begun(14, 3, False), Begun(15, 1, False), Begun(16, 2, False))
    assert part("columns", snapshot._replace(begun=rows), 20)[8:] == cells("123478 1357")
    questions = [routed(20, index, snapshot) for index in range(4, 9)]
    assert questions == ["column_5", None, "say_goal", "say_rival", "say_row"]


@pytest.mark.parametrize(
    ("rows", "dots"), [(Rows(2, 0, 0), "238"), (Rows(0, 1, 4), "27"), (Rows(0, 0, 3), "2578")]
)
def test_defense_lines_news_outlasts_a_lock_that_changes_nothing(rows, dots):
    assert part("news", seen("defense-line"), 20, after(rows, Rows(0, 0, 0))) == cells(dots)


@pytest.mark.parametrize(
    ("ending", "dots"), [("top-out", "135 136 2345 0"), ("stopped", "15 1345 145 15 145 0")]
)
def test_the_end_of_a_match_is_spelt(ending, dots):
    assert (
        GameLine().cells(seen("garbage")._replace(ending=ending), 20)[11:].startswith(cells(dots))
    )
