"""The calibration's screens: its menu, four tasks, the proposals, and a practice game."""
