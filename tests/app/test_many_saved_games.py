"""A long list of unfinished games opens without playing them all through."""


def test_older_games_are_named_by_date_until_they_are_reached(playing, monkeypatch):
    monkeypatch.setattr("sonic_tetris.app.screens.home.saved_games._BYTES_AT_ONCE", 0)
    player = playing()
    player.wait(400)
    player.press("space escape")
    player.choose("Leave", "Play Marathon")
    player.press("escape")
    player.choose("Leave", "Carry on")
    assert player.top.items[1].label.startswith("Game of ")
    assert player.press("down") == "Marathon. Score 40, lines 0, level 1, 2 of 2"
    player.press("return")
    assert player.run.game.tally.pieces == 1
