"""The list of modes, the choices that go with it, and the start of a game."""

DAILY = "Daily {mode}"
AT_LEVEL = "level {level}"
ON_RUNG = "rung {rung}"
PRACTICE = "This is practice."
COUNTS = "This is the attempt that counts."
CARRYING_ON = "Carrying on with today's attempt."
DAYS_PIECES = (
    "These are the daily game's pieces for {when.day} {when:%B %Y}. "
    "If you play them, that day's game will only be practice."
)
FINISH_FIRST = (
    "These pieces are those of a daily attempt that is still going on. Finish that first."
)
THE_ATTEMPT = "The start of the day's attempt"
ASKS = {
    "say_goal": "{key} tells what is left.",
    "say_time": "{key} tells the time.",
    "say_garbage": "{key} tells of garbage.",
    "say_rival": "{key} tells of the opponent.",
}

MUTATORS_TITLE = "Mutators"
MUTATORS_ABOUT = "They apply to every mode, until the game closes."
NO_MUTATORS = "none"
SWITCHED = {True: "on", False: "off"}
SWITCH_OFF = "Or switch it off in Modes, under Mutators."
LEVEL = "Starting level for Marathon"
RUNG = "Rung of the ladder"
RUNG_LOCKED = "Rung {rung} is locked. Win rung {open} first."
RUNG_LOCKED_HOW = "Leave the rung out to play that one."
