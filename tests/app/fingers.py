"""Keys that go down and up separately, and that may be other keys to the system."""

import pygame


def _event(player, kind, name, key, mod):
    usual = getattr(pygame, f"K_{name}", None) or getattr(pygame, f"K_{name.upper()}")
    scancode = getattr(pygame, f"KSCAN_{name.upper()}")
    player.event(kind, scancode=scancode, key=key or usual, mod=mod)


def down(player, names, key=None, mod=0):
    for name in names.split():
        _event(player, pygame.KEYDOWN, name, key, mod)


def up(player, names, key=None, mod=0):
    for name in names.split():
        _event(player, pygame.KEYUP, name, key, mod)


def tap(player, name, key=None, mod=0):
    """`name` is the key's place, and `key` is the keycode that the system gives it."""
    down(player, name, key, mod)
    player.wait(20)
    up(player, name, key, mod)
    return player.heard
