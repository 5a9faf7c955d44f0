"""The player's own voice: screen reader, system voice or espeak-ng."""
