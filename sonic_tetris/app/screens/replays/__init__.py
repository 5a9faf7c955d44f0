"""Choosing a replay, and playing it."""
