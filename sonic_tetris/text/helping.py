"""Tempo, assists and players."""

TEMPO = {"slower": "Slower: {time} {spent}.", "faster": "Faster: {time} {spent}."}
SAME_TIMINGS = "Tempo {tempo} percent. At this level, the timings stay the same."
SPENT = {"row_dwell": "a row", "lock": "on the ground", "spawn_delay": "between pieces"}
TEMPO_LIMIT = {
    "slower": "This profile allows nothing slower. You can change its timings in Settings.",
    "faster": "This profile allows nothing faster. You can change its timings in Settings.",
}
ADVICE = {
    "slower": "{caught} of {pieces} pieces locked before you had placed them. "
    "The menu offers a slower game.",
    "faster": "You typically used {percent_used} percent of a piece's time. "
    "The menu offers a faster game.",
}
TAKE_ADVICE = {"slower": "Slow the game down", "faster": "Speed the game up"}

ASSISTS = {"placement": "gap-free places", "hint": "hints", "undo": "undo"}
ASSIST_OFF = "That assist is off. Switch on {assist} in Settings, under Assists."
NO_FLUSH_PLACE = "Every place leaves a gap."
NOTHING_TO_UNDO = "There is nothing to take back."
HINTS = {
    (): "Column {column}.",
    (True,): "Turn clockwise, then column {column}.",
    (False,): "Turn anticlockwise, then column {column}.",
    (True, True): "Turn twice, then column {column}.",
}
HINT_HERE = "Drop it here."

PLAYER = "Player"
WHO = "Who is playing?"
ADD_PLAYER = "Add a player"
RENAME = "Rename {name}"
RENAMED = "Renamed."
CHANGE_PLAYER = "Rename or remove a player"
WHICH_PLAYER = "Which player?"
REMOVE = "Remove {name}"
REMOVE_SURE = "Remove {name} from the list?"
REMOVE_KEEPS = "Nothing is deleted. Adding the same name brings it all back."
REMOVE_NO = "No"
REMOVE_YES = "Yes, remove"
REMOVED = "{name} is removed."
WELCOME_BACK = "Welcome back, {name}. Your settings and records were kept."
HELLO = "Hello, {name}."
NAME = "Name"
NAME_HOW = "Type a name, then press Enter. The arrows review it, and Backspace deletes."
NAME_EMPTY = "The name is empty."
NAME_TAKEN = "Someone is called {name} already."
NAME_FULL = "That is as long as a name can be."
