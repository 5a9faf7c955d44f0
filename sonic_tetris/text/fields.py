"""What a text field says as its caret moves and its text changes."""

import unicodedata

from sonic_tetris.text.language import _
from sonic_tetris.text.menus import KEY_NAMES

REVIEW_HOW = {
    "keys": _(
        "Left, Right, Home and End move the caret, and with Control the arrows go by words. "
        "Backspace and Delete delete. Up reads it all."
    ),
    "controller": _(
        "Pad left and right move the caret, and pad up reads it all. "
        "Edit, in the list on Select, has the rest."
    ),
    **dict.fromkeys(("switches", "pointer"), _("Edit moves the caret, and reads it all.")),
}
REVIEW_HOW_ON_A_MAC = _(
    "Left, Right, Home and End move the caret, and with Option the arrows go by words. "
    "Delete deletes. Up reads it all."
)
SO_FAR = _("So far: {text}.")
DELETED = _("{text} deleted.")
DELETED_AHEAD = _("{text} deleted. Next is {next}.")
AT_THE_START = _("Start of the text. Next is {next}.")
AT_THE_END = _("End of the text.")
NOTHING_TO_PASTE = _("There is no text to paste.")
CAPITAL = _("capital {letter}")

EDIT = _("Edit")
EDIT_BUTTONS = {
    "read_all": _("Read it all"),
    "space": _("Space"),
    "caret_left": _("Letter left"),
    "caret_right": _("Letter right"),
    "word_left": _("Word left"),
    "word_right": _("Word right"),
    "caret_start": _("To the start"),
    "caret_end": _("To the end"),
    "delete": _("Delete before"),
    "delete_next": _("Delete after"),
    "paste": _("Paste"),
}
SIGNS = _("Signs")

# A voice leaves out a sign that stands alone, so each is given by name.
_SIGN_NAMES = {
    **{" ": _("space"), ".": _("dot"), ":": _("colon"), "-": _("dash"), "_": _("underscore")},
    **{"@": _("at sign"), '"': _("quote"), "^": _("caret")},
    **{"{": _("left brace"), "}": _("right brace")},
    **{sign: KEY_NAMES[sign] for sign in "/\\`[]"},
}


def spoken(text: str) -> str:
    """A sign by its name, a run of signs by their names, and anything else as it is."""
    text = text.strip() or text[:1]
    if any(character.isalnum() for character in text):
        return text
    return " ".join(_SIGN_NAMES.get(c) or unicodedata.name(c, c).lower() for c in text)


def spelt(text: str) -> str:
    """For reviewing, where a letter's case is worth hearing."""
    is_capital = len(text) == 1 and text.isupper()
    return CAPITAL.format(letter=text) if is_capital else spoken(text)
