"""What a study's folder says of itself, and what a researcher is told of its damage."""

TASKS = {
    "play": "One game of Tetris: its events, and a row for each piece.",
    "games": "A row for each game that was begun.",
    "answers": "A row for each answer, and for the consent and the debrief.",
    "breaks": "A row for each break between two blocks.",
}
WITH_RUN = "{task} The column run is the game's number for this participant, from 1."
README = """{title}

{description}

This is a BIDS behavioural dataset, written by Sonic Tetris. Each participant's beh folder has:

- task-games_beh.tsv: a row for each game
- task-play_run-N_beh.tsv: a row for each piece of game N
- task-play_run-N_events.tsv: every key, event, wait and cue of game N
- task-answers_beh.tsv: a row for each answer
- task-breaks_beh.tsv: a row for each break

The JSON files beside this one explain every column. In sourcedata are the protocol, its resolved
design, each game's replay, and each sitting's versions, profiles, agreements and platform.
"""

# Damage

IN_FILE = "{file}: {problem}"
AT_LINE = "{file}, line {lines}: {problem}"
AT_LINES = "{file}, lines {lines}: {problem}"
AT_MANY_LINES = "{file}, lines {lines} and {more} more: {problem}"
DAMAGED_ROW = "Not read, as it is damaged. The other rows are read."
STRAY_IN_ROW = "Not read, as it is not UTF-8. Save the table as UTF-8. The other rows are read."
CUT_ROW = "Not read, as it was cut short. The other rows are read."
TORN = "This is a last row that was cut short, and was moved here from its table."
MADE_AGAIN = "The row of game {run} was lost, and is made again from its events and pieces."
NO_COLUMN = "The column {column} is missing. Put it back in the first line, or restore the file."
NO_TABS = (
    "The first line must name the columns, {column} among them, with tabs between. "
    "Save the table as tab-separated text."
)
NOT_UTF8 = "Rows cannot be added to this table. Save it as UTF-8, with tabs between its columns."
BAD_START = "This does not say which game was begun."

# Data from another study

NOT_RESUMED = "{why} So this participant cannot go on here. Move the folder out, or use another ID."
OTHER_KIND = {
    True: "It holds people's data, and this study is simulated.",
    False: "It holds simulated data, and this study is of people.",
}
NO_SOURCES = (
    "Nothing shows which design it was made under, because sourcedata/{folder} has no sitting. "
    "If it belongs here, copy that folder in too."
)
OTHER_SOURCES = "Its games are not the ones that sourcedata/{folder} has a record of."
OTHER_DESIGN = "It was made under another design, which differs at: {where}."
UNPLANNED_GAME = "Its game {run} is not one that this study's design gives that participant."
OTHER_PROTOCOL = (
    "It was made under a protocol that this study has no copy of. If that differs only in its "
    "wording, copy {file} into sourcedata."
)
NOT_COMPARABLE = (
    "The files in sourcedata/{folder} cannot be compared with sourcedata/design.json. "
    "Restore whichever was edited."
)
