"""A walk over every screen: each speaks on entry, answers F1 and can be left with Escape."""

import importlib
import inspect
import pkgutil

import sonic_tetris.ui
from sonic_tetris.ui.menu import Menu
from sonic_tetris.ui.screen import Screen


def kinds_of_screen():
    for module in pkgutil.walk_packages(sonic_tetris.ui.__path__, "sonic_tetris.ui."):
        importlib.import_module(module.name)
    found, fresh = set(), {Screen}
    while fresh:
        found |= fresh
        fresh = {child for kind in fresh for child in kind.__subclasses__()}
    ours = (kind for kind in found if kind.__module__.startswith("sonic_tetris"))
    return {kind for kind in ours if not inspect.isabstract(kind)}


def identity(screen):
    """Menus of one kind, such as each key's, count as one."""
    if isinstance(screen, Menu):
        return type(screen), screen.items[0].label.partition(":")[0], len(screen.items)
    return type(screen), getattr(screen, "title", "")


def test_every_screen(playing, launch, home):
    first = playing()
    first.wait(3000)
    first.press("escape end return")
    stored = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}

    def after(keys):
        """A fresh start, and those keys. Also whether the last one was answered."""
        for path in [path for path in home.rglob("*") if path.is_file()]:
            path.unlink()
        for path, content in stored.items():
            path.write_bytes(content)
        player, signals = launch(), []
        player.press(" ".join(keys[:-1]))
        player.shell.device.take, count = signals.append, len(player.speech.said)
        player.press(" ".join(keys[-1:]))
        if player.shell.screens:
            player.wait(300)
        words = player.speech.said[count:] + [s for s in signals if getattr(s, "phrase", 0)]
        del player.shell.device.take
        return player, bool(words)

    seen, to_visit = {}, [[]]
    while to_visit:
        keys = to_visit.pop(0)
        player, spoke = after(keys)
        if not player.shell.screens or identity(player.shell.top) in seen:
            continue
        screen = seen[identity(player.shell.top)] = player.shell.top
        assert spoke or not keys, keys
        if isinstance(screen, Menu):
            opening = [n for n, item in enumerate(screen.items) if item.action]
            to_visit += [[*keys, "home", *["down"] * n, "return"] for n in opening[:12]]
        else:
            to_visit += [[*keys, "return"], [*keys, "escape"]]
        assert "You are in" in player.press("f1"), keys
        if player.shell.top is not screen:
            player.press("escape")
        if len(player.shell.screens) > 1:
            player.press("escape")
            assert player.shell.top is not screen, keys
    visited = {parent for screen in seen.values() for parent in type(screen).__mro__}
    assert kinds_of_screen() - visited == set()
