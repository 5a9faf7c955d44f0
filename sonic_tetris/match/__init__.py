"""Matches: rooms and their clients, which are pure, and the thin edge that gives them sockets."""
