"""What a text field says as its caret moves and its text changes."""

import unicodedata

REVIEW_HOW = {
    "keys": "Left, Right, Home and End move the caret, and with Control the arrows go by words. "
    "Backspace and Delete delete. Up reads it all.",
    "controller": "Pad left and right move the caret, and pad up reads it all. "
    "Edit, in the list on Select, has the rest.",
    **dict.fromkeys(("switches", "pointer"), "Edit moves the caret, and reads it all."),
}
REVIEW_HOW_ON_A_MAC = (
    "Left, Right, Home and End move the caret, and with Option the arrows go by words. "
    "Delete deletes. Up reads it all."
)
SO_FAR = "So far: {text}."
DELETED = "{text} deleted."
DELETED_AHEAD = "{text} deleted. Next is {next}."
AT_THE_START = "Start of the text. Next is {next}."
AT_THE_END = "End of the text."
NOTHING_TO_PASTE = "There is no text to paste."
CAPITAL = "capital {letter}"

EDIT = "Edit"
EDIT_BUTTONS = {
    "read_all": "Read it all",
    "space": "Space",
    "caret_left": "Letter left",
    "caret_right": "Letter right",
    "word_left": "Word left",
    "word_right": "Word right",
    "caret_start": "To the start",
    "caret_end": "To the end",
    "delete": "Delete before",
    "delete_next": "Delete after",
    "paste": "Paste",
}
SIGNS = "Signs"

# A voice leaves out a sign that stands alone, so each is given by name.
_SIGN_NAMES = {
    **{" ": "space", ".": "dot", ":": "colon", "-": "dash", "/": "slash", "\\": "backslash"},
    **{"_": "underscore", "@": "at sign", '"': "quote", "`": "backquote", "^": "caret"},
    **{"[": "left bracket", "]": "right bracket", "{": "left brace", "}": "right brace"},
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
