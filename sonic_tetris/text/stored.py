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
DISK_FULL = "the disk is full"
TOO_LARGE = "the file would be too large"
GAME_DAMAGED = "A saved game was damaged."
ORIGINAL_KEPT = "It is kept as a separate file, whose name ends in damaged."
GAME_MENDED = "The game has been mended, and none of it is lost."
GAME_LACKS_A_CHANGE = "Every move is still there. Only a change of settings is lost."
GAME_CUT = "The game goes back to the last point that can be trusted."
GAME_LOST = "A saved game was damaged, and cannot be carried on. It is kept as {kept}."
GAME_NOT_ENDED = (
    "The end of a game could not be saved, so it has no result. "
    "You can carry on with it from the last point that was saved."
)
SAVING_AGAIN = "This game is being saved again."
KEEPS_TRYING = "If that is put right before you quit, it will still be saved."
SAVED_AFTER_ALL = "A game that could not be saved is now saved."
GAME_OF = "Game of {when.day} {when:%B %Y}, at {when:%H:%M}"
SEAT_DAMAGED = "A file that kept a seat in a room was damaged, so that seat cannot be taken again."
THE_SEAT = "Your seat in this room"
IS_DAMAGED = "Its file is damaged."
LOG_CAUGHT_UP = "The log is being written again, and nothing is missing from it."
REPLAY_LOST = "The replay {name} is damaged, so its game is missing from your records."
REPLAYS_LOST = (
    "{count} replays are damaged, so their games are missing from your records. "
    "The latest is {name}."
)
NOT_SAVED = "{what} could not be saved: {why}."
BUSY = "another program is using the file"
RECORDS_UNREADABLE = "Your records cannot be read just now: {why}. They have not been changed."
PLAYER = "Player {number}"
UNREADABLE = "Your file {name} cannot be read, so the game is doing without it."
