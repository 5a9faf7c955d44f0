"""Turns the game into phrases of tones and words, and schedules them one after another."""
