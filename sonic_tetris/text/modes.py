"""What the modes and mutators are, their questions, and mistakes in choosing them."""

NAMES = {
    "marathon": "Marathon",
    "sprint": "Sprint",
    "ultra": "Ultra",
    "dig": "Dig",
    "survival": "Survival",
    "zen": "Zen",
    "ladder": "Ladder",
    "daily": "Daily",
}
DESCRIPTIONS = {
    "marathon": "Score all you can, until the stack reaches the top.",
    "sprint": "Clear {lines} lines as quickly as you can.",
    "ultra": "Score all you can in {limit}.",
    "dig": "Clear {rows} rows of garbage as quickly as you can.",
    "survival": "Last as long as you can. Garbage comes every {every}, and then sooner.",
    "zen": "No end and no speeding up. A full well is wiped clean.",
    "ladder": "Beat the bot by sending it garbage, on each of {rungs} rungs.",
    "daily": "The same pieces for everyone, and only your first attempt counts.",
}
MUTATORS = {
    "invisible": "Invisible",
    "no-hold": "No hold",
    "no-ghost": "No ghost",
    "one-preview": "One preview",
    "20g": "20 G",
}
MUTATORS_DO = {
    "invisible": "The stack fades after {fade}, and you cannot ask about it.",
    "no-hold": "No piece can be put by for later.",
    "no-ghost": "Nothing shows or says where the piece would land.",
    "one-preview": "You know only the very next piece.",
    "20g": "Every piece falls onto the stack at once.",
}
WITHHELD = {
    "invisible": "The stack is invisible in this game.",
    "no-hold": "There is no hold in this game.",
    "no-ghost": "There is no ghost or fit in this game.",
}
NO_UNDO = "A piece cannot be taken back once garbage is in play."

# Answers to questions, which the player's screen reader says.
LINES_TO_GO = ("1 line to go.", "{count} lines to go.")
ROWS_TO_GO = ("1 row of garbage to go.", "{count} rows of garbage to go.")
LINES_CLEARED = ("1 line cleared.", "{count} lines cleared.")
PIECES_PLACED = ("1 piece placed.", "{count} pieces placed.")
ROWS_SENT = ("1 row sent.", "{count} rows sent.")
TIME_LEFT = "{time} left."
TIME_PLAYED = "{time} played."
NO_GARBAGE = "No garbage comes in this mode."
NONE_QUEUED = "No garbage queued."
ROWS_QUEUED = ("1 row queued.", "{count} rows queued.")
NEXT_ROW = "The next in {time}."
NO_RIVAL = "There is no opponent in this mode."
RIVAL = "Rung {rung}. The opponent's stack is {height} high."
RIVAL_IN_DANGER = "Rung {rung}. The opponent is in danger, with a stack {height} high."
RIVAL_QUEUED = ("1 row is queued for it.", "{count} rows are queued for it.")

UNKNOWN_MUTATOR = "There is no mutator called {name!r}. The mutators are: {known}."
OUT_OF_RANGE = "The {what} must be a whole number from 1 to {most}."
NO_SUCH_CHOICE = {
    "level": "The mode {mode} always starts at level 1. Leave the level out, or play marathon.",
    "rung": "The mode {mode} has no rungs. Leave the rung out, or play ladder.",
    "date": "The mode {mode} has no date. Leave the date out, or play daily.",
}
BAD_DATE = "{typed!r} is not a date. Give the year, month and day, such as 2027-01-31."
SEED_IGNORED = "The daily game takes its seed from the date, so the seed that you gave is not used."
NO_20G = (
    "20g needs a row dwell of 0, and in the profile {name} the row dwell {why}. "
    "Choose the profile visual, or one of your own whose row dwell has a min of 0."
)
DWELL_BOUNDS = {
    "off": "is off",
    "exact": "is exactly {ms} milliseconds",
    "min": "is at least {ms} milliseconds",
}


def counted(forms: tuple[str, str], count: int) -> str:
    """`forms` are for one, and for any other number."""
    return forms[count != 1].format(count=count)
