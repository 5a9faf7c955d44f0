"""Results, records, ranking classes and the daily line."""

from sonic_tetris.text.language import Plural, _

TITLES = {
    "goal": _("Finished"),
    "time": _("Time is up"),
    "top-out": _("Game over"),
    "stopped": _("Game ended"),
}
MATCH_TITLES = TITLES | {"goal": _("You win"), "top-out": _("You lose")}

LINES_IN = Plural("1 line in {time}.", "{count} lines in {time}.")
ROWS_IN = Plural("1 row of garbage in {time}.", "{count} rows of garbage in {time}.")
SURVIVED = _("Survived for {time}.")
MATCH = {
    "goal": _("Rung {rung} beaten in {time}."),
    "top-out": _("Beaten by rung {rung} after {time}."),
    None: _("Undecided after {time}."),
}
PAUSE_RANKS_APART = _("Paused games have their own top ten.")
NO_RESULT = _("There is no result.")
CROSSED = _("The timings changed during this game, so it is kept but not ranked.")
ASSISTED = _("Played with {assists}, so it has a table of its own.")
FIRST_RECORD = _("That is your first record with these settings.")
NEW_BEST = _("That is your best yet. It was {before}.")
EQUALS_BEST = _("That equals your best.")
PLACED = _("That is number {place} in your top ten. Your best is {best}.")
BEST = _("Your best is {best}.")
RUNG_OPENED = _("Rung {rung} is now open.")
LADDER_CLIMBED = _("You have climbed the whole ladder.")
DAY_COUNTS = _("That is your result for the day.")
DAY_PRACTICE = _("That was practice. Your result for the day is {result}.")
DAY_PRACTICE_ONLY = _("That was practice.")
DAY_USED = _("That was your attempt for the day. Any more are practice.")

PLAY_AGAIN = _("Play again")
TRY_AGAIN = _("Try again")
PRACTISE = _("Play again, for practice")
NEXT_RUNG = _("Next rung")
COPY_LINE = _("Copy the line to share")
LINE_COPIED = _("Copied: {line}.")
LINE_NOT_COPIED = _("The clipboard could not be used. The line is: {line}.")
SHARED = _("Sonic Tetris daily {day}, {mode}: {result}, pace {pace:g}, {terms}")
NO_MUTATORS = _("no mutators")
TIMINGS_CHANGED = _("timings changed")

POINTS = Plural("1 point", "{count} points")
LINES = Plural("1 line", "{count} lines")
RUNG_IN = _("rung {rung} in {time}")
UNFINISHED = _("unfinished")
LOST_TO = _("lost to rung {rung}")
WITHOUT_RESULT = _("no result")

RECORD = _("Best: {best}.")
RECORD_IN = _("Best: {best}, under {label}.")
RECORD_AT_TEMPO = _("No record at tempo {tempo} percent. Best at tempo {other} percent: {best}.")
RECORD_WITH = _("Best, with {assists}: {best}.")
NO_RECORD = _("No record yet.")
NO_RECORD_HERE = _("No record with these settings.")
LIFETIME = Plural("1 line in all.", "{count} lines in all.")
HIGHEST_RUNG = _("Highest rung won: {rung}.")
NO_RUNG = _("No rung won yet.")
TODAY = _("Today's result: {result}.")
NOT_TODAY = _("No result yet today.")
TODAY_UNFINISHED = _("Today's attempt is unfinished.")
TODAY_WITHOUT = _("There is no result for today.")
PLAYS = Plural("1 game.", "{count} games.")
NOT_PLAYED = _("Not played yet.")

# Translators: {label} names the settings, such as "sonic timings, level 3".
TABLE = _("{mode} top ten, {label}")
TABLE_ITEM = _("{label}. Best: {best}")
IN_USE = _("{label}, in use")
# Translators: %B names the month in English. Use {when.month} for its number.
ENTRY = _("Number {place}: {result}, on {when.day} {when:%B %Y}")
ENTRIES_HOW = _("Choose a game to play its replay.")
MODE_RECORDS = _("{mode} records")
NO_TABLES = _("No game of {mode} has been ranked yet.")
BY_DAY = _("Results by day")
# Translators: %B names the month in English. Use {when.month} for its number.
DAY = _("{when.day} {when:%B %Y}, {mode}: {result}")
MODE_LINE = _("{mode}. {summary}")
LIST_HEADING = _("{title}:")
HEADING = _("Records of {name}.")

# The parts of a ranking class's label.
TIMINGS = _("{profile} timings")
WITH = _("with {assists}")
PAUSES = _("pauses")
# Translators: a timeout's name and its value, as in "row dwell 2 seconds".
TIMEOUT = _("{timeout} {time}")
BOUNDS = {"min_ms": _("{timeout} at least {time}"), "max_ms": _("{timeout} at most {time}")}
NO_BOUNDS = {"min_ms": _("{timeout} with no min"), "max_ms": _("{timeout} with no max")}
# By whether waits can stretch an exact timeout. None is for one that is not exact.
KINDS = {
    ("row_dwell", None): _("row dwell negotiated"),
    ("row_dwell", False): _("row dwell exact"),
    ("row_dwell", True): _("row dwell exact, with waits"),
    ("lock", None): _("lock negotiated"),
    ("lock", False): _("lock exact"),
    ("lock", True): _("lock exact, with waits"),
    ("spawn_delay", None): _("spawn delay negotiated"),
    ("spawn_delay", False): _("spawn delay exact"),
    ("spawn_delay", True): _("spawn delay exact, with waits"),
}
SETTINGS = {
    "tempo": _("tempo {value} percent"),
    "speedup": _("speedup {value}"),
    "pace": _("pace {value:g}"),
}
WAITS = _("waits of {time}")
NO_WAITS = _("no waits")
