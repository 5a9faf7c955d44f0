"""What the game keeps: replays and the player's progress."""
