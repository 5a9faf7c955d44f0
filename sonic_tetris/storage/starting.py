"""Whose settings the game starts with, whichever command opens its window."""

from typing import NamedTuple

from sonic_tetris.profile.personal import QUIET, safest
from sonic_tetris.profile.saved import Choice, load_choice
from sonic_tetris.profile.switching import for_one_run
from sonic_tetris.storage.players import load_players
from sonic_tetris.storage.progress import load_progress
from sonic_tetris.text import profile_problems as words


class StartingSettings(NamedTuple):
    """The player and the settings that the window opens with."""

    player: str
    choice: Choice
    saves_settings: bool
    notice: str
    """What to say about files that had faults."""


def starting_with(named_profile: str | None) -> StartingSettings:
    """For whoever played last. Raises InputError if `named_profile` cannot be used."""
    players, no_players = load_players()
    choice, faults = load_choice(players.current)
    told = [no_players, faults]
    if named_profile:
        progress, no_progress = load_progress(players.current)
        choice = for_one_run(choice, named_profile, progress.shelved)
        told.append(no_progress)
    if len(players.names) > 1 and not players.is_current_known:
        choice = choice.changed(safest(choice.profile(), QUIET))
        told.append(words.NOT_KNOWN["sound.volume"])
    return StartingSettings(
        players.current, choice, not named_profile, " ".join(filter(None, told))
    )
