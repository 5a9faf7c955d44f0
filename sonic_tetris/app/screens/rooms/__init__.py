"""The screens of a match: the ways in, the lobby, the match itself, watching and the standings."""
