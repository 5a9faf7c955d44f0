"""What each channel's tones or words mean, for the first game and for help."""

from sonic_tetris.text.language import _

FIRST_TONES = _("Low notes are low places, and a rough note is a gap.")
FIRST_HEIGHTS = _("Low notes are low places.")
FIRST_WORDS = _('"Flush" means that the piece would leave no gap. Low rows are safer.')

PITCH = _("Sounds run from left to right as the columns do, and a higher note is a higher row")
COUNTING = _("Columns count from the left, and rows from the floor")

_FIT_TONES = _(
    "The fit has a note for each column where the piece would land. "
    "Clean notes sit flush, and a rough note leaves a gap. Look for low and clean"
)
_TERRAIN_TONES = _("The terrain is ten notes, the height of each column")
HELP = {
    "piece": {
        "tones": _("A piece plays its underside in its own instrument"),
        "both": _("A piece says its name, and plays its underside in its own instrument"),
        "words": _(
            'A piece says its name, its underside and its column. "Flat 2" is level for 2 '
            'columns, and "up" and "down" are steps'
        ),
    },
    "fit": {
        **dict.fromkeys(("tones", "both"), _FIT_TONES),
        "words": _(
            'The fit says on which row the piece would land. "Flush" leaves no gap, and "gap" '
            "names the columns that would have one. Look for low and flush"
        ),
    },
    "terrain": {
        **dict.fromkeys(("tones", "both"), _TERRAIN_TONES),
        "words": _(
            'The terrain is the top of the stack, from left to right. "Up" and "down" are '
            'steps, "flat" counts level columns, and a "well" is a deep slot'
        ),
    },
    "next": {
        "tones": _("A high click comes before one soft note of the next piece"),
        **dict.fromkeys(("both", "words"), _('"Next" names the piece that comes next')),
    },
    "hold": {
        "tones": _("A low puff comes before one soft note of the held piece"),
        **dict.fromkeys(("both", "words"), _('"Hold" names the piece that you have put aside')),
    },
}
"""By channel, and by how it is said."""
