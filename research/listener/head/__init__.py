"""The listener itself: samples in, key presses out.

It knows the shapes and the rules, as a player does. It cannot import a game, its events, its
random generator, the renderer or a file: import-linter holds that, and a test plays the same sound
to a listener in another process, which must press the same keys.
"""
