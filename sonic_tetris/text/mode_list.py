"""The list of modes, the choices that go with it, and the start of a game."""

from sonic_tetris.text.language import _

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
THE_ATTEMPT = _("The start of the day's attempt")
ASKS = {
    "say_goal": _("{key} tells what is left."),
    "say_time": _("{key} tells the time."),
    "say_garbage": _("{key} tells of garbage."),
    "say_rival": _("{key} tells of the opponent."),
}

MUTATORS_TITLE = _("Mutators")
MUTATORS_ABOUT = _("They apply to every mode, until the game closes.")
NO_MUTATORS = _("none")
SWITCHED = {True: _("on"), False: _("off")}
SWITCH_OFF = _("Or switch it off in Modes, under Mutators.")
LEVEL = _("Starting level for Marathon")
RUNG = _("Rung of the ladder")
RUNG_LOCKED = _("Rung {rung} is locked. Win rung {open} first.")
RUNG_LOCKED_HOW = _("Leave the rung out to play that one.")
