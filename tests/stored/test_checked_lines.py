"""A saved game whose lines have checks. Never change the file, or what is expected of it."""

from pathlib import Path

import pytest

from sonic_tetris.storage.ended_games import retraced
from sonic_tetris.storage.unfinished import load_unfinished

STORED = Path(__file__).parent / "checked-lines" / "saved-game.jsonl"


@pytest.mark.parametrize("deleted", [0, 1])
def test_it_opens_whole_even_without_one_of_its_lines(tmp_path, deleted):
    lines = STORED.read_bytes().splitlines(keepends=True)
    del lines[9 : 9 + deleted]
    (path := tmp_path / STORED.name).write_bytes(b"".join(lines))
    game, _ = load_unfinished(path)
    assert (len(game.lines), bool(game.damage)) == (18, bool(deleted))
    assert retraced(game).game.digest() == "613f101f9875dfc3f9e0a715dc84df99"


def test_a_line_of_zeros_costs_nothing_though_its_line_break_went_too(tmp_path):
    lines = STORED.read_bytes().splitlines(keepends=True)
    lines[9] = bytes(len(lines[9]))
    (path := tmp_path / STORED.name).write_bytes(b"".join(lines))
    game, _ = load_unfinished(path)
    assert game.damage
    assert game.lines == load_unfinished(STORED)[0].lines
