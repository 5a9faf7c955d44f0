import json

import pytest

from sonic_tetris.storage.players import load_players, save_players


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
    [(["1", [], "9"], "2", False), (["1", "2"], "2", False), ("12", "", True)],
)
def test_whatever_is_said_to_be_removed_someone_is_left_to_play(home, removed, left, damaged):
    home.mkdir()
    data = {"format": 1, "kind": "players", "names": {"2": "Bo"}, "current": "1"}
    (home / "players.json").write_text(json.dumps(data | {"removed": removed}))
    players, trouble = load_players()
    assert (list(players.names), players.current, bool(trouble)) == ([left], left, damaged)
