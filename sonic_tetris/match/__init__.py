"""Rooms, their matches and their clients, with no socket, thread, clock or file."""
