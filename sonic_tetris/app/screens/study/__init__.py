"""What a participant in a study meets."""

from sonic_tetris.app.screens.study.visit import take_part

__all__ = ["take_part"]
