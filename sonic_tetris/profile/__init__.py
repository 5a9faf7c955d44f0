"""Read, check and save profiles."""
