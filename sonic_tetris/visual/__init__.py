"""Draws the game and the menus."""
