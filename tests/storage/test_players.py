import json

import pytest

from sonic_tetris.storage.players import load_players, update_players
from tests.recorded import save_players


def test_odd_names_and_ids_still_give_players_who_can_be_spoken_and_added_to(home):
    (home / "players" / "3").mkdir(parents=True)
    names = {"1": "\x1b\n", "999999": "Ann\ud800"}
    data = {"format": 1, "kind": "players", "names": names, "current": "7", "later": 1}
    (home / "players.json").write_text(json.dumps(data))
    players, trouble = load_players()
    assert (players.names, trouble) == ({"": "Player 1", "999999": "Ann", "3": "Player 3"}, None)
    players.names[players.new_id()] = "Bo"
    save_players(players)
    assert load_players() == (players, None)
    assert json.loads((home / "players.json").read_text())["later"] == 1


@pytest.mark.parametrize(
    ("removed", "left", "damaged"),
    [(["1", [], "9"], ["2"], False), (["1", "2"], ["2"], False), ("12", ["", "2"], True)],
)
def test_whatever_is_said_to_be_removed_someone_is_left_to_play(home, removed, left, damaged):
    home.mkdir()
    data = {"format": 1, "kind": "players", "names": {"2": "Bo"}, "current": "1"}
    (home / "players.json").write_text(json.dumps(data | {"removed": removed}))
    players, trouble = load_players()
    assert (list(players.names), players.current, bool(trouble)) == (left, left[0], damaged)


@pytest.mark.parametrize("spoilt", ['"2": 7,', '"2: "Bo",', '"two": "Bo",'])
def test_a_bad_name_costs_nobody_else_theirs(home, spoilt):
    (home / "players" / "2").mkdir(parents=True)
    update_players(lambda players: players.names.update({"": "Ann", "2": "Bo", "3": "Cy"}))
    path = home / "players.json"
    path.write_text(path.read_text().replace('"2": "Bo",', spoilt))
    players, said = load_players()
    assert players.names == {"": "Ann", "2": "Player 2", "3": "Cy"}
    assert (players.is_current_known, "players.json.damaged" in said) == (True, True)
    path.write_text(path.read_text().replace('"current": "1"', '"current": 1'))
    assert not load_players()[0].is_current_known
