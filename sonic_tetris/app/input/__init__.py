"""Turns keys, switches, controllers and pointers into commands for the screen on top."""
