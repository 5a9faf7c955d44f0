"""The screens of a match: the ways in, the lobby, the match itself, watching and the standings."""

from pathlib import Path

from sonic_tetris.net.client import Invitation
from sonic_tetris.storage.starting import starting_with


def join_from_command_line(
    url: str, invitation: Invitation, profile_name: str | None, bot: bool, replay: Path | None
) -> int:
    """Open the window straight into a room's lobby. Returns the exit status."""
    # The main menu imports this package, and the loop imports the main menu.
    from sonic_tetris.ui.app import run
    from sonic_tetris.ui.rooms.lobby import LobbyMenu
    from sonic_tetris.ui.rooms.party import online
    from sonic_tetris.ui.shell import Shell

    def lobby(shell: Shell) -> LobbyMenu:
        party = online(shell, url, invitation, bot)
        party.archivist.also_to = replay
        return LobbyMenu(shell, party)

    return run(starting_with(profile_name), lobby)
