"""What all kinds of game share: the play screen, the pause menu and looking around."""
