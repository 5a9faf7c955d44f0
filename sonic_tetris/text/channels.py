"""What each channel's tones or words mean, for the first game and for help."""

FIRST_TONES = "Low notes are low places, and a rough note is a gap."
FIRST_HEIGHTS = "Low notes are low places."
FIRST_WORDS = '"Flush" means that the piece would leave no gap. Low rows are safer.'

PITCH = "Sounds run from left to right as the columns do, and a higher note is a higher row"
COUNTING = "Columns count from the left, and rows from the floor"

_FIT_TONES = (
    "The fit has a note for each column where the piece would land. "
    "Clean notes sit flush, and a rough note leaves a gap. Look for low and clean"
)
_TERRAIN_TONES = "The terrain is ten notes, the height of each column"
HELP = {
    "piece": {
        "tones": "A piece plays its underside in its own instrument",
        "both": "A piece says its name, and plays its underside in its own instrument",
        "words": 'A piece says its name, its underside and its column. "Flat 2" is level for 2 '
        'columns, and "up" and "down" are steps',
    },
    "fit": {
        "tones": _FIT_TONES,
        "both": _FIT_TONES,
        "words": 'The fit says on which row the piece would land. "Flush" leaves no gap, and "gap" '
        "names the columns that would have one. Look for low and flush",
    },
    "terrain": {
        "tones": _TERRAIN_TONES,
        "both": _TERRAIN_TONES,
        "words": 'The terrain is the top of the stack, from left to right. "Up" and "down" are '
        'steps, "flat" counts level columns, and a "well" is a deep slot',
    },
    "next": {
        "tones": "A high click comes before one soft note of the next piece",
        "both": '"Next" names the piece that comes next',
        "words": '"Next" names the piece that comes next',
    },
    "hold": {
        "tones": "A low puff comes before one soft note of the held piece",
        "both": '"Hold" names the piece that you have put aside',
        "words": '"Hold" names the piece that you have put aside',
    },
}
"""By channel, and by how it is said."""
