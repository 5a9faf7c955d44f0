"""The news of a match, and answers about it. The screen reader says whatever has a name in it."""

from sonic_tetris.text.language import Plural, _

OUT = {
    "out": _("{name} is out, {left} playing"),
    "left": _("{name} has left the match, {left} playing"),
    "finished": _("{name} has finished"),
}
AWAY = {True: _("{name} is cut off"), False: _("{name} is back")}
IN_DANGER = _("{name} in danger")

SWAP_IN = _("The boards swap in {time}.")
PLAYER = _("{name}: {facts}.")
STANDING = {
    **dict.fromkeys(("garbage", "switch"), _("{height} high")),
    "race": _("{to_go} to go, score {score}"),
    "dig-duel": _("{to_go} to go, after {pieces} placed"),
}
QUEUED = _("{rows} queued")
DANGER = _("in danger")
IS_AWAY = _("cut off")
STATUS = {
    "finished": _("{name}: finished, score {score}, after {pieces} placed."),
    "out": _("{name}: out."),
    "left": _("{name}: left the match."),
}

COUNTS = _("You have {yours}, and {name} has {theirs}. The first to {goal} wins.")
NO_PIECE = _("{name} has no piece just now.")
RISING = _("{name} has {piece}, at {columns}, rising from row {row}.")
HOMES = _("Your home is from row {first} up, and the opponent's from row {last} down.")
IN_YOUR_HOME = Plural(
    "The opponent has 1 cell in yours, in row {rows}.",
    "The opponent has {count} cells in yours, at heights {rows}.",
)
IN_THEIR_HOME = Plural(
    "You have 1 cell in theirs, in row {rows}.",
    "You have {count} cells in theirs, at heights {rows}.",
)
ROW_FOR_THEM = _("For the opponent, row {row} lacks {columns}.")
NO_ROWS = _("No row is begun.")
