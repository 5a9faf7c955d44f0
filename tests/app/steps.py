"""Ways through a game that several tests take."""

from sonic_tetris.app.screens.solo.result_menu import ResultMenu


def begin(player, *labels):
    """Choose a game, and sit through its opening and any countdown. Returns its run."""
    player.choose(*labels)
    for _ in range(100):
        if player.top.activity.running:
            return player.run
        player.wait(100)
    raise AssertionError(player.heard)


def to_the_result(player):
    for _ in range(300):
        if isinstance(player.top, ResultMenu):
            return player.heard
        player.wait(100)
    raise AssertionError(player.heard)


def top_out(player):
    run = player.run
    while not run.result:
        player.press("space")
        player.wait(1000)
    return to_the_result(player)
