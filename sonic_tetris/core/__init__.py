"""The rules: steps in, events out. No clock, no duration, standard library only."""
