"""Everything the player hears or reads in words, one module for each topic."""
