"""What the Python API says of bad arguments."""

from sonic_tetris.text.language import _

KEYS_NOT_TEXT = _("The keys must be the text of a key script, such as '100 tap left'.")
NOT_A_PROFILE = _("The profile must be a profile's name, or the path of its file.")
NOT_A_PATH = _("The WAV must be given as the path of the file to write.")
NOT_AN_ACTION = _("{typed!r} is not an action. Use a member of Action, such as Action.LEFT.")
