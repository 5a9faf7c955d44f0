"""The signs of the braille line, as dot numbers. They do not depend on any braille table."""

_FIRST_TEN = ("1", "12", "14", "145", "15", "124", "1245", "125", "24", "245")

LETTERS = {
    **dict(zip("abcdefghij", _FIRST_TEN, strict=True)),
    **{letter: dots + "3" for letter, dots in zip("klmnopqrst", _FIRST_TEN, strict=True)},
    **{letter: dots + "36" for letter, dots in zip("uvxyz", _FIRST_TEN, strict=False)},
    "w": "2456",
}
NUMBER_SIGN = "3456"
IN_NUMBERS = {
    **dict(zip("1234567890", _FIRST_TEN, strict=True)),
    **{":": "25", ".": "256", ",": "2", "-": "36", "/": "34"},
}
TOO_LONG = "123456"

NOTHING = "36"
"""An empty column or hold. A blank cell could not be found or counted."""
HEIGHTS = (NOTHING, *(dots + tens for tens in ("", "3", "36") for dots in _FIRST_TEN))
HIDDEN = "236"
"""A question mark, for a column or a picture that may not be known."""
UNDER_PIECE = "78"
ORIENTATIONS = ("", "8", "78", "7")
"""As it spawned, turned right, upside down, turned left."""
HOLD_USED = "78"

# Each by the number of lines that would clear.
FLUSH = ("25", *_FIRST_TEN[:4])
GAP = ("123456", *(dots + "36" for dots in _FIRST_TEN[:4]))

DANGER = "14"
CONFIRMING = "25"
LANDED = "36"
LOCKING = "78"

MOST_QUEUED = 20
"""Queued rows are counted as heights are. More would need dot 6, which is taken."""
SUDDEN_DEATH = "6"
RIVAL_IN_DANGER = "78"
HURRY = "123456"

# News lies next to the columns, so its numbers are lowered: no height has such a sign.
NEWS_ROWS = ("2", "23", "25", "256", "26", "235", "2356", "236", "35")
"""From 1 to 9 or more."""
ROSE = "78"
SENT = "8"
CANCELLED = "7"
WIPE = "12345678"

HELD = LETTERS["w"]
"""In place of the piece, which waits for a slower player."""
SWAPS = {"warning": "123456", "stop": "12345678", "swapped": "12345678"}
OVERWRITTEN = "78"
YOUR_ROWS = "8"
THEIR_ROWS = "7"
LACKING = {1: "78", 2: "7"}
"""Under a row of Defense Line, by the cells that it lacks."""
WATCHING = "78"
"""Under the next piece."""

FIGURES = {"level": "v", "to_go": "g", "rival": "o", "swap": "w", "playing": "n"}
"""The letter before a figure, where it is not the first of its name."""
