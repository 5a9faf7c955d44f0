"""Trouble with the game's own files."""

from sonic_tetris.text.language import Plural, _

# Translators: {kind} is the word by which the file names its kind, such as replay.
NOT_JSON = _("This is not a {kind} file, or it is damaged or cut short here. Use another copy.")
WRONG_KIND = _("This is not a {kind} file of Sonic Tetris. Check that you named the right file.")
TOO_DEEP = _("This is nested more than {most} deep, so it is not a {kind} file. Use another copy.")
NEWER = _(
    "This {kind} file has format {found}, from a newer version of Sonic Tetris. "
    "This version reads format {known}. Update the game to open it."
)
BAD_FIELD = _("This {kind} file is damaged: its {field} is missing or wrong. Use another copy.")
BAD_STEP = _("This replay is damaged at step {number}. Use another copy.")
SET_ASIDE = _("Your file {name} was damaged. It is kept as {kept}, and a new one starts afresh.")
REBUILT = _(
    "Your file {name} was damaged. It is kept as {kept}, "
    "and your records have been made again from your replays."
)
PARTLY_DAMAGED = _(
    "Part of your file {name} was damaged, and the rest is still in use. "
    "The file as it was is kept as {kept}."
)
DAMAGED_IN_PLACE = _("Your file {name} is damaged. The game is using what it can read of it.")
GAME_DAMAGED = _("A saved game was damaged.")
ORIGINAL_KEPT = _("It is kept as a separate file, whose name ends in damaged.")
GAME_MENDED = _("The game has been mended, and none of it is lost.")
GAME_LACKS_A_CHANGE = _("Every move is still there. Only a change of settings is lost.")
GAME_CUT = _("The game goes back to the last point that can be trusted.")
GAME_LOST = _("A saved game was damaged, and cannot be carried on. It is kept as {kept}.")
GAME_NOT_ENDED = _(
    "The end of a game could not be saved, so it has no result. "
    "You can carry on with it from the last point that was saved."
)
SAVING_AGAIN = _("This game is being saved again.")
KEEPS_TRYING = _("If that is put right before you quit, it will still be saved.")
SAVED_AFTER_ALL = _("A game that could not be saved is now saved.")
# Translators: %B names the month in English. Use {when.month} for its number.
GAME_OF = _("Game of {when.day} {when:%B %Y}, at {when:%H:%M}")
SEAT_DAMAGED = _(
    "A file that kept a seat in a room was damaged, so that seat cannot be taken again."
)
SEAT_NOT_SAVED = _("Your seat in this room could not be saved: {why}.")
IS_DAMAGED = _("Its file is damaged.")
LOG_CAUGHT_UP = _("The log is being written again, and nothing is missing from it.")
REPLAYS_LOST = Plural(
    "The replay {name} is damaged, so its game is missing from your records.",
    "{count} replays are damaged, so their games are missing from your records. "
    "The latest is {name}.",
)
# Translators: these three stand in for an operating system's own message, after a colon.
DISK_FULL = _("the disk is full")
TOO_LARGE = _("the file would be too large")
BUSY = _("another program is using the file")
RECORDS_UNREADABLE = _("Your records cannot be read just now: {why}. They have not been changed.")
PLAYER = _("Player {number}")
UNREADABLE = _("Your file {name} cannot be read, so the game is doing without it.")
