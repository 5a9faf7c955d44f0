"""What the modes and mutators are, their questions, and mistakes in choosing them."""

from sonic_tetris.text.language import Plural, _

NAMES = {
    "marathon": _("Marathon"),
    "sprint": _("Sprint"),
    "ultra": _("Ultra"),
    "dig": _("Dig"),
    "survival": _("Survival"),
    "zen": _("Zen"),
    "ladder": _("Ladder"),
    "daily": _("Daily"),
}
DESCRIPTIONS: dict[str, str | Plural] = {
    "marathon": _("Score all you can, until the stack reaches the top."),
    "sprint": Plural("Clear {count} lines as quickly as you can."),
    "ultra": _("Score all you can in {limit}."),
    "dig": Plural("Clear {count} rows of garbage as quickly as you can."),
    "survival": _("Last as long as you can. Garbage comes every {every}, and then sooner."),
    "zen": _("No end and no speeding up. A full well is wiped clean."),
    "ladder": Plural("Beat the bot by sending it garbage, on each of {count} rungs."),
    "daily": _("The same pieces for everyone, and only your first attempt counts."),
}
MUTATORS = {
    "invisible": _("Invisible"),
    "no-hold": _("No hold"),
    "no-ghost": _("No ghost"),
    "one-preview": _("One preview"),
    "20g": _("20 G"),
}
MUTATORS_DO = {
    "invisible": _("The stack fades after {fade}, and you cannot ask about it."),
    "no-hold": _("No piece can be put by for later."),
    "no-ghost": _("Nothing shows or says where the piece would land."),
    "one-preview": _("You know only the very next piece."),
    "20g": _("Every piece falls onto the stack at once."),
}
WITHHELD = {
    "invisible": _("The stack is invisible in this game."),
    "no-hold": _("There is no hold in this game."),
    "no-ghost": _("There is no ghost or fit in this game."),
}
NO_UNDO = _("A piece cannot be taken back once garbage is in play.")

# Answers to questions, which the player's screen reader says.
LINES_TO_GO = Plural("1 line to go.", "{count} lines to go.")
ROWS_TO_GO = Plural("1 row of garbage to go.", "{count} rows of garbage to go.")
LINES_CLEARED = Plural("1 line cleared.", "{count} lines cleared.")
PIECES_PLACED = Plural("1 piece placed.", "{count} pieces placed.")
ROWS_SENT = Plural("1 row sent.", "{count} rows sent.")
TIME_LEFT = _("{time} left.")
TIME_PLAYED = _("{time} played.")
NO_GARBAGE = _("No garbage comes in this mode.")
NONE_QUEUED = _("No garbage queued.")
ROWS_QUEUED = Plural("1 row queued.", "{count} rows queued.")
NEXT_ROW = _("The next in {time}.")
NO_RIVAL = _("There is no opponent in this mode.")
RIVAL = _("Rung {rung}. The opponent's stack is {height} high.")
RIVAL_IN_DANGER = _("Rung {rung}. The opponent is in danger, with a stack {height} high.")
RIVAL_QUEUED = Plural("1 row is queued for it.", "{count} rows are queued for it.")

UNKNOWN_MUTATOR = _("There is no mutator called {name!r}. The mutators are: {known}.")
OUT_OF_RANGE = {
    "level": _("The level must be a whole number from 1 to {most}."),
    "rung": _("The rung must be a whole number from 1 to {most}."),
}
NO_SUCH_CHOICE = {
    "level": _("The mode {mode} always starts at level 1. Leave the level out, or play marathon."),
    "rung": _("The mode {mode} has no rungs. Leave the rung out, or play ladder."),
    "date": _("The mode {mode} has no date. Leave the date out, or play daily."),
}
BAD_DATE = _("{typed!r} is not a date. Give the year, month and day, such as 2027-01-31.")
SEED_IGNORED = _(
    "The daily game takes its seed from the date, so the seed that you gave is not used."
)
NO_20G: dict[str, str | Plural] = {
    "off": _("20g needs a row dwell of 0, and in the profile {name} the row dwell is off."),
    "exact": Plural(
        "20g needs a row dwell of 0, and in the profile {name} the row dwell "
        "is exactly {count} milliseconds."
    ),
    "min": Plural(
        "20g needs a row dwell of 0, and in the profile {name} the row dwell "
        "is at least {count} milliseconds."
    ),
}
FOR_20G = _("Choose the profile visual, or one of your own whose row dwell has a min of 0.")

# The list of modes, the choices that go with it, and the start of a game.
DAILY = _("Daily {mode}")
AT_LEVEL = _("level {level}")
ON_RUNG = _("rung {rung}")
PRACTICE = _("This is practice.")
COUNTS = _("This is the attempt that counts.")
CARRYING_ON = _("Carrying on with today's attempt.")
# Translators: %B names the month in English. Use {when.month} for its number.
DAYS_PIECES = _(
    "These are the daily game's pieces for {when.day} {when:%B %Y}. "
    "If you play them, that day's game will only be practice."
)
FINISH_FIRST = _(
    "These pieces are those of a daily attempt that is still going on. Finish that first."
)
ATTEMPT_NOT_SAVED = _("The start of the day's attempt could not be saved: {why}.")
ASKS = {
    "say_goal": _("{key} tells what is left."),
    "say_time": _("{key} tells the time."),
    "say_garbage": _("{key} tells of garbage."),
    "say_rival": _("{key} tells of the opponent."),
}

MUTATORS_TITLE = _("Mutators")
MUTATORS_ABOUT = _("They apply to every mode, until the game closes.")
NO_MUTATORS = _("none")
SWITCH_OFF = _("Or switch it off in Modes, under Mutators.")
LEVEL = _("Starting level for Marathon")
RUNG = _("Rung of the ladder")
RUNG_LOCKED = _("Rung {rung} is locked. Win rung {open} first.")
RUNG_LOCKED_HOW = _("Leave the rung out to play that one.")
