"""Lays out the game and the menus as display lists, which a platform paints."""
