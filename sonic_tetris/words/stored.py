"""Trouble with the game's own files."""

NOT_JSON = "This is not a {kind} file, or it is damaged or cut short here. Use another copy."
WRONG_KIND = "This is not a {kind} file of Sonic Tetris. Check that you named the right file."
TOO_DEEP = "This is nested more than {most} deep, so it is not a {kind} file. Use another copy."
NEWER = (
    "This {kind} file has format {found}, from a newer version of Sonic Tetris. "
    "This version reads format {known}. Update the game to open it."
)
BAD_FIELD = "This {kind} file is damaged: its {field} is missing or wrong. Use another copy."
BAD_STEP = "This replay is damaged at step {number}. Use another copy."
SET_ASIDE = "Your file {name} was damaged. It is kept as {kept}, and a new one starts afresh."
REBUILT = (
    "Your file {name} was damaged. It is kept as {kept}, "
    "and your records have been made again from your replays."
)
PARTLY_DAMAGED = (
    "Part of your file {name} was damaged, and the rest is still in use. "
    "The file as it was is kept as {kept}."
)
DAMAGED_IN_PLACE = "Your file {name} is damaged. The game is using what it can read of it."
TOO_LARGE = "the file would be too large"
DISK_FULL = "the disk is full"
NOT_SAVED = "{what} could not be saved: {why}."
BUSY = "another program is using the file"
RECORDS_UNREADABLE = "Your records cannot be read just now: {why}. They have not been changed."
PLAYER = "Player {number}"
UNREADABLE = "Your file {name} cannot be read, so the game is doing without it."
