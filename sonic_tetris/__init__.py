"""Tetris that can be played by ear alone."""
