"""The screens of a match: the ways in, the lobby, the match itself, watching and the standings."""

from pathlib import Path

from sonic_tetris.match.client import Invitation
from sonic_tetris.storage.starting import starting_with


def join_from_command_line(
    url: str, invitation: Invitation, profile_name: str | None, bot: bool, replay: Path | None
) -> int:
    """Open the window straight into a room's lobby. Returns the exit status."""
    # The main menu imports this package, and the loop imports the main menu.
    from sonic_tetris.app.application import run
    from sonic_tetris.app.context import AppContext
    from sonic_tetris.app.screens.rooms.lobby import LobbyMenu
    from sonic_tetris.app.screens.rooms.local_players import online

    def lobby(context: AppContext) -> LobbyMenu:
        local_players = online(context, url, invitation, bot)
        local_players.match_saver.also_to = replay
        return LobbyMenu(context, local_players)

    return run(starting_with(profile_name), lobby)
