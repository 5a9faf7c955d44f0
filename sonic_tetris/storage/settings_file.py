"""Saves a player's settings without undoing what another copy of the game has saved meanwhile.

Only what this copy has changed since it last saved is written into the file as it is now. The other
copy's changes are not taken up, since a volume must not jump in mid-game.
"""

from sonic_tetris.profile.find import settings_path
from sonic_tetris.profile.personal import is_personal
from sonic_tetris.profile.saved import Choice, load_choice, save_choice
from sonic_tetris.profile.switching import is_same_profile, left_behind, shelf_of, switched
from sonic_tetris.storage.claims import locked
from sonic_tetris.storage.progress import load_progress, update_progress


class SettingsFile:
    """One player's settings file, and what this copy of the game last saved in it."""

    def __init__(self, player: str, choice: Choice) -> None:
        """`choice` is what this copy of the game starts with."""
        self._player = player
        self._saved = choice

    def save(self, choice: Choice, chosen: bool = False) -> str | None:
        """`chosen`: the player has just picked this profile.

        Returns a sentence if the old file was kept too. Raises OSError or InputError.
        """
        mended = None
        with locked(settings_path(self._player)):
            shelves = load_progress(self._player)[0].shelved
            stored, before = load_choice(self._player)[0], self._saved
            if not is_same_profile(before.base, choice.base):
                before, chosen = switched(before, choice.base, shelves), True
            differing = {
                at
                for at in before.changes.keys() | choice.changes.keys()
                if before.changes.get(at) != choice.changes.get(at)
            }
            is_about_profile = chosen or not all(map(is_personal, differing))
            if is_about_profile and not is_same_profile(stored.base, choice.base):
                old, stored = stored, switched(stored, choice.base, shelves)
                left = {shelf_of(old.base): left_behind(old, stored)}
                mended = update_progress(lambda it: it.shelved.update(left), self._player)
            changed = {at: value for at, value in choice.changes.items() if at in differing}
            notice = save_choice(stored.without(differing).changed(changed), self._player)
        self._saved = choice
        return " ".join(filter(None, (mended, notice))) or None
