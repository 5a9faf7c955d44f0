"""The short words of play.

The game's own voice has a clip for each fragment of `SHORT` and `WHISPERED`, and for the pieces and
numbers. After changing one, run `python sounds/make_voice.py`.
"""

# "Zee" is easily heard as "T".
PIECES = {"I": "I", "J": "J", "L": "L", "O": "O", "S": "S", "T": "T", "Z": "Zed"}

SHORT = {
    "column": "column {column}",
    "flat": "flat {width}",
    "up": "up {rows}",
    "down": "down {rows}",
    "well": "well at {column}, {depth} deep",
    "low": "low {column}",
    "hole": "hole at {columns}",
    "many_holes": "holes in {count} columns",
    "open_left": "overhang at {columns}, open left",
    "open_right": "overhang at {columns}, open right",
    "and": "{most} and {last}",
    "flush": "row {row}, flush",
    "gap": "row {row}, gap at {columns}",
    "clears": "clears {lines}",
    "line": "1 line",
    "lines": "{lines} lines",
    "full": "T spin",
    "mini": "mini T spin",
    "back_to_back": "back to back",
    "combo": "combo {count}",
    "perfect": "perfect clear",
    "level": "level {level}",
    "danger": "danger",
    "safe": "safe",
    "game_over": "game over",
    "confirm": "again to drop",
    "to_go": "{count} to go",
    "pieces": "{count} pieces",
    "time_left": "{time} left",
    "hurry": "only {time} left",
    "minute": "1 minute",
    "minutes": "{count} minutes",
    "second": "1 second",
    "seconds": "{count} seconds",
    "garbage": "garbage {rows}",
    "queued": "incoming {rows}",
    "sooner": "garbage every {time}",
    "sent": "sent {rows}",
    "cancelled": "blocked {rows}",
    "rival_danger": "opponent in danger",
    "rival_safe": "opponent safe",
    "sudden_death": "sudden death",
    "wipe": "fresh start",
    "finished": "finished",
    "time_up": "time is up",
    "won": "you win",
    "swap_soon": "swap in {time}",
    "swapped": "swapped",
    "go": "go",
    "dropping": "dropping in {time}",
    "held": "waiting for the others",
    "overwritten": "lost {count}",
    "evicted": "made room",
    "counts": "you {yours}, opponent {theirs}",
}

HUNDRED = "hundred"

WHISPERED = {
    "next": "next {pieces}",
    "hold": "hold {piece}",
    "hold_empty": "hold empty",
}

# Answers to questions, which the player's screen reader says.
ROWS_TO_FALL = "{rows} rows to fall"
ONE_ROW_TO_FALL = "1 row to fall"
LANDED = "landed"
IN_ROW = "in row {row}"
NO_PIECE = "No piece yet."
CHANNEL_OFF = "The {channel} channel is off in this profile."
ROW_EMPTY = "Row {row} is empty."
ROW_LACKS = "Row {row} lacks {columns}."
ROW_COVERED = "Row {row} lacks {columns}, and is covered."
SPAN = "{first} to {last}"
SCORE = "Score {score}, lines {lines}, level {level}."
BEST = "Best {best}."

# Whole recordings, for when nothing else can speak.
NO_VOICE = {
    "linux": "No speech was found. Install speech dispatcher, or e speak N G. "
    "Until then, the menus are printed in the terminal.",
    "other": "No speech was found. Start your screen reader. "
    "Until then, the menus are printed in the terminal.",
}
