"""A walk over every screen: each speaks on entry, answers F1 and can be left with Escape.

Each has a button that leads out, too.
"""

import importlib
import inspect
import pkgutil

import sonic_tetris.app.screens as screens
from sonic_tetris.app.painter import Painter
from sonic_tetris.app.screens.base import BaseScreen
from sonic_tetris.app.screens.menu import Menu
from sonic_tetris.timing.calibration_tasks import Measured
from tests.recorded import recorded


def kinds_of_screen(package="sonic_tetris"):
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        importlib.import_module(module.name)
    found, fresh = set(), {BaseScreen}
    while fresh:
        found |= fresh
        fresh = {child for kind in fresh for child in kind.__subclasses__()}
    ours = (kind for kind in found if kind.__module__.startswith(package))
    return {kind for kind in ours if not inspect.isabstract(kind)}


def identity(screen):
    """Menus of one kind, such as each key's, count as one."""
    if isinstance(screen, Menu):
        return type(screen), screen.items[0].label.partition(":")[0], len(screen.items)
    return type(screen), getattr(screen, "title", "")


def pressing(keys):
    return lambda player: player.press(keys)


def choosing(number):
    def choose(player):
        player.top.chosen = number
        player.press("return")

    return choose


def do_the_first_lesson(player):
    player.choose("Tutorial")
    for key in ["return", "left", "right", "1", "left", "space", "9", "space"]:
        player.press(key)
        player.wait(3000)


def measure_something(player):
    player.choose("Settings", "Calibrate")
    player.top.measured = Measured(step_ms=200)
    player.press("end return")


def start_a_sprint(player):
    player.choose("Modes", "Sprint")
    player.press("return")


def leave_two_games(player):
    for _ in range(2):
        player.choose("Play Marathon")
        player.press("left escape")
        player.choose("Leave")
    player.choose("Carry on")


def test_every_screen(playing, launch, home, monkeypatch):
    first = playing()
    first.wait(3000)
    first.press("space")
    recorded("marathon", 5, "visual")
    recorded("daily", 5, date="2026-12-25")
    first.press("escape end return")
    stored = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}

    def follow(way):
        """From a fresh start. Also whether the last step was answered, in words or by a cue."""
        for path in [path for path in home.rglob("*") if path.is_file()]:
            path.unlink()
        for path, content in stored.items():
            path.write_bytes(content)
        player, signals = launch(), []
        with monkeypatch.context() as retracing:
            # These steps were drawn when each was the last.
            retracing.setattr(Painter, "paint", lambda _: None)
            for step in way[:-1]:
                step(player)
        player.context.audio.take, count = signals.append, len(player.speech.said)
        way[-1](player)
        if player.screens:
            player.wait(300)
        del player.context.audio.take
        cues = [signal for signal in signals if getattr(signal, "topic", "")]
        return player, bool(player.speech.said[count:] or cues)

    seen = set()
    ways = [[pressing("home")], [do_the_first_lesson], [measure_something], [start_a_sprint]]
    ways.append([leave_two_games])
    while ways:
        way = ways.pop(0)
        player, spoke = follow(way)
        if not player.screens or identity(screen := player.top) in seen:
            continue
        seen.add(identity(screen))
        assert spoke, identity(screen)
        ways_out = {"back", "pause", "other", "space"} if len(player.screens) > 1 else {"up"}
        view = screen.view()
        assert ways_out & {b.command for b in view.buttons} or view.busy, identity(screen)
        if isinstance(screen, Menu):
            opening = [n for n, item in enumerate(screen.items) if item.action]
            if screen.title == "Matches":
                opening = opening[-1:]  # The others lead into rooms.
            ways += [[*way, choosing(n)] for n in opening[:12]]
        else:
            ways += [[*way, pressing("return")], [*way, pressing("escape")]]
        assert "You are in" in player.press("f1"), identity(screen)
        if player.top is not screen:
            player.press("escape")
        if len(player.screens) > 1:
            player.press("escape")
            assert player.top is not screen, identity(screen)
    unseen = kinds_of_screen() - {parent for kind, *_ in seen for parent in kind.__mro__}
    elsewhere = kinds_of_screen("sonic_tetris.app.screens.study") | kinds_of_screen(
        "sonic_tetris.app.screens.rooms"
    )
    assert unseen == elsewhere, "test_study.py and test_rooms.py walk those"
    print(len(seen), "screens")
