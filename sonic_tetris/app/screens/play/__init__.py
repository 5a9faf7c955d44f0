"""Playing a game: its screen, its pause and its result."""
