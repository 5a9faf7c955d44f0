"""A game that is played alone: its screen, and the menu with its result."""
