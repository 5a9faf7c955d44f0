"""The news of a match, and answers about it. The screen reader says whatever has a name in it."""

OUT = {
    "out": "{name} is out, {left} playing",
    "left": "{name} has left the match, {left} playing",
    "finished": "{name} has finished",
}
AWAY = {True: "{name} is cut off", False: "{name} is back"}
IN_DANGER = "{name} in danger"

SWAP_IN = "The boards swap in {time}."
PLAYER = "{name}: {facts}."
STANDING = {
    "garbage": "{height} high",
    "switch": "{height} high",
    "race": "{to_go} to go, score {score}",
    "dig-duel": "{to_go} to go, after {pieces} placed",
}
QUEUED = "{rows} queued"
DANGER = "in danger"
IS_AWAY = "cut off"
STATUS = {
    "finished": "{name}: finished, score {score}, after {pieces} placed.",
    "out": "{name}: out.",
    "left": "{name}: left the match.",
}

COUNTS = "You have {yours}, and {name} has {theirs}. The first to {goal} wins."
NO_PIECE = "{name} has no piece just now."
RISING = "{name} has {piece}, at {columns}, rising from row {row}."
HOMES = "Your home is from row {first} up, and the opponent's from row {last} down."
IN_YOUR_HOME = (
    "The opponent has 1 cell in yours, in row {rows}.",
    "The opponent has {count} cells in yours, at heights {rows}.",
)
IN_THEIR_HOME = (
    "You have 1 cell in theirs, in row {rows}.",
    "You have {count} cells in theirs, at heights {rows}.",
)
ROW_FOR_YOU = "Row {row} lacks {columns}."
ROW_FOR_THEM = "For the opponent, row {row} lacks {columns}."
NO_ROWS = "No row is begun."
