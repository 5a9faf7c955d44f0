"""Tools for measuring the game. They need the `research` extra, and are not in the wheel."""
