"""Game modes, the rules of matches, and the bot."""
