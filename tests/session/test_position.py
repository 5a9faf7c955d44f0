import json

import pytest

from sonic_tetris.core.board import Board
from sonic_tetris.core.game import GameState, Position
from sonic_tetris.core.pieces import KINDS, Piece
from sonic_tetris.files.errors import InputError
from sonic_tetris.session.position import load_position, position_as_dict

ROWS = ["##.......#", "###.##TT##"]
T_RIGHT = "cells: [[4, 5], [4, 6], [4, 7], [5, 6]]"


@pytest.fixture
def load(tmp_path):
    def load(text):
        path = tmp_path / "position.yaml"
        path.write_text(text, encoding="utf-8")
        return load_position(str(path))

    return load


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"board: {ROWS}", Position(Board.drawn(ROWS))),
        (json.dumps({"board": ROWS}, indent="\t"), Position(Board.drawn(ROWS))),
        ("board: |\n  ##.......#\n  ###.##tt##\n##########", Position(Board.drawn(ROWS))),
        ("board:\n  # - ###.######\n  - '##########'", Position(Board.drawn(["#" * 10]))),
        ("board:\n  - ..##\u2026...", Position(Board.drawn(["..##......"]))),
        ("Queue: t, i o\nhold: l", Position(queue="TIO", hold="L")),
        ("queue: [T, I, O]\nhold: none", Position(queue="TIO")),
        ("board: []\nqueue:\nhold: null", Position()),
        ("piece: I\norientation: 0", Position(piece=GameState(position=Position(queue="I")).piece)),
        (f"piece: T\n{T_RIGHT}", Position(piece=Piece("T", 1, 3, 5))),
        (f"piece: T\norientation: r\n{T_RIGHT}", Position(piece=Piece("T", 1, 3, 5))),
    ],
)
def test_spellings(load, text, expected):
    assert load(text) == expected


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("orientation", range(4))
def test_a_position_survives_json(kind, orientation):
    position = Position(Board.drawn(ROWS), "SZ", kind, Piece(kind, orientation, 2, 9))
    assert load_position(json.loads(json.dumps(position_as_dict(position)))) == position


def test_python_data_may_hold_tuples_and_numbers():
    cells = ((0, 0), (1, 0), (0, 1), (1, 1))
    position = load_position({"piece": "O", "orientation": 0, "cells": cells, "hold": None})
    assert position == Position(piece=Piece("O", 0, 0, 0))
    assert load_position({}) == load_position(position_as_dict(Position())) == Position()


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("", None, "empty"),
        ("bord: []", 1, "Did you mean board?"),
        ("board:\n  - ..........\n  - ###.######", 3, "comment"),
        ("board:\n  ..##......\n  ###.######", 3, "comment"),
        ("board: [##.......#, ###.######]", 1, "comment"),
        ('board: [\n  "##.......#", ###.######\n]', 2, "comment"),
        ('board:\n  - ".........."\n  - "###"', 3, "Row 2 from the top is 3 cells wide"),
        ('board: ["xxxx.xxxxx"]', 1, 'holds "x"'),
        ("board: [[1]]", 1, "list of rows"),
        pytest.param(f"board: {['.' * 10] * 41}", 1, "41 rows", id="too many rows"),
        ("queue: TIX", 1, '"X" is not a piece'),
        pytest.param("queue: " + "T" * 10_001, 1, "more than 10,000", id="long queue"),
        ("hold: IJ", 1, "not a piece"),
        (T_RIGHT, 1, "needs a piece"),
        ("piece: T\norientation: 90", 2, "Use 0, R, 2 or L"),
        (f"piece: S\n{T_RIGHT}", 2, "shape of the S piece"),
        (f"piece: T\norientation: L\n{T_RIGHT}", 3, "orientation R, not L"),
        ("piece: T\ncells: [[4, 5]]", 2, "four pairs"),
        ("piece: O\ncells: [[9, 0], [10, 0], [9, 1], [10, 1]]", 2, "from 0 to 9"),
        (f"board: {ROWS}\npiece: O\ncells: [[1, 1], [2, 1], [1, 2], [2, 2]]", 3, "at x 1, y 1"),
    ],
)
def test_a_mistake_is_named_with_its_line(load, text, line, said):
    with pytest.raises(InputError) as caught:
        load(text)
    assert said in caught.value.problem
    assert caught.value.line == line


@pytest.mark.parametrize("data", [[1], 5, {"hold": 10**5000}, {1: 2}, {"queue": {"T"}}])
def test_bad_python_data_is_refused(data):
    with pytest.raises(InputError, match=r"^position: "):
        load_position(data)
