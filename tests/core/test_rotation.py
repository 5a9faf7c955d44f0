import json
from pathlib import Path

from sonic_tetris.core.pieces import ORIENTATIONS, Piece
from tests.games import act, game_on

CASES = Path(__file__).parent.parent / "data" / "rotation-cases.jsonl"


def outcome(case):
    cells = tuple(map(tuple, case["cells"]))
    piece = Piece.covering(case["piece"], ORIENTATIONS.index(case["from"]), cells)
    game = game_on(*case["board"], piece=piece)
    turn = act(game, case["turn"])[0].as_dict()
    spin = act(game, "lock")[0].spin if case["spin"] else None
    return {"result": turn.get("cells"), "kick": turn.get("kick"), "spin": spin}


def test_every_recorded_turn_comes_out_the_same():
    cases = [json.loads(line) for line in CASES.read_text().splitlines()]
    assert len(cases) == 1110
    assert [case for case in cases if not outcome(case).items() <= case.items()] == []
