"""Results, records, ranking classes and the daily line."""

TITLES = {"goal": "Finished", "time": "Time is up", "top-out": "Game over", "stopped": "Game ended"}
MATCH_TITLES = TITLES | {"goal": "You win", "top-out": "You lose"}

SCORED = "Score {score}, lines {lines}, level {level}."
LINES_IN = "{count} lines in {time}."
ROWS_IN = "{count} rows of garbage in {time}."
SURVIVED = "Survived for {time}."
MATCH = {
    "goal": "Rung {rung} beaten in {time}.",
    "top-out": "Beaten by rung {rung} after {time}.",
    None: "Undecided after {time}.",
}
PAUSE_RANKS_APART = "Paused games have their own top ten."
NO_RESULT = "There is no result."
CROSSED = "The timings changed during this game, so it is kept but not ranked."
ASSISTED = "Played with {assists}, so it has a table of its own."
FIRST_RECORD = "That is your first record with these settings."
NEW_BEST = "That is your best yet. It was {before}."
EQUALS_BEST = "That equals your best."
PLACED = "That is number {place} in your top ten. Your best is {best}."
BEST = "Your best is {best}."
RUNG_OPENED = "Rung {rung} is now open."
LADDER_CLIMBED = "You have climbed the whole ladder."
DAY_COUNTS = "That is your result for the day."
DAY_PRACTICE = "That was practice. Your result for the day is {result}."
DAY_PRACTICE_ONLY = "That was practice."
DAY_USED = "That was your attempt for the day. Any more are practice."

PLAY_AGAIN = "Play again"
TRY_AGAIN = "Try again"
PRACTISE = "Play again, for practice"
NEXT_RUNG = "Next rung"
COPY_LINE = "Copy the line to share"
LINE_COPIED = "Copied: {line}."
LINE_NOT_COPIED = "The clipboard could not be used. The line is: {line}."
SHARED = "Sonic Tetris daily {day}, {mode}: {result}, pace {pace:g}, {terms}"
NO_MUTATORS = "no mutators"
TIMINGS_CHANGED = "timings changed"

POINTS = ("1 point", "{count} points")
LINES = ("1 line", "{count} lines")
RUNG_IN = "rung {rung} in {time}"
UNFINISHED = "unfinished"
LOST_TO = "lost to rung {rung}"
WITHOUT_RESULT = "no result"

RECORD = "Best: {best}."
RECORD_IN = "Best: {best}, under {label}."
RECORD_AT_TEMPO = "No record at tempo {tempo} percent. Best at tempo {other} percent: {best}."
RECORD_WITH = "Best, with {assists}: {best}."
NO_RECORD = "No record yet."
NO_RECORD_HERE = "No record with these settings."
LIFETIME = ("1 line in all.", "{count} lines in all.")
HIGHEST_RUNG = "Highest rung won: {rung}."
NO_RUNG = "No rung won yet."
TODAY = "Today's result: {result}."
NOT_TODAY = "No result yet today."
TODAY_UNFINISHED = "Today's attempt is unfinished."
TODAY_WITHOUT = "There is no result for today."
PLAYS = ("1 game.", "{count} games.")
NOT_PLAYED = "Not played yet."

TABLE = "{mode} top ten, {label}"
TABLE_ITEM = "{label}. Best: {best}"
IN_USE = "{label}, in use"
ENTRY = "Number {place}: {result}, on {when.day} {when:%B %Y}"
ENTRIES_HOW = "Choose a game to play its replay."
MODE_RECORDS = "{mode} records"
NO_TABLES = "No game of {mode} has been ranked yet."
BY_DAY = "Results by day"
DAY = "{when.day} {when:%B %Y}, {mode}: {result}"
HEADING = "Records of {name}."

# The parts of a ranking class's label.
TIMINGS = "{profile} timings"
LEVEL = "level {level}"
WITH = "with {assists}"
PAUSES = "pauses"
TIMEOUT = "{timeout} {time}"
SECONDS = ("1 second", "{count} seconds")
OFF = "off"
BOUNDS = {"min_ms": "{timeout} at least {time}", "max_ms": "{timeout} at most {time}"}
NO_BOUNDS = {"min_ms": "{timeout} with no min", "max_ms": "{timeout} with no max"}
KINDS = {
    None: "{timeout} negotiated",
    False: "{timeout} exact",
    True: "{timeout} exact, with waits",
}
SETTINGS = {
    "tempo": "tempo {value} percent",
    "speedup": "speedup {value}",
    "pace": "pace {value:g}",
}
WAITS = "waits of {time}"
NO_WAITS = "no waits"
