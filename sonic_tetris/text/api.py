"""What the Python API says of bad arguments."""

KEYS_NOT_TEXT = "The keys must be the text of a key script, such as '100 tap left'."
NOT_A_PROFILE = "The profile must be a profile's name, or the path of its file."
NOT_A_PATH = "The WAV must be given as the path of the file to write."
NOT_AN_ACTION = "{typed!r} is not an action. Use a member of Action, such as Action.LEFT."
